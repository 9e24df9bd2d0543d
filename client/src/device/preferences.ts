/** How this device's owner likes the game to look, sound and move. */

import { signal } from "@preact/signals";
import * as v from "valibot";
import * as storage from "./storage";

/** Each falls back by itself, so a damaged or newer value costs no other. */
const savedPreferences = v.object({
  format: v.literal(1),
  /** Null follows the browser. */
  language: v.fallback(v.nullable(v.string()), null),
  theme: v.fallback(v.picklist(["auto", "light", "dark"]), "auto"),
  speed: v.fallback(v.picklist(["slow", "normal", "fast"]), "normal"),
  /** Sound and haptics together. */
  sound: v.fallback(v.boolean(), true),
  preview: v.fallback(v.boolean(), true),
});

type Preferences = v.InferOutput<typeof savedPreferences>;

export const preferences = signal<Preferences>(
  storage.read("preferences", savedPreferences) ?? v.parse(savedPreferences, { format: 1 }),
);

export function prefer(change: Partial<Preferences>): void {
  preferences.value = { ...preferences.value, ...change };
  storage.write("preferences", preferences.value);
}

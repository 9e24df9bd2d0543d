/** What was last chosen at set-up, offered again the next time. */

import { signal } from "@preact/signals";
import * as v from "valibot";
import { SIDES } from "../kalah";
import { savedRules } from "./games";
import * as storage from "./storage";

const savedChoices = v.object({
  format: v.literal(1),
  name: v.string(),
  secondName: v.string(),
  side: v.picklist(SIDES),
  level: v.picklist(["easy", "normal", "hard"]),
  rules: savedRules,
});

export type Choices = v.InferOutput<typeof savedChoices>;

export const choices = signal<Choices>(
  storage.read("choices", savedChoices) ?? {
    format: 1,
    name: "",
    secondName: "",
    side: "red",
    level: "normal",
    rules: { seeds: 4, capture: "standard" },
  },
);

export function choose(change: Partial<Choices>): void {
  choices.value = { ...choices.value, ...change };
  storage.write("choices", choices.value);
}

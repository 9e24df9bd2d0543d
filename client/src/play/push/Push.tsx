/** A place in a game with a friend for what calls a player back. That is loaded on demand. */

import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";

type Parts = typeof import("./push-parts");

const parts = signal<Parts | null>(null);

/** The game goes on without them. */
async function load(): Promise<void> {
  parts.value = await import("./push-parts").catch(() => null);
}

export function Push({ children }: { children(parts: Parts): preact.JSX.Element }) {
  useLayoutEffect(() => void load(), []);
  return parts.value && children(parts.value);
}

/** All that shows time is for games by link alone, and so is no part of the first load. */

import { signal } from "@preact/signals";

const parts = signal<typeof import("./later-pages-clocks") | undefined>(undefined);
export const clockPartsFailed = signal(false);
let isAsked = false;

/** Gives the parts if they are `wanted` and have come. Asking fetches them. */
export function clockParts(wanted: boolean) {
  if (!wanted) return undefined;
  if (!isAsked)
    import("./later-pages-clocks").then(
      (loaded) => (parts.value = loaded),
      () => (clockPartsFailed.value = true),
    );
  isAsked = true;
  return parts.value;
}

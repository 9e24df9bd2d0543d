/** The perfect level, in the browser. */

import type { Capture, Level, Pit, Rules } from "../generated/protocol";
import { ask } from "../solver/ask";
import { t } from "../text";
import { notify } from "../ui/Notice";

const SLICE_MS = 250;
const RETRY_MS = 3000;

/**
 * The level that stands in for `level` under rules that it does not play. This repeats the crate's
 * `Level::plays`, since the first download has no Perfect to ask.
 */
export function levelFor(level: Level, { seeds, capture }: Rules): Level {
  return level === "perfect" && (seeds > 4 || capture !== "standard") ? "hard" : level;
}

/** Thinks for as long as it takes, and waits for its download sooner than play a lesser move. */
export async function perfectPit(
  position: string,
  capture: Capture,
  isWanted: () => boolean,
): Promise<Pit | undefined> {
  while (isWanted()) {
    const answer = await ask({ position, capture, ms: SLICE_MS, wantsPit: true });
    if (answer?.pit) return answer.pit;
    if (answer) continue;
    notify(t().notices.noSolver);
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  return undefined;
}

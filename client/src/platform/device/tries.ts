/** Changes to the progress with the puzzles. They are no part of the first load. */

import { AT_FIRST, DEPTHS, type Progress, progress } from "./progress";
import * as storage from "./storage";

/** The difficulty settles where two puzzles in three are solved. */
const STEP = { solved: 0.5, missed: -1 };

/** Only a puzzle's first try counts. One far from the player's depth says little, and moves nothing. */
export function noteTry(id: string, depth: number, solved: boolean): void {
  const before = progress();
  if (id in before.tried) return;
  const isTelling = solved ? depth > before.depth - 2 : depth < before.depth + 2;
  const moved = before.depth + (isTelling ? STEP[solved ? "solved" : "missed"] : 0);
  storage.write("puzzles", {
    ...before,
    depth: Math.min(DEPTHS.most, Math.max(DEPTHS.least, moved)),
    tried: { ...before.tried, [id]: solved },
  });
}

export function noteDay(day: number): void {
  addProgress({ ...AT_FIRST, days: [day] });
}

export function addProgress(other: Progress): void {
  const own = progress();
  const count = ({ tried }: Progress) => Object.keys(tried).length;
  storage.write("puzzles", {
    format: 1,
    depth: count(other) > count(own) ? other.depth : own.depth,
    tried: { ...other.tried, ...own.tried },
    days: [...new Set([...own.days, ...other.days])],
  });
}

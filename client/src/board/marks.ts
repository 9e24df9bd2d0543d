/** What is pointed out on a hole, as the class names that `marks.css` draws. */

import type { Hole, Sowing } from "../generated/rules";
import { lastDrop, stepOf } from "../kalah";
import { classes } from "../ui/classes";
import { type Frame, pitOf } from "./frames";

interface Shown {
  frame: Frame;
  preview?: Sowing;
  lastTurn?: readonly Sowing[];
}

export function marksOf(hole: Hole, { frame, preview, lastTurn }: Shown): string {
  const last = lastTurn?.some(({ side, pit }) => hole === pitOf(side, pit)) && "last";
  if (preview) {
    return classes(
      last,
      hole === pitOf(preview.side, preview.pit) && "pointed",
      preview.steps.some((step) => step.type === "drop" && step.into === hole) && "on-the-way",
      hole === lastDrop(preview) && "landing",
      hole === stepOf(preview, "capture")?.facing && "prey",
    );
  }
  return classes(isLit(frame, hole) ? "lit" : last);
}

/** Lights the pit being sown, and the pits that a capture or a sweep is about to empty. */
function isLit({ sowing, next, settled, holes }: Frame, hole: Hole): boolean {
  if (!sowing || settled) return false;
  if (next?.type === "capture") return hole === next.from || hole === next.facing;
  if (next?.type === "sweep") return hole.startsWith(next.side) && holes[hole].length > 0;
  return hole === pitOf(sowing.side, sowing.pit);
}

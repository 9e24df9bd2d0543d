/** What is pointed out on a hole, as the class names that `marks.css` draws. */

import type { Hole, Sowing } from "../generated/rules";
import { lastDrop, stepOf } from "../kalah";
import { classes } from "../ui/classes";
import { type Frame, pitOf } from "./frames";

interface Shown {
  frame: Frame;
  preview?: Sowing;
  hinted?: Sowing;
  lastTurn?: readonly Sowing[];
}

export function marksOf(hole: Hole, { frame, preview, hinted, lastTurn }: Shown): string {
  const isSown = ({ side, pit }: Sowing) => hole === pitOf(side, pit);
  const lasting = classes(lastTurn?.some(isSown) && "last", hinted && isSown(hinted) && "hinted");
  if (preview) {
    return classes(
      lasting,
      isSown(preview) && "pointed",
      preview.steps.some((step) => step.type === "drop" && step.into === hole) && "on-the-way",
      hole === lastDrop(preview) && "landing",
      hole === stepOf(preview, "capture")?.facing && "prey",
    );
  }
  return isLit(frame, hole) ? "lit" : lasting;
}

/** Lights the pit being sown, and the pits that a capture or a sweep is about to empty. */
function isLit({ sowing, next, settled, holes }: Frame, hole: Hole): boolean {
  if (!sowing || settled) return false;
  if (next?.type === "capture") return hole === next.from || hole === next.facing;
  if (next?.type === "sweep") return hole.startsWith(next.side) && holes[hole].length > 0;
  return hole === pitOf(sowing.side, sowing.pit);
}

/** What the values of a game's boards say about its moves. */

import type { Sowing } from "../generated/rules";
import { marginFor } from "../kalah";
import type { Value } from "../solver/worker";

export interface Judgement {
  /** The mover's margin before the move and after it. */
  before: number;
  after: number;
  /** A seed that changes hands moves the margin by two. */
  seedsGiven: number;
  exact: boolean;
}

/** `values` has one for the board before each move, and one for the last. */
export function judge(sowings: Sowing[], values: (Value | undefined)[]): (Judgement | undefined)[] {
  return sowings.map(({ side }, move) => {
    const [first, second] = [values[move], values[move + 1]];
    if (!first || !second) return undefined;
    const [before, after] = [marginFor(side, first.margin), marginFor(side, second.margin)];
    const seedsGiven = Math.max(0, (before - after) / 2);
    return { before, after, seedsGiven, exact: first.exact && second.exact };
  });
}

/** The last move that is proved to have changed who wins, if there is one. */
export function turningPoint(judgements: (Judgement | undefined)[]): number | undefined {
  const move = judgements.findLastIndex(
    (each) => each?.exact && Math.sign(each.before) !== Math.sign(each.after),
  );
  return move < 0 ? undefined : move;
}

/** Like +8, 0 or ≈−2. */
export function marginText(margin: number, exact: boolean): string {
  const sign = margin > 0 ? "+" : margin < 0 ? "−" : "";
  return `${exact ? "" : "≈"}${sign}${Math.abs(margin)}`;
}

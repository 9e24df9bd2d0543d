/** Runs the solver, away from the page's thread. */

import type { Pit } from "../../generated/protocol";
import init, { Solver } from "../../generated/solver";
import type { Variant } from "../../kalah/rules";
import { answerWith } from "../../platform/workers";

export interface Question {
  position: string;
  variant: Variant;
  /** How long it may search. */
  ms: number;
  wantsPit?: boolean;
  wantsLine?: boolean;
}

export interface Value {
  /** Red's final store less Blue's. */
  margin: number;
  /** Proved, and no estimate. */
  exact: boolean;
}

/** `pit` and `line` are given if they were wanted and have been proved best. */
export type Answer = Value & { pit?: Pit; line?: string };

let solver: Solver | undefined;

answerWith(async ({ position, variant, ms, wantsPit, wantsLine }: Question): Promise<Answer> => {
  await init();
  solver ??= new Solver(variant);
  const pit = wantsPit ? solver.best_pit(position, ms) : undefined;
  const line = wantsLine ? solver.best_line(position, ms) : undefined;
  const margin = solver.margin(position, wantsPit || wantsLine ? 0 : ms);
  return { pit, line, margin: margin ?? solver.estimate(position), exact: margin !== undefined };
});

/** Runs the solver, away from the page's thread. */

import type { Capture, Pit } from "../generated/protocol";
import init, { Solver } from "../generated/solver";
import { answerWith } from "../workers";

export interface Question {
  position: string;
  capture: Capture;
  /** How long it may search. */
  ms: number;
  wantsPit?: boolean;
}

export interface Value {
  /** Red's final store less Blue's. */
  margin: number;
  /** Proved, and no estimate. */
  exact: boolean;
}

/** `pit` is given if it was wanted and has been proved best. */
export type Answer = Value & { pit?: Pit };

let solver: Solver | undefined;

answerWith(async ({ position, capture, ms, wantsPit }: Question): Promise<Answer> => {
  await init();
  solver ??= new Solver(capture);
  const pit = wantsPit ? solver.best_pit(position, ms) : undefined;
  const margin = solver.margin(position, wantsPit ? 0 : ms);
  return { pit, margin: margin ?? solver.estimate(position), exact: margin !== undefined };
});

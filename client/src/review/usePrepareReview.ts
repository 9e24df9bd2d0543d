import { useEffect } from "preact/hooks";
import { rememberGame } from "../device/recent";
import { fetchSolver } from "../solver/ask";
import type { Match } from "../source/match";

/** Gets ready for the review: the solver once the game has begun, and the game once it is over. */
export function usePrepareReview(match: Match): void {
  const { moves, you } = match;
  const over = match.result !== null;
  useEffect(() => {
    if (!moves) return;
    fetchSolver();
    if (over && you) rememberGame(match);
  }, [moves, over, you]);
}

/** How well the owner of this browser played in each of their last games. */

import type { Side } from "../../generated/protocol";
import { seedsInPlay } from "../../kalah";
import { loneSide, type Match } from "../../kalah/match";
import { factsOf } from "../../kalah/rules";
import { savedGames } from "../../platform/device/games";
import { finishOf, type Tally } from "../../platform/device/record";
import { reviewOf, type SavedReview } from "../../platform/device/reviews";
import { ask } from "../../play/solver/ask";
import { judgeAll } from "../review/judge";
import { type Performance, performanceOf } from "../review/performance";
import { Values } from "../review/values";

/** A game in which the player had fewer choices says nothing of how well they play. */
const FEWEST_CHOICES = 5;
const GAMES_SHOWN = 100;
/**
 * The solver gets this long for each board. One that needs more keeps an estimate until the game is
 * reviewed.
 */
const BOARD_MS = 60;

export interface PastGame {
  match: Match;
  outcome: keyof Tally;
  /** Undefined until it has been worked out, and if the game was very short. */
  performance?: Performance;
}

/** A review that has not changed is the same object, so its figures are worked out once. */
const known = new WeakMap<SavedReview, Record<Side, Performance | undefined>>();

function performanceIn(match: Match): Performance | undefined {
  const [review, side] = [reviewOf(match), loneSide(match)];
  if (!review || !side) return undefined;
  if (!known.has(review)) {
    const { game, history } = new Values(match);
    const judgements = judgeAll(game, history.sowings);
    const of = (side: Side) => performanceOf(side, history.sowings, judgements);
    known.set(review, { red: of("red"), blue: of("blue") });
  }
  const performance = known.get(review)?.[side];
  return performance && performance.choices >= FEWEST_CHOICES ? performance : undefined;
}

/** The games that count towards the record, the oldest first. */
export function playedGames(): PastGame[] {
  const counted = savedGames().flatMap(({ match }) => {
    const finish = finishOf(match);
    return finish ? { match, outcome: finish.outcome } : [];
  });
  return counted
    .slice(0, GAMES_SHOWN)
    .reverse()
    .map((game) => ({ ...game, performance: performanceIn(game.match) }));
}

export const isUnvalued = ({ match }: PastGame) => reviewOf(match)?.boards.includes("_") ?? true;

/**
 * Has the solver work through the games that lack values, the latest first. Returns false if it
 * cannot be loaded.
 */
export async function fillIn(isWanted: () => boolean): Promise<boolean> {
  const tried = new Set<Match>();
  for (;;) {
    // A file or another tab may add games meanwhile.
    const match = playedGames().findLast(
      (game) => isUnvalued(game) && !tried.has(game.match),
    )?.match;
    if (!match) return true;
    tried.add(match);
    const values = new Values(match);
    const { variant } = values;
    let mostSeeds: number = factsOf(variant).seedsWithinReach;
    for (const board of values.game.boards.filter((each) => !values.valueOf(each)).reverse()) {
      if (!isWanted()) return true;
      const ms = seedsInPlay(board) <= mostSeeds ? BOARD_MS : 0;
      const answer = await ask({ position: board.notation, variant, ms });
      if (!answer) return false;
      // Boards with many more seeds would take longer still, so they only get an estimate.
      if (!answer.exact) mostSeeds = Math.min(mostSeeds, seedsInPlay(board) + 2);
      values.note(board, answer);
    }
    values.keep();
  }
}

/** The figures of some games together. */
export function together(games: PastGame[]) {
  const all = games.flatMap(({ performance }) => performance ?? []);
  const sum = (part: "best" | "choices" | "seedsGiven") =>
    all.reduce((total, each) => total + each[part], 0);
  return {
    best: sum("best"),
    choices: sum("choices"),
    seedsAGame: sum("seedsGiven") / all.length,
    exact: all.every(({ exact }) => exact),
    won: games.filter(({ outcome }) => outcome === "won").length,
  };
}

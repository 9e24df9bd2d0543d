/**
 * Links to the analysis board, like `#review/4s/3621` for a game from a usual start and
 * `#analysis/POSITION/avalanche/3621` for any other. `docs/playing.md` has their whole form.
 */

import type { Side } from "../../generated/protocol";
import { rivalOf, SIDES } from "../../kalah";
import type { Match, Played } from "../../kalah/match";
import { rulesFrom, rulesOf, type Variant, variantOf } from "../../kalah/rules";

/** The moves, and the result where they do not tell it. */
export type Reviewed = Played & Partial<Pick<Match, "result">>;

export interface ReviewRoute {
  page: "review";
  game: Reviewed;
  /** The board on screen comes after so many of the game's moves, and then those of `aside`. */
  step?: number;
  aside?: string;
  /** It opens where this side lost the game. The address does not hold that. */
  seeks?: Side;
}

/** A board that is being set up, and need not be one that a game could have. */
export interface EditRoute {
  page: "edit";
  position: string;
  variant: Variant;
}

/** One puzzle, by its position or as the day's, or else whichever suits the player. */
export interface PuzzleRoute {
  page: "puzzles";
  which?: string;
  variant: Variant;
}

const VARIANTS = ["standard", "empty", "avalanche"] as const;
const REVIEW = /^#review\/(\d)([sea])(\/.*)/;
const POSITION =
  /^#\w+(?:\/(?!avalanche))?([-\d,]*\d(?:\/[-\d,]*\d)?)?(?:\/(red|blue|[rb-])(?![a-z]))?(?:\/(empty|avalanche|standard)(?![a-z]))?(.*)/;
const REST =
  /^(?:\/(\d+|(?![a-z])))?(?:\/(aborted|\w+-(?:resigned|timed-out|left|outscored)))?(?:\/at-(\d+))?(?:\/then-(\d+))?/;

/** What a link says of the loser, for each way in which a game can be cut short. */
const LOSERS: Record<string, string> = {
  resignation: "resigned",
  time: "timed-out",
  absence: "left",
  majority: "outscored",
};
const RESULTS = [
  { winner: null, by: "abort" },
  ...SIDES.flatMap((winner) => Object.keys(LOSERS).map((by) => ({ winner, by }))),
];

export function reviewAt(fragment: string): ReviewRoute {
  const [, seeds = 0, letter, rest = ""] = REVIEW.exec(fragment) ?? [];
  const variant = VARIANTS.find((each) => each[0] === letter) ?? "standard";
  return withMoves(rulesOf(variant, Number(seeds)), rest);
}

export function analysisAt(fragment: string): ReviewRoute {
  const { position, variant, rest } = positionAt(fragment);
  // A word that is none of ours may be a rule, so no game is better than the wrong one.
  const isUnknown = /^\/?[a-z]/.test(rest) && !REST.exec(rest)?.[0];
  const rules = position ? rulesFrom(position, variant) : rulesOf(variant);
  return withMoves(isUnknown ? rulesOf(variant, 0) : rules, rest);
}

export function editAt(fragment: string): EditRoute {
  const { position, variant } = positionAt(fragment);
  return { page: "edit", position, variant };
}

export function puzzleAt(fragment: string): PuzzleRoute {
  const { position, variant, rest } = positionAt(fragment);
  return { page: "puzzles", which: rest.startsWith("today") ? "today" : position, variant };
}

function positionAt(fragment: string) {
  const plain = fragment.replaceAll("%2c", ",").replaceAll("%2f", "/").replaceAll("%20", "");
  const [, seeds, turn = "?", named, rest = ""] = POSITION.exec(plain) ?? [];
  const position = seeds ? `${seeds}/${turn[0]}` : "";
  return { position, variant: VARIANTS.find((each) => each === named) ?? "standard", rest };
}

function withMoves(rules: Played["rules"], rest: string): ReviewRoute {
  const [, moves = "", ending, step = 0, aside = ""] = REST.exec(rest) ?? [];
  const result = ending ? RESULTS.find((each) => wordsFor(each) === ending) : undefined;
  return { page: "review", game: { rules, moves, result }, step: Number(step), aside };
}

export function fragmentOf({ game: { rules, moves, result }, step, aside }: ReviewRoute): string {
  const variant = variantOf(rules);
  const game = rules.start
    ? partsOf("#analysis", rules.start, variant !== "standard" && variant, moves)
    : `#review/${rules.seeds}${variant[0]}/${moves}`;
  const at = Boolean(step || (aside && moves)) && `at-${step ?? 0}`;
  return partsOf(game, result && wordsFor(result), at, aside && `then-${aside}`);
}

function wordsFor({ winner, by }: NonNullable<Match["result"]>): string | false {
  if (!winner) return by === "abort" && "aborted";
  return Object.hasOwn(LOSERS, by) && `${rivalOf(winner)}-${LOSERS[by]}`;
}

export function editFragmentOf({ position, variant }: EditRoute): string {
  return partsOf("#edit", position, variant !== "standard" && variant);
}

export function puzzleFragmentOf({ which, variant }: PuzzleRoute): string {
  return partsOf("#puzzles", which, variant !== "standard" && variant);
}

function partsOf(...parts: unknown[]): string {
  return parts.filter(Boolean).join("/");
}

/** What has been typed or pasted to set a board up: a position, a list of moves or a link. */

import { isPlayable, type Played } from "../../kalah";
import { type Route, routeAt } from "../../platform/route/addresses";
import { type Draft, HOLES, MOST_IN_A_HOLE } from "./draft";

/** Far more than the longest game's link in a message. */
export const MOST_CHARACTERS = 4000;

export type Typed =
  | { draft: Draft }
  | { route: Route }
  | { flaw: "notUnderstood" | "notAPosition" | "tooManySeeds" | "ambiguous" | "noGame" }
  | { badMove: number };

const GAPS = /[\s,;،、"'`“”„‘’«»()[\]]+/;
const TURNS: Record<string, Draft["turn"]> = {
  r: "red",
  red: "red",
  b: "blue",
  blue: "blue",
  "-": "red",
};

/** Moves are played from the start of `rules`, and a position without a side keeps `turn`. */
export function readTyped(typed: string, rules: Played["rules"], turn: Draft["turn"]): Typed {
  const text = typed
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\p{Cf}/gu, "")
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/[.。\s]+$/, "");
  const link = /(?:#|%23)((?:review|analysis|edit)\/\S*)/.exec(text)?.[1];
  if (link) return readLink(link);

  if (/^\d(-\d)+$/.test(text)) return readMoves({ rules, moves: text.replaceAll("-", "") });

  const rows = text.split("/").map((row) => row.split(GAPS).filter(Boolean));
  const words = rows.flat();
  const last = words.at(-1) ?? "";
  const named = Object.hasOwn(TURNS, last) ? TURNS[last] : undefined;
  const numbers = named ? words.slice(0, -1) : words;
  if (numbers.length === 0 || !numbers.every((word) => /^\d+$/.test(word)))
    return { flaw: "notUnderstood" };

  const fillsBoard = numbers.length === HOLES.length;
  if (!named && rows.length === 1) {
    if (!fillsBoard) return readMoves({ rules, moves: numbers.join("") });
    if (numbers.every((word) => /^[1-6]$/.test(word))) return { flaw: "ambiguous" };
  }
  // Slashes may be left out, but one in the wrong place shows that a number is missing.
  if (!fillsBoard || !rows.slice(0, -1).every((row) => row.length % 7 === 0))
    return { flaw: "notAPosition" };
  const seeds = numbers.map(Number);
  if (seeds.some((each) => each > MOST_IN_A_HOLE)) return { flaw: "tooManySeeds" };
  return { draft: { seeds, turn: named ?? turn } };
}

function readLink(fragment: string): Typed {
  const route = routeAt({ pathname: "/", hash: `#${fragment}` });
  if (route.page === "edit") return { route };
  if (route.page !== "review") return { flaw: "noGame" };
  // A board that cannot be played is opened all the same, to be put right.
  const isBoard = route.game.rules.start && !route.game.moves;
  return isBoard || isPlayable(route.game) ? { route } : { flaw: "noGame" };
}

function readMoves(game: Played): Typed {
  const { moves } = game;
  if (isPlayable(game)) return { route: { page: "review", game, step: moves.length } };
  const bad = [...moves].findIndex(
    (_, at) => !isPlayable({ ...game, moves: moves.slice(0, at + 1) }),
  );
  return { badMove: bad + 1 };
}

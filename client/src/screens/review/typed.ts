/** What has been typed or pasted to set a board up: a position, a list of moves or a link. */

import type { Flaw, Link } from "../../generated/rules";
import { isPlayable, type Played, readTyped } from "../../kalah";
import type { Route } from "../../platform/route/addresses";
import { routeOf } from "../../platform/route/review";
import { type Draft, draftOf, MOST_IN_A_HOLE } from "./draft";

/** Far more than the longest game's link in a message. */
export const MOST_CHARACTERS = 4000;

type Pasted = { draft: Draft } | { route: Route } | { flaw: Flaw } | { badMove: number };

/** Moves are played from the start of `rules`, and a position without a side keeps `turn`. */
export function readPasted(text: string, rules: Played["rules"], turn: Draft["turn"]): Pasted {
  const typed = readTyped(text);
  if ("flaw" in typed) return typed;
  if ("link" in typed) return opened(typed.link);
  if ("moves" in typed) return played({ rules, moves: typed.moves });
  const holes = typed.position.split(/\D/).map(Number);
  if (holes.some((seeds) => seeds > MOST_IN_A_HOLE)) return { flaw: "tooManySeeds" };
  return { draft: draftOf(`${typed.position}/${turn[0]}`) };
}

function opened(link: Link): Pasted {
  const route = routeOf(link);
  // A board that cannot be played is opened all the same, to be put right.
  const isBoard = route.page !== "review" || (link.start && !link.moves);
  return isBoard || isPlayable(route.game) ? { route } : { flaw: "noGame" };
}

function played(game: Played): Pasted {
  const { moves } = game;
  if (isPlayable(game)) return { route: { page: "review", game, step: moves.length } };
  const bad = [...moves].findIndex(
    (_, at) => !isPlayable({ ...game, moves: moves.slice(0, at + 1) }),
  );
  return { badMove: bad + 1 };
}

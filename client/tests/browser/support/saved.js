/** Puts a browser in the state that earlier visits would have left, so a test need not play up to it. */

import { against, person, savedGame } from "../../support/games.js";
import { MOVES_BEFORE_SWEEP } from "./game.js";
import { settled } from "./player.js";

/** From the next load on, the item has those fields of `value` that it would otherwise lack. */
function store(page, name, value) {
  return page.addInitScript(
    ([key, value]) => {
      if (!location.host) return;
      localStorage[key] = JSON.stringify({ ...value, ...JSON.parse(localStorage[key] ?? "{}") });
    },
    [`mancala.${name}`, value],
  );
}

export const prefer = (page, preferences) =>
  store(page, "preferences", { format: 1, ...preferences });

/** Has set-up offer a game from `position`. */
export function chooseStart(page, position, more) {
  const rules = { seeds: 4, capture: "standard" };
  const seats = { name: "", secondName: "", side: "red", level: "normal" };
  return store(page, "choices", { format: 1, ...seats, rules, start: "own", position, ...more });
}

/** Opens a game for two on one phone, after `moves` in the game's notation. */
export async function resume(page, url, { moves = "", seeds = 4, start, red, blue } = {}) {
  const id = `g${seeds}${moves}`;
  const rules = { seeds, capture: "standard", start };
  const seats = { red: person(red), blue: person(blue) };
  await store(page, `match.${id}`, savedGame(id, { rules, moves, seats }));
  // From within the app, a change of fragment would load nothing.
  if (page.url() !== "about:blank") await page.goto("about:blank");
  await page.goto(`${url}#game/${id}`);
  await settled(page);
  await page.locator(".seed").first().waitFor();
}

/** Stores a game against a rung of the CPU. */
export function playedAgainst(page, strength, { id = `c${strength}`, you, updated = 1, ...game }) {
  return store(
    page,
    `match.${id}`,
    savedGame(id, { ...against(strength, you), ...game }, { updated }),
  );
}

/** Saves two whole games against level 1: "a", which was lost, and then "b", which was won. */
export async function lostAndThenWon(page) {
  const game = { moves: `${MOVES_BEFORE_SWEEP}6`, result: { winner: "blue", by: "score" } };
  await playedAgainst(page, 1, { ...game, id: "a", you: "red", updated: 1 });
  await playedAgainst(page, 1, { ...game, id: "b", you: "blue", updated: 2 });
}

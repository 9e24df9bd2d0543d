/** Everything that deletes a game or a seat. */

import { batch } from "@preact/signals";
import { forgetGame, isWithFriend, loadGame, savedGames } from "./games";
import { allCommands, dropCommand, unsentIn } from "./outbox";
import { forgetSeat, heldSeats } from "./seats";
import { forgetOldGame } from "./upgrade";

const FINISHED_GAMES_KEPT = 500;
/** A game in which the player has done nothing may still be open in another tab. */
const UNBEGUN_GAMES_KEPT = 5;
/** Far longer than a server is likely to keep a room. */
const SEAT_KEPT_MS = 366 * 24 * 60 * 60 * 1000;

/** Removes a game with its seat and whatever is unsent. */
export function removeGame(id: string): void {
  batch(() => {
    unsentIn(id).forEach(dropCommand);
    forgetSeat(id);
    forgetGame(id);
    forgetOldGame(id);
  });
}

/** Makes room for a new game. One that is under way is never dropped, nor a friend's seat in use. */
export function tidyUp(): void {
  const sending = new Set(allCommands().map(({ room }) => room));
  const games = savedGames().filter(({ id }) => !sending.has(id));
  const finished = games.filter(({ match }) => match.result).slice(FINISHED_GAMES_KEPT);
  const unbegun = games.filter(({ begun }) => !begun).slice(UNBEGUN_GAMES_KEPT);
  for (const game of [...finished, ...unbegun]) {
    if (isWithFriend(game)) forgetGame(game.id);
    else removeGame(game.id);
  }
  for (const { room, used } of heldSeats()) {
    // The date alone will not do: a phone's clock can be years out.
    const mayExist = loadGame(room)?.place === "room";
    if (!mayExist && Date.now() - used > SEAT_KEPT_MS) removeGame(room);
  }
}

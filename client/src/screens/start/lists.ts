/** The start screen's lists, derived from the store of games and the outbox. */

import { isWithFriend, type SavedGame, savedGames } from "../../platform/device/games";
import { allCommands, unsentIn } from "../../platform/device/outbox";
import { heldSeats } from "../../platform/device/seats";
import { expected } from "../../play/source/commands";

/** A finished game may have had its rematch, and a copy may have been dropped. */
const LATEST_SEATS_ASKED = 10;

export interface Listed extends SavedGame {
  unsent: boolean;
}

export function listedGames(): { unfinished: Listed[]; finished: Listed[] } {
  const commands = allCommands();
  const games = savedGames().map((game) => {
    const unsent = unsentIn(game.id, commands);
    return { ...game, match: expected(game.match, unsent), unsent: unsent.length > 0 };
  });
  return {
    unfinished: games.filter(goesOn),
    finished: games.filter((game) => game.match.result && game.match.you && !goesOn(game)),
  };
}

/** A finished game goes on while a rematch is being agreed. */
function goesOn({ match, place, begun, unsent }: Listed): boolean {
  // The answer to taking the free seat may have been lost.
  const maySit = match.you || !match.seats.red || !match.seats.blue;
  if (!maySit || (match.tournament && place === "gone") || !(begun || unsent)) return false;
  return !match.result || unsent || (place === "room" && Boolean(match.offer));
}

/** The rooms in which a friend may have done something that the lists would show. */
export function roomsToAsk(inView: Listed[]): string[] {
  const mayChange = (game: SavedGame) => isWithFriend(game) && !game.match.tournament;
  const others = new Set(savedGames().flatMap((game) => (mayChange(game) ? [] : game.id)));
  const latest = heldSeats()
    .map(({ room }) => room)
    .filter((room) => !others.has(room));
  const listed = inView.filter(isWithFriend).map(({ id }) => id);
  return [...new Set([...listed, ...latest.slice(0, LATEST_SEATS_ASKED)])].sort();
}

/** Copies the games of format 1, which held their keys and their unsent moves, to today's items. */

import * as v from "valibot";
import { isPlayable } from "../../kalah";
import { eraOf, type Match } from "../../kalah/match";
import { hasBegun, loadGame, savedGames, saveGame } from "./games";
import { keepCommand } from "./outbox";
import { keepSeat, seatIn } from "./seats";
import * as shapes from "./shapes";
import * as storage from "./storage";

const oldGame = v.object({
  format: v.literal(1),
  updated: v.number(),
  id: v.string(),
  key: v.nullable(v.string()),
  unconfirmed: v.string(),
  match: shapes.match,
  /** The older release drops this whenever it saves the game. */
  upgraded: v.optional(v.literal(true)),
});

const oldRecent = v.object({ format: v.literal(1), ended: v.number(), match: shapes.match });

/** The old games stay, since a tab that still runs the older release needs their keys. */
export function upgradeStorage(): void {
  const games = [...storage.readAll("game.", oldGame)].filter(([, game]) => !game.upgraded);
  const recent = storage.readAll("recent.", oldRecent);
  for (const [, game] of games) upgradeGame(game);
  recent.forEach(upgradeRecent);
  // With storage full, the old items are the only lasting copy.
  if (!storage.isAllWritten()) return;
  for (const [name, game] of games) storage.write(name, { ...game, upgraded: true });
  for (const name of recent.keys()) storage.remove(name);
}

export function forgetOldGame(id: string): void {
  storage.remove(`game.${id}`);
}

function upgradeGame({ id, key, match, unconfirmed, updated }: v.InferOutput<typeof oldGame>) {
  const place = key ? "room" : "device";
  const begun = Boolean(match.moves || unconfirmed) || hasBegun(place, match);
  if (updated > (loadGame(id)?.updated ?? -1)) saveGame({ id, place, match, updated, begun });
  if (!key) return;
  const held = seatIn(id)?.key;
  if (held !== key) keepSeat(id, held ? { linked: key } : { key, used: updated });
  if (!isPlayable({ ...match, moves: match.moves + unconfirmed })) return;
  for (const [index, pit] of [...unconfirmed].entries()) {
    const moves = match.moves + unconfirmed.slice(0, index);
    const action = { type: "move", pit: Number(pit) } as const;
    const meantFor = { game: match.game, moves, era: eraOf(match) };
    keepCommand({ format: 2, room: id, id: moves.length, action, ...meantFor });
  }
}

/** A game that had had no rematch was in both kinds of item. */
function upgradeRecent({ match, ended }: v.InferOutput<typeof oldRecent>) {
  const told = ({ game, rules, moves, result }: Match) =>
    JSON.stringify([game, rules, moves, result]);
  if (savedGames().some((saved) => told(saved.match) === told(match))) return;
  saveGame({ id: `recent-${ended}`, place: "device", match, begun: true, updated: ended });
}

/** The games that are still going on, for a player who has come back. */

import "./games.css";
import { useEffect, useState } from "preact/hooks";
import { knowsRules, type SavedGame, savedGames } from "../device/games";
import { historyOf, latestBoard, rivalOf } from "../kalah";
import { roomState } from "../source/api";
import { loneSide, type Match, rivalSeat } from "../source/match";
import { t } from "../text";
import { nameOf } from "../text/names";
import { Button } from "../ui/Button";
import { Link } from "../ui/Link";
import { Mark } from "../ui/Mark";

const SHOWN_AT_FIRST = 3;

function isUnfinished({ key, match }: SavedGame): boolean {
  const withFriend = key !== null && !rivalSeat(match)?.cpu;
  return match.you !== null && !match.result && (withFriend || match.moves !== "");
}

export function Unfinished() {
  const [games] = useState(() => savedGames().filter(isUnfinished));
  const [shown, setShown] = useState(SHOWN_AT_FIRST);
  if (games.length === 0) return null;
  return (
    <section class="games">
      <h2>{t().games.unfinished}</h2>
      <ul>
        {games.slice(0, shown).map((game) => (
          <Game key={game.id} saved={game} />
        ))}
      </ul>
      {games.length > shown && (
        <Button onClick={() => setShown(shown + 10)}>{t().games.more}</Button>
      )}
    </section>
  );
}

function Game({ saved }: { saved: SavedGame }) {
  const match = useLatest(saved);
  if (!match) return null;
  const { turn, stores } = latestBoard(historyOf(match));
  const near = loneSide(match) ?? "red";
  const yourTurn = !match.result && turn === match.you;
  const status = match.result || !turn ? t().games.over : t().games.toMove(nameOf(match, turn));
  return (
    <li>
      <Link to={{ page: saved.key ? "room" : "game", id: saved.id }}>
        <Mark side={near} />
        <span class="who">
          <b>{titleOf(match)}</b>
          <small class={yourTurn ? "urgent" : ""}>{yourTurn ? t().game.yourTurn : status}</small>
        </span>
        <span>
          {stores[near]} – {stores[rivalOf(near)]}
        </span>
      </Link>
    </li>
  );
}

export function titleOf(match: Match): string {
  const you = loneSide(match);
  if (!you) return t().games.between(nameOf(match, "red"), nameOf(match, "blue"));
  return rivalSeat(match) ? t().games.against(nameOf(match, rivalOf(you))) : t().games.invite;
}

/** The game as saved, and then as its room has it now. Null if the room has expired. */
function useLatest({ id, key, match: saved, unconfirmed }: SavedGame): Match | null {
  const [match, setMatch] = useState<Match | null>({ ...saved, moves: saved.moves + unconfirmed });
  useEffect(() => {
    const side = loneSide(saved);
    if (!key || !side || rivalSeat(saved)?.cpu) return;
    roomState(id).then(
      (state) => {
        const you = (state.game - saved.game) % 2 ? rivalOf(side) : side;
        if (knowsRules(state.rules)) setMatch({ ...state, you });
      },
      ({ code }) => code === "no_such_room" && setMatch(null),
    );
  }, [id]);
  return match;
}

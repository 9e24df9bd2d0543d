/** The games that are still going on, for a player who has come back. */

import "./games.css";
import { useState } from "preact/hooks";
import { historyOf, latestBoard, rivalOf } from "../kalah";
import { loneSide, type Match, rivalSeat } from "../source/match";
import { t } from "../text";
import { nameOf } from "../text/names";
import { Button } from "../ui/Button";
import { Link } from "../ui/Link";
import { Mark } from "../ui/Mark";
import { type Listed, useUnfinishedGames } from "./useUnfinishedGames";

const SHOWN_AT_FIRST = 3;

export function Unfinished() {
  const [shown, setShown] = useState(SHOWN_AT_FIRST);
  const games = useUnfinishedGames(shown);
  if (games.length === 0) return null;
  return (
    <section class="games">
      <h2>{t().games.unfinished}</h2>
      <ul>
        {games.slice(0, shown).map((game) => (
          <Game key={game.id} {...game} />
        ))}
      </ul>
      {games.length > shown && (
        <Button onClick={() => setShown(shown + 10)}>{t().games.more}</Button>
      )}
    </section>
  );
}

function Game({ id, inRoom, match }: Listed) {
  const { turn, stores } = latestBoard(historyOf(match));
  const near = loneSide(match) ?? "red";
  const yourTurn = !match.result && turn === match.you;
  const status = match.result || !turn ? t().games.over : t().games.toMove(nameOf(match, turn));
  return (
    <li>
      <Link to={{ page: inRoom ? "room" : "game", id }}>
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

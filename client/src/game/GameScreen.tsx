/** The one screen on which every game is played, whichever source runs it. */

import "./game.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Board } from "../board/Board";
import { rivalOf } from "../kalah";
import { loneSide, type Match, type Source, undoPoint } from "../source/match";
import { t } from "../text";
import { Button } from "../ui/Button";
import { Menu } from "./Menu";
import { PlayerBar } from "./PlayerBar";
import { Result } from "./Result";
import { useGame } from "./useGame";

interface Props {
  source: Source;
  match: Match;
  /** Shown over the near player's bar: an offer, or trouble with the connection. */
  banner?: ComponentChildren;
  /** More buttons for the toolbar. */
  tools?: ComponentChildren;
}

export function GameScreen({ source, match, banner, tools }: Props) {
  const { history, frame, busy, legal, tap } = useGame(source, match);
  const [menuOpen, setMenuOpen] = useState(false);
  const near = loneSide(match) ?? "red";
  const undoTo = undoPoint(match, history);
  return (
    <main class="game">
      <h1 class="unseen">{t().appName}</h1>
      <PlayerBar match={match} frame={frame} side={rivalOf(near)} place="far" />
      <Board
        frame={frame}
        busy={busy}
        near={near}
        faceToFace={match.you === "both"}
        legal={legal}
        onTap={tap}
      >
        {match.result && !busy && (
          <Result source={source} match={match} stores={frame.board.stores} near={near} />
        )}
      </Board>
      <PlayerBar match={match} frame={frame} side={near} place="near" />
      {banner}
      <div class="tools">
        {match.you ? (
          <Button
            off={undoTo === null || !source.ready.value}
            onClick={() => undoTo !== null && source.undo(undoTo)}
          >
            {t().game.undo}
          </Button>
        ) : (
          <p class="quiet">{t().room.watching}</p>
        )}
        {tools}
        <Button onClick={() => setMenuOpen(true)}>{t().game.menu}</Button>
      </div>
      {menuOpen && <Menu source={source} match={match} onClose={() => setMenuOpen(false)} />}
    </main>
  );
}

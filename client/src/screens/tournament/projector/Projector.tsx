/** The screen for the whole room. It has one socket and no key, and needs nobody to touch it. */

import "./projector.css";
import { useEffect, useState } from "preact/hooks";
import type { TournamentState } from "../../../generated/protocol";
import { useWakeLock } from "../../../play/game/attention";
import { useSource } from "../../../play/source/useSource";
import { words } from "../../../text/tournament";
import { Button } from "../../../ui/Button";
import { classes } from "../../../ui/classes";
import { Icon } from "../../../ui/Icon";
import { shared } from "../borrowed";
import { TournamentLine } from "../data/connection";
import { isClosed } from "../data/standing";
import { Boards } from "../parts/Boards";
import { Connected, CutOff } from "../parts/Connected";
import { Code, Name, OwnIcon, TimeLeft, titleOf, useHeadingFocus } from "../parts/common";
import { Address, Invite } from "../parts/Invite";
import { Podium } from "../parts/Podium";
import { Standings } from "../parts/Standings";

const ROWS_A_PAGE = 10;
const PAGE_SHOWN_MS = 7000;
/** More would not fit the two lines that they have. */
const LATEST_NAMES = 24;
/** The letters that fit on one line beside the code. */
const SHORT_TITLE = 12;

export function Projector({ code }: { code: string }) {
  const line = useSource(() => new TournamentLine(code, "spectator"));
  useWakeLock(true);
  return (
    <Connected code={code} line={line}>
      {(state) => <Screen line={line} state={state} />}
    </Connected>
  );
}

function Screen({ line, state }: { line: TournamentLine; state: TournamentState }) {
  const { phase } = state;
  const base = shared.usePublicBase();
  useHeadingFocus();
  return (
    <main class="projector" data-phase={phase}>
      <header>
        <h1 class={classes(titleOf(state).length > SHORT_TITLE && "long")}>
          <Name>{titleOf(state)}</Name>
        </h1>
        {phase === "running" && !isClosed(state) && !state.locked && (
          <div class="late-entry">
            <div>
              <p class="quiet">{words().invite.withCode}</p>
              <Address base={base} />
            </div>
            <Code code={state.code} />
          </div>
        )}
        {phase !== "waiting" && <TimeLeft state={state} />}
        {document.fullscreenEnabled && (
          <Button label={words().projector.fullScreen} onClick={toggleFullScreen}>
            <OwnIcon name="screen" />
          </Button>
        )}
      </header>
      {phase === "waiting" ? (
        <>
          <Invite state={state} />
          <Arrivals state={state} />
        </>
      ) : (
        <>
          <Pages key={phase} state={state} />
          {phase === "over" ? <Podium state={state} /> : <Boards line={line} state={state} />}
        </>
      )}
      <CutOff line={line} />
    </main>
  );
}

function toggleFullScreen(): void {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen().catch(() => {});
}

/** The latest come first, so that each sees their own name arrive. */
function Arrivals({ state: { standings, players } }: { state: TournamentState }) {
  const latest = standings.toSorted((a, b) => b.player - a.player).slice(0, LATEST_NAMES);
  return (
    <ul class="arrivals" aria-label={words().standings.entrants}>
      <li>{players > 0 ? words().players(players) : words().invite.nobody}</li>
      {latest.map(({ player, name }) => (
        <li key={player}>
          <Name>{name}</Name>
        </li>
      ))}
    </ul>
  );
}

function Pages({ state }: { state: TournamentState }) {
  const pages = Math.max(1, Math.ceil(state.standings.length / ROWS_A_PAGE));
  const [turned, setTurned] = useState(0);
  const [held, setHeld] = useState(false);
  const page = turned < pages ? turned : 0;
  const turn = () => setTurned((page + 1) % pages);
  useEffect(() => {
    if (held || pages === 1) return;
    const timer = setTimeout(turn, PAGE_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [page, pages, held]);
  const rows = state.standings.slice(page * ROWS_A_PAGE, (page + 1) * ROWS_A_PAGE);
  const text = words().projector;
  return (
    <section class="card pages">
      <Standings state={state} rows={rows} />
      {pages > 1 && (
        <footer>
          <p class="quiet">{text.page(page + 1, pages)}</p>
          <Button label={held ? text.turn : text.hold} onClick={() => setHeld(!held)}>
            {held ? <Icon name="play" /> : <OwnIcon name="pause" />}
          </Button>
          <Button label={text.nextPage} onClick={turn}>
            <Icon name="next" />
          </Button>
        </footer>
      )}
    </section>
  );
}

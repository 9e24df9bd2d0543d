/** Ties a source to the board: its moves are played out, and taps become its moves. */

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Playback } from "../board/playback";
import type { Pit } from "../generated/protocol";
import { historyOf } from "../kalah";
import { type Match, plays, type Source } from "../source/match";
import { DOUBLE_TAP_MS } from "../ui/doubleTap";

export function useGame(source: Source, match: Match) {
  const { game, moves, rules } = match;
  const history = useMemo(() => historyOf(match), [game, moves, rules.seeds, rules.capture]);

  const latest = useRef(match);
  latest.current = match;
  const [playback] = useState(() => new Playback(history, (side) => plays(latest.current, side)));
  const followed = useRef(game);
  useLayoutEffect(() => {
    playback.follow(history, game !== followed.current);
    followed.current = game;
    return () => playback.stop();
  }, [playback, history, game]);

  const { frame, busy } = playback.shown.value;
  const mayMove = !busy && !match.result && plays(match, frame.board.turn);
  const legal = mayMove && frame.number === moves.length ? frame.board.legal : [];

  // The last tap that did something: it sowed a pit, or with none it skipped ahead.
  const last = useRef({ at: -DOUBLE_TAP_MS, sown: null as Pit | null });
  const tap = (pit: Pit | null) => {
    const { at, sown } = last.current;
    const isDouble = performance.now() - at < DOUBLE_TAP_MS && (busy || !sown || sown === pit);
    if (isDouble || source.match.value?.moves !== moves) return;
    if (busy) playback.skip();
    else if (pit && legal.includes(pit)) source.move(pit);
    else return;
    last.current = { at: performance.now(), sown: busy ? null : pit };
  };

  return { history, frame, busy, legal, tap };
}

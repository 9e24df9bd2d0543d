import { useEffect, useMemo, useState } from "preact/hooks";
import { historyFrom, historyOf, latestBoard } from "../../kalah";
import type { Match } from "../../kalah/match";
import { startOf, variantOf } from "../../kalah/rules";
import { loadLater } from "../../Later";
import { t } from "../../text";
import { accountOf } from "../../text/sowings";
import { announce } from "../../ui/Announcer";
import { notify } from "../../ui/Toast";
import type { Hint } from "../solver/hint";

interface Request {
  position: string;
  hint?: Hint;
  /** Puts the hint in the language of the moment. */
  tell?(): { words: string; shown: string };
  showing?: boolean;
}

/** A hint lasts as long as the board that it was asked for. */
export function useHint(match: Match) {
  const variant = variantOf(match.rules);
  const board = useMemo(
    () => latestBoard(historyOf(match)),
    [match.moves, startOf(match.rules), variant],
  );
  const [request, setRequest] = useState<Request>();
  const position = match.result ? "" : board.notation;
  const asked = request?.position === position;
  if (request && !asked) setRequest(undefined);
  useEffect(() => {
    if (!asked) return;
    let wanted = true;
    loadLater().then((later) => {
      const show = (hint: Hint | null) => {
        if (!wanted) return;
        const tell = later && hint && (() => later.wordsOf(hint, board, variant));
        setRequest(hint && tell ? { position, hint, tell } : undefined);
        if (!hint) notify(t().notices.noSolver);
      };
      if (later) later.seekHint(board, variant, show, () => wanted);
      else show(null);
    });
    return () => {
      wanted = false;
    };
  }, [asked, position]);

  const hint = asked ? request.hint : undefined;
  const { words, shown = "" } = useMemo(() => hint && request?.tell?.(), [hint, t()]) ?? {};
  useEffect(() => void (words && announce(words)), [words]);
  const showLine = (showing: boolean) => {
    setRequest({ ...request, position, showing });
    const { sowings } = historyFrom(position, variant, showing ? shown : "");
    for (const sowing of sowings) announce(accountOf(sowing, t().sides[sowing.side]));
  };
  return {
    sowing: hint?.sowing,
    words,
    asked,
    ask: () => setRequest({ position }),
    /** The moves of the best line, while the board shows them. */
    line: asked && request.showing ? shown : "",
    /** A proved hint gets its line, though that may take longer. */
    isProved: hint?.exact,
    showLine: hint?.line && showLine,
  };
}

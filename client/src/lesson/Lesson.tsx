/** Four moves on the real board, one for each rule. */

import "../game/game.css";
import "./lesson.css";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Board } from "../board/Board";
import { usePlayback } from "../board/usePlayback";
import type { Pit } from "../generated/protocol";
import { historyFrom } from "../kalah";
import { go } from "../route";
import { t } from "../text";
import { Button } from "../ui/Button";
import { Link } from "../ui/Link";

const STAGES = [
  { rule: "sow", position: "4,4,4,4,4,4,0/4,4,4,4,4,4,0/r", pit: 5 },
  { rule: "extraTurn", position: "4,4,4,4,0,5,1/0,6,5,5,5,5,0/r", pit: 3 },
  { rule: "capture", position: "5,2,3,0,1,6,6/2,4,7,1,3,2,6/r", pit: 2 },
  { rule: "sweep", position: "0,0,0,0,0,2,24/0,1,0,2,0,1,18/r", pit: 6 },
] as const;

export function Lesson() {
  const [{ stage, sown }, setProgress] = useState({ stage: 0, sown: false });
  const { rule, position, pit } = STAGES[stage] ?? STAGES[0];
  const whole = useMemo(() => historyFrom(position, "standard", String(pit)), [position, pit]);
  const history = useMemo(() => (sown ? whole : { ...whole, sowings: [] }), [whole, sown]);
  const playback = usePlayback(history, stage, () => true);
  const { frame, busy } = playback.shown.value;
  const options = sown ? [] : whole.sowings;
  const done = sown && frame.number > 0 && !busy;
  const isLast = stage === STAGES.length - 1;

  const onTap = (tapped: Pit | null) => {
    if (busy) playback.skip();
    else if (tapped === pit) setProgress({ stage, sown: true });
  };
  const next = () =>
    isLast ? go({ page: "set-up" }) : setProgress({ stage: stage + 1, sown: false });
  const text = t().lesson;

  // Once the keyboard is in use, it is led from the pit to the button and on to the next pit.
  const main = useRef<HTMLElement>(null);
  useEffect(() => {
    if (!main.current?.querySelector(":focus-visible")) return;
    main.current.querySelector<HTMLElement>(done ? ".tools .primary" : ".pit.legal")?.focus();
  }, [stage, done]);

  return (
    <main ref={main} class="game lesson">
      <Board
        frame={frame}
        busy={busy}
        near="red"
        options={options}
        preview={options[0]}
        onTap={onTap}
      />
      <div class="teacher card" aria-live="polite">
        <h1>
          {t().howToPlay.rules[rule].title}{" "}
          <small class="quiet">{text.progress(stage + 1, STAGES.length)}</small>
        </h1>
        <p>
          {done ? text[rule].after : text[rule].before}
          {!done && <span class="unseen"> {t().moves.pit(pit)}</span>}
        </p>
      </div>
      <div class="tools">
        <Link button to={{ page: "set-up" }}>
          {text.leave}
        </Link>
        <Button primary off={!done} onClick={next}>
          {isLast ? t().setUp.play : text.next}
        </Button>
      </div>
    </main>
  );
}

import "./move-list.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { History, Sowing } from "../generated/rules";
import { stepOf } from "../kalah";
import { t } from "../text";
import { Mark } from "../ui/Mark";

/** The first `shown` sowings, where the screen has room beside the board. */
export function MoveList({ history, shown }: { history: History; shown: number }) {
  const list = useRef<HTMLElement>(null);
  useLayoutEffect(() => list.current?.scrollTo(0, 1e6), [shown]);
  const text = t().moves;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to be able to scroll it
    <section ref={list} class="move-list card" aria-label={text.title} tabIndex={0}>
      <h2>{text.title}</h2>
      {shown === 0 && <p class="quiet">{text.none}</p>}
      <ol>
        {history.sowings.slice(0, shown).map((sowing, index) => (
          <li key={index}>
            <span class="quiet">{index + 1}</span>
            <Mark side={sowing.side} />
            <span class="unseen">{t().sides[sowing.side]}</span>
            <b>{text.pit(sowing.pit)}</b>
            <span class="quiet">{eventOf(sowing)}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}

function eventOf(sowing: Sowing): string | undefined {
  const [capture, sweep] = [stepOf(sowing, "capture"), stepOf(sowing, "sweep")];
  if (capture) return t().board.capture(capture.seeds);
  if (sweep) return t().board.sweep(sweep.seeds);
  return stepOf(sowing, "extra_turn") && t().board.extraTurn;
}

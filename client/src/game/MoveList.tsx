import "./move-list.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { History, Sowing } from "../generated/rules";
import { stepOf } from "../kalah";
import { t } from "../text";
import { Mark } from "../ui/Mark";

interface Props {
  history: History;
  shown: number;
  /** Lets each move be picked, and gives it a note. */
  review?: { step: number; onStep(step: number): void; notes: string[] };
}

/** The first `shown` sowings, where the screen has room beside the board. */
export function MoveList({ history, shown, review }: Props) {
  const list = useRef<HTMLElement>(null);
  const current = Math.min(review?.step ?? shown, shown - 1);
  useLayoutEffect(() => {
    list.current?.querySelectorAll("li")[current]?.scrollIntoView({ block: "nearest" });
  }, [current]);
  const text = t().moves;
  const Row = review ? "button" : "div";
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to be able to scroll it
    <section ref={list} class="move-list card" aria-label={text.title} tabIndex={0}>
      <h2>{text.title}</h2>
      {shown === 0 && <p class="quiet">{text.none}</p>}
      <ol>
        {history.sowings.slice(0, shown).map((sowing, index) => (
          <li key={index}>
            <Row
              aria-current={index === review?.step}
              onClick={review && (() => review.onStep(index))}
            >
              <span class="quiet">{index + 1}</span>
              <Mark side={sowing.side} />
              <span class="unseen">{t().sides[sowing.side]}</span>
              <b>{text.pit(sowing.pit)}</b>
              <span class="quiet">{review ? review.notes[index] : eventOf(sowing)}</span>
            </Row>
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

import type { Board } from "../../generated/rules";
import { pitsOf } from "../../play/solver/reason";
import { t } from "../../text";
import { later } from "../../text/later";
import { Mark } from "../../ui/Mark";
import type { Valuing } from "./valuing";

interface Props {
  board: Board;
  valuing: Valuing;
  /** Is given the line's moves. */
  onFollow(moves: string): void;
}

/** Perfect play from the board on screen, as far as it fits. A tap steps into it. */
export function BestLine({ board, valuing, onFollow }: Props) {
  const line = valuing.bestLineFrom(board) ?? [];
  const text = later().analysis;
  if (line.length === 0) return <p class="best-line quiet">{board.turn && text.noBestLine}</p>;
  return (
    <button
      type="button"
      class="best-line"
      title={text.follow}
      onClick={() => onFollow(pitsOf(line))}
    >
      <span class="quiet">{text.bestLine}</span>
      {line.map(({ side, pit }, at) => (
        <span key={at}>
          {" "}
          {side !== line[at - 1]?.side && (
            <>
              <Mark side={side} />
              <span class="unseen">{t().sides[side]} </span>
            </>
          )}
          {pit}
        </span>
      ))}
    </button>
  );
}

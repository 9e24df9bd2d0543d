/** The board. It is told what to show and which pits may be sown, and knows no rule. */

import "./board.css";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { Pit, Side } from "../generated/protocol";
import type { Hole } from "../generated/rules";
import { PITS, rivalOf } from "../kalah";
import { t } from "../text";
import { classes } from "../ui/classes";
import { type Frame, pitOf, storeOf } from "./frames";
import { useBoardKeys } from "./keys";
import { Seeds } from "./Seeds";
import { StoreLabels } from "./StoreLabels";

interface Props {
  frame: Frame;
  busy: boolean;
  /** The side whose store is at the bottom. */
  near: Side;
  /** Turns the far side's labels towards someone across the table. */
  faceToFace: boolean;
  /** The pits that the side to move may sow from this device. */
  legal: readonly Pit[];
  /** A pit was chosen, legal or not; null is a tap anywhere else on the board. */
  onTap(pit: Pit | null): void;
  children?: ComponentChildren;
}

export function Board(props: Props) {
  const { frame, busy, near, onTap, children } = props;
  const board = useRef<HTMLElement>(null);
  useBoardKeys(board, onTap);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: `useBoardKeys` gives keys the same reach
    <section
      ref={board}
      class="board"
      aria-label={t().board.label}
      data-busy={busy}
      onClick={({ target }) => {
        const pit = (target as Element).closest<HTMLButtonElement>(".pit.legal");
        onTap(pit ? Number(pit.value) : null);
      }}
    >
      <Row {...props} side={near} />
      <Row {...props} side={rivalOf(near)} />
      <Seeds frame={frame} board={board} near={near} />
      {children}
    </section>
  );
}

/** One side's pits, counts and store. */
function Row({ frame, near, faceToFace, legal, side }: Props & { side: Side }) {
  const name = t().sides[side];
  const store = storeOf(side);
  const isNear = side === near;
  return (
    <div class={classes("row", side, isNear ? "near" : "far", faceToFace && !isNear && "across")}>
      {PITS.map((pit) => {
        const hole = pitOf(side, pit);
        const seeds = frame.holes[hole].length;
        const isLegal = side === frame.board.turn && legal.includes(pit);
        return (
          <div key={pit} class="place" style={{ "--along": isNear ? 1 + pit : 8 - pit }}>
            <button
              type="button"
              class={classes("hole pit", isLegal && "legal", isLit(frame, hole) && "lit")}
              value={pit}
              data-pit={hole}
              data-well={hole}
              data-seeds={seeds}
              aria-label={t().board.pit(name, pit, seeds)}
              aria-disabled={!isLegal}
              tabIndex={isLegal ? 0 : -1}
            />
            <Count hole={hole} seeds={seeds} />
          </div>
        );
      })}
      <div
        class="hole store"
        role="img"
        data-store={side}
        data-seeds={frame.holes[store].length}
        aria-label={t().board.store(name, frame.holes[store].length)}
      >
        <Count hole={store} seeds={frame.holes[store].length} />
        <div class="well" data-well={store} />
      </div>
      <StoreLabels frame={frame} side={side} />
    </div>
  );
}

function Count({ hole, seeds }: { hole: Hole; seeds: number }) {
  // Upside down, each of these reads as the other.
  const ambiguous = seeds === 6 || seeds === 9;
  return (
    <span class={classes("count", ambiguous && "underlined")} data-count={hole} aria-hidden="true">
      {seeds}
    </span>
  );
}

/** Lights the pit being sown, and the pits that a capture or a sweep is about to empty. */
function isLit({ sowing, next, settled, holes }: Frame, hole: Hole): boolean {
  if (!sowing || settled) return false;
  if (next?.type === "capture") return hole === next.from || hole === next.facing;
  if (next?.type === "sweep") return hole.startsWith(next.side) && holes[hole].length > 0;
  return hole === pitOf(sowing.side, sowing.pit);
}

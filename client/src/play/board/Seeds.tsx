/** The seeds: one element each, in a layer over the board, carried from hole to hole by CSS. */

import "./seeds.css";
import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Side } from "../../generated/protocol";
import type { Hole } from "../../generated/rules";
import { colourOf, type Frame, type Seed } from "./frames";
import { type Point, pack, type Size } from "./packing";

/** This many seeds fit a pit at their full size. */
const COUNTABLE = 12;
/** Seeds keep this far from a hole's rim, in pixels. */
const RIM = 2;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

type Wells = Map<Hole, Point & Size>;

interface Props {
  frame: Frame;
  board: RefObject<HTMLElement | null>;
  near: Side;
}

export function Seeds({ frame, board, near }: Props) {
  const wells = useWells(board, near);
  const pit = wells?.get("red-1");
  if (!wells || !pit?.width) return null;
  const full = pack(pit, COUNTABLE, Math.min(pit.width, pit.height) / 2.8).diameter;

  const drawn: preact.JSX.Element[] = [];
  const draw = (seed: Seed, { x, y }: Point, scale: number, held: boolean) => {
    const slip = (salt: number) => (scatter(seed, salt) - 0.5) * full * scale * 0.1;
    const turn = Math.round(scatter(seed, 3) * 110 - 55);
    drawn[seed] = (
      <i
        key={seed}
        class={`seed ${colourOf(seed)}${held ? " held" : ""}`}
        style={{
          transform: `translate(${x + slip(1)}px, ${y + slip(2)}px) rotate(${turn}deg) scale(${scale})`,
        }}
      />
    );
  };

  for (const [hole, well] of wells) {
    const seeds = frame.holes[hole];
    const { diameter, places } = pack(well, seeds.length, full);
    for (const [index, seed] of seeds.entries()) {
      const { x, y } = places[index] ?? { x: 0, y: 0 };
      draw(seed, { x: well.x + x, y: well.y + y }, diameter / full, false);
    }
    if (hole !== frame.over) continue;
    for (const [index, seed] of frame.hand.entries()) {
      const radius = full * 0.42 * Math.sqrt(index);
      const x = well.x + radius * Math.cos(index * GOLDEN_ANGLE);
      const y = well.y + radius * Math.sin(index * GOLDEN_ANGLE) - full * 1.1;
      draw(seed, { x, y }, 1.2, true);
    }
  }

  const hurry = frame.step?.type === "lift" || frame.step?.type === "drop";
  return (
    <div class={`seeds${hurry ? " sowing" : ""}`} style={{ "--seed": `${full}px` }}>
      {drawn}
    </div>
  );
}

/** The middle and size of the space for seeds in each hole, measured anew when the board changes. */
function useWells(board: Props["board"], near: Side): Wells | null {
  const [wells, setWells] = useState<Wells | null>(null);
  useLayoutEffect(() => {
    const element = board.current;
    if (!element) return;
    const observer = new ResizeObserver(() => setWells(measure(element)));
    observer.observe(element);
    return () => observer.disconnect();
  }, [board, near]);
  return wells;
}

function measure(board: HTMLElement): Wells {
  const origin = board.getBoundingClientRect();
  const wells: Wells = new Map();
  for (const well of board.querySelectorAll<HTMLElement>("[data-well]")) {
    const { left, top, width, height } = well.getBoundingClientRect();
    wells.set(well.dataset.well as Hole, {
      x: left - origin.left + width / 2,
      y: top - origin.top + height / 2,
      width: Math.max(0, width - 2 * RIM),
      height: Math.max(0, height - 2 * RIM),
    });
  }
  return wells;
}

/** A number from 0 to 1 that looks random and is always the same for one seed. */
function scatter(seed: Seed, salt: number): number {
  return Math.abs(Math.sin(seed * 12.9898 + salt * 78.233) * 43758.5453) % 1;
}

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { framesOf } from "../src/board/frames";
import { initSync } from "../src/generated/kalah";
import { historyOf } from "../src/kalah";

initSync({ module: readFileSync(new URL("../src/generated/kalah_bg.wasm", import.meta.url)) });

const history = historyOf({ rules: { seeds: 4, capture: "standard" }, moves: "4132432326243516" });

test("every seed is in exactly one place in every frame", () => {
  for (const { holes, hand } of framesOf(history)) {
    const seeds = [...Object.values(holes).flat(), ...hand].sort((a, b) => a - b);
    expect(seeds).toEqual([...Array(48).keys()]);
  }
});

test("each sowing settles on the board that the rules give", () => {
  const settled = framesOf(history).filter((frame) => frame.settled);
  expect(settled).toHaveLength(17);
  for (const { holes, board } of settled) {
    const { pits, stores } = board;
    const counts = Object.values(holes).map((seeds) => seeds.length);
    expect(counts).toEqual([...pits.red, stores.red, ...pits.blue, stores.blue]);
  }
});

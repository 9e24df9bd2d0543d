// The analysis board's links, its side lines, and what is typed into its editor.

import { readFileSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { initSync } from "../src/generated/kalah";
import { historyOf, latestBoard } from "../src/kalah";
import { rulesOf, variantOf } from "../src/kalah/rules";
import { addressOf, routeAt } from "../src/platform/route/addresses";
import { notationOf } from "../src/screens/review/draft";
import * as studies from "../src/screens/review/study";
import { readTyped } from "../src/screens/review/typed";

const read = (path) => readFileSync(new URL(path, import.meta.url));
initSync({ module: read("../src/generated/kalah_bg.wasm") });
const BASE = "https://example.org/";
vi.stubGlobal("document", { baseURI: BASE });

const boardOf = ({ game, step, aside = "" }) =>
  latestBoard(historyOf({ ...game, moves: game.moves.slice(0, step) + aside })).notation;

describe("a link means the same here as to `mancala solve`", () => {
  const lines = String(read("../../shared/tests/cases/links.txt")).trim().split(/\r?\n/);
  test.each(lines.slice(1).map((line) => line.split(" ")))("%s", (link, rule, board) => {
    for (const typed of [link, `${link.toUpperCase()}).`, link.replaceAll(",", "%2C")]) {
      const route = routeAt(new URL(typed, BASE));
      expect([variantOf(route.game.rules), boardOf(route)]).toEqual([rule, board]);
      expect(routeAt(new URL(addressOf(route)))).toEqual(route);
    }
  });
});

describe("side lines", () => {
  const game = { game: "3621", sideLines: [], line: "3621", step: 0 };
  const sown = (study, ...pits) => pits.reduce(studies.sown, study);

  test("the move that was played makes none", () => {
    expect(sown(game, 3, 6)).toEqual({ ...game, step: 2 });
  });

  test("one grows at its end, and forks in its middle", () => {
    const one = sown(game, 3, 5, 1);
    expect(one).toMatchObject({ sideLines: ["351"], line: "351", step: 3 });
    expect(sown(studies.atStep(one, 2), 2).sideLines).toEqual(["351", "352"]);
    expect(sown(studies.inGame(one, 1), 5)).toEqual({ ...one, step: 2 });
    expect(sown(studies.atStep(one, 1), 6)).toMatchObject({ line: "3621", sideLines: ["351"] });
  });

  test("the way back leads to where the line left the game", () => {
    const aside = sown(game, 3, 6, 4, 4);
    expect(studies.backInGame(aside)).toEqual({ ...game, sideLines: ["3644"], step: 2 });
    expect(studies.without(aside, "3644")).toEqual({ ...game, step: 2 });
  });
});

describe("typed text", () => {
  const POSITION = "0,0,6,0,1,0,22/0,1,1,0,0,0,17/b";
  const typed = (text) => readTyped(text, rulesOf("standard"), "blue");

  test.each([
    POSITION,
    ` "${POSITION.toUpperCase()}".\r\n`,
    "\ufeff0, 0, 6, 0, 1, 0, 22 / 0, 1, 1, 0, 0, 0, 17 / blue",
    "0 0 6 0 1 0 22\t0 1 1 0 0 0 17",
    "0;0;6;0;1;0;22/0;1;1;0;0;0;17",
    "٠،٠،٦،٠،١،٠،٢٢/٠،١،١،٠،٠،٠،١٧/\u200fb",
    "０，０，６，０，１，０，２２／０，１，１，０，０，０，１７／ｂ。",
  ])("%j is a position", (text) => expect(notationOf(typed(text).draft)).toBe(POSITION));

  test.each(["36", "3 6", "3, 6.", "3-6", "٣٦", `Look: ${BASE}#review/4s/362/at-2!`])(
    "%j is a game",
    (text) => expect(boardOf(typed(text).route)).toBe("4,4,0,5,5,0,2/5,5,5,5,4,4,0/b"),
  );

  test.each([
    ["", { flaw: "notUnderstood" }],
    ["constructor", { flaw: "notUnderstood" }],
    ["1. 3 2. 6", { flaw: "notUnderstood" }],
    ["0,0,6,0,1,22/0,1,1,0,0,0,0,17/b", { flaw: "notAPosition" }],
    ["4,4,4/4,4,4/r", { flaw: "notAPosition" }],
    ["0,0,600,0,1,0,22/0,1,1,0,0,0,17/b", { flaw: "tooManySeeds" }],
    ["4 1 3 2 4 3 2 3 2 6 2 4 3 5", { flaw: "ambiguous" }],
    ["#review/4s/33", { flaw: "noGame" }],
    ["337", { badMove: 2 }],
    ["3".repeat(4000), { badMove: 2 }],
  ])("%j is refused", (text, why) => expect(typed(text)).toEqual(why));
});

import { expect, test } from "vitest";
import { stillUnconfirmed } from "../src/source/unconfirmed";

const before = { version: 2, game: 1, you: "red", moves: "11", result: null, previous: null };

test.each([
  ["nothing has happened yet", {}, "26"],
  ["the first was played", { version: 3, moves: "112" }, "6"],
  ["both were played", { version: 4, moves: "1126" }, ""],
  ["both were played and answered", { version: 5, moves: "11263" }, ""],
  [
    "they ended a game that has had its rematch",
    { version: 5, game: 2, moves: "", previous: { moves: "1126" } },
    "",
  ],
  ["another tab played something else", { version: 3, moves: "115" }, null],
  ["a move was taken back", { version: 3, moves: "1" }, null],
  ["the same board came back by way of an undo", { version: 4 }, null],
  ["the rival resigned", { version: 4, moves: "112", result: { winner: "red" } }, null],
])("taps on pits 2 and 6, when %s", (_, change, expected) => {
  expect(stillUnconfirmed(before, "26", { ...before, ...change })).toBe(expected);
});

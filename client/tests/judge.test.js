import { expect, test } from "vitest";
import { judge, marginText, worthsAt } from "../src/screens/review/judge";

/** One board of Red's, with its own value and those that its pits lead to. */
function valued(value, ...afters) {
  const options = afters.map((after, at) => ({ side: "red", pit: at + 1, after }));
  const board = { ...value, turn: "red", legal: options.map(({ pit }) => pit) };
  return { boards: [board], options: [options], valueOf: (board) => board };
}
const proved = (margin) => ({ margin, exact: true });
const guessed = (margin) => ({ margin, exact: false });

test("no estimate is better than the pit that is proved best", () => {
  const worths = worthsAt(valued(proved(-18), guessed(-10), proved(-18), guessed(-20)), 0);
  expect(worths.map(marginText)).toEqual(["≈−18", "−18", "≈−20"]);
  expect(worths.map(({ best }) => best)).toEqual([false, true, false]);
});

test("a pit with the highest estimate is not said to give seeds away", () => {
  const game = valued(guessed(10), guessed(4), guessed(0));
  expect([1, 2].map((pit) => judge(game, 0, pit).seedsGiven)).toEqual([0, 2]);
});

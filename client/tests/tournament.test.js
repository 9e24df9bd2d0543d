import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { initSync } from "../src/generated/kalah";
import { codeAt, codeIn } from "../src/screens/tournament/data/code";
import { hasBrokenTie, keepPlaces, podiumOf } from "../src/screens/tournament/data/standing";
import { keyAt } from "../src/screens/tournament/data/views";

initSync({ module: readFileSync(new URL("../src/generated/kalah_bg.wasm", import.meta.url)) });

test.each([
  "K7M2QX",
  " k7m 2qx\n",
  "K7M-2QX",
  "k7m – 2qx.",
  "K٧M٢QX",
  "K۷M۲QX",
  "Ｋ７Ｍ２ＱＸ",
  "\u2066K7M\u00a02QX\u2069",
])("%j is a code", (typed) => expect(codeIn(typed)).toBe("K7M2QX"));

test.each(["", "K7M2Q", "K7M2QXX", "منقلة٢", "K7M2QÉ"])("%j is no code", (typed) =>
  expect(codeIn(typed)).toBeNull(),
);

test("an address gives its code past what a messenger stuck to it", () => {
  for (const path of ["k7m%202qx", "K7M2QX/", "K7M2QX).", "K7M2QX%23projector"]) {
    expect(codeAt(path)).toBe("K7M2QX");
  }
  expect(codeAt("%E0%A4%A")).toBeNull();
});

test("a private link that is cut short is told from a plain one", () => {
  const key = "706b79a5a8cd47fb9fb3a5c4e149adb6";
  expect(keyAt({ code: "K7M2QX", view: `organiser=${key}.` })).toBe(key);
  expect(keyAt({ code: `K7M2QX%23organiser%3D${key}`, view: "" })).toBe(key);
  expect(keyAt({ code: "K7M2QX", view: `organiser=${key.slice(1)}` })).toBeNull();
  expect(keyAt({ code: "K7M2QX", view: "projector" })).toBeUndefined();
});

test("those who tie share a step of the podium, and nobody is on it without a point", () => {
  const rows = (...all) => all.map(([rank, points], player) => ({ player, rank, points }));
  const steps = (standings) => podiumOf(standings).map((step) => step.map((row) => row.player));
  expect(steps(rows([1, 6], [1, 6], [3, 2], [4, 1]))).toEqual([[0, 1], [2]]);
  expect(steps(rows([1, 2], [2, 0]))).toEqual([[0]]);
  expect(steps(rows([1, 0], [1, 0]))).toEqual([]);
});

test("a tie is explained only where it decided a step of the podium", () => {
  const isBroken = (...all) => hasBrokenTie(all.map(([rank, points]) => ({ rank, points })));
  expect(isBroken([1, 6], [2, 6], [3, 2])).toBe(true);
  expect(isBroken([1, 6], [2, 4], [3, 2], [4, 2])).toBe(true);
  expect(isBroken([1, 6], [1, 6], [3, 4], [4, 2], [5, 2])).toBe(false);
  expect(isBroken([1, 2], [2, 0], [3, 0])).toBe(false);
});

test("a board keeps its place while the others come and go", () => {
  expect(keepPlaces([], ["a", "b"], 3)).toEqual(["a", "b", null]);
  expect(keepPlaces(["a", "b", "c"], ["d", "c", "a"], 3)).toEqual(["a", "d", "c"]);
  expect(keepPlaces(["a", null, "c"], ["c", "a"], 2)).toEqual(["a", "c"]);
});

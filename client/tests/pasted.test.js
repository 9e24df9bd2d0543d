import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { initSync } from "../src/generated/kalah";
import { linkIn } from "../src/screens/start/pasted";

initSync({ module: readFileSync(new URL("../src/generated/kalah_bg.wasm", import.meta.url)) });

const BASE = "https://example.org/mancala/";
const ID = "706b79a5a8cd47fb9fb3a5c4e149adb6";
const ROOM = `${BASE}r/${ID}`;

test.each([
  [ROOM, ROOM],
  [` ${ROOM}\r\n`, ROOM],
  [`Play Mancala with me ${ROOM}`, ROOM],
  [`العب معي \u2066${ROOM}\u2069`, ROOM],
  [`link:${ROOM}`, ROOM],
  [`example.org/mancala/r/${ID}`, ROOM],
  [`(example.org/mancala/r/${ID}`, ROOM],
  [`${ROOM}#seat=${ID}`, `${ROOM}#seat=${ID}`],
  [`http://192.168.1.5:8080/r/${ID}`, `http://192.168.1.5:8080/r/${ID}`],
  [`Join us: ${BASE}t/K7M2QX`, `${BASE}t/K7M2QX`],
  [`${BASE}#review/4s/362`, `${BASE}#review/4s/362`],
  [
    `see ${BASE}#analysis/1,0,0,0,0,3,17/2,0,0,0,0,5,20/r`,
    `${BASE}#analysis/1,0,0,0,0,3,17/2,0,0,0,0,5,20/r`,
  ],
  ["#review/4s/362", `${BASE}#review/4s/362`],
  [`${BASE}%23review/4s/362`, `${BASE}#review/4s/362`],
  [`${BASE}#edit/1,2/3,4/b`, `${BASE}#edit/1,2/3,4/b`],
  [`${BASE}#puzzles/today`, `${BASE}#puzzles/today`],
])("%j holds a link", (text, link) => {
  expect(linkIn(text, BASE).href).toBe(link);
});

test.each(["", "hello", ROOM.slice(0, -1), `javascript:alert(1)//r/${ID}`])(
  "%j holds none",
  (text) => expect(linkIn(text, BASE)).toBeNull(),
);

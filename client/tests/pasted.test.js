import { expect, test } from "vitest";
import { linkIn } from "../src/screens/start/pasted";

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
])("%j holds a link", (text, link) => {
  expect(linkIn(text, BASE).href).toBe(link);
});

test.each(["", "hello", ROOM.slice(0, -1), `javascript:alert(1)//r/${ID}`])(
  "%j holds none",
  (text) => expect(linkIn(text, BASE)).toBeNull(),
);

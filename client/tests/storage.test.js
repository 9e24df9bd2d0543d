// A browser's storage can be full or damaged.

import { expect, test } from "vitest";
import { savedGame } from "./support/games.js";
import { openPage, Storage } from "./support/page.js";

test("with storage full, games and seats last as long as the page", async () => {
  const page = await openPage(new Storage().fullAfter(0));
  page.saveGame(savedGame("game", { moves: "3" }));
  page.keepSeat("room", { key: "key" });
  expect(page.listedGames().unfinished).toMatchObject([{ id: "game", match: { moves: "3" } }]);
  expect(page.heldSeats()).toMatchObject([{ room: "room", key: "key" }]);
  const reloaded = await openPage(page.storage);
  expect([reloaded.savedGames(), reloaded.heldSeats()]).toEqual([[], []]);
});

test("damaged items cost nothing but themselves, and are left alone", async () => {
  const json = JSON.stringify(savedGame("whole", { moves: "3" }));
  const items = {
    "mancala.match.whole": json,
    "mancala.choices": '{"format":1,"rules":7}',
    "mancala.preferences": '{"format":1,"speed":{},"theme":4,"sound":false}',
    "mancala.match.cut": json.slice(0, 40),
    "mancala.match.nothing": "null",
    "mancala.game.cut": '{"format":1,"id":',
    "mancala.seat.cut": '{"format":2,"room":',
    "mancala.outbox.cut.1": '{"format":2,"action":7}',
    "mancala.match.illegal": json.replace('"moves":"3"', '"moves":"33"'),
    "mancala.match.rule": json.replace('"seeds":4', '"seeds":400'),
    "mancala.match.later": json.replace('"format":2', '"format":3'),
  };
  const page = await openPage(new Storage(items));
  expect(page.listedGames()).toMatchObject({ unfinished: [{ id: "whole" }], finished: [] });
  expect([page.loadGame("illegal"), page.heldSeats(), page.allCommands()]).toEqual([
    undefined,
    [],
    [],
  ]);
  expect(page.preferences.value).toMatchObject({ speed: "normal", theme: "auto", sound: false });
  const { id } = await page.startGame(page.choices.value);
  expect(page.loadGame(id).match.rules).toEqual({ seeds: 4, capture: "standard" });
  expect({ ...page.storage }).toMatchObject(items);
});

test("everything saved has a format number", async () => {
  const page = await openPage();
  page.choose({ name: "Sam" });
  page.prefer({ sound: false });
  await page.startGame(page.choices.value);
  page.keepSeat("room", { key: "key" });
  page.addCommand({ room: "room", action: { type: "resign" }, game: 1, moves: "", epoch: 0 });
  page.hold("K7M2QX", { key: page.keyForNew() });
  page.wantNotifications(true);
  const formats = Object.entries(page.storage).map(([name, json]) => [
    name.split(".")[1],
    JSON.parse(json).format,
  ]);
  expect(Object.fromEntries(formats)).toEqual({
    choices: 1,
    preferences: 1,
    match: 2,
    seat: 2,
    outbox: 2,
    tournament: 1,
    "new-tournament": 1,
    notifications: 1,
  });
});

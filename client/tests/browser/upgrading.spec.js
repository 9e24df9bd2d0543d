/** What earlier releases saved in a browser. The files in `tests/fixtures/` are never changed. */

import { readFileSync } from "node:fs";
import { expect, test } from "./support/fixtures.js";
import { bar, choose, expectBoard, play } from "./support/player.js";

test("format 1 opens whole", async ({ page, server }) => {
  const saved = JSON.parse(readFileSync(new URL("../fixtures/saved-1.json", import.meta.url)));
  await page.addInitScript(
    (items) => localStorage.length || Object.assign(localStorage, items),
    saved,
  );
  // The room is on a server that is out of reach, and only this browser knows of its move.
  await page.route(/\/api\//, (request) => request.abort());
  const hello = new Promise((heard) =>
    page.routeWebSocket(/socket$/, (socket) => socket.onMessage(heard)),
  );
  const open = async (name) => {
    await page.goto(server.lanUrl);
    await page.getByRole("link", { name }).press("Enter");
  };

  await page.goto(server.lanUrl);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
  await expect(page.getByLabel("Blue’s name")).toHaveValue("نور");
  await choose(page, "CPU");
  await expect(page.getByRole("radio", { name: "Perfect" })).toBeChecked();

  await open(/Sam and .*Sam to move/);
  await expect(bar(page, "blue")).toContainText("1 win");
  await play(page, "r1");
  await expectBoard(page, "0,5,1,6,6,5,1/4,4,4,4,4,4,0");

  await open(/Invite/);
  await expectBoard(page, "4,0,5,5,5,5,0/4,4,4,4,4,4,0");
  expect(Object.values(saved).join()).toContain(`"key":"${JSON.parse(await hello).key}"`);

  await open(/wins 22 – 26/);
  await expect(page.locator(".comment")).toContainText("1. Sam sowed pit 4");
});

/** Hints and the perfect level. */

import { installed } from "./support/device.js";
import { expect, test } from "./support/fixtures.js";
import { MOVES_BEFORE_CAPTURE } from "./support/game.js";
import {
  bar,
  boardOf,
  button,
  choose,
  play,
  playToTheEnd,
  result,
  seatTwo,
  startAgainstCpu,
  startOnOnePhone,
} from "./support/player.js";
import { prefer, resume } from "./support/saved.js";

async function hint(page) {
  await button(page, "Hint").click();
  return page.locator(".hint");
}

test("a hint marks the best pit and says why, until the next move", async ({ page, server }) => {
  await startAgainstCpu(page, server.url);
  await expect(await hint(page)).toHaveText(
    "Pit 3 earns an extra turn. With best play you win by 8.",
  );
  await expect(page.locator(".hinted")).toHaveAttribute("data-pit", "red-3");
  await play(page, "r3");
  await expect(page.locator(".hint, .hinted")).toHaveCount(0);
});

test("a hint names a capture, and a threat that it avoids", async ({ page, server }) => {
  await resume(page, server.url, { moves: MOVES_BEFORE_CAPTURE });
  await expect(await hint(page)).toContainText("Pit 6 captures 9 seeds.");
  await resume(page, server.url, { moves: "15" });
  await expect(await hint(page)).toContainText("Pit 5 avoids a capture of 7 seeds.");
});

test("a hint that is not proved says so", async ({ page, server }) => {
  await resume(page, server.url, { seeds: 6 });
  await expect(await hint(page)).toContainText("is not proved");
});

test("there is no hint against a friend", async ({ newPhone, server }) => {
  const { red } = await seatTwo(newPhone, server.url);
  await expect(button(red, "Hint")).toHaveCount(0);
});

test("the solver is fetched by the first move, and not before", async ({ page, server }) => {
  const fetched = [];
  page.context().on("request", (request) => /solver_bg/.test(request.url()) && fetched.push(1));
  await startOnOnePhone(page, server.url);
  await installed(page);
  expect(fetched).toEqual([]);
  await play(page, "r1");
  await expect.poll(() => fetched.length).toBeGreaterThan(0);
});

test("Perfect is offered only for the rules under which it is", async ({ page, server }) => {
  const level = (name) => page.getByRole("radio", { name, exact: true });
  await page.goto(server.url);
  await choose(page, "CPU");
  await choose(page, "Perfect");
  await page.getByText("House rules").click();
  await choose(page, "3");
  await expect(level("Perfect")).toBeChecked();
  await choose(page, "5");
  await expect(level("Perfect")).toBeDisabled();
  await expect(level("Hard")).toBeChecked();
  await expect(page.getByText("plays only standard capture")).toBeVisible();
});

test("Perfect wins as Red by 8 or more with no network", async ({ page, server }) => {
  await prefer(page, { speed: "fast" });
  await page.goto(server.url);
  await installed(page);
  const fetched = page.waitForResponse(/solver_bg/);
  await choose(page, "CPU");
  await choose(page, "Perfect");
  await (await fetched).finished();
  await server.kill();
  await page.context().setOffline(true);
  await page.reload();
  await choose(page, "CPU");
  await button(page, "Swap sides").click();
  await button(page, "Play").click();
  await playToTheEnd(page);
  await expect(result(page)).toContainText("Perfect CPU wins");
  expect(Number(/(\d+)\//.exec(await boardOf(page))[1])).toBeGreaterThanOrEqual(28);
});

test("Perfect waits for its download, and never plays a lesser move", async ({ page, server }) => {
  await page.context().route(/solver_bg|api\/rooms/, (request) => request.abort());
  await startAgainstCpu(page, server.lanUrl, "Perfect");
  await play(page, "r1");
  await expect(page.getByText("need one download")).toBeVisible();
  await expect(bar(page, "blue")).toContainText("Thinking");
  await page.context().unrouteAll();
  await expect(bar(page, "red")).toContainText("Your turn");
});

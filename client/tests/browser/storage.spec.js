import { expect, test } from "./support/fixtures.js";
import {
  button,
  connected,
  expectBoard,
  invite,
  join,
  play,
  START,
  startOnOnePhone,
} from "./support/player.js";

const AFTER_RED_3 = "4,4,0,5,5,5,1/4,4,4,4,4,4,0";

const FAULTS = {
  blocked: () => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
    Object.defineProperty(navigator, "serviceWorker", { get });
  },
  full: () => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(size, "x".repeat(size));
      } catch {}
    }
  },
};

for (const [fault, cause] of Object.entries(FAULTS)) {
  test(`with storage ${fault}, games last as long as the page`, async ({ newPhone, server }) => {
    const [page, host] = [await newPhone(), await newPhone()];
    await page.addInitScript(cause);
    await join(page, await invite(host, server.url));
    await play(host, "r1");

    await button(page, "Menu").click();
    await page.getByRole("link", { name: "New game" }).click();
    await button(page, "Play").click();
    await play(page, "r3");
    await expectBoard(page, AFTER_RED_3);
    await page.goBack();
    await page.getByRole("link", { name: /Against .?Sam/ }).click();
    await play(page, "b1");
    await expectBoard(host, "0,5,5,5,5,4,0/0,5,5,5,5,4,0");

    await page.goto(server.url);
    await expect(button(page, "Play")).toBeVisible();
    await expect(page.getByText("Unfinished games")).toBeHidden();
  });
}

test("damaged items cost nothing but themselves", async ({ page, server }) => {
  await startOnOnePhone(page, server.url);
  await play(page, "r3");
  await page.evaluate(() => {
    const json = localStorage.getItem(`mancala.game.${location.hash.split("/")[1]}`);
    const damaged = {
      choices: '{"format":1,"rules":7}',
      preferences: '{"format":1,"language":"../xx","speed":{},"theme":4}',
      "game.cut": json.slice(0, 40),
      "game.nothing": "null",
      "game.illegal": json.replace('"moves":"3"', '"moves":"33"'),
      "game.rule": json.replace('"seeds":4', '"seeds":400'),
      "game.later": json.replace('"format":1', '"format":2'),
    };
    for (const [name, value] of Object.entries(damaged)) localStorage[`mancala.${name}`] = value;
  });
  await page.goto(server.url);
  await expect(page.locator(".games li")).toHaveCount(1);
  await page.locator(".games a").click();
  await expectBoard(page, AFTER_RED_3);

  await page.goto(`${server.url}#game/illegal`);
  await page.getByRole("link", { name: "New game" }).click();
  await button(page, "Play").press("Enter");
  await expectBoard(page, START);
});

test("everything saved has a format number", async ({ page, server }) => {
  await invite(page, `${server.url}?lang=en`);
  await connected(page, server);
  await startOnOnePhone(page, server.url);
  const formats = await page.evaluate(() =>
    Object.entries(localStorage).map(
      ([name, json]) => `${name.split(".")[1]} ${JSON.parse(json).format}`,
    ),
  );
  expect(formats.sort()).toEqual(["choices 1", "game 1", "game 1", "preferences 1"]);
});

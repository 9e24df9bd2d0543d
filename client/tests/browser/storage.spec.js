import { expect, INSTALLING, test } from "./support/fixtures.js";
import {
  button,
  choose,
  expectBoard,
  invite,
  join,
  play,
  toStartScreen,
} from "./support/player.js";

const AFTER_RED_3 = "4,4,0,5,5,5,1/4,4,4,4,4,4,0";

test("with storage blocked, games last as long as the page", async ({ newPhone, server }) => {
  const [page, host] = [await newPhone({ ...INSTALLING, preferences: null }), await newPhone()];
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
    Object.defineProperty(navigator, "serviceWorker", { get });
  });
  await join(page, await invite(host, server.url));
  await play(host, "r1");

  await toStartScreen(page);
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

test("a setting changed in an older tab leaves the others as they now are", async ({
  newPhone,
  server,
}) => {
  const page = await newPhone({ preferences: null });
  const older = await page.context().newPage();
  for (const tab of [older, page]) {
    await tab.goto(server.lanUrl);
    await button(tab, "Settings").click();
  }
  await choose(page, "Dark");
  await expect(older.locator("html")).toHaveAttribute("data-theme", "dark");
  await older.getByRole("switch", { name: "Sound" }).click();
  await expect(page.getByRole("switch", { name: "Sound" })).not.toBeChecked();
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

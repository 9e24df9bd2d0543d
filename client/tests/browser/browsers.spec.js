/** Browsers that are old, restricted, or that change the page. */

import { expect, test } from "./support/fixtures.js";
import { MOVES_BEFORE_SWEEP } from "./support/game.js";
import { bar, button, invite, play, result } from "./support/player.js";
import { prefer, resume } from "./support/saved.js";
import { picture, scan } from "./support/scan.js";

async function expectTooOld(page) {
  await expect(page.getByText("This browser is too old")).toBeVisible();
  await expect(page.getByText("هذا المتصفح أقدم")).toBeVisible();
  await expect(button(page, "Play")).toHaveCount(0);
}

test("a browser that lacks what the game uses is told so", async ({ newPhone, server }) => {
  for (const age of [
    () => delete AbortSignal.timeout,
    () => delete Array.prototype.toSorted,
    () => Object.assign(WebAssembly, { validate: () => false }),
  ]) {
    const page = await newPhone();
    await page.addInitScript(age);
    await page.goto(server.url);
    await expectTooOld(page);
  }
});

test("a browser that cannot even run the script is told so", async ({ page, server }) => {
  await page.route(/\.js$/, (request) => request.abort());
  await page.goto(server.lanUrl);
  await expect(page.getByText("This browser is too old")).toBeHidden();

  await page.route(/\.css$/, async (request) => {
    const address = request.request().url().replace("mancala.test", "127.0.0.1");
    const body = (await (await fetch(address)).text()).replaceAll("color-mix", "not-yet-known");
    await request.fulfill({ body, contentType: "text/css" });
  });
  await page.reload();
  await expectTooOld(page);
});

test("without WebAssembly, the page names the cause", async ({ page, server }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(server.url);
  await expect(page.getByText("WebAssembly, which is turned off")).toBeVisible();
});

/** Translates into capitals as Chrome would: each text gives way to two `<font>`s, new texts too. */
function translate(page) {
  return page.evaluate(() => {
    const translateAll = () => {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const texts = [];
      while (walker.nextNode()) texts.push(walker.currentNode);
      for (const text of texts) {
        if (!text.data.trim() || text.parentElement.closest("font, noscript")) continue;
        const [outer, inner] = [0, 1].map(() => document.createElement("font"));
        inner.textContent = text.data.toUpperCase();
        outer.title = text.data;
        outer.append(inner);
        text.replaceWith(outer);
      }
    };
    translateAll();
    const timer = setInterval(translateAll, 50);
    window.showOriginal = () => {
      clearInterval(timer);
      for (const font of document.querySelectorAll("font[title]")) font.replaceWith(font.title);
    };
  });
}

test("a translated page keeps changing, and stays translated", async ({ page, server }) => {
  await resume(page, server.url, { moves: MOVES_BEFORE_SWEEP });
  await translate(page);
  const status = (side) => bar(page, side).locator(".status");
  await expect(status("blue")).toHaveText("YOUR TURN");
  await play(page, "b6");
  await expect(result(page)).toHaveText("BLUE WINS 22 – 26");
  await expect(page.locator('[data-count="red-store"]')).toHaveText("22");
  await expect(status("blue")).toHaveText("");

  await button(page, "REMATCH").click();
  await play(page, "r1");
  await page.mouse.move(0, 0);
  await expect(page.locator('[data-count="red-2"]')).toHaveText("5");
  await expect(status("red")).toHaveText("");
  await expect(status("blue")).toHaveText("YOUR TURN");

  await page.evaluate(() => window.showOriginal());
  await expect(status("blue")).toHaveText("Your turn");
  await play(page, "b1");
  await expect(page.locator('[data-count="blue-2"]')).toHaveText("5");
  await expect(status("blue")).toHaveText("");
});

test("the QR code stays black on white when the browser forces a dark theme", async ({
  page,
  server,
}) => {
  await prefer(page, { theme: "light" });
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  const link = await invite(page, server.lanUrl);
  expect(await scan(page)).toBe(link);
  const { data } = await picture(page);
  const shareOf = (shade) =>
    data.filter((value, at) => at % 4 === 0 && value === shade).length / (data.length / 4);
  expect(shareOf(0)).toBeGreaterThan(0.25);
  expect(shareOf(255)).toBeGreaterThan(0.5);
});

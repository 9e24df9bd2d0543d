/** Remakes the pictures in public/: the icons from icon.svg, and the link preview from a real game. */

import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import config from "../playwright.config.js";
import { GAME } from "../tests/browser/support/game.js";
import { play, startOnOnePhone } from "../tests/browser/support/player.js";
import { Server } from "../tests/browser/support/server.js";

const browser = await chromium.launch(config.use.launchOptions);
const svg = readFileSync("public/icon.svg", "utf8");

/** A system that cuts its own shape wants a full square, with nothing that matters near the edge. */
async function icon(name, size, { square = false } = {}) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  const fill = square ? "background: #8f5a28" : "";
  await page.setContent(`<style>body { margin: 0; ${fill} } svg { display: block }</style>${svg}`);
  await page.screenshot({ path: `public/icon-${name}.png`, omitBackground: true });
}
await icon("192", 192);
await icon("512", 512);
await icon("180", 180, { square: true });
await icon("maskable", 512, { square: true });

const server = await new Server().start();
const page = await browser.newPage({
  viewport: { width: 800, height: 420 },
  deviceScaleFactor: 1.5,
  colorScheme: "dark",
  bypassCSP: true,
});
await startOnOnePhone(page, server.lanUrl);
await play(page, GAME.toExtraTurn);
await page.mouse.move(0, 0);
await page.addStyleTag({
  content: `.game { display: grid; grid-template: "board" 1fr / 1fr; padding: 28px }
            .bar, .tools, .count, .store-labels { display: none }`,
});
await page.waitForFunction(() => document.querySelector(".seed").getAnimations().length);
await page.screenshot({ path: "public/preview.jpg", quality: 82, animations: "disabled" });

await browser.close();
await server.remove();

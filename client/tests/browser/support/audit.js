import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect } from "@playwright/test";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

export async function audit(page, screen, options) {
  if (!(await page.evaluate(() => "axe" in window))) {
    await page.evaluate(AXE);
    await page.evaluate(endAllFading);
  }
  const found = await page.evaluate(async (options) => {
    const settings = { resultTypes: ["violations"], preload: false, selectors: false, ...options };
    const { violations } = await window.axe.run(settings);
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  }, options);
  expect.soft(found, screen).toEqual([]);
}

/** The dark theme changes only colours, so only those are checked again. */
export async function auditBothThemes(page, screen) {
  await audit(page, screen);
  await setScheme(page, "dark");
  await audit(page, `${screen}, dark`, { runOnly: ["color-contrast", "link-in-text-block"] });
  await setScheme(page, "light");
}

async function setScheme(page, colorScheme) {
  await page.emulateMedia({ colorScheme });
  await page.waitForSelector(`html[data-theme="${colorScheme}"]`);
}

/** Colours are measured, so nothing may fade, not even what a clock brings up in mid-audit. */
function endAllFading() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`*, ::before, ::after, ::backdrop {
    animation-delay: 0s !important;
    animation-duration: 0s !important;
    transition: none !important;
  }`);
  document.adoptedStyleSheets.push(sheet);
}

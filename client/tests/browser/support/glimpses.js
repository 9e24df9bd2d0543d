/** What is on screen only for a moment. The page keeps a record, since a busy test looks too late. */

import { expect } from "@playwright/test";

/** Every phone records these. */
export const TOAST = ".toast p";

/**
 * Records each text of `selector` that passes `checkVisibility(strictness)` as it appears. Call it
 * before the page opens.
 */
export function record(page, selector, strictness = {}) {
  return page.addInitScript(
    ([selector, strictness]) => {
      const texts = new Set();
      window.glimpses = { ...window.glimpses, [selector]: texts };
      new MutationObserver(() => {
        for (const part of document.querySelectorAll(selector)) {
          if (texts.has(part.textContent)) continue;
          if (part.checkVisibility(strictness)) texts.add(part.textContent);
        }
      }).observe(document, { subtree: true, childList: true, characterData: true });
    },
    [selector, strictness],
  );
}

/** All that has been recorded since the page was loaded, a text to a line. */
export function glimpsesOf(page, selector) {
  return page.evaluate((selector) => [...window.glimpses[selector]].join("\n"), selector);
}

export function expectGlimpse(page, selector, text, options) {
  return expect.poll(() => glimpsesOf(page, selector), options).toMatch(text);
}

export const expectToast = (page, text) => expectGlimpse(page, TOAST, text);

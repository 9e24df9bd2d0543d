import { expect, test } from "./support/fixtures.js";
import { button, startOnOnePhone } from "./support/player.js";

const SCREENS = [
  [320, 568],
  [390, 844],
  [568, 320],
  [844, 390],
  [1280, 800],
];

for (const [width, height] of SCREENS) {
  test(`the game fits ${width}x${height}, with pits that a finger can hit`, async ({
    newPhone,
    server,
  }) => {
    const page = await newPhone({ viewport: { width, height } });
    await page.goto(server.url);
    await expect(button(page, "Play")).toBeInViewport({ ratio: 1 });
    await startOnOnePhone(page, server.url);
    const { scrolled, smallest } = await page.evaluate(() => ({
      scrolled: [document.documentElement.scrollWidth, document.documentElement.scrollHeight],
      smallest: Math.min(
        ...[...document.querySelectorAll("[data-pit]")].flatMap((pit) => {
          const { width, height } = pit.getBoundingClientRect();
          return [width, height];
        }),
      ),
    }));
    expect(scrolled).toEqual([width, height]);
    expect(smallest).toBeGreaterThanOrEqual(44);
  });
}

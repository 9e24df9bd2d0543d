/** The summary of a review, and what Your games makes of many. */

import { expect, test } from "./support/fixtures.js";
import { LATE_REVIEW } from "./support/game.js";
import { button } from "./support/player.js";
import { lostAndThenWon } from "./support/saved.js";

test("a review ends with a summary, and opens again without the solver", async ({
  page,
  server,
}) => {
  await page.goto(server.url + LATE_REVIEW);
  await expect(page.getByText("Every number is exact")).toBeVisible();
  await page.context().route(/solver_bg/, (request) => request.abort());
  await page.reload();
  await expect(page.locator("[data-proved]")).toContainText("Every number is exact");

  await page.getByRole("slider").press("End");
  await page.getByRole("button", { name: /^Summary/ }).press("Enter");
  await expect(page.locator(".summary")).toHaveCount(2);
  await page.getByRole("button", { name: /It changed the result/ }).press("Enter");
  await expect(page.locator(".comment")).toContainText("The game turned here.");
});

test("Your games works out each game by itself, and the file carries that", async ({
  page,
  newPhone,
  server,
}) => {
  await lostAndThenWon(page);
  await page.goto(`${server.url}#games`);
  const figures = (phone) => phone.locator(".progress tbody");
  await expect(figures(page)).toHaveText(/The game before0≈?\d+%≈?\d+Your last game1≈?\d+%/);
  await expect(page.locator(".chart circle")).toHaveCount(4);

  const download = page.waitForEvent("download");
  await button(page, "Save to a file").press("Enter");
  const other = await newPhone();
  await other.context().route(/solver_bg/, (request) => request.abort());
  await other.goto(`${server.url}#games`);
  await other.locator("[type=file]").setInputFiles(await (await download).path());
  await expect(figures(other)).toHaveText(await figures(page).textContent());
});

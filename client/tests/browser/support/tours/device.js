/** The screens that need nobody else. */

import { expect } from "@playwright/test";
import { LATE_REVIEW, MOVES_BEFORE_SWEEP } from "../game.js";
import { button, choose, pit, play, result } from "../player.js";
import { lostAndThenWon, resume } from "../saved.js";
import { legalPit, press } from "../tournament-screens.js";

export async function playing({ newPhone, server, text, check }) {
  const page = await newPhone();
  await resume(page, server.url, { moves: MOVES_BEFORE_SWEEP });
  await pit(page, "blue-6").hover();
  await check(page, "game");
  await press(page, text["hint.title"]);
  await page.waitForSelector(".hint");
  await check(page, "hint");
  await press(page, text["game.menu"]);
  await check(page, "menu");
  await press(page, text["settings.title"]);
  await check(page, "settings");
  await page.keyboard.press("Escape");
  await play(page, "b6");
  await expect(result(page)).toBeVisible();
  await check(page, "result");
  await page.goto(`${server.url}#games`);
  await expect(page.getByText(text["games.lists.recent"])).toBeVisible();
  await check(page, "your games");
  await page.goBack();
  await press(page, text["game.undo"]);

  await page.goto(`${server.url}#`);
  await choose(page, text["setUp.rivals.cpu"]);
  await expect(page.locator(".games", { hasText: text["games.lists.waiting"] })).toBeVisible();
  await check(page, "set-up");
  await press(page, text["pages.more"]);
  await expect(page.getByText(text["daily.title"])).toBeVisible();
  await check(page, "more");
  await page.keyboard.press("Escape");
  await page.getByText(text["rules.change"], { exact: true }).click();
  await choose(page, text["setUp.you"]);
  await choose(page, text["rules.sowings.avalanche"]);
  await expect(button(page, text["start.dealAgain"])).toBeVisible();
  await check(page, "rules");
  for (const [address, heading] of [
    ["#how-to-play", text["pages.howToPlay"]],
    ["#lesson", text["howToPlay.rules.sow.title"]],
    [LATE_REVIEW, text["pages.review"]],
    ["#edit/0,0,0,0,0,0,3/1,2,0,0,0,0,4/b", text["pages.editor"]],
    ["#games", text["pages.games"]],
    ["#game/none", text["trouble.noGame"]],
  ]) {
    await page.goto(server.url + address);
    await expect(page.getByRole("heading", { level: 1 })).toContainText(heading);
    await expect(page.locator('[data-analysis="working"]')).toHaveCount(0);
    await check(page, address);
  }
  await page.goto(
    `${server.url}#analysis/1,1,0,0,0,3,17/2,0,0,0,4,0,20/r/avalanche/11/at-1/then-5`,
  );
  await expect(page.locator("button.best-line")).toBeVisible();
  await check(page, "side line");
  await press(page, text["analysis.playOn"]);
  await check(page, "play from here");

  await page.goto(`${server.url}#puzzles/0,0,7,3,0,9,15/0,1,1,0,2,2,8/b`);
  await page.waitForSelector('[data-stage="asking"]');
  await check(page, "puzzle");
  await play(page, "b6");
  await check(page, "refutation");
  await press(page, text["game.menu"]);
  await check(page, "more puzzles");
}

export async function learning({ newPhone, server, text, check }) {
  const page = await newPhone();
  await page.goto(server.url);
  await button(page, text["setUp.play"]).waitFor();
  await check(page, "the first visit");
  await page.goto(`${server.url}#how-to-play/mangala`);
  await page.getByRole("link", { name: text["pages.mangalaLesson"] }).waitFor();
  await check(page, "how to play Mangala");
  for (const [address, steps] of [
    ["#lesson/mangala", 5],
    ["#lesson", 4],
  ]) {
    await page.goto("about:blank");
    await page.goto(server.url + address);
    for (let step = 1; step <= steps; step++) {
      await legalPit(page).waitFor();
      await check(page, `${address}, before step ${step}`);
      await legalPit(page).click();
      const onward = button(page, text[step < steps ? "lesson.next" : "lesson.play"]);
      await expect(onward).toBeEnabled();
      await check(page, `${address}, after step ${step}`);
      await onward.press("Enter");
    }
    await button(page, text["game.menu"]).waitFor();
  }

  await page.goto(`${server.url}#edit/0,0,0,0,0,0,3/1,2,0,0,0,0,4/b`);
  await press(page, text["editor.paste"]);
  await page.getByRole("textbox").waitFor();
  await check(page, "pasting a position");

  await page.goto(server.url + LATE_REVIEW);
  await page.getByText(text["review.allExact"]).waitFor();
  await press(page, text["review.turningPoint"]);
  await check(page, "the turning point");
  await page.getByRole("slider").press("End");
  await check(page, "the end of a review");
  await press(page, text["summary.title"]);
  await check(page, "the summary");
  await page.keyboard.press("Escape");
  await press(page, text["room.share"]);
  await page.waitForSelector(".qr svg");
  await check(page, "sharing a board");

  await lostAndThenWon(page);
  await page.goto("about:blank");
  await page.goto(`${server.url}#games`);
  await expect(page.locator(".chart circle")).toHaveCount(4);
  await check(page, "progress");
  await page.goto(`${server.url}#game/a`);
  await result(page).waitFor();
  await check(page, "a game that was lost to the computer");
}

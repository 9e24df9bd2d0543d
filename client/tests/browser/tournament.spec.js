import { readFileSync } from "node:fs";
import { audit } from "./support/audit.js";
import { leave, stopTime } from "./support/device.js";
import { expect, test } from "./support/fixtures.js";
import { expectGlimpse, expectToast, glimpsesOf, record } from "./support/glimpses.js";
import { bar, button, listed, result } from "./support/player.js";
import { scan } from "./support/scan.js";
import { passTime } from "./support/sqlite.js";
import { textIn } from "./support/text.js";
import {
  ask,
  joinAs,
  LAST_MOVE,
  makeTournament,
  newKey,
  pointsOn,
  situation,
} from "./support/tournament.js";

const PROJECTOR = { viewport: { width: 1280, height: 720 } };
/** It gives way to the next screen after 5 s. */
const RESULT = ".result";
const QUICK = {
  rules: { seeds: 4, capture: "standard", start: LAST_MOVE, clock: { initial: 180, increment: 2 } },
};

// By key, because these come in quicker succession than the guard against double taps allows.
const press = (page, name) => button(page, name).press("Enter");
const link = (page, name) => page.getByRole("link", { name, exact: true });
const heading = (page, name) => page.getByRole("heading", { name });
const legalPit = (page) => page.locator('[data-pit][aria-disabled="false"]').first();

async function confirm(page, name) {
  await press(page, name);
  await press(page.getByRole("dialog"), name);
}

async function resign(page, text = textIn("en")) {
  await press(page, text["game.menu"]);
  await press(page, text["game.resign"]);
  await expect(page.getByRole("dialog")).toContainText(text["game.resignQuestion"]);
  await press(page, text["game.resign"]);
}

/** Plays until the clocks run, or a slow machine would have the game lost for want of a first turn. */
async function getGoing(...phones) {
  await expect(async () => {
    for (const phone of phones) {
      await phone.evaluate(() => document.querySelector(".pit.legal")?.click());
    }
    expect(await phones[0].locator(".clock.runs").count()).toBe(1);
  }).toPass({ intervals: [400], timeout: 30_000 });
}

async function typeCode(page, typed) {
  await page.getByLabel("Code", { exact: true }).fill(typed);
  await page.keyboard.press("Enter");
}

test("an organiser, a projector and five phones play a whole tournament", async ({
  newPhone,
  server,
}) => {
  const organiser = await newPhone();
  await organiser.goto(server.lanUrl);
  await organiser.getByRole("link", { name: /^Tournament/ }).click();
  await organiser.getByLabel("Name of the tournament").fill("Friday cup");
  await press(organiser, "Get the code");
  await expect(organiser.locator(".code")).toBeInViewport({ ratio: 1 });
  await expect(organiser.locator(".qr svg")).toBeInViewport({ ratio: 1 });
  const code = await organiser.locator(".code").getAttribute("data-code");
  const state = () => ask(server, `/${code}`);
  expect(await state()).toMatchObject({
    minutes: 20,
    rules: { deal: "even", clock: { initial: 180, increment: 2 } },
  });

  // In the organiser's own browser, which has the key.
  const projector = await organiser.context().newPage();
  await projector.setViewportSize(PROJECTOR.viewport);
  const sockets = [];
  const sent = [];
  projector.on("websocket", (socket) => {
    sockets.push(socket.url());
    socket.on("framesent", ({ payload }) => sent.push(JSON.parse(payload)));
  });
  await projector.goto(await link(organiser, "Open the projector").getAttribute("href"));
  const scanned = await scan(projector);
  expect(scanned).toBe(`${server.lanUrl}t/${code}`.toUpperCase());

  const phones = {};
  const lower = code.toLowerCase();
  const arabic = lower.replace(/\d/g, (digit) => "٠١٢٣٤٥٦٧٨٩"[digit]);
  const ways = {
    Ana: { address: scanned },
    Ben: { address: `${server.lanUrl}t/${lower}` },
    "=1+1": { typed: ` ${lower.slice(0, 3)}-${lower.slice(3)} ` },
    نور: { typed: [...arabic].join(" ") },
    Eve: { typed: `Join us: ${server.lanUrl}t/${code}.` },
  };
  for (const [name, { address, typed }] of Object.entries(ways)) {
    const phone = await newPhone();
    await record(phone, RESULT);
    await phone.goto(address ?? server.lanUrl);
    if (typed) {
      await link(phone, "Join by code").click();
      await typeCode(phone, typed);
    }
    await joinAs(phone, name);
    await expect(situation(phone, "early")).toContainText(name);
    await expect(projector.locator(".arrivals")).toContainText(name);
    await expect(phone).toHaveURL(`${server.lanUrl}t/${code}`);
    phones[name] = phone;
  }

  await press(organiser, "Start");
  await expect(projector.locator(".mini-board")).toHaveCount(2);
  const { standings } = await state();
  const odd = phones[standings.find((row) => !row.playing).name];
  await expect(heading(odd, "You are next")).toBeVisible();
  const games = [];
  for (const { name } of standings.filter((row) => row.playing)) {
    const red = phones[name];
    if (!(await bar(red, "red").textContent()).includes("(you)")) continue;
    const rival = (await bar(red, "blue").locator("bdi").textContent()).replace(/\p{Cf}/gu, "");
    games.push({ red, blue: phones[rival], redName: name, blueName: rival });
  }
  const [first, second] = games;
  const boards = () =>
    projector.locator(".mini-board").evaluateAll((all) => all.map((one) => one.dataset.position));
  const dealt = await boards();
  await legalPit(first.red).click();
  await expect.poll(boards).not.toEqual(dealt);
  await Promise.all(games.map(({ red, blue }) => getGoing(red, blue)));

  // Nothing helps a player, and no link gives their key away.
  await expect(first.red.locator(".tools button")).toHaveText(["Replay", "Break", "Ranks", "Menu"]);
  await press(first.red, "Menu");
  await expect(first.red.getByRole("dialog").locator(".stack > .button")).toHaveText([
    "How to play",
    "Settings",
    "Resign",
  ]);
  await first.red.keyboard.press("Escape");

  await odd.getByRole("switch", { name: "Watch the top boards" }).click();
  await odd.locator(".boards a", { hasText: second.redName }).click();
  await expect(odd.locator(".tools > *")).toHaveText(["Replay", "Ranks", "Menu"]);

  await first.blue.reload();
  await expect(bar(first.blue, "blue")).toContainText("(you)");

  // The loser takes a break, so the winner gets the odd one out, who is called from watching.
  await press(first.blue, "Break");
  await expect(button(first.blue, "Play on")).toBeVisible();
  await resign(first.blue);
  await expectGlimpse(first.red, RESULT, "You win");
  expect(await glimpsesOf(first.red, RESULT)).not.toContain("Rematch");
  await expect(odd.locator(".bar.near")).toContainText("(you)");
  await expect(odd.locator(".bar.far")).toContainText(first.redName);
  await expect(first.red.locator(".bar.far")).not.toContainText(first.blueName);
  await expect(result(first.red)).toHaveCount(0);
  await getGoing(first.red, odd);
  await expect(situation(first.blue, "paused")).toContainText("0 points");
  await press(first.blue, "I am back");
  await expect(heading(first.blue, "You are next")).toBeVisible();

  await press(organiser, "Add 5 minutes");
  await expect.poll(state).toMatchObject({ minutes: 25 });
  await expect(projector.locator(".time-left")).toContainText(/2[1-4]:\d\d/);
  await confirm(organiser, "End early");
  await expect(projector.locator(".time-left")).toHaveText("Last games");
  await expect(heading(first.blue, "No more games")).toBeVisible();
  await Promise.all([resign(odd), resign(second.blue)]);

  await expect(projector.locator('.podium [value="1"]')).toContainText(first.redName);
  await expect(projector.locator('.podium [value="2"]')).toContainText(second.redName);
  const points = await pointsOn(projector);
  expect(points.map(([, points]) => points)).toEqual([4, 2, 0, 0, 0]);
  await expect(situation(first.red, "over")).toContainText("Rank 1 of 5 · 4 points");
  expect(await pointsOn(first.red)).toEqual(points);
  expect(sockets).toHaveLength(1);
  expect(sent.filter(({ type }) => type === "hello")).toEqual([{ type: "hello" }]);

  const download = organiser.waitForEvent("download");
  await press(organiser, "Download results");
  expect((await download).suggestedFilename()).toBe(`mancala-${code}.csv`);
  const csv = readFileSync(await (await download).path(), "utf8");
  for (const name of Object.keys(phones)) expect(csv).toContain(name);
  expect(csv).not.toMatch(/(^|,)"?=/m);

  // The start screen lists the tournament, and its games are with the others that can be reviewed.
  await link(first.red, "Start screen").click();
  await expect(first.red.getByRole("link", { name: /Friday cup/ })).toBeVisible();
  await expect(first.red.locator(".games")).toHaveCount(0);
  await first.red.getByRole("link", { name: /Your games/ }).press("Enter");
  await expect(listed(first.red, "Recent")).toHaveCount(2);
});

test("each refusal has a plain message and a way on", async ({ page, server }) => {
  const { code, command, enter } = await makeTournament(server);
  await enter("Sam");
  const alert = page.getByRole("alert");

  await page.goto(`${server.lanUrl}t/CCCCCC`);
  await expect(heading(page, "No tournament has this code")).toBeVisible();
  await typeCode(page, "CCC");
  await expect(alert).toHaveText("A code is six letters and digits.");
  await typeCode(page, "DDD DDD");
  await expect(alert).toContainText("No tournament has this code");
  await typeCode(page, code);

  await joinAs(page, "  ");
  await expect(alert).toHaveText("Type a name first.");
  await joinAs(page, "Sam");
  await expect(alert).toContainText("Somebody has that name already");
  await command("lock", { locked: true });
  await expect(page.getByText("Entry is locked. Ask the organiser")).toBeVisible();
  await expect(link(page, "Type another code")).toBeVisible();
  await command("lock", { locked: false });

  // Filling one would take 500 joins.
  const full = { status: 409, json: { code: "tournament_full", message: "" } };
  await page.route("**/join", (route) => route.fulfill(full), { times: 1 });
  await joinAs(page, "Noor");
  await expect(alert).toHaveText("This tournament is full. You can watch.");
  await joinAs(page, "Noor");
  await expect(situation(page, "early")).toBeVisible();

  const { player } = (await ask(server, `/${code}`)).standings.find(({ name }) => name === "Noor");
  await command("remove", { player });
  await expect(heading(page, "You have been removed")).toBeVisible();

  await command("delete");
  await expect(heading(page, "This tournament is gone")).toBeVisible();
  const held = await page.evaluate((code) => localStorage[`mancala.tournament.${code}`], code);
  expect(JSON.parse(held).key).toHaveLength(32);

  const ended = await makeTournament(server);
  await ended.command("start");
  await ended.command("end");
  await typeCode(page, ended.code);
  await expect(page.getByText("This tournament is over.")).toBeVisible();
  await expect(link(page, "Type another code")).toBeVisible();
});

test("a lost answer makes no second tournament, and no second player", async ({ page, server }) => {
  const loseAnswer = (path) =>
    page.route(
      path,
      async (route) => {
        const url = route.request().url().replace("mancala.test", "127.0.0.1");
        lost.push(await (await route.fetch({ url })).json());
        await route.abort();
      },
      { times: 1 },
    );
  const lost = [];
  await page.goto(`${server.lanUrl}#tournament`);
  await page.getByRole("switch", { name: "Make up names for everyone" }).click();
  await loseAnswer("**/api/tournaments");
  await press(page, "Get the code");
  await expect(page.getByRole("alert")).toContainText("cannot be reached");
  await page.reload();
  await press(page, "Get the code");
  await expect(page.locator(".code")).toHaveAttribute("data-code", lost[0].tournament);

  await press(page, "Play too");
  await expect(page.getByRole("dialog")).toContainText("You will be given a name.");
  await loseAnswer("**/join");
  await press(page, "Join");
  await expect(situation(page, "early")).toBeVisible();
  await page.reload();
  await expect(situation(page, "early")).toBeVisible();
  expect((await ask(server, `/${lost[0].tournament}`)).players).toBe(1);
});

test("the role moves by a private link, and can rename, remove and delete", async ({
  newPhone,
  server,
}) => {
  const [laptop, phone] = [await newPhone(), await newPhone()];
  await laptop.goto(`${server.lanUrl}#tournament`);
  await press(laptop, "Get the code");
  const code = await laptop.locator(".code").getAttribute("data-code");
  const address = laptop.url();
  await ask(server, `/${code}/join`, { key: newKey(), name: "Rude" });
  await press(laptop, "Move my role");
  await expect(laptop.getByRole("dialog").locator(".qr, input")).toHaveCount(0);
  await press(laptop, "Show the link");
  const privateLink = await laptop.getByRole("textbox", { name: "Link" }).inputValue();

  await phone.goto(`${address}#organiser=${newKey()}`);
  await expectToast(phone, "That private link is not this tournament’s");
  await joinAs(phone, "Teacher");
  await expect(situation(phone, "early")).toBeVisible();
  await expect(button(phone, "Start")).toHaveCount(0);

  // It keeps the place that it had taken as a player.
  await phone.goto(privateLink);
  await expect(button(phone, "Start")).toBeVisible();
  await expect(phone).toHaveURL(address);
  await phone.reload();
  await expect(situation(phone, "early")).toContainText("Teacher");

  await press(phone, "Rename or remove Rude");
  await phone.getByRole("textbox", { name: "Name" }).fill("Teacher");
  await press(phone, "Rename");
  await expect(phone.getByRole("alert")).toContainText("Somebody has that name already");
  await phone.getByRole("textbox", { name: "Name" }).fill("Ruth");
  await press(phone, "Rename");
  await expect(laptop.locator(".standings")).toContainText("Ruth");
  await press(phone, "Rename or remove Ruth");
  await press(phone, "Remove from the tournament");
  await press(phone, "Remove");
  await expect(laptop.locator(".standings")).not.toContainText("Ruth");
  await phone.getByRole("switch", { name: "Lock entry" }).press("Enter");
  await expect(laptop.getByRole("switch", { name: "Lock entry" })).toBeChecked();

  // A file of saved games carries the role too.
  const other = await newPhone();
  await phone.goto(`${server.lanUrl}#games`);
  const download = phone.waitForEvent("download");
  await press(phone, "Save to a file");
  await other.goto(`${server.lanUrl}#games`);
  await other.locator("[type=file]").setInputFiles(await (await download).path());
  await expect(other.getByText("Loaded.")).toBeVisible();
  await other.goto(server.lanUrl);
  await other.getByRole("link", { name: code }).click();

  await confirm(other, "Delete");
  await expect(button(other, "Play")).toBeVisible();
  await expect(other.getByRole("link", { name: code })).toHaveCount(0);
  await expect(heading(laptop, "This tournament is gone")).toBeVisible();
});

test("a player is back in their game after a restart, and from the start screen", async ({
  newPhone,
  page,
  server,
}) => {
  const tournament = await makeTournament(server, QUICK);
  const phones = [page, await newPhone()];
  for (const [at, phone] of phones.entries()) {
    await record(phone, RESULT);
    await phone.goto(tournament.link);
    await joinAs(phone, `Player ${at}`);
    await expect(situation(phone, "early")).toBeVisible();
  }
  await server.kill();
  await expect(page.getByText("Reconnecting…")).toBeVisible();
  await server.start();
  await tournament.command("start");
  const isRed = (await bar(page, "red").textContent()).includes("(you)");
  const red = phones[isRed ? 0 : 1];
  await bar(red, "red").waitFor();

  await expect(red.getByRole("log")).toContainText("or you lose the game");

  await red.goto(server.lanUrl);
  await red.getByRole("link", { name: /Your turn/ }).click();
  await expect(red).toHaveURL(tournament.link);
  await legalPit(red).press("Enter");
  await expectGlimpse(red, RESULT, "Rank 1 of 2 · 2 points");
});

test("a player is called to their game, and told how it was lost without a move", async ({
  newPhone,
  server,
}) => {
  const tournament = await makeTournament(server);
  const phones = [await newPhone(), await newPhone()];
  const redBar = '[data-bar="red"]';
  for (const [at, phone] of phones.entries()) {
    await record(phone, RESULT);
    await record(phone, redBar);
    await phone.goto(tournament.link);
    await joinAs(phone, `Player ${at}`);
    await expect(situation(phone, "early")).toBeVisible();
    await expect(heading(phone, "Tournament")).toBeFocused();
    await leave(phone);
  }
  await tournament.command("start");
  const isRed = (await bar(phones[0], "red").textContent()).includes("(you)");
  const [red, blue] = isRed ? phones : phones.toReversed();
  await expect(red).toHaveTitle("● Your turn – Mancala");
  await expect(red.locator("link[rel=icon]")).toHaveAttribute("href", /push-icon/);

  await bar(blue, "red").waitFor();
  await passTime(server, 30);
  await expectGlimpse(red, RESULT, "You did not start in time");
  await expectGlimpse(blue, RESULT, /Player \d.? did not start in time/);
  expect(await glimpsesOf(red, redBar)).not.toContain("wins");
  await expect(situation(red, "sitting_out")).toBeVisible();

  await tournament.crowd(await newPhone(), ["Ana"]);
  await expect(blue.locator(".bar.far")).toContainText("Ana");
  await tournament.command("remove", { player: phones.indexOf(blue) + 1 });
  await expect(situation(blue, "removed")).toBeVisible();
});

test("a player sees the leaders, and how many more there are", async ({ page, server }) => {
  const tournament = await makeTournament(server);
  for (let at = 0; at < 25; at++) await tournament.enter(`Player ${at}`);
  await page.goto(tournament.link);
  await joinAs(page, "Sam");
  await expect(page.locator(".standings tbody tr")).toHaveCount(21);
  await expect(page.getByText("and 5 more")).toBeVisible();
});

test("the projector pages through a long list, and all of it fits", async ({
  newPhone,
  server,
}) => {
  const tournament = await makeTournament(server, { name: "W".repeat(24) });
  const names = Array.from({ length: 23 }, (_, at) => `${at} ${"W".repeat(20)}`);
  await tournament.crowd(await newPhone(), names);
  const page = await newPhone(PROJECTOR);
  await page.clock.install();
  const expectFit = async () => {
    for (const width of [1920, 1280]) {
      await page.setViewportSize({ width, height: (width * 9) / 16 });
      const parts = page.locator("header > *, .invite > *, .pages, tbody tr, footer, .mini-board");
      const outside = (all) =>
        all.flatMap((part) => {
          const { left, top, right, bottom } = part.getBoundingClientRect();
          const isIn = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
          return isIn ? [] : part.outerHTML;
        });
      expect(await parts.count()).toBeGreaterThan(3);
      await expect.poll(() => parts.evaluateAll(outside)).toEqual([]);
    }
  };
  // On the server's own computer, whose address is of no use to a phone.
  const address = { address: "http://192.168.100.200:8080/", push: null };
  await page.route("**/api/server", (route) => route.fulfill({ json: address }));
  await page.goto(`${server.url}t/${tournament.code}#projector`);
  await expect(page.locator(".address")).toHaveText("192.168.100.200:8080");
  expect(await scan(page)).toBe(`HTTP://192.168.100.200:8080/T/${tournament.code}`);
  await expectFit();

  await stopTime(page);
  await tournament.command("start");
  await press(page, "Hold this page");
  await expect(page.locator(".mini-board")).toHaveCount(6);
  await expectFit();
  const seen = await pointsOn(page);
  await press(page, "Turn the pages");
  await page.clock.runFor(7500);
  await expect(page.getByText("Page 2 of 3")).toBeVisible();
  seen.push(...(await pointsOn(page)));
  await press(page, "Next page");
  await expect(page.getByText("Page 3 of 3")).toBeVisible();
  seen.push(...(await pointsOn(page)));
  expect(seen.map(([name]) => name).sort()).toEqual(names.sort());
});

test("a long address and a locked entry leave the projector's QR code clear", async ({
  newPhone,
  server,
}) => {
  const tournament = await makeTournament(server);
  await tournament.command("lock", { locked: true });
  const page = await newPhone(PROJECTOR);
  const address = "https://games.springfield-elementary.example.org/mancala/";
  await page.route("**/api/server", (route) => route.fulfill({ json: { address, push: null } }));
  await page.goto(`${server.url}t/${tournament.code}#projector`);
  expect(await scan(page)).toBe(`${address}t/${tournament.code}`);
  await expect(page.getByText("Entry is locked")).toBeInViewport({ ratio: 1 });
  const { y, height } = await page.locator(".qr").boundingBox();
  expect(y + height).toBeLessThanOrEqual((await page.locator(".arrivals").boundingBox()).y);
});

const LOOKS = [
  ["the light theme", textIn("en"), { colorScheme: "light" }],
  ["Arabic and the dark theme", textIn("ar"), { colorScheme: "dark", locale: "ar" }],
];

for (const [look, text, options] of LOOKS) {
  test(`axe finds nothing in a tournament, in ${look}`, async ({ newPhone, server }) => {
    const page = await newPhone(options);
    const projector = await newPhone({ ...options, ...PROJECTOR });
    const tournament = await makeTournament(server, QUICK);
    await page.goto(`${server.lanUrl}#tournament`);
    await page.locator("summary").click();
    await audit(page, "new tournament");
    await page.goto(tournament.link);
    await page.getByLabel(text["setUp.yourName"]).fill("Sam");
    await audit(page, "joining");
    await press(page, text["tournament.join.submit"]);
    await situation(page, "early").waitFor();
    await page.goto(`${tournament.link}#organiser=${tournament.key}`);
    await button(page, text["tournament.organiser.start"]).waitFor();
    await audit(page, "organiser");
    await press(page, text["tournament.you.pause"]);
    const [{ player }, rival] = await tournament.crowd(await newPhone(), ["Ana", "نور"]);
    await projector.goto(`${tournament.link}#projector`);
    await projector.waitForSelector(".qr svg");
    await audit(projector, "projector, waiting");

    await press(page, text["tournament.organiser.start"]);
    await projector.waitForSelector(".mini-board");
    await audit(projector, "projector, running");
    await page.getByRole("switch", { name: text["tournament.boards.watch"] }).press("Enter");
    await page.waitForSelector(".mini-board");
    await audit(page, "watching");
    await press(page, text["tournament.you.back"]);
    await tournament.command("remove", { player });
    // On a slow machine the rival is sitting out by now.
    await ask(server, `/${tournament.code}/pause`, { key: rival.key, paused: false });
    await page.waitForSelector(".board");
    await press(page, text["tournament.game.ranks"]);
    await audit(page, "standings in a game");
    await page.keyboard.press("Escape");
    await tournament.command("end");
    await resign(page, text);
    await projector.waitForSelector(".podium");
    await audit(projector, "podium");
    await situation(page, "over").waitFor();
    await audit(page, "over");
    await page.goto(`${server.lanUrl}#join`);
    await page.waitForSelector(".games");
    await audit(page, "code");
  });
}

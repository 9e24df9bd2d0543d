/** Rooms with any rules, made without the set-up screen. */

import { randomBytes } from "node:crypto";

export const BLITZ = { initial: 180, increment: 2 };

/** Seats Sam's page as Red and Noor's as Blue, by their private links. */
export async function seatAt(url, { red, blue }, rules) {
  const post = async (path, body) => {
    const response = await fetch(`http://127.0.0.1:${new URL(url).port}/api/${path}`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  };
  const keys = { red: randomBytes(16).toString("hex"), blue: randomBytes(16).toString("hex") };
  const { room } = await post("rooms", {
    key: keys.red,
    name: "Sam",
    seat: "red",
    opponent: "friend",
    rules: { seeds: 4, capture: "standard", ...rules },
  });
  await post(`rooms/${room}/join`, { key: keys.blue, name: "Noor" });
  const link = `${url}r/${room}`;
  await Promise.all(
    Object.entries({ red, blue }).map(async ([side, page]) => {
      await page.goto(`${link}#seat=${keys[side]}`);
      await page.locator(".seed").first().waitFor();
    }),
  );
  return link;
}

export const seatIn = (server, pages, rules) => seatAt(server.lanUrl, pages, rules);

/** Two new phones in such a room. */
export async function pairIn(server, newPhone, rules, options) {
  const pages = { red: await newPhone(options), blue: await newPhone(options) };
  return { ...pages, link: await seatIn(server, pages, rules) };
}

export const clock = (page, side) => page.locator(`[data-clock="${side}"] > :last-child`);
export const spoken = (page) => page.getByRole("log");

/** Which page the address stands for. Only rooms have a path; the rest never reach the server. */

import { signal } from "@preact/signals";
import type { Played } from "./source/match";

export type Route =
  | { page: "set-up" | "how-to-play" | "lesson" }
  | { page: "game"; id: string }
  /** Like `#review/4s/3621`: the seeds a pit, `s` or `e` for the capture rule, and the moves. */
  | { page: "review"; game: Played }
  /** A private link also has a seat's key, after the `#` so that no request carries it. */
  | { page: "room"; id: string; key?: string };

/** The query of the address that this page was opened at. */
export const openedWith = new URLSearchParams(location.search);

/** Reads the part of an address that follows the app's base, past whatever a messenger stuck to it. */
function parse(path: string, fragment: string): Route {
  const room = /^r\/([a-z0-9]*)/.exec(path)?.[1];
  if (room !== undefined) {
    return { page: "room", id: room, key: /^#seat=([0-9a-f]{32})/.exec(fragment)?.[1] };
  }
  const [, page, id = ""] = /^#([a-z-]*)\/?(\w*)/.exec(fragment) ?? [];
  if (page === "game") return { page, id };
  if (page === "review") {
    const [, seeds = 0, rule, moves = ""] = /^#review\/(\d)([se])\/(\d*)/.exec(fragment) ?? [];
    const capture = rule === "e" ? "empty" : "standard";
    return { page, game: { rules: { seeds: Number(seeds), capture }, moves } };
  }
  if (page === "how-to-play" || page === "lesson") return { page };
  return { page: "set-up" };
}

function relative(to: Route): string {
  switch (to.page) {
    case "set-up":
      return ".";
    case "how-to-play":
    case "lesson":
      return `#${to.page}`;
    case "game":
      return `#${to.page}/${to.id}`;
    case "review":
      return `#review/${to.game.rules.seeds}${to.game.rules.capture[0]}/${to.game.moves}`;
    case "room":
      return to.key ? `r/${to.id}#seat=${to.key}` : `r/${to.id}`;
  }
}

export function addressOf(to: Route, base = document.baseURI): string {
  return new URL(relative(to), base).href;
}

/** Reads the address bar, and leaves only the plain address there: people share what they see in it. */
function arrive(): Route {
  const base = new URL(document.baseURI).pathname;
  const to = parse(location.pathname.slice(base.length).toLowerCase(), location.hash.toLowerCase());
  history.replaceState(history.state, "", addressOf(to.page === "room" ? { ...to, key: "" } : to));
  return to;
}

export const route = signal(arrive());

export function go(to: Route): void {
  history.pushState({ inApp: true }, "", addressOf(to));
  route.value = to;
  scrollTo(0, 0);
}

/** Like `go`, but Back will not return to this page. */
export function goInstead(to: Route): void {
  history.replaceState(history.state, "", addressOf(to));
  route.value = to;
}

/** Notes how far the reader has come in this page, for when Back returns to it. */
export function markPlace(place: number): void {
  history.replaceState({ ...history.state, place }, "");
}

export function markedPlace(): number {
  return history.state?.place ?? 0;
}

/** Goes back a page, or to the set-up screen when this page was opened from outside. */
export function goBack(): void {
  if (history.state?.inApp) history.back();
  else go({ page: "set-up" });
}

addEventListener("popstate", () => {
  route.value = arrive();
});

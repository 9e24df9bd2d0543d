/** Which page the address stands for. Only rooms have a path; the rest never reach the server. */

import { signal } from "@preact/signals";

export type Route =
  | { page: "set-up" }
  | { page: "how-to-play" }
  | { page: "game"; id: string }
  | { page: "room"; id: string };

/** Reads the part of an address that follows the app's base. */
function parse(path: string, fragment: string): Route {
  const room = /^r\/([a-z0-9]*)/i.exec(path)?.[1];
  if (room !== undefined) return { page: "room", id: room.toLowerCase() };
  const [page, id = ""] = fragment.slice(1).split("/");
  if (page === "game") return { page, id };
  if (page === "how-to-play") return { page };
  return { page: "set-up" };
}

function relative(to: Route): string {
  switch (to.page) {
    case "set-up":
      return ".";
    case "how-to-play":
      return `#${to.page}`;
    case "game":
      return `#${to.page}/${to.id}`;
    case "room":
      return `r/${to.id}`;
  }
}

export function addressOf(to: Route, base = document.baseURI): string {
  return new URL(relative(to), base).href;
}

function current(): Route {
  const base = new URL(document.baseURI).pathname;
  return parse(location.pathname.slice(base.length), location.hash);
}

export const route = signal(current());

export function go(to: Route): void {
  history.pushState({ inApp: true }, "", addressOf(to));
  route.value = to;
  scrollTo(0, 0);
}

/** Goes back a page, or to the set-up screen when this page was opened from outside. */
export function goBack(): void {
  if (history.state?.inApp) history.back();
  else go({ page: "set-up" });
}

addEventListener("popstate", () => {
  route.value = current();
});

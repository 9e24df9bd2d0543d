/** The addresses within a tournament. What follows the `#` never reaches the server. */

import type { Route } from "../../../platform/route";

export type TournamentRoute = Extract<Route, { page: "tournament" }>;

const at = (code: string, view: string): TournamentRoute => ({ page: "tournament", code, view });

export const JOIN = at("", "join");
export const lobbyOf = (code: string) => at(code, "");
export const projectorOf = (code: string) => at(code, "projector");
export const boardOf = (code: string, room: string) => at(code, `watch/${room}`);
export const privateLinkOf = (code: string, key: string) => at(code, `organiser=${key}`);

export const isProjector = ({ view }: TournamentRoute) => view.startsWith("projector");

export function watchedAt({ view }: TournamentRoute): string | undefined {
  return /^watch\/([0-9a-f]{32})/.exec(view)?.[1];
}

/** The key of a private link, or null if it is one whose key is not whole. */
export function keyAt({ code, view }: TournamentRoute): string | null | undefined {
  const found = /organiser(?:(?:=|%3d)([0-9a-f]{32}))?/.exec(`${code} ${view}`.toLowerCase());
  return found ? (found[1] ?? null) : undefined;
}

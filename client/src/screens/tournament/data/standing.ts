/** What follows from a tournament's state. There is no I/O here. */

import type { StandingRow, TournamentState } from "../../../generated/protocol";

export function ownRow({ standings, you }: TournamentState): StandingRow | undefined {
  return standings.find(({ player }) => player === you);
}

/** Whether no new game will begin. */
export const isClosed = ({ closed, phase }: TournamentState) => closed || phase === "over";

/** The podium's steps. Those who tie share one, and nobody stands there without a point. */
export function podiumOf(standings: StandingRow[]): StandingRow[][] {
  return [1, 2, 3]
    .map((step) => standings.filter(({ rank, points }) => rank === step && points > 0))
    .filter((step) => step.length > 0);
}

/** Whether someone on the podium stands above a player with as many points. */
export function hasBrokenTie(standings: StandingRow[]): boolean {
  return podiumOf(standings)
    .flat()
    .some((above) =>
      standings.some(({ rank, points }) => rank > above.rank && points === above.points),
    );
}

/** Seats `rooms` in `count` places, so that a board stays where it is when the ranks change. */
export function keepPlaces(before: (string | null)[], rooms: string[], count: number) {
  const places = Array.from({ length: count }, (_, at) => {
    const room = before[at];
    return room && rooms.includes(room) ? room : null;
  });
  const fresh = rooms.filter((room) => !places.includes(room));
  return places.map((room) => room ?? fresh.shift() ?? null);
}

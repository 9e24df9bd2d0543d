/** The keys to the tournaments that this browser plays in or runs. No answer from a server deletes one. */

import * as v from "valibot";
import * as storage from "./storage";

export const PREFIX = "tournament.";

const text = v.nullable(v.string());

export const heldTournament = v.object({
  format: v.literal(1),
  code: v.string(),
  name: text,
  /** What this browser joins and plays with. */
  key: text,
  /** The same as `key`, unless the role came to a browser that had joined already. */
  organiser: text,
  /** A key from a private link, until the server has said that it is the organiser's. */
  linked: text,
  joined: v.boolean(),
  /** It was not found when last asked for. */
  gone: v.boolean(),
  used: v.number(),
});

export type HeldTournament = v.InferOutput<typeof heldTournament>;

/** The one used last comes first. */
export function heldTournaments(): HeldTournament[] {
  return [...storage.readAll(PREFIX, heldTournament).values()].sort((a, b) => b.used - a.used);
}

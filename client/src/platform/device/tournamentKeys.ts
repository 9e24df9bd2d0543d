/** Changes to what `tournaments.ts` lists. They are no part of the first load. */

import * as v from "valibot";
import { secret } from "./secret";
import * as storage from "./storage";
import { type HeldTournament, heldTournament, PREFIX } from "./tournaments";

const UNANSWERED = "new-tournament";
const unanswered = v.object({ format: v.literal(1), key: v.string() });

const BLANK = { name: null, key: null, organiser: null, linked: null, joined: false, gone: false };

export function heldIn(code: string): HeldTournament | undefined {
  return storage.read(PREFIX + code, heldTournament);
}

/** Makes the change, which counts as a use. */
export function hold(code: string, change: Partial<HeldTournament>): void {
  const held = { format: 1, code, ...BLANK, ...heldIn(code), used: Date.now(), ...change };
  storage.write(PREFIX + code, held);
}

/** Only ever at its owner's wish. */
export function forgetTournament(code: string): void {
  storage.remove(PREFIX + code);
}

/** It stays the same until `holdNew`, so that asking again after a lost answer finds the same tournament. */
export function keyForNew(): string {
  const key = storage.read(UNANSWERED, unanswered)?.key ?? secret();
  storage.write(UNANSWERED, { format: 1, key });
  return key;
}

export function holdNew(code: string, key: string): void {
  hold(code, { key, organiser: key });
  storage.remove(UNANSWERED);
  storage.askToPersist();
}

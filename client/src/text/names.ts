/** Players' names: cleaning them, and setting them in sentences. */

import type { Side, Strength } from "../generated/protocol";
import { levelAt, rungIn } from "../kalah/ladder";
import type { Match } from "../kalah/match";
import { isRightToLeft, t } from ".";

/** The server's limits, checked here too so that a name is mended before it is sent. */
const MOST_CHARACTERS = 24;
const MOST_BYTES = 256;
const CONTROLS = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

export function cleanName(typed: string): string | null {
  return typed.replace(CONTROLS, "").trim() || null;
}

export function isTooLong(typed: string): boolean {
  const name = cleanName(typed) ?? "";
  const characters = Intl.Segmenter ? [...new Intl.Segmenter().segment(name)] : [...name];
  return characters.length > MOST_CHARACTERS || new Blob([name]).size > MOST_BYTES;
}

export const sideName = (side: Side) => t(`sides.${side}`);

/** What a seat is called: its player's name, the CPU's level, or else its colour. */
export function nameOf({ seats }: Match, side: Side): string {
  const seat = seats[side];
  const rung = rungIn(seat);
  if (rung) return cpuNameOf(rung);
  return seat?.name ? isolated(seat.name) : sideName(side);
}

export function cpuNameOf(rung: Strength): string {
  const level = levelAt(rung);
  return t("cpuName", { level: level ? t(`levels.${level}`) : t("ladder.rung", { rung }) });
}

/** Keeps a name that may run the other way from reordering the sentence around it. */
export function isolated(name: string): string {
  const plain = !isRightToLeft() && !/[^\p{Script=Latin}\p{ASCII}]/u.test(name);
  return plain ? name : `\u2068${name}\u2069`;
}

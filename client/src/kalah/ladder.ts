/** The CPU's ladder. Its rungs are numbered from 1, and the named levels are among them. */

import { LADDER, type Level, type Rules, type Strength } from "../generated/protocol";
import type { Seat } from "./match";
import { areSolved } from "./rules";

export function rungs(): Strength[] {
  return LADDER.map((_, at) => at + 1);
}

export function strengthOf(level: Level): Strength {
  return LADDER.findIndex(({ nearest, isNamed }) => isNamed && nearest === level) + 1;
}

export function levelNear(strength: Strength): Level {
  return LADDER[strength - 1]?.nearest ?? "normal";
}

/** The level that a rung is, if it has a name. */
export function levelAt(strength: Strength): Level | undefined {
  return LADDER[strength - 1]?.isNamed ? levelNear(strength) : undefined;
}

/** What the first release stored has no strength, or one that no longer fits its level. */
export function rungOf(level: Level, strength?: Strength | null): Strength {
  return strength && LADDER[strength - 1]?.nearest === level ? strength : strengthOf(level);
}

export function rungIn(seat: Seat | null): Strength | undefined {
  return seat?.cpu ? rungOf(seat.cpu, seat.strength) : undefined;
}

/** Hard stands in for Perfect under rules that it does not play. */
export function rungFor(strength: Strength, rules: Rules): Strength {
  return levelAt(strength) !== "perfect" || areSolved(rules) ? strength : strengthOf("hard");
}

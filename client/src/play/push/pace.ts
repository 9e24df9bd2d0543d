import type { Match } from "../../kalah/match";

/** With a clock in seconds nobody leaves, with one in days everybody does, and without one they may. */
export function paceOf({ rules: { clock } }: Match): "quick" | "slow" | "open" {
  if (!clock) return "open";
  return "days" in clock ? "slow" : "quick";
}

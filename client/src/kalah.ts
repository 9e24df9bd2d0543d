/** The rules crate, running as wasm. The client has no rule of its own. */

import init, { replay, start } from "./generated/kalah";
import type { Rules, Side } from "./generated/protocol";
import type { History } from "./generated/rules";

export const SIDES = ["red", "blue"] as const;
export const PITS = [1, 2, 3, 4, 5, 6] as const;

export const loadRules = init;

export function rivalOf(side: Side): Side {
  return side === "red" ? "blue" : "red";
}

/** Every board and every step of a game. Throws if the moves are not a game. */
export function historyOf({ rules, moves }: { rules: Rules; moves: string }): History {
  return JSON.parse(replay(start(rules.seeds), rules.capture, moves));
}

/** The board after the last move. */
export function latestBoard(history: History) {
  return history.sowings.at(-1)?.after ?? history.start;
}

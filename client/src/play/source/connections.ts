/** A tab has one line to each room that is on screen or has something to be sent. */

import { computed, effect, untracked } from "@preact/signals";
import { allCommands } from "../../platform/device/outbox";
import { RoomLine } from "./connection";

/** A command that was given in another tab is usually done by then, and needs no line from here. */
const LEFT_TO_ITS_TAB_MS = 1000;

const lines = new Map<string, { line: RoomLine; holders: number }>();

/** The line stays open until every holder has called its `release`. */
export function holdLine(id: string): { line: RoomLine; release(): void } {
  const held = lines.get(id) ?? { line: new RoomLine(id), holders: 0 };
  lines.set(id, held);
  held.holders += 1;
  const letGo = () => {
    if (--held.holders > 0) return;
    held.line.close();
    lines.delete(id);
  };
  // Not at once: the next screen may want it, and the rival should not see the player leave.
  return { line: held.line, release: () => void setTimeout(letGo) };
}

/** Has the outbox sent whichever screen is open. */
export function keepSending(): void {
  const rooms = computed(() => [...new Set(allCommands().map(({ room }) => room))].join());
  effect(() => {
    const ids = rooms.value.split(",").filter(Boolean);
    const hold = (rooms: string[]) => untracked(() => rooms.map(holdLine));
    const held = hold(ids.filter((id) => lines.has(id)));
    const timer = setTimeout(() => held.push(...hold(ids)), LEFT_TO_ITS_TAB_MS);
    return () => {
      clearTimeout(timer);
      for (const { release } of held) release();
    };
  });
}

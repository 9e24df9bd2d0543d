/** What a screen reader is told. It reads each new line once, after the one before. */

import { signal } from "@preact/signals";

/** Enough that no line is removed before its turn to be read. */
const LINES_KEPT = 12;

const lines = signal<{ id: number; text: string }[]>([]);
let told = 0;

export function announce(text: string): void {
  lines.value = [...lines.peek(), { id: told++, text }].slice(-LINES_KEPT);
}

export function Announcer() {
  return (
    <div class="unseen" role="log" aria-live="polite" aria-relevant="additions">
      {lines.value.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}

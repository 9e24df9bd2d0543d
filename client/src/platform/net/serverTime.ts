/**
 * The server's time, which any socket may measure and any screen may read.
 *
 * It runs on `performance.now()`, which nobody can set but which may stop while the device sleeps.
 * The calendar's clock is the other way round, so when the two part it is time to measure again.
 */

import { signal } from "@preact/signals";

/** The two clocks of a device are never quite in step. */
const SLACK_MS = 100;
/** How far a measurement is taken to have drifted, for each millisecond of its age. */
const DRIFT = 1 / 10_000;
/** With no answer for this long, a jump forward is taken for sleep. */
const PATIENCE_MS = 1000;

const calendarLead = () => Date.now() - performance.now();

let best = { lead: calendarLead(), calendar: calendarLead(), error: Infinity, at: 0 };

export const isMeasured = signal(false);
/** When the measurement came into doubt, or 0. Whoever can measure should do so then. */
export const doubtedAt = signal(0);

/** The server's Unix time in milliseconds. Until that has been measured, it is this device's. */
export function serverNow(): number {
  const [now, jump] = [performance.now(), calendarLead() - best.calendar];
  if (Math.abs(jump) > SLACK_MS && !doubtedAt.peek()) doubtedAt.value = now;
  const slept = jump > SLACK_MS && now - doubtedAt.peek() > PATIENCE_MS;
  return now + best.lead + (slept ? jump : 0);
}

/**
 * The server said `time`, in an answer to what was sent at `sentAt` by `performance.now()`. The
 * quickest round trip is believed. A `rough` time is in whole seconds, and may be a proxy's.
 */
export function noteServerTime(time: number, sentAt: number, rough = false): void {
  const at = performance.now();
  const lead = time - (sentAt + at) / 2;
  const error = (at - sentAt) / 2 + (rough ? 1000 : 0);
  const bestError = best.error + (at - best.at) * DRIFT;
  const hasJumped = Math.abs(calendarLead() - best.calendar) > SLACK_MS;
  const contradicts = !rough && Math.abs(lead - best.lead) > error + bestError;
  if (Number.isNaN(lead)) return;
  if (error <= bestError || hasJumped || contradicts) {
    best = { lead, calendar: calendarLead(), error, at };
  }
  doubtedAt.value = 0;
  isMeasured.value = true;
}

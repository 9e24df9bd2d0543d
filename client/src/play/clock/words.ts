/** Clocks and spans of time in words, which come with the parts that use them. */

import type { Rules, TimeControl } from "../../generated/protocol";
import { language } from "../../text";
import { clockWords as words } from "../../text/clocks";
import { roughly } from "./times";

export { words };

/** Digits are 0 to 9 in every language, as on the board. */
const locale = () => `${language.value.code}-u-nu-latn`;

export function amountOf(count: number, unit: "day" | "hour" | "minute" | "second"): string {
  return count.toLocaleString(locale(), { style: "unit", unit, unitDisplay: "long" });
}

export function secondsOf(seconds: number): string {
  const isMinutes = seconds >= 60 && seconds % 30 === 0;
  return isMinutes ? amountOf(seconds / 60, "minute") : amountOf(seconds, "second");
}

export const spanOf = (ms: number) => amountOf(...roughly(ms));

/** As "in 3 hours", or for a negative span "3 hours ago". */
export function whenOf(ms: number): string {
  const [count, unit] = roughly(Math.abs(ms));
  return new Intl.RelativeTimeFormat(locale()).format(ms < 0 ? -count : count, unit);
}

/** As "3+2", "0:30+0" or "3 days". */
export function shortNameOf(control: TimeControl): string {
  if ("days" in control) return amountOf(control.days, "day");
  const { initial, increment } = control;
  const isMinutes = initial >= 60 && initial % 30 === 0;
  return `${isMinutes ? initial / 60 : `0:${String(initial).padStart(2, "0")}`}+${increment}`;
}

/** A sentence that says which clock, if there is one. */
export function clockOf({ clock }: Pick<Rules, "clock">): string | undefined {
  if (!clock) return undefined;
  if ("days" in clock) return words().inDays(amountOf(clock.days, "day"));
  const increment = clock.increment > 0 ? amountOf(clock.increment, "second") : null;
  return words().inSeconds(secondsOf(clock.initial), increment);
}

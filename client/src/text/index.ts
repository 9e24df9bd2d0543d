import { en } from "./en";

export type Text = typeof en;

/** Everything that the page says. */
export function t(): Text {
  return en;
}

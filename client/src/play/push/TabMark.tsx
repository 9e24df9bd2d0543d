import { useLayoutEffect } from "preact/hooks";
import { markWhileCalling } from "./tab";

/** Calls by the tab's icon and the app's badge alone, for a game that sends no notifications. */
export function TabMark() {
  useLayoutEffect(markWhileCalling, []);
  return null;
}

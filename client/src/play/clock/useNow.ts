import { useLayoutEffect, useReducer } from "preact/hooks";
import { serverNow } from "../../platform/net/serverTime";

/** The server's time. The component is drawn again after `waitFrom(now)`, and on coming into view. */
export function useNow(waitFrom: (now: number) => number): number {
  const [, redraw] = useReducer<number, unknown>((count) => count + 1, 0);
  const now = serverNow();
  useLayoutEffect(() => {
    const timer = setTimeout(redraw, waitFrom(now));
    document.addEventListener("visibilitychange", redraw);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", redraw);
    };
  });
  return now;
}

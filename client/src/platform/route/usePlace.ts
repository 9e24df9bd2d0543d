import { useLayoutEffect, useState } from "preact/hooks";
import { markedPlace, markPlace } from ".";

/** A step from 0 to `last`, which a reload keeps and Back returns to. */
export function usePlace(last: number) {
  const [place, setPlace] = useState(() => Math.min(last, Number(markedPlace()) || 0));
  useLayoutEffect(() => markPlace(place), [place]);
  return [place, setPlace] as const;
}

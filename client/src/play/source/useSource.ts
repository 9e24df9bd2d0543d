import { untracked } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";

/** A source of a game or of its values, open for as long as its component is on screen. */
export function useSource<S extends { close(): void }>(open: () => S): S {
  const [source] = useState(() => untracked(open));
  // The other kind of effect waits for a frame, and never runs if the component leaves before it.
  useLayoutEffect(() => () => source.close(), [source]);
  return source;
}

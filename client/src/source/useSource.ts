import { useEffect, useState } from "preact/hooks";

/** A source of a game or of its values, open for as long as its component is on screen. */
export function useSource<S extends { close(): void }>(open: () => S): S {
  const [source] = useState(open);
  useEffect(() => () => source.close(), [source]);
  return source;
}

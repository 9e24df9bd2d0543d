import { useEffect, useState } from "preact/hooks";
import type { Source } from "./match";

/** A source that is open for as long as its component is on screen. */
export function useSource<S extends Source>(open: () => S): S {
  const [source] = useState(open);
  useEffect(() => () => source.close(), [source]);
  return source;
}

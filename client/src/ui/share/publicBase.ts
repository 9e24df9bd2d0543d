import { useEffect, useState } from "preact/hooks";
import { serverInfo } from "../../platform/net/api";

export function isLoopback(address: string): boolean {
  return /^(.+\.localhost|localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(
    new URL(address).hostname,
  );
}

/**
 * The address at which other devices reach this app, or null while it is being asked for.
 * Whatever this page was opened at will do, unless that means "this computer".
 */
export function usePublicBase(): string | null {
  const here = document.baseURI;
  const [base, setBase] = useState(isLoopback(here) ? null : here);
  useEffect(() => {
    if (!isLoopback(here)) return;
    serverInfo().then(
      ({ address }) => setBase(address ?? here),
      () => setBase(here),
    );
  }, [here]);
  return base;
}

/** The pages that a first game does not need, which are no part of the first load. */

import { effect, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { solverIsWanted } from "./play/solver/ask";
import { t } from "./text";
import { notify } from "./ui/Toast";
import { Loading, Trouble } from "./ui/Trouble";

type Pages = typeof import("./later-pages");

export const laterPages = signal<Pages | "failed" | null>(null);

/** Gives null if they cannot be had. */
export async function loadLater(): Promise<Pages | null> {
  try {
    laterPages.value = await import("./later-pages");
    return laterPages.value;
  } catch {
    laterPages.value = "failed";
    return null;
  }
}

// On plain http nothing is kept for offline use, and the server may be gone when the game ends.
effect(() => void (solverIsWanted.value && loadLater()));

export function Later({ children }: { children(pages: Pages): preact.JSX.Element }) {
  const pages = laterPages.value;
  useEffect(() => void loadLater(), []);
  if (pages !== "failed") return pages ? children(pages) : <Loading />;
  return <NotLoaded />;
}

export function NotLoaded() {
  return <Trouble title={t().trouble.needsConnection} about={t().trouble.notLoadedAbout} reload />;
}

/** The same for a sheet, which closes with a notice if it cannot be had. */
export function LaterSheet(props: { onClose(): void; children(pages: Pages): preact.JSX.Element }) {
  const pages = laterPages.value;
  useEffect(() => {
    loadLater().then((loaded) => {
      if (loaded) return;
      notify(t().trouble.needsConnection);
      props.onClose();
    });
  }, []);
  return pages && pages !== "failed" ? props.children(pages) : null;
}

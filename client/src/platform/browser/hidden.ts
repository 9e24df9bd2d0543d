/**
 * Calls `action` whenever the page goes out of view and stays open. A page that is being unloaded
 * is hidden too, and what it asks of the service worker then can stall the next page. It runs no
 * more timers, which tells the two apart.
 */
export function whenHidden(action: () => void): void {
  document.addEventListener("visibilitychange", () => document.hidden && setTimeout(action));
}

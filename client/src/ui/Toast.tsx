/** One line of news that shows for a moment over whatever is on screen. */

import { signal } from "@preact/signals";

const SHOWN_MS = 4000;

const toast = signal<string | null>(null);
let timer: ReturnType<typeof setTimeout> | undefined;

/** A modal sheet covers and silences the page, so while one is open it shows the toast itself. */
export const sheetsOpen = signal(0);

export function notify(text: string): void {
  toast.value = text;
  clearTimeout(timer);
  timer = setTimeout(() => {
    toast.value = null;
  }, SHOWN_MS);
}

export function Toast({ inSheet = false }) {
  const shown = inSheet === sheetsOpen.value > 0 && toast.value;
  return (
    <div class="toast" role="status">
      {shown && <p>{shown}</p>}
    </div>
  );
}

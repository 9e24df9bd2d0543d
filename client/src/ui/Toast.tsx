/** One line of news that shows for a moment over whatever is on screen. */

import { signal } from "@preact/signals";
import { t } from "../text";

const SHOWN_MS = 4000;

const notice = signal<string | null>(null);
let timer: ReturnType<typeof setTimeout> | undefined;

/** A modal sheet covers and silences the page, so while one is open it shows the notice itself. */
export const sheetsOpen = signal(0);

export function notify(text: string): void {
  notice.value = text;
  clearTimeout(timer);
  timer = setTimeout(() => {
    notice.value = null;
  }, SHOWN_MS);
}

/** What to tell a player about a refusal, whose code may be newer than this client. */
export function refusalText(code: string): string {
  const { notices, trouble } = t();
  const known: Record<string, string> = {
    unreachable: notices.unreachable,
    unavailable: notices.unavailable,
    rate_limited: notices.rateLimited,
    room_full: notices.roomFull,
    signed_out: notices.signedOut,
    no_such_room: trouble.noRoom,
  };
  return known[code] ?? notices.refused;
}

export function Notice({ inSheet = false }) {
  const shown = inSheet === sheetsOpen.value > 0 && notice.value;
  return (
    <div class="notice" role="status">
      {shown && <p>{shown}</p>}
    </div>
  );
}

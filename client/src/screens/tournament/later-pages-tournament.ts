/** What `App.tsx` loads on demand. The service worker knows the download by this file's name. */

// These come before `projector.css`, which overrides them.
import "./tournament.css";
import "./parts/invite.css";
import "./parts/standings.css";
import "./parts/boards.css";
import "./parts/podium.css";
import { borrow } from "./borrowed";
import { Page } from "./Page";

export async function load() {
  await borrow();
  return { Page };
}

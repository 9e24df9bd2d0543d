import type { TournamentState } from "../../../generated/protocol";
import { addressOf } from "../../../platform/route";
import { words } from "../../../text/tournament";
import { classes } from "../../../ui/classes";
import { shared } from "../borrowed";
import { lobbyOf } from "../data/views";
import { Code } from "./common";

/** The letters that fit on one of the projector's lines: any IPv4 address with its port. */
const SHORT_ADDRESS = 21;

/** An address as it is typed. A long one breaks between its parts. */
export function Address({ base }: { base: string | null }) {
  const typed = base?.replace(/^https?:\/\/|\/$/g, "") ?? "";
  return (
    <p
      class={classes("address", typed.length > SHORT_ADDRESS && "long")}
      dir="ltr"
      translate={false}
    >
      {typed.split(/(?=[./])/).flatMap((part, at) => [part, <wbr key={at} />])}
    </p>
  );
}

/** Where to go, in three forms: a QR code, an address and the code. */
export function Invite({ state: { code, locked } }: { state: TournamentState }) {
  const base = shared.usePublicBase();
  const text = words().invite;
  return (
    <div class="invite">
      {base ? <shared.QrCode text={scanned(code, base)} /> : <div class="qr" />}
      <div>
        <p class="quiet">{text.goTo}</p>
        <Address base={base} />
        {locked ? <p class="locked">{text.locked}</p> : <p class="quiet">{text.thenType}</p>}
        <Code code={code} />
        {base && shared.isLoopback(base) && <p class="warning">{shared.later().share.onlyHere}</p>}
      </div>
    </div>
  );
}

/** In capitals a QR code has fewer and larger squares. A sub-path has to keep its case. */
function scanned(code: string, base: string): string {
  const link = addressOf(lobbyOf(code), base);
  return new URL(base).pathname === "/" ? link.toUpperCase() : link;
}

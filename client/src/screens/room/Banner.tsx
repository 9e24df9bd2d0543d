import type { ComponentChildren } from "preact";
import { unsentIn } from "../../platform/device/outbox";
import type { Connection } from "../../platform/net/socket";
import type { RoomSource } from "../../play/source/room";
import { t } from "../../text";
import { Button } from "../../ui/Button";
import { useLasting } from "../../ui/useLasting";
import { Waiting } from "../../ui/Waiting";
import { OfferBanner } from "./OfferBanner";

/** The one thing that a room has to say: trouble with the line, what is unsent, an offer, or else `children`. */
export function Banner({ room, children }: { room: RoomSource; children?: ComponentChildren }) {
  const connection = room.line.connection.value;
  const match = room.match.value;
  const unsent = unsentIn(room.id).length > 0;
  const isCutOff = useLasting(connection !== "open");
  const isStuck = useLasting(unsent);
  if (isCutOff || isStuck) {
    return (
      <div class="banner" role="status">
        {isCutOff ? (
          <LineTrouble connection={connection} unsent={unsent} />
        ) : (
          <p>{t().outbox.retrying}</p>
        )}
      </div>
    );
  }
  if (!match || !room.ready.value) return null;
  return match.offer ? <OfferBanner room={room} match={match} /> : children;
}

export function LineTrouble({ connection, unsent }: { connection: Connection; unsent?: boolean }) {
  const text = t().room;
  const words: Partial<Record<Connection, string>> = {
    lost: text.lost,
    refused: text.refused,
    blocked: text.blocked,
    damaged: text.damaged,
    "no-room": t().trouble.noRoom,
    "signed-out": text.signedOut,
  };
  const said = words[connection] ?? text.connecting;
  return (
    <>
      {(connection === "lost" || !words[connection]) && <Waiting />}
      <p>{unsent ? `${t().outbox.unsent}. ${said}` : said}</p>
      {connection === "signed-out" && (
        <Button primary onClick={() => location.reload()}>
          {text.signIn}
        </Button>
      )}
    </>
  );
}

/** A game on the server, with what only a room has: invites, offers and a connection. */

import "./room.css";
import { useEffect, useState } from "preact/hooks";
import { GameScreen } from "../game/GameScreen";
import { SIDES } from "../kalah";
import { Trouble } from "../pages/Trouble";
import { type Match, rivalSeat } from "../source/match";
import { RoomSource } from "../source/room";
import { useSource } from "../source/useSource";
import { t } from "../text";
import { Button } from "../ui/Button";
import { Join } from "./Join";
import { useRoomNews } from "./news";
import { OfferBanner } from "./OfferBanner";
import { Share } from "./Share";

export function Room({ id }: { id: string }) {
  const room = useSource(() => new RoomSource(id));
  const { connection } = room;
  const match = room.match.value;
  useEffect(() => {
    if (connection === "no-room") room.forget();
  }, [room, connection]);

  if (connection === "no-room" || !id) {
    return <Trouble title={t().trouble.noRoom} about={t().trouble.noRoomAbout} />;
  }
  if (connection === "blocked") {
    return <Trouble title={t().room.blocked} about={t().room.blockedAbout} />;
  }
  if (match) return <RoomGame room={room} match={match} />;
  return (
    <main class="trouble">
      <h1 class="unseen">{t().appName}</h1>
      <p class="late" role="status">
        {connection !== "open" && t().room[connection]}
      </p>
    </main>
  );
}

function RoomGame({ room, match }: { room: RoomSource; match: Match }) {
  const freeSide = SIDES.find((side) => !match.seats[side]);
  const [sharing, setSharing] = useState(false);
  // While a seat is free, the host is shown the invite and a guest is offered the seat.
  const [greeted, setGreeted] = useState(match.you !== null && match.moves !== "");
  const greet = freeSide && !greeted;
  const close = () => {
    setGreeted(true);
    setSharing(false);
  };
  useEffect(() => setSharing(false), [freeSide]);
  useRoomNews(room, match);

  const tools = rivalSeat(match)?.cpu ? null : freeSide && !match.you ? (
    <Button primary onClick={() => setGreeted(false)}>
      {t().room.join}
    </Button>
  ) : (
    <Button primary={Boolean(freeSide)} onClick={() => setSharing(true)}>
      {t().room.share}
    </Button>
  );
  return (
    <>
      <GameScreen
        source={room}
        match={match}
        banner={<Banner room={room} match={match} />}
        tools={tools}
      />
      {greet && !match.you && <Join room={room} match={match} side={freeSide} onClose={close} />}
      {(sharing || (greet && match.you)) && (
        <Share room={room} inviting={Boolean(freeSide)} onClose={close} />
      )}
    </>
  );
}

function Banner({ room, match }: { room: RoomSource; match: Match }) {
  const { connection } = room;
  if (connection === "open") return <OfferBanner room={room} match={match} />;
  if (connection === "no-room") return null;
  return (
    <div class="banner late" role="status">
      <p>{t().room[connection]}</p>
    </div>
  );
}

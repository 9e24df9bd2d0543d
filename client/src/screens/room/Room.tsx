/** A game on the server, with what only a room has: invites, offers and a connection. */

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { SIDES } from "../../kalah";
import { hasTimes, type Match, rivalSeat } from "../../kalah/match";
import { LaterSheet } from "../../Later";
import { loadGame } from "../../platform/device/games";
import { seatIn } from "../../platform/device/seats";
import { updateNow } from "../../platform/offline/updates";
import { goInstead } from "../../platform/route";
import { clockParts, clockPartsFailed } from "../../play/clock/parts";
import { GameScreen } from "../../play/game/GameScreen";
import { Push } from "../../play/push/Push";
import { refreshCopy } from "../../play/source/cache";
import { RoomSource } from "../../play/source/room";
import { useSource } from "../../play/source/useSource";
import { t } from "../../text";
import { Button } from "../../ui/Button";
import { Link } from "../../ui/Link";
import { Trouble } from "../../ui/Trouble";
import { Banner, LineTrouble } from "./Banner";
import { useCarryOn } from "./carryOn";
import { Join } from "./Join";
import { useRoomNews } from "./news";

/** How often a private link's key is tried while the server does not answer. */
const LINK_RETRY_MS = 2000;

export function Room({ id }: { id: string }) {
  const moved = loadGame(id)?.place === "device";
  useLayoutEffect(() => {
    if (moved) goInstead({ page: "game", id });
  }, [moved, id]);
  return moved ? null : <OnServer id={id} />;
}

function OnServer({ id }: { id: string }) {
  const room = useSource(() => new RoomSource(id));
  const connection = room.line.connection.value;
  const tooNew = room.line.tooNew.value;
  const match = room.match.value;
  const linked = seatIn(id)?.linked;
  const code = match?.tournament;
  // Its players must be on the tournament's line too, to get their next game.
  useLayoutEffect(() => {
    if (code) goInstead({ page: "tournament", code, view: `watch/${id}` });
  }, [code]);
  useCarryOn(room);
  useEffect(() => (tooNew ? updateNow() : undefined), [tooNew]);
  useEffect(() => {
    if (connection !== "open") return;
    if (linked || !match?.you) refreshCopy(id);
    if (!linked) return;
    const timer = setInterval(refreshCopy, LINK_RETRY_MS, id);
    return () => clearInterval(timer);
  }, [id, linked, connection]);

  const { trouble, room: text } = t();
  if (code) return null;
  if (tooNew) return <Trouble title={trouble.tooNew} about={trouble.tooNewAbout} reload />;
  if (match?.clock && clockPartsFailed.value) {
    return <Trouble title={trouble.notLoaded} about={trouble.notLoadedAbout} reload />;
  }
  if (!(match && rivalSeat(match)?.cpu)) {
    if (connection === "no-room") return <Trouble title={trouble.noRoom} about={text.goneAbout} />;
    if (connection === "damaged") return <Trouble title={text.damaged} about={text.damagedAbout} />;
    if (connection === "blocked") return <Trouble title={text.blocked} about={text.blockedAbout} />;
  }
  // Whoever has come by a private link must not be offered the other seat meanwhile.
  if (match && (match.you || !linked)) return <RoomGame room={room} match={match} />;
  return (
    <main class="trouble">
      <h1 class="unseen">{t().appName}</h1>
      <div class="stack late">
        <div class="stack" role="status">
          <LineTrouble connection={connection} />
        </div>
        <Link button to={{ page: "set-up" }}>
          {t().newGame}
        </Link>
      </div>
    </main>
  );
}

function RoomGame({ room, match }: { room: RoomSource; match: Match }) {
  const freeSide = SIDES.find((side) => !match.seats[side]);
  const [sharing, setSharing] = useState(false);
  const [movingSeat, setMovingSeat] = useState(false);
  // While a seat is free, the host is shown the invite and a guest is offered the seat.
  const [greeted, setGreeted] = useState(match.you !== null && match.moves !== "");
  const clocks = clockParts(hasTimes(match));
  // Nobody is asked to take a seat before they can be told its clock.
  const greet = freeSide && !greeted && (clocks || !match.rules.clock);
  const close = () => {
    setGreeted(true);
    setSharing(false);
  };
  useEffect(() => setSharing(false), [freeSide]);
  useRoomNews(room);

  const tools = rivalSeat(match)?.cpu ? null : clocks && match.you && match.clock?.first_turn_by ? (
    <clocks.Abort off={!room.ready.value} onAbort={() => room.abort()} />
  ) : freeSide && !match.you ? (
    <Button primary icon="person" onClick={() => setGreeted(false)}>
      {t().room.join}
    </Button>
  ) : (
    <Button icon="share" primary={Boolean(freeSide)} onClick={() => setSharing(true)}>
      {t().room.share}
    </Button>
  );
  return (
    <>
      <GameScreen
        source={room}
        match={match}
        banner={
          <>
            {match.you && !rivalSeat(match)?.cpu && (
              <Push>{({ CallBack }) => <CallBack room={room} match={match} />}</Push>
            )}
            <Banner room={room}>
              {clocks && <clocks.TimeBanner match={match} onClaim={() => room.claim()} />}
            </Banner>
            {!match.you && <Watching full={!freeSide} />}
          </>
        }
        tools={tools}
        timesOf={(side) => clocks?.timesOf(match, side, room.confirmed.value) ?? {}}
        onMoveSeat={match.you ? () => setMovingSeat(true) : undefined}
      />
      {movingSeat && (
        <LaterSheet onClose={() => setMovingSeat(false)}>
          {({ MoveSeat }) => <MoveSeat room={room} onClose={() => setMovingSeat(false)} />}
        </LaterSheet>
      )}
      {greet && !match.you && (
        <Join
          room={room}
          match={match}
          side={freeSide}
          clock={clocks?.clockOf(match.rules)}
          onClose={close}
        />
      )}
      {(sharing || (greet && match.you)) && (
        <LaterSheet onClose={close}>
          {({ Share }) => (
            <Share
              room={room}
              inviting={Boolean(freeSide)}
              clock={clocks?.clockOf(match.rules)}
              onClose={close}
            />
          )}
        </LaterSheet>
      )}
    </>
  );
}

/** A spectator may well be a player who has opened the link in another browser. */
function Watching({ full }: { full: boolean }) {
  return (
    <p class="watching">
      <b>{t().room.watching}.</b> {full && <span class="quiet">{t().seat.howToGetBack}</span>}
    </p>
  );
}

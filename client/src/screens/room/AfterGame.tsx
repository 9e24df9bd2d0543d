import { RoomSource } from "../../play/source/room";
import { useSource } from "../../play/source/useSource";
import { t } from "../../text";
import { Link } from "../../ui/Link";
import { Banner } from "./Banner";
import { useRoomNews } from "./news";
import { OfferBanner } from "./OfferBanner";

/** Keeps a player in their room while they review its `game`, so that a rematch reaches them. */
export function AfterGame({ id, game }: { id: string; game: number }) {
  const room = useSource(() => new RoomSource(id));
  const match = room.match.value;
  useRoomNews(room);
  if (!match) return null;
  if (!room.ready.value) return <Banner room={room} />;
  if (match.game === game) return <OfferBanner room={room} match={match} />;
  return (
    <div class="banner" role="status">
      <p>{t("room.rematchBegun")}</p>
      <Link button primary to={{ page: "room", id }}>
        {t("room.toGame")}
      </Link>
    </div>
  );
}

import { seatIn } from "../../platform/device/seats";
import type { RoomSource } from "../../play/source/room";
import { t } from "../../text";
import { Sheet } from "../../ui/Sheet";
import { ShareLink } from "../../ui/share/ShareLink";

/** The private link, which gives this player's seat to whichever browser opens it. */
export function MoveSeat({ room, onClose }: { room: RoomSource; onClose(): void }) {
  const key = seatIn(room.id)?.key;
  return (
    <Sheet title={t("seat.move")} onClose={onClose}>
      <p class="warning">{t("share.privateAbout")}</p>
      {key && <ShareLink to={{ page: "room", id: room.id, key }} />}
    </Sheet>
  );
}

import { seatIn } from "../../platform/device/seats";
import { addressOf } from "../../platform/route";
import type { RoomSource } from "../../play/source/room";
import { t } from "../../text";
import { Sheet } from "../../ui/Sheet";
import { usePublicBase } from "../../ui/share/publicBase";
import { ShareLink } from "../../ui/share/ShareLink";

/** The private link, which gives this player's seat to whichever browser opens it. */
export function MoveSeat({ room, onClose }: { room: RoomSource; onClose(): void }) {
  const base = usePublicBase();
  const key = seatIn(room.id)?.key;
  return (
    <Sheet title={t("seat.move")} onClose={onClose}>
      <p class="warning">{t("share.privateAbout")}</p>
      {base && key && <ShareLink link={addressOf({ page: "room", id: room.id, key }, base)} />}
    </Sheet>
  );
}

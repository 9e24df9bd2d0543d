import { addressOf } from "../../platform/route";
import { clockOf } from "../../play/clock/words";
import { PushSwitch } from "../../play/push/PushSwitch";
import type { RoomSource } from "../../play/source/room";
import { t } from "../../text";
import { Sheet } from "../../ui/Sheet";
import { usePublicBase } from "../../ui/share/publicBase";
import { ShareLink } from "../../ui/share/ShareLink";
import { Waiting } from "../../ui/Waiting";

interface Props {
  room: RoomSource;
  /** True while a seat is free. */
  inviting: boolean;
  onClose(): void;
}

export function Share({ room, inviting, onClose }: Props) {
  const base = usePublicBase();
  const clock = room.match.value && clockOf(room.match.value.rules);
  return (
    <Sheet title={inviting ? t("room.invite") : t("share.shareTitle")} onClose={onClose}>
      <p class="quiet">{inviting ? t("share.inviteAbout") : t("share.shareAbout")}</p>
      {clock && <p>{clock}</p>}
      {base && (
        <ShareLink
          link={addressOf({ page: "room", id: room.id }, base)}
          message={clock ? `${t("share.inviteMessage")}. ${clock}` : t("share.inviteMessage")}
        />
      )}
      {inviting && <PushSwitch invite={room.match.value} />}
      {inviting && (
        <p class="awaited quiet">
          <Waiting /> {t("share.awaited")}
        </p>
      )}
    </Sheet>
  );
}

import { addressOf } from "../../platform/route";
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
  /** The game's clock in words, if it has one. */
  clock?: string;
  onClose(): void;
}

export function Share({ room, inviting, clock, onClose }: Props) {
  const base = usePublicBase();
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

import { addressOf } from "../../platform/route";
import { Push } from "../../play/push/Push";
import type { RoomSource } from "../../play/source/room";
import { t } from "../../text";
import { later } from "../../text/later";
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
  const text = later().share;
  return (
    <Sheet title={inviting ? t().room.invite : text.shareTitle} onClose={onClose}>
      <p class="quiet">{inviting ? text.inviteAbout : text.shareAbout}</p>
      {clock && <p>{clock}</p>}
      {base && (
        <ShareLink
          link={addressOf({ page: "room", id: room.id }, base)}
          message={clock ? `${text.inviteMessage}. ${clock}` : text.inviteMessage}
        />
      )}
      {inviting && <Push>{({ PushSwitch }) => <PushSwitch invite={room.match.value} />}</Push>}
      {inviting && (
        <p class="awaited quiet">
          <Waiting /> {text.awaited}
        </p>
      )}
    </Sheet>
  );
}

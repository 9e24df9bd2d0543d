import { useEffect } from "preact/hooks";
import { rivalSeat } from "../../kalah/match";
import type { RoomSource } from "../../play/source/room";
import { t } from "../../text";
import { notify } from "../../ui/Toast";

/** Long enough for a server to restart, or a phone to change networks. */
const PATIENCE_MS = 3000;

/** Moves a game against the CPU to this device when its server is out of reach. There it stays. */
export function useCarryOn(room: RoomSource): void {
  const connection = room.line.connection.value;
  const match = room.match.value;
  const stranded = Boolean(match && rivalSeat(match)?.cpu) && connection !== "open";
  const hopeless =
    stranded && (connection === "no-room" || connection === "damaged" || !navigator.onLine);
  useEffect(() => {
    if (!stranded) return;
    const carryOn = () => {
      room.moveToDevice();
      notify(t().notices.carriesOn);
    };
    const timer = setTimeout(carryOn, hopeless ? 0 : PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [room, stranded, hopeless]);
}

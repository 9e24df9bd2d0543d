import { rivalOf } from "../kalah";
import { loneSide, type Match } from "../source/match";
import type { RoomSource } from "../source/room";
import { t } from "../text";
import { nameOf } from "../text/names";
import { Button } from "../ui/Button";

/** An open offer, as each of the two players sees it. */
export function OfferBanner({ room, match }: { room: RoomSource; match: Match }) {
  const { offer } = match;
  const you = loneSide(match);
  if (!offer || !you) return null;
  const rival = nameOf(match, rivalOf(you));
  const decline = () => room.answer(offer.id, "decline");
  if (offer.by === you) {
    return (
      <div class="banner">
        <p>{t().offer.waiting(rival)}</p>
        <Button onClick={decline}>{t().offer.withdraw}</Button>
      </div>
    );
  }
  // A newer server may know more kinds of offer.
  const asks = t().offer.asks[offer.kind] ?? t().offer.asks.other;
  return (
    <div class="banner">
      <p>{asks(rival)}</p>
      <Button onClick={decline}>{t().offer.decline}</Button>
      <Button primary onClick={() => room.answer(offer.id, "accept")}>
        {t().offer.accept}
      </Button>
    </div>
  );
}

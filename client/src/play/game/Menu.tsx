import { useState } from "preact/hooks";
import { hasTimes, type Match, rivalSeat } from "../../kalah/match";
import { variantOf } from "../../kalah/rules";
import { t } from "../../text";
import { summaryOf } from "../../text/rules";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Confirm";
import { Link } from "../../ui/Link";
import { Sheet } from "../../ui/Sheet";
import { Settings } from "../../ui/settings/Settings";
import { RoomTimes } from "../clock/RoomTimes";
import { PushSwitch } from "../push/PushSwitch";
import type { Source } from "../source/source";

interface Props {
  source: Source;
  match: Match;
  mayAnalyse: boolean;
  onMoveSeat?(): void;
  onClose(): void;
}

export function Menu({ source, match, mayAnalyse, onMoveSeat, onClose }: Props) {
  const [opened, open] = useState<"settings" | "resign">();
  const variant = variantOf(match.rules);
  if (opened === "settings") return <Settings onClose={onClose} />;
  if (opened === "resign" && !match.result) {
    return (
      <Confirm
        question={t("game.resignQuestion")}
        yes={t("game.resign")}
        off={!source.ready.value}
        onYes={() => source.resign()}
        onClose={onClose}
      />
    );
  }
  return (
    <Sheet menu title={t("game.menu")} onClose={onClose}>
      <p class="quiet">{summaryOf(match.rules)}</p>
      {hasTimes(match) && <RoomTimes match={match} />}
      {!match.tournament && (
        <Link button icon="add" to={{ page: "set-up" }}>
          {t("newGame")}
        </Link>
      )}
      <Link button icon="book" to={{ page: "how-to-play", variant }}>
        {t("pages.howToPlay")}
      </Link>
      {mayAnalyse && (
        <Link
          button
          icon="analysis"
          to={{ page: "review", game: { rules: match.rules, moves: "" }, aside: match.moves }}
        >
          {t("pages.analysis")}
        </Link>
      )}
      <Button icon="settings" onClick={() => open("settings")}>
        {t("settings.title")}
      </Button>
      {onMoveSeat && !rivalSeat(match)?.cpu && <PushSwitch />}
      {onMoveSeat && (
        <Button
          icon="link"
          onClick={() => {
            onClose();
            onMoveSeat();
          }}
        >
          {t("seat.move")}
        </Button>
      )}
      {rivalSeat(match) && !match.result && (
        <Button icon="flag" onClick={() => open("resign")}>
          {t("game.resign")}
        </Button>
      )}
    </Sheet>
  );
}

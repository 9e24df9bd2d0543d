import { heldTournaments } from "../../platform/device/tournaments";
import { t } from "../../text";
import { Link } from "../../ui/Link";

/** The others are on the Tournament page. */
const SHOWN = 2;

/** The way back to the tournaments that this browser was last in. */
export function Tournaments() {
  return heldTournaments()
    .filter(({ gone }) => !gone)
    .slice(0, SHOWN)
    .map(({ code, name }) => (
      <Link key={code} button icon="onward" to={{ page: "tournament", code, view: "" }}>
        <bdi>{name ?? t("pages.tournament")}</bdi> · {code}
      </Link>
    ));
}

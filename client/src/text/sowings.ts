/** A sowing in words, read from its steps. */

import type { Board, Sowing } from "../generated/rules";
import { bankedBy, firstHandfulOf, handfulsOf, lastDrop, stepOf } from "../kalah";
import { t } from ".";
import { sideName } from "./names";

/** What a pit would do, short enough for a player's bar. Of an avalanche it tells only the start. */
export function forecastOf(sowing: Sowing): string {
  const capture = stepOf(sowing, "capture");
  if (handfulsOf(sowing) > 1) {
    const [side, pit] = lastDrop(firstHandfulOf(sowing)).split("-");
    return t(side === sowing.side ? "preview.relaysOwn" : "preview.relaysRival", {
      pit: Number(pit),
    });
  }
  if (!sowing.after.turn) return t("preview.ends");
  if (capture) return t("preview.capture", { count: capture.seeds });
  if (stepOf(sowing, "extra_turn")) return t("preview.extraTurn");
  const [side, pit] = lastDrop(sowing).split("-");
  return t(side === sowing.side ? "preview.ownPit" : "preview.rivalPit", { pit: Number(pit) });
}

/** Who sowed which pit, and all that came of it. */
export function accountOf(sowing: Sowing, name: string): string {
  const sentences = sowing.steps.map((step, at) => {
    if (step.type === "lift" && at === 0) {
      const relay =
        handfulsOf(sowing) > 1 &&
        t("spoken.avalanche", { handfuls: handfulsOf(sowing), banked: bankedBy(sowing) });
      return `${t("spoken.sowed", { name, pit: sowing.pit, count: step.seeds })}${relay ? ` ${relay}` : ""}`;
    }
    if (step.type === "extra_turn") return t("spoken.extraTurn");
    if (step.type === "capture") return t("spoken.capture", { count: step.seeds });
    if (step.type === "sweep")
      return t("spoken.sweep", { side: sideName(step.side), count: step.seeds });
    return null;
  });
  return sentences.filter(Boolean).join(" ");
}

export function scoreOf({ stores }: Board): string {
  return t("spoken.score", { red: stores.red, blue: stores.blue });
}

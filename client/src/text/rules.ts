/** A game's rules in words. */

import type { Rules } from "../generated/protocol";
import { variantOf } from "../kalah/rules";
import { t } from ".";

export function summaryOf(rules: Rules): string {
  const start = rules.deal
    ? t(`rules.dealt.${rules.deal}`, { count: 12 * rules.seeds })
    : rules.start
      ? t("rules.ownStart")
      : t("rules.usualStart", { count: rules.seeds });
  return t("rules.summary", { start, variant: t(`rules.variants.${variantOf(rules)}`) });
}

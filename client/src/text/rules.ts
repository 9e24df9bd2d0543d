/** A game's rules in words. */

import type { Rules } from "../generated/protocol";
import { variantOf } from "../kalah/rules";
import { t } from ".";

export function summaryOf(rules: Rules): string {
  const text = t().rules;
  const start = rules.deal
    ? text.dealt[rules.deal](12 * rules.seeds)
    : rules.start
      ? text.ownStart
      : text.usualStart(rules.seeds);
  return text.summary(start, text.variants[variantOf(rules)]);
}

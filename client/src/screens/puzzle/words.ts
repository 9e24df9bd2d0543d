/** What a puzzle says at each stage, and how much of a refutation it shows. */

import type { Sowing } from "../../generated/rules";
import { outcomeOf } from "../../play/solver/hint";
import { pitsOf, reasonFor } from "../../play/solver/reason";
import { t } from "../../text";
import { sideName } from "../../text/names";
import type { Attempt, Choice, Stage } from "./attempt";

/** The rival's answer to a wrong pit, what it does, and the moves that show it. */
export function refutationOf({ sowing, line }: Choice, { task }: Attempt) {
  const whole = [sowing, ...line];
  const at = whole.findIndex(({ side }) => side !== sowing.side);
  const [reply, before] = [whole[at], whole[at - 1]?.after];
  if (!reply || !before) return { moves: pitsOf(whole), words: "" };
  const { words, shown } = reasonFor(reply, before, task.variant, whole.slice(at + 1));
  return {
    moves: pitsOf(whole.slice(0, at)) + shown,
    words: t("puzzles.reply", { side: sideName(reply.side), pit: reply.pit, reason: words }),
  };
}

/** The heading says what is wanted or how it went, and the body why. */
export function wordsAt(stage: Stage, attempt: Attempt, told?: Choice) {
  const { task, side } = attempt;
  const goal = attempt.goal.value;
  switch (stage.is) {
    case "thinking":
      return { heading: attempt.moves.value ? t("puzzles.right") : t("review.waiting"), body: "" };
    case "no-solver":
      return { heading: t("trouble.needsConnection"), body: t("trouble.notLoadedAbout") };
    case "asking": {
      const aim = task.aim === "margin" || (goal ?? 0) < 0 ? "best" : goal ? "win" : "draw";
      const wanted = t(`puzzles.aims.${aim}`, { side: sideName(side) });
      const heading = attempt.moves.value ? `${t("puzzles.right")} ${wanted}` : wanted;
      const reason = told && reasonFor(told.sowing, stage.board, task.variant, told.line);
      return {
        heading,
        body: told && reason ? t("hint.says", { pit: told.sowing.pit, reason: reason.words }) : "",
      };
    }
    case "wrong":
      return {
        heading: verdictOn(stage.choice.sowing, stage.choice.margin, attempt),
        body: refutationOf(stage.choice, attempt).words,
      };
    case "solved":
      return { heading: t("puzzles.solved"), body: outcomeOf(stage.margin) };
  }
}

function verdictOn({ pit }: Sowing, margin: number, { task, goal }: Attempt): string {
  if (task.aim === "margin")
    return t("puzzles.givesAway", { pit, count: ((goal.value ?? 0) - margin) / 2 });
  return margin < 0
    ? t("puzzles.loses", { pit, margin: -margin })
    : t("puzzles.onlyDraws", { pit });
}

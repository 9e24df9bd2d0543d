/** What a puzzle says at each stage, and how much of a refutation it shows. */

import type { Sowing } from "../../generated/rules";
import { pitsOf, reasonFor } from "../../play/solver/reason";
import { t } from "../../text";
import { later } from "../../text/later";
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
    words: later().puzzles.reply(t().sides[reply.side], reply.pit, words),
  };
}

/** The heading says what is wanted or how it went, and the body why. */
export function wordsAt(stage: Stage, attempt: Attempt, told?: Choice) {
  const text = later().puzzles;
  const { task, side } = attempt;
  const goal = attempt.goal.value;
  switch (stage.is) {
    case "thinking":
      return { heading: attempt.moves.value ? text.right : later().review.waiting, body: "" };
    case "no-solver":
      return { heading: t().trouble.needsConnection, body: t().trouble.notLoadedAbout };
    case "asking": {
      const aim = task.aim === "margin" || (goal ?? 0) < 0 ? "best" : goal ? "win" : "draw";
      const wanted = text.aims[aim](t().sides[side]);
      const heading = attempt.moves.value ? `${text.right} ${wanted}` : wanted;
      const reason = told && reasonFor(told.sowing, stage.board, task.variant, told.line);
      return { heading, body: told && reason ? t().hint.says(told.sowing.pit, reason.words) : "" };
    }
    case "wrong":
      return {
        heading: verdictOn(stage.choice.sowing, stage.choice.margin, attempt),
        body: refutationOf(stage.choice, attempt).words,
      };
    case "solved": {
      const { wins, loses, draws } = t().hint;
      const { margin } = stage;
      return {
        heading: text.solved,
        body: margin ? (margin > 0 ? wins : loses)(Math.abs(margin)) : draws,
      };
    }
  }
}

function verdictOn({ pit }: Sowing, margin: number, { task, goal }: Attempt): string {
  const text = later().puzzles;
  if (task.aim === "margin") return text.givesAway(pit, ((goal.value ?? 0) - margin) / 2);
  return margin < 0 ? text.loses(pit, -margin) : text.onlyDraws(pit);
}

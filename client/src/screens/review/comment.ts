/** One step of a review in words. */

import type { History } from "../../generated/rules";
import { latestBoard } from "../../kalah";
import type { Match } from "../../kalah/match";
import { type Variant, variantOf } from "../../kalah/rules";
import { endingOf } from "../../play/game/verdict";
import { reasonFor } from "../../play/solver/reason";
import type { Value } from "../../play/solver/worker";
import { t } from "../../text";
import { later } from "../../text/later";
import { nameOf } from "../../text/names";
import { scoreOf } from "../../text/sowings";
import { type Judgement, turningPoint } from "./judge";

/** `judgements` has one for each sowing. The step after them all is the last board. */
export function commentOn(
  match: Match,
  history: History,
  judgements: (Judgement | undefined)[],
  step: number,
): { heading: string; body: string } {
  const text = later().review;
  const turned = turningPoint(judgements);
  const sowing = history.sowings[step];
  if (sowing) {
    const heading = text.sowed(step + 1, nameOf(match, sowing.side), sowing.pit);
    return { heading, body: verdictOn(judgements[step], step === turned, variantOf(match.rules)) };
  }
  const board = latestBoard(history);
  if (!board.turn) {
    const neverTurned = turned === undefined && judgements.every((each) => each?.exact);
    return { heading: text.end, body: joined(scoreOf(board), neverTurned && text.neverTurned) };
  }
  const ending = endingOf(match);
  return ending
    ? { heading: text.end, body: `${ending}. ${scoreOf(board)}` }
    : { heading: text.stops, body: joined(scoreOf(board), text.notPlayedOut) };
}

/** A board that no game led to: who is to move, what the move before did, and how it stands. */
export function commentAside(
  history: History,
  judgements: (Judgement | undefined)[],
  step: number,
  value: Value | undefined,
  variant: Variant,
): { heading: string; body: string } {
  const sowing = history.sowings[step - 1];
  const board = sowing?.after ?? history.start;
  if (!board.turn) return { heading: later().review.end, body: scoreOf(board) };
  const toMove = t().games.toMove(t().sides[board.turn]);
  if (!sowing) return { heading: toMove, body: standingOf(value) };
  const heading = `${later().review.sowed(step, t().sides[sowing.side], sowing.pit)} · ${toMove}`;
  return { heading, body: verdictOn(judgements[step - 1], false, variant) };
}

function standingOf(value: Value | undefined): string {
  if (!value) return later().review.waiting;
  const leader = t().sides[value.margin > 0 ? "red" : "blue"];
  const text = later().analysis;
  if (value.margin === 0) return value.exact ? t().hint.draws : text.seemsLevel;
  return (value.exact ? text.wins : text.seemsAhead)(leader, Math.abs(value.margin));
}

function verdictOn(judgement: Judgement | undefined, turned: boolean, variant: Variant): string {
  const text = later().review;
  if (!judgement) return text.waiting;
  const { seedsGiven, exact, board } = judgement;
  if (!exact) return seedsGiven ? text.mayHaveGiven(seedsGiven) : text.seemsFine;
  if (!seedsGiven) return text.perfect;
  const [best, ...line] = judgement.best;
  const better = best && text.better(best.pit, reasonFor(best, board, variant, line).words);
  return joined(turned && text.turned, text.gaveAway(seedsGiven), better);
}

function joined(...sentences: unknown[]): string {
  return sentences.filter(Boolean).join(" ");
}

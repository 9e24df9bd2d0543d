/** Thinks for the CPU, away from the page's thread. */

import init from "../../generated/kalah";
import { answerWith } from "../../platform/workers";
import { choosePit, type Question } from "./choose";

answerWith(async (question: Question) => {
  await init();
  return choosePit(question);
});

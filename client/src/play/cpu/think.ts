/** The page's end of the CPU's worker. */

import type { Pit } from "../../generated/protocol";
import { askWorker } from "../../platform/workers";
import { choosePit, type Question } from "./choose";

/** A request for the worker's script may never be answered, or refused, on a phone that is offline. */
const PATIENCE_MS = 3000;

let worker: Worker | undefined;

function getWorker(): Worker {
  worker ??= new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  return worker;
}

export async function think(question: Question): Promise<Pit | undefined> {
  const pit = await askWorker<Pit>(getWorker, question, PATIENCE_MS);
  if (pit) return pit;
  // On plain http nothing is kept for offline use, so the worker may have gone with the server.
  worker?.terminate();
  worker = undefined;
  return choosePit(question);
}

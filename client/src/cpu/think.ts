/** The page's end of the worker. */

import { choose } from "../generated/kalah";
import type { Pit } from "../generated/protocol";
import type { Question } from "./worker";

/** A request for the worker's script may never be answered, or refused, on a phone that is offline. */
const PATIENCE_MS = 3000;

let worker: Worker | undefined;

export async function think(question: Question): Promise<Pit | undefined> {
  try {
    return await askWorker(question);
  } catch {
    // On plain http nothing is kept for offline use, so the worker may have gone with the server.
    worker?.terminate();
    worker = undefined;
    const seed = Math.floor(Math.random() * 2 ** 32);
    return choose(question.position, question.capture, question.level, seed);
  }
}

function askWorker(question: Question): Promise<Pit | undefined> {
  return new Promise((resolve, reject) => {
    worker ??= new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    const { port1, port2 } = new MessageChannel();
    setTimeout(reject, PATIENCE_MS);
    port1.onmessage = ({ data }) => resolve(data);
    worker.onerror = (event) => {
      event.preventDefault();
      reject(event);
    };
    worker.postMessage(question, [port2]);
  });
}

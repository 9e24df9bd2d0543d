/** Thinks for the CPU, away from the page's thread. */

import init, { choose } from "../generated/kalah";
import type { Capture, Level } from "../generated/protocol";

export interface Question {
  position: string;
  capture: Capture;
  level: Level;
}

self.onmessage = async ({ data, ports: [reply] }: MessageEvent<Question>) => {
  try {
    await init();
    const seed = Math.floor(Math.random() * 2 ** 32);
    reply?.postMessage(choose(data.position, data.capture, data.level, seed));
  } catch (error) {
    reportError(error);
  }
};

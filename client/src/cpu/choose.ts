/** The move of a level below Perfect. */

import { choose } from "../generated/kalah";
import type { Capture, Level, Pit } from "../generated/protocol";

export interface Question {
  position: string;
  capture: Capture;
  level: Level;
}

export function choosePit({ position, capture, level }: Question): Pit | undefined {
  return choose(position, capture, level, Math.floor(Math.random() * 2 ** 32));
}

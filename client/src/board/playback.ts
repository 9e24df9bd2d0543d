/**
 * Walks the frames towards the game's latest one. The game changes first and the picture follows,
 * so an undo or a catch-up may replace the film at any moment.
 */

import { signal } from "@preact/signals";
import type { Side } from "../generated/protocol";
import type { History } from "../generated/rules";
import { type Frame, framesOf } from "./frames";

/** How long a frame stands before the next one, by the step that comes next. */
const WAIT_MS = { drop: 210, capture: 700, sweep: 800, extra_turn: 0 };
/** Another player's sowing waits this long after the one before, and hovers before its first drop. */
const BETWEEN_SOWINGS_MS = 650;
const HOVER_MS = 450;
/** Further behind than this many sowings, nobody wants to sit through them. */
const MOST_SOWINGS_BEHIND = 8;

export class Playback {
  /** The frame on screen, and whether more are to come. */
  readonly shown;
  #frames: [Frame, ...Frame[]];
  #index: number;
  #shownAt = performance.now();
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** `isOwn` tells the sides whose moves were tapped here, and so need no introduction. */
  constructor(
    history: History,
    private readonly isOwn: (side: Side) => boolean,
  ) {
    this.#frames = framesOf(history);
    this.#index = this.#frames.length - 1;
    this.shown = signal({ frame: this.#frame, busy: false });
  }

  /** Plays on to the end of `history`, first going back to where it parts from what was shown. */
  follow(history: History, isNewGame: boolean): void {
    const before = this.#frames;
    this.#frames = framesOf(history);
    const parting = this.#frames.findIndex(
      (frame, index) => frame.sowing?.pit !== before[index]?.sowing?.pit,
    );
    const shared = parting < 0 ? this.#frames.length : parting;
    const index = isNewGame ? 0 : Math.min(this.#index, shared - 1);
    const behind = history.sowings.length - (this.#frames[index]?.number ?? 0);
    if (document.hidden || behind > MOST_SOWINGS_BEHIND) this.skip();
    else this.#show(index);
  }

  skip(): void {
    this.#show(this.#frames.length - 1);
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  get #frame(): Frame {
    return this.#frames[this.#index] ?? this.#frames[0];
  }

  #show(index: number): void {
    this.stop();
    if (index !== this.#index) this.#shownAt = performance.now();
    this.#index = index;
    const next = this.#frames[index + 1];
    const wait = next ? this.#shownAt + this.#waitBefore(next) - performance.now() : 0;
    if (next && wait <= 0) {
      this.#show(index + 1);
      return;
    }
    if (next) this.#timer = setTimeout(() => this.#show(index + 1), wait);
    this.shown.value = { frame: this.#frame, busy: next !== undefined };
  }

  #waitBefore({ step, sowing }: Frame): number {
    if (!step || !sowing) return 0;
    const own = this.isOwn(sowing.side);
    if (step.type === "lift") return own ? 0 : BETWEEN_SOWINGS_MS;
    return !own && this.#frame.step?.type === "lift" ? HOVER_MS : WAIT_MS[step.type];
  }
}

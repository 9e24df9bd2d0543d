/**
 * Walks the frames towards the game's latest one. The game changes first and the picture follows,
 * so an undo or a catch-up may replace the film at any moment.
 */

import { signal } from "@preact/signals";
import { preferences } from "../device/preferences";
import type { Side } from "../generated/protocol";
import type { History } from "../generated/rules";
import { play } from "../ui/sound";
import { type Frame, framesOf } from "./frames";

/** How long a frame stands before the next one, by the step that comes next. */
const WAIT_MS = { drop: 210, capture: 700, sweep: 800, extra_turn: 0 };
/** Another player's sowing waits this long after the one before, and hovers before its first drop. */
const BETWEEN_SOWINGS_MS = 650;
const HOVER_MS = 450;
/** What each speed multiplies every wait by. */
export const PACE = { slow: 1.6, normal: 1, fast: 0.5 };
/** Further behind than this many sowings, nobody wants to sit through them. */
const MOST_SOWINGS_BEHIND = 8;

export class Playback {
  /** The frame on screen, and whether more are to come. */
  readonly shown;
  #frames: [Frame, ...Frame[]];
  #index: number;
  #replaying = false;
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

  /** Shows again all that came after the first `sowings`. */
  replay(sowings: number): void {
    this.#replaying = true;
    this.#show(this.#frames.findLastIndex(({ number }) => number === sowings));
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
    const pace = PACE[preferences.peek().speed];
    const wait = next ? this.#shownAt + this.#waitBefore(next) * pace - performance.now() : 0;
    if (next && wait <= 0) {
      this.#advance();
      return;
    }
    if (next) this.#timer = setTimeout(() => this.#advance(), wait);
    else this.#replaying = false;
    this.shown.value = { frame: this.#frame, busy: next !== undefined };
  }

  #advance(): void {
    const next = this.#frames[this.#index + 1];
    if (next && !document.hidden) play(soundOf(next));
    this.#show(this.#index + 1);
  }

  #waitBefore({ step, sowing }: Frame): number {
    if (!step || !sowing) return 0;
    const own = this.isOwn(sowing.side) && !this.#replaying;
    if (step.type === "lift") return own ? 0 : BETWEEN_SOWINGS_MS;
    return !own && this.#frame.step?.type === "lift" ? HOVER_MS : WAIT_MS[step.type];
  }
}

function soundOf({ step, next }: Frame): Parameters<typeof play>[0] {
  if (!step || step.type === "extra_turn" || next?.type === "extra_turn") return "extraTurn";
  return step.type === "drop" && step.into.endsWith("store") ? "bank" : step.type;
}

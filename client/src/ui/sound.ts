/** Sound and haptics. Every sound is a few soft sine tones, so there is nothing to download. */

import { preferences } from "../platform/device/preferences";

interface Sound {
  /** Pitches in hertz, struck one after another. */
  notes: number[];
  /** How long each rings, in seconds. */
  ring: number;
  /** Milliseconds of buzz and pause. */
  buzz?: number[];
}

const SOUNDS = {
  lift: { notes: [300], ring: 0.06, buzz: [8] },
  drop: { notes: [620], ring: 0.07 },
  bank: { notes: [415], ring: 0.16 },
  extraTurn: { notes: [523, 784], ring: 0.3, buzz: [15] },
  capture: { notes: [659, 523, 392], ring: 0.22, buzz: [15, 60, 25] },
  sweep: { notes: [392, 494, 587, 784], ring: 0.45, buzz: [40] },
  call: { notes: [880, 1175], ring: 0.7, buzz: [30, 80, 30] },
  lowTime: { notes: [988, 740, 988], ring: 0.25, buzz: [60, 60, 60] },
} satisfies Record<string, Sound>;

const VOLUME = 0.12;
const BETWEEN_NOTES = 0.09;

let audio: AudioContext | undefined;

/** Browsers allow sound only after a tap or a key, and take it away again after an interruption. */
export function allowSoundOnInput(): void {
  const allow = () => {
    if (!preferences.value.sound || !window.AudioContext) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
  };
  addEventListener("click", allow);
  addEventListener("keydown", allow);
}

export function play(name: keyof typeof SOUNDS): void {
  if (!audio || !preferences.peek().sound) return;
  const { notes, ring, buzz }: Sound = SOUNDS[name];
  if (buzz) navigator.vibrate?.(buzz);
  // Notes given to a suspended context would all sound together when it resumed.
  if (audio.state !== "running") return;
  // No two seeds sound quite alike.
  const detune = notes.length === 1 ? Math.random() * 240 - 120 : 0;
  for (const [index, frequency] of notes.entries()) {
    const start = audio.currentTime + index * BETWEEN_NOTES;
    const tone = new OscillatorNode(audio, { frequency, detune });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(VOLUME, start + 0.004);
    volume.gain.exponentialRampToValueAtTime(0.0001, start + ring);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + ring);
  }
}

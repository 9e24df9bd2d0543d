/** A game that runs wholly in the browser. */

import { type Signal, signal } from "@preact/signals";
import { loadGame, type SavedGame, saveGame, watchGame } from "../device/games";
import type { Pit } from "../generated/protocol";
import { historyOf, latestBoard, rivalOf } from "../kalah";
import type { Match, Source } from "./match";

export class DeviceSource implements Source {
  readonly match: Signal<Match>;
  readonly ready = signal(true);
  readonly #id: string;
  readonly #closing = new AbortController();

  constructor({ id, match }: SavedGame) {
    this.#id = id;
    this.match = signal(match);
    const followOtherTab = () => {
      this.match.value = loadGame(id)?.match ?? this.match.value;
    };
    watchGame(id, followOtherTab, this.#closing.signal);
  }

  move(pit: Pit): void {
    const match = this.match.value;
    this.#keep(withMoves(match, match.moves + pit));
  }

  undo(to: number): void {
    const match = this.match.value;
    this.#keep(withMoves(match, match.moves.slice(0, to)));
  }

  /** Colours stay as they are: swapping them would mean changing places at the table. */
  rematch(): void {
    const match = this.match.value;
    this.#keep({ ...match, game: match.game + 1, moves: "", result: null });
  }

  resign(): void {
    const match = this.match.value;
    const { turn } = latestBoard(historyOf(match));
    if (turn) this.#keep(withResult(match, { winner: rivalOf(turn), by: "resignation" }));
  }

  close(): void {
    this.#closing.abort();
  }

  #keep(match: Match): void {
    saveGame({ id: this.#id, match, key: null, unconfirmed: "" });
    this.match.value = match;
  }
}

function withMoves(match: Match, moves: string): Match {
  const { turn, leader } = latestBoard(historyOf({ rules: match.rules, moves }));
  return withResult({ ...match, moves }, turn ? null : { winner: leader, by: "score" });
}

/** Replaces the result, and with it the win that it gave. */
function withResult(match: Match, result: Match["result"]): Match {
  const seats = structuredClone(match.seats);
  const former = match.result?.winner && seats[match.result.winner];
  const winner = result?.winner && seats[result.winner];
  if (former) former.wins -= 1;
  if (winner) winner.wins += 1;
  return { ...match, result, seats };
}

/**
 * Decides what the solver proves next: first who wins at each move, then by how much, and last the
 * pits on screen. It works back from the end, since each proof shortens the one before it.
 */

import { signal } from "@preact/signals";
import type { Board } from "../../generated/rules";
import { seedsInPlay } from "../../kalah";
import { factsOf } from "../../kalah/rules";
import { ask, SolverWorker } from "../../play/solver/ask";
import { hasWinner, type Valued } from "./judge";
import type { Values } from "./values";

/** A search is broken off this often, to see whether something else is wanted sooner. */
const SLICE_MS = 250;
/**
 * Each board first gets a search this short. That proves most of them, and gives the others an
 * estimate.
 */
const GLANCE_MS = 15;
/**
 * How long the boards on screen have priority, when the page opens and after the player steps to
 * another move.
 */
const ON_SCREEN_MS = { opened: GLANCE_MS, stepped: 1000 };
/** If one board takes this long, all boards with as many seeds or more keep their estimates. */
const PATIENCE_MS = 30_000;
/**
 * The second worker helps only with large boards: those with more than this share of the most seeds
 * that can be solved.
 */
const LARGE = 0.8;
const KEEP_MS = 1000;

type Aim = "glance" | "winner" | "margin" | "line";

interface Task {
  board: Board;
  aim: Aim;
}

const nameOf = ({ board, aim }: Task) => `${aim} ${board.notation}`;

interface Lane {
  ask: typeof ask;
  isBusy?: boolean;
  /** The position that this worker was last given. */
  position?: string;
}

/** A browser that does not tell its memory is taken to have enough. */
function hasRoomForTwo(): boolean {
  const { hardwareConcurrency, deviceMemory = 4 } = navigator as Navigator & {
    deviceMemory?: number;
  };
  return hardwareConcurrency >= 2 && deviceMemory >= 4;
}

export class Valuing {
  readonly state = signal<"working" | "done" | "no-solver">("done");
  readonly values: Values;

  /** The milliseconds that each task has been given, by its name. */
  readonly #spent = new Map<string, number>();
  readonly #workers: Lane[] = [{ ask }];
  #boards: Board[] = [];
  #onScreen: Task[] = [];
  #onScreenMs = 0;
  #mostSeeds: number;
  readonly #helper = hasRoomForTwo() ? new SolverWorker() : undefined;
  #keeping?: ReturnType<typeof setTimeout>;
  #closed = false;

  constructor(values: Values) {
    this.values = values;
    this.#mostSeeds = factsOf(values.variant).seedsWithinReach;
    addEventListener("pagehide", this.#keep);
    if (this.#helper) this.#workers.push({ ask: this.#helper.ask });
  }

  /** The share of the work that is done, and whether all that is shown is proved. */
  progress(): { done: number; isExact: boolean } {
    const tasks = this.#tasks();
    return {
      done: tasks.filter((task) => !this.#isOpen(task)).length / tasks.length || 0,
      isExact: tasks.every(({ board }) => this.values.valueOf(board)?.exact),
    };
  }

  /** Gives priority to the board at `step` of `line`. */
  attendTo(line: Valued, step: number): void {
    const [board, options = []] = [line.boards[step], line.options[step]];
    const shown = board ? [board, ...options.map(({ after }) => after)] : [];
    // The line begins as the game does, and is often all of it.
    const boards = [...this.values.game.boards, ...line.boards].reverse();
    this.#boards = [...new Map(boards.map((each) => [each.notation, each])).values()];
    this.#onScreen = [
      ...shown.map((board): Task => ({ board, aim: "margin" })),
      ...(board ? [{ board, aim: "line" } as const] : []),
    ];
    this.#onScreenMs = this.#onScreenMs ? ON_SCREEN_MS.stepped : ON_SCREEN_MS.opened;
    if (this.state.peek() !== "no-solver") this.run();
  }

  run(): void {
    this.state.value = "working";
    this.#dispatch();
  }

  close(): void {
    this.#closed = true;
    removeEventListener("pagehide", this.#keep);
    this.#keep();
    this.#helper?.stop();
  }

  /** Gives each idle worker its next task. */
  #dispatch(): void {
    if (this.#closed || this.state.peek() !== "working") return;
    for (const worker of this.#workers) {
      const task = worker.isBusy ? undefined : this.#next(worker);
      if (task) this.#carryOut(task, worker);
    }
    if (this.#workers.some(({ isBusy }) => isBusy)) return;
    this.#helper?.stop();
    this.#keep();
    this.state.value = "done";
  }

  /** Every task, the most urgent first. */
  #tasks(): Task[] {
    const withAim = (aim: Aim) => this.#boards.map((board) => ({ board, aim }));
    const glances = this.#onScreen.map(({ board }): Task => ({ board, aim: "glance" }));
    const isFresh = (task: Task) => (this.#spent.get(nameOf(task)) ?? 0) < this.#onScreenMs;
    const first = this.#onScreen.filter(isFresh);
    const last = this.#onScreen.filter((task) => !isFresh(task));
    return [
      ...glances,
      ...withAim("glance"),
      ...first,
      ...withAim("winner"),
      ...withAim("margin"),
      ...last,
    ];
  }

  /** A board stays with the worker that began it, whose cache has part of its proof. */
  #next(worker: Lane): Task | undefined {
    const isOwn = ({ board }: Task) =>
      this.#workers.every((other) => other === worker || other.position !== board.notation);
    const isWorthHelp = ({ board, aim }: Task) =>
      aim !== "glance" && seedsInPlay(board) > LARGE * this.#mostSeeds;
    const open = this.#tasks().filter(
      (task) => this.#isOpen(task) && (worker.ask === ask || isWorthHelp(task)),
    );
    const task = open.find(isOwn);
    const earlier = open.find(
      ({ board, aim }) => board.notation === worker.position && aim === task?.aim,
    );
    worker.position = (earlier ?? task)?.board.notation;
    return earlier ?? task;
  }

  #isOpen({ board, aim }: Task): boolean {
    const value = this.values.valueOf(board);
    if (aim === "glance") return !value;
    if (seedsInPlay(board) > this.#mostSeeds) return false;
    if (aim === "line")
      return Boolean(value?.exact && board.turn && !this.values.bestLineFrom(board));
    return !(aim === "winner" ? hasWinner(value) : value?.exact);
  }

  async #carryOut({ board, aim }: Task, worker: Lane): Promise<void> {
    const { values } = this;
    const [position, name] = [board.notation, nameOf({ board, aim })];
    const spent = this.#spent.get(name) ?? 0;
    const ms =
      aim === "glance" && seedsInPlay(board) > this.#mostSeeds
        ? 0
        : spent || aim === "winner"
          ? SLICE_MS
          : GLANCE_MS;
    const proved = this.#boards.flatMap((each): [string, number][] => {
      const value = each.turn && values.valueOf(each);
      return value?.exact ? [[each.notation, value.margin]] : [];
    });
    worker.isBusy = true;
    const wants = { wantsWinner: aim === "winner", wantsLine: aim === "line" };
    const answer = await worker.ask({ position, variant: values.variant, ms, proved, ...wants });
    worker.isBusy = false;
    if (answer) {
      this.#spent.set(name, spent + ms);
      if (spent > PATIENCE_MS && !(aim === "line" ? answer.line : answer.exact))
        this.#mostSeeds = Math.min(this.#mostSeeds, seedsInPlay(board) - 1);
      values.note(board, answer);
      this.#keepSoon();
    } else if (worker.ask === ask) this.state.value = "no-solver";
    else this.#workers.pop();
    this.#dispatch();
  }

  #keepSoon(): void {
    this.#keeping ??= setTimeout(() => this.#keep(), KEEP_MS);
  }

  readonly #keep = () => {
    if (this.#keeping) this.values.keep();
    clearTimeout(this.#keeping);
    this.#keeping = undefined;
  };
}

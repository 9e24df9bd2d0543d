/**
 * The browser's local storage, made safe: what cannot be written is kept in memory until the
 * page closes, and what cannot be read counts as absent.
 */

import { type GenericSchema, safeParse } from "valibot";

const PREFIX = "mancala.";
const unwritten = new Map<string, string>();

function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

export function read<T>(name: string, shape: GenericSchema<unknown, T>): T | undefined {
  return attempt(() => {
    const json = unwritten.get(name) ?? localStorage.getItem(PREFIX + name);
    const parsed = safeParse(shape, JSON.parse(json ?? "null"));
    return parsed.success ? parsed.output : undefined;
  });
}

export function write(name: string, value: unknown): void {
  const json = JSON.stringify(value);
  try {
    localStorage.setItem(PREFIX + name, json);
    unwritten.delete(name);
  } catch {
    unwritten.set(name, json);
  }
}

export function remove(name: string): void {
  unwritten.delete(name);
  attempt(() => localStorage.removeItem(PREFIX + name));
}

/** The names of everything stored. */
export function names(): string[] {
  const stored = (attempt(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
  return [...new Set([...stored, ...unwritten.keys()])];
}

/** Calls `changed` whenever another tab writes `name`, until `signal` aborts. */
export function watch(name: string, changed: () => void, signal: AbortSignal): void {
  addEventListener("storage", ({ key }) => key === PREFIX + name && changed(), { signal });
}

/** False while a reload would lose something. */
export function isAllWritten(): boolean {
  return unwritten.size === 0;
}

import { signal } from "@preact/signals";

/** What the game is waiting for from this player, for the tab's title and icon. */
export const calling = signal<string | null>(null);

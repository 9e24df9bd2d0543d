/**
 * The other downloads, whose parts a tournament uses too. Plain imports would have the build split
 * them into more files, at a cost to the first load.
 */

export let clocks: typeof import("../../play/clock/later-pages-clocks");
export let shared: typeof import("../../later-pages");

/** Must be done before any screen is drawn. */
export async function borrow(): Promise<void> {
  [clocks, shared] = await Promise.all([
    import("../../play/clock/later-pages-clocks"),
    import("../../later-pages"),
  ]);
}

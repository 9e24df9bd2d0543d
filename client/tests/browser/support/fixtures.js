import { test as base, expect } from "@playwright/test";
import { record, TOAST } from "./glimpses.js";
import { prefer } from "./saved.js";
import { Server } from "./server.js";

export { expect };

/** A phone on which seeds fly and sound as usual. Others play fast and silently, with reduced motion. */
export const ANIMATED = { preferences: null, reducedMotion: "no-preference" };
/** A phone that installs the game for use offline. Others are spared the download. */
export const INSTALLING = { serviceWorkers: "allow" };

export const test = base.extend({
  serverFlags: [[], { option: true }],

  server: async ({ serverFlags }, use) => {
    const server = await new Server(serverFlags).start();
    await use(server);
    await server.remove();
  },

  /** Opens a page in a browser of its own, as another person would. No page may throw. */
  newPhone: async ({ browser, viewport }, use) => {
    const contexts = [];
    const errors = [];
    await use(async ({ preferences = { speed: "fast", sound: false }, ...options } = {}) => {
      const context = await browser.newContext({ viewport, reducedMotion: "reduce", ...options });
      context.on("weberror", (error) => errors.push(error.error()));
      contexts.push(context);
      await record(context, TOAST, { visibilityProperty: true });
      if (preferences) await prefer(context, preferences);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors).toEqual([]);
  },

  page: async ({ newPhone }, use) => use(await newPhone()),
});

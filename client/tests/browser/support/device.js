/** What happens to a phone, beyond the page's control. */

/** Waits until the game has been kept for use with no network. */
export const installed = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/** A headless page is always in view, so it is only told otherwise. */
export function setHidden(page, hidden) {
  return page.evaluate((hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

export const leave = (page) => setHidden(page, true);
export const comeBack = (page) => setHidden(page, false);

/**
 * Stops an installed clock where it stands, and fires no timer. By itself `pauseAt` needs a moment
 * that is still ahead when the call arrives.
 */
export async function stopTime({ clock }) {
  const now = Date.now();
  await clock.setFixedTime(now);
  await clock.pauseAt(now);
  await clock.setSystemTime(now);
}

/** Puts a page's sockets on a network that can fail. Call it before the page opens. */
export async function networkOf(page) {
  const sockets = [];
  let down = false;
  await page.route(/\/api\//, (request) => (down ? request.abort() : request.continue()));
  await page.routeWebSocket(/socket$/, (near) => {
    if (down) return near.close();
    const socket = { near, far: near.connectToServer(), dead: false, held: [] };
    near.onMessage((message) => socket.dead || socket.far.send(message));
    socket.far.onMessage((message) =>
      socket.dead ? socket.held.push(message) : near.send(message),
    );
    sockets.push(socket);
  });
  return {
    /** The open sockets go silent both ways, and neither end is told. */
    die() {
      for (const socket of sockets) socket.dead = true;
    },
    /** The page gets the first message that it missed, as one that lay in the phone's buffer. */
    deliverOne() {
      const { near, held } = sockets.at(-1);
      near.send(held.shift());
    },
    /** Closes the sockets, and lets no new socket or request through. */
    async cut() {
      down = true;
      await Promise.all(sockets.flatMap(({ near, far }) => [near.close(), far.close()]));
    },
    mend() {
      down = false;
    },
  };
}

/**
 * Delays a page's sockets by `ms` each way, and keeps their order. Call it before the page opens.
 */
export function slowLineOf(page, ms) {
  return page.routeWebSocket(/socket$/, (near) => {
    const far = near.connectToServer();
    near.onMessage((message) => setTimeout(() => far.send(message), ms));
    far.onMessage((message) => setTimeout(() => near.send(message), ms));
  });
}

/** The items of one kind, such as `seat`, that a page's browser has stored. */
export function stored(page, kind) {
  return page.evaluate(
    (prefix) =>
      Object.keys(localStorage)
        .filter((name) => name.startsWith(prefix))
        .map((name) => JSON.parse(localStorage[name])),
    `mancala.${kind}.`,
  );
}

/**
 * The service worker. It keeps each release whole, in a cache of its own.
 *
 * Every file in `assets/` is named by its contents, so it may come from any release's cache. That
 * lets a tab finish its game on one release after another tab has moved to the next.
 */

declare const self: ServiceWorkerGlobalScope & {
  /** The build puts the files that a game needs here. */
  __WB_MANIFEST: { url: string; revision: string | null }[];
};

const RELEASES_KEPT = 3;
const PAGE = "index.html";
const LOGO = "icon.svg";
const NOT_THE_PAGE = /\/api\/|\/(healthz|readyz)$|\.(png|jpg)$/;

const files = self.__WB_MANIFEST;
const { scope } = self.registration;
/** The page names the script that names all the rest, so it changes whenever anything does. */
const release = `${scope} ${files.find(({ url }) => url === PAGE)?.revision}`;

self.addEventListener("install", (event) => event.waitUntil(keepRelease()));
self.addEventListener("message", () => self.skipWaiting());
self.addEventListener("activate", (event) =>
  event.waitUntil(self.clients.claim().then(dropOldReleases)),
);
self.addEventListener("fetch", (event) => {
  const { mode, url } = event.request;
  if (url.startsWith(`${scope}assets/`)) {
    event.respondWith(asset(url));
  } else if (mode === "navigate" && !NOT_THE_PAGE.test(new URL(url).pathname)) {
    event.respondWith(ofThisRelease(PAGE, event.request));
  } else if (url === scope + LOGO) {
    event.respondWith(ofThisRelease(LOGO, event.request));
  }
});

async function ofThisRelease(name: string, request: Request): Promise<Response> {
  const kept = caches.match(name, { cacheName: release, ignoreVary: true });
  return (await kept.catch(() => undefined)) ?? fetch(request);
}

async function keepRelease(): Promise<void> {
  const cache = await caches.open(release);
  // When only this worker is new, the cache is the one in use, which a failed download must not cost.
  if (await holdsRelease(cache)) return;
  try {
    await cache.addAll(files.map(({ url }) => url));
    // While nodes are upgraded one by one, an older one may have answered with its own page.
    if (!(await holdsRelease(cache))) throw new Error("The page is of another release.");
  } catch (error) {
    await caches.delete(release);
    throw error;
  }
}

/** Files are added all together or not at all, so the right page vouches for the rest. */
async function holdsRelease(cache: Cache): Promise<boolean> {
  const page = await (await cache.match(PAGE))?.text();
  const named = page?.match(/assets\/[\w.-]+/g);
  return named?.every((name) => files.some(({ url }) => url === name)) ?? false;
}

async function dropOldReleases(): Promise<void> {
  const others = (await caches.keys()).filter(
    (name) => name.startsWith(`${scope} `) && name !== release,
  );
  await Promise.all(others.slice(0, 1 - RELEASES_KEPT).map((name) => caches.delete(name)));
}

/** A file that was left out of the first download is kept from when it is first asked for. */
async function asset(url: string): Promise<Response> {
  const kept = await caches.match(url, { ignoreVary: true }).catch(() => undefined);
  if (kept) return kept;
  const response = await fetch(url);
  if (response.ok) await keep(url, response.clone());
  return response;
}

async function keep(url: string, response: Response): Promise<void> {
  try {
    await (await caches.open(release)).put(url, response);
  } catch {
    // Storage is full or blocked, and the file is still good for now.
  }
}

export {};

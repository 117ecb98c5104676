// Offline play. The network comes first, so that a visit never runs an old client while there is a new one.

const cacheName = `tickade ${location.pathname}`;
const patienceMs = 3000;
const files = [
  "./",
  "address.js",
  "dom.js",
  "engine.js",
  "files.js",
  "gamepads.js",
  "icon-192.png",
  "icon.svg",
  "keyboard.js",
  "main.js",
  "manifest.json",
  "pad.js",
  "page.css",
  "page.js",
  "picture.js",
  "room.js",
  "services.js",
  "sound.js",
  "stage.css",
  "storage.js",
  "tickade.wasm",
  "touch.css",
  "touch.js",
].map((file) => new URL(file, location.href).href);

/**
 * The types of a service worker clash with those of a page, so the little that is used is declared here.
 * @typedef {Event & {request: Request, waitUntil(work: Promise<unknown>): void, respondWith(reply: Promise<Response>): void}} WorkerEvent
 * @typedef {{addEventListener(type: string, listener: (event: WorkerEvent) => void): void, skipWaiting(): Promise<void>}} Worker
 */
const worker = /** @type {Worker} */ (/** @type {unknown} */ (self));

worker.addEventListener("install", (event) => {
  event.waitUntil(
    caches
      .open(cacheName)
      .then((cache) => cache.addAll(files))
      .then(() => worker.skipWaiting()),
  );
});

worker.addEventListener("fetch", (event) => {
  const file = event.request.url.replace(/(index\.html)?([?#].*)?$/, "");
  if (event.request.method === "GET" && files.includes(file)) event.respondWith(freshOrKept(file));
});

/** @param {string} file */
async function freshOrKept(file) {
  const cache = await caches.open(cacheName);
  const kept = await cache.match(file);
  const fresh = fetch(file, { cache: "no-cache" }).then((response) => {
    if (!response.ok) return kept ?? response;
    cache.put(file, response.clone()).catch(() => {});
    return response;
  });
  if (!kept) return fresh;
  return Promise.race([
    fresh.catch(() => kept),
    new Promise((resolve) => setTimeout(resolve, patienceMs, kept)),
  ]);
}

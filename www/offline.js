// The service worker. It asks the network first, so a page is never stale, and answers from its copy of the
// site only when the network fails.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Several copies of the site may share an origin.
const CACHE = `maze-escape ${worker.registration.scope}`;
const STYLES = ["theme", "controls", "icons", "layout", "panels", "dialogs", "print"];
const FILES = [
  "./",
  "boot.js",
  "page.js",
  "page_bg.wasm",
  "manifest.webmanifest",
  "icons/icon.svg",
  "icons/icon-192.png",
  ...STYLES.map((name) => `styles/${name}.css`),
];

/** `addAll` stores all or nothing, so the copy is never a mix of two releases. */
async function copySite() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  try {
    return await fetch(request, { cache: "no-cache" });
  } catch {
    const copy = await caches.match(request.mode === "navigate" ? "./" : request, { cacheName: CACHE });
    return copy ?? Response.error();
  }
}

worker.addEventListener("install", (event) => event.waitUntil(copySite().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") {
    event.respondWith(answer(event.request));
  }
  if (event.request.mode === "navigate") {
    event.waitUntil(copySite().catch(() => undefined));
  }
});

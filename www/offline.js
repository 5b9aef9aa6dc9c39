// The service worker. It stores each release of the site whole, in a cache of its own, and ties each page to one
// of them, so that no page mixes the files of two. A visit gets the host's release if that arrives in time, and
// otherwise the one stored last.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const PATIENCE_MS = 2000;
const SCOPE = worker.registration.scope;
/** Several copies of the site may share an origin, so the name of each cache begins with this. */
const PREFIX = `maze-escape ${SCOPE}`;
/** The cache that names the release of each page and worker, by its id, and of `NEWEST`. */
const TIES = `${PREFIX} ties`;
const NEWEST = "newest";
/** By its name, because not every host serves it for the folder. */
const PAGE = "index.html";

/** @typedef {{ name: string, body: ArrayBuffer, headers: Headers }} SiteFile */

/** @param {string} id */
const releaseOf = async (id) => (await caches.match(`?${id}`, { cacheName: TIES }))?.text();

/** @param {string} id @param {string} release */
const tie = async (id, release) => (await caches.open(TIES)).put(`?${id}`, new Response(release));

/** Keeps a release from being deleted between being chosen and being tied. @template T @param {() => Promise<T>} work */
const exclusively = (work) => navigator.locks.request(PREFIX, work);

/** @param {string} name @returns {Promise<SiteFile>} */
async function download(name) {
  const response = await fetch(name, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  const headers = new Headers(response.headers);
  // A cache would answer only requests like this one, or with `Vary: *` refuse the file.
  headers.delete("vary");
  // The browser would otherwise hand the file on from one page to the next, without asking here.
  headers.set("cache-control", "no-cache");
  return { name, headers, body: await response.arrayBuffer() };
}

/** @param {SiteFile[]} files */
async function digest(files) {
  const bytes = await new Blob(files.flatMap(({ name, body }) => [name, body])).arrayBuffer();
  return new BigUint64Array(await crypto.subtle.digest("SHA-256", bytes))[0].toString(36);
}

/** @param {string} release @param {SiteFile[]} files */
async function store(release, files) {
  const cache = await caches.open(release);
  // Each response is made anew, because one that was redirected may not answer a navigation.
  await Promise.all(files.map(({ name, body, headers }) => cache.put(name, new Response(body, { headers }))));
  await tie(NEWEST, release);
}

async function deleteUnused() {
  const ties = await caches.open(TIES);
  const used = new Set([TIES]);
  for (const key of await ties.keys()) {
    const id = new URL(key.url).search.slice(1);
    if (id === NEWEST || (await worker.clients.get(id))) used.add((await releaseOf(id)) ?? TIES);
    else await ties.delete(key);
  }
  for (const name of await caches.keys()) {
    if (`${name} `.startsWith(`${PREFIX} `) && !used.has(name)) await caches.delete(name);
  }
}

/**
 * Stores the host's release. Throws if the host is failing, and gives false if it is well but what it holds
 * cannot be stored: another site has taken the folder, or storage is full.
 */
async function update() {
  // Unanswered requests must not use up the few connections that a browser opens to a host.
  const list = await fetch("files.json", { cache: "no-store", signal: AbortSignal.timeout(30_000) });
  if (list.status >= 500) throw new Error(`files.json: ${list.status}`);
  const names = await list.json().catch(() => undefined);
  if (!Array.isArray(names)) return false;

  const downloadAssets = () => Promise.all(names.filter((name) => name !== PAGE).map(download));
  const assets = await downloadAssets();
  const files = [...assets, await download(PAGE)];
  const release = `${PREFIX} ${await digest(files)}`;
  const isNew = release !== (await releaseOf(NEWEST));
  // The page is left out, because some hosts write something new into it each time.
  if (isNew && (await digest(await downloadAssets())) !== (await digest(assets))) {
    throw new Error("A release was published during the download.");
  }
  return exclusively(async () => {
    await deleteUnused();
    if (isNew) await store(release, files);
    return true;
  }).catch(() => false);
}

/** @param {string} id */
function tieToNewest(id) {
  return exclusively(async () => {
    const release = await releaseOf(NEWEST);
    // With storage full the page goes untied, and gets its files from here only when the host fails.
    if (release) await tie(id, release).catch(() => undefined);
    return release;
  });
}

/** @param {FetchEvent} event */
async function answerVisit(event) {
  const fromHost = update().then((isStored) => (isStored ? undefined : fetch(event.request))).catch(() => undefined);
  // A slow download goes on, for the next visit.
  event.waitUntil(fromHost);
  /** @type {Response | undefined} */
  const response = await Promise.race([fromHost, new Promise((late) => setTimeout(late, PATIENCE_MS))]);
  if (response?.ok) return response;
  const release = await tieToNewest(event.resultingClientId).catch(() => undefined);
  return (release && (await caches.match(PAGE, { cacheName: release }))) || fetch(event.request);
}

/** @param {FetchEvent} event */
async function answerFile({ request, clientId, resultingClientId }) {
  const release = await releaseOf(clientId);
  // A worker belongs to the release of the page that starts it.
  if (release && resultingClientId) await tie(resultingClientId, release).catch(() => undefined);
  const storedIn = (/** @type {string | undefined} */ cacheName) => cacheName && caches.match(request, { cacheName, ignoreSearch: true });
  const stored = await storedIn(release);
  if (stored) return stored;
  const response = await fetch(request, { cache: "no-cache" }).catch(() => Response.error());
  const hasFailed = response.type === "error" || response.status >= 500;
  return (hasFailed && !release && (await storedIn(await releaseOf(NEWEST)))) || response;
}

/** The page of a first visit came from the host, and may yet ask for more files. */
async function adoptOpenPages() {
  const clients = await worker.clients.matchAll({ includeUncontrolled: true, type: "all" });
  for (const { id } of clients) {
    if (!(await releaseOf(id))) await tieToNewest(id);
  }
  await worker.clients.claim();
}

worker.addEventListener("install", (event) => event.waitUntil(update().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(adoptOpenPages()));
worker.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  if (method !== "GET" || !url.startsWith(SCOPE)) return;
  if (mode !== "navigate" || url === `${SCOPE}runner/frame.html`) event.respondWith(answerFile(event));
  else if (/^(index(\.html)?)?([?#]|$)/.test(url.slice(SCOPE.length))) event.respondWith(answerVisit(event));
});

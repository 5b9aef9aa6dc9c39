// Pyodide's files. They are no part of a release, which every visitor stores, and so have a cache of their own.

/** @typedef {Record<string, Blob>} Files By name. */
/** @typedef {{ folder: string, sizes: Record<string, number>, tracer: Record<string, string> }} Listing See scripts/add-pyodide.mjs. */

const SITE = new URL("..", import.meta.url);
const CACHE = `maze-escape-python ${SITE}`;
const NOT_BUILT = "This copy of the site was built without Python, so it cannot run programs. “Check my output” still works.";
const NOT_FETCHED = "Python did not arrive. Check the connection, then try again.";

/** @param {string | URL} address */
export async function download(address) {
  const response = await fetch(new URL(address, import.meta.url)).catch(() => undefined);
  if (!response?.ok) throw new Error(NOT_FETCHED);
  return response;
}

/** There is none over plain HTTP, or where storage is blocked. Python then works, but not offline. */
async function openCache() {
  try {
    return await caches.open(CACHE);
  } catch {
    return undefined;
  }
}

/**
 * @param {(share: number) => void} report Told of the progress of a download.
 * @returns {Promise<{ files: Files, tracer: Listing["tracer"] }>}
 */
export async function pyodideFiles(report) {
  /** @type {Listing | null} */
  const listing = await (await download("pyodide.json")).json();
  if (!listing) throw new Error(NOT_BUILT);
  const folder = new URL(listing.folder, SITE);
  const total = Object.values(listing.sizes).reduce((sum, size) => sum + size);
  const cache = await openCache();
  let arrived = 0;

  /** @param {URL} address @param {number} size */
  async function fetchAndStore(address, size) {
    const counter = new TransformStream({
      transform(chunk, stream) {
        arrived += chunk.length;
        report(arrived / total);
        stream.enqueue(chunk);
      },
    });
    const file = await new Response((await download(address)).body?.pipeThrough(counter)).blob().catch(() => undefined);
    // A host's page for a missing file must not be stored for good.
    if (file?.size !== size) throw new Error(NOT_FETCHED);
    await cache?.put(address, new Response(file)).catch(() => undefined);
    return file;
  }

  const files = await Promise.all(Object.entries(listing.sizes).map(async ([name, size]) => {
    const address = new URL(name, folder);
    return [name, (await (await cache?.match(address))?.blob()) ?? (await fetchAndStore(address, size))];
  }));
  for (const request of (await cache?.keys()) ?? []) {
    if (!request.url.startsWith(folder.href)) await cache?.delete(request);
  }
  return { files: Object.fromEntries(files), tracer: listing.tracer };
}

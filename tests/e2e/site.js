// A plain static host that serves dist/ from a subfolder.
import fs from "node:fs/promises";
import http from "node:http";
import path from "node:path";
import { fileURLToPath } from "node:url";

const DIST = fileURLToPath(new URL("../../dist/", import.meta.url));
const FOLDER = "/course/mazes/";
/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};

/** @typedef {(name: string, response: http.ServerResponse) => unknown} Quirk */

/**
 * Files in `overrides`, by name, are served in place of the built ones. Each of `quirks` sees a request first,
 * and may set headers, or return true to take the answer upon itself. The folder's own name is "".
 */
export async function serve(dist = DIST) {
  /** @type {Map<string, string>} */
  const overrides = new Map();
  /** @type {Set<Quirk>} */
  const quirks = new Set();
  const server = http.createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://127.0.0.1");
    for (const quirk of quirks) if ((await quirk(pathname.slice(FOLDER.length), response)) === true) return;
    const name = pathname.slice(FOLDER.length) || "index.html";
    const body = overrides.get(name) ?? (await fs.readFile(path.join(dist, name)).catch(() => undefined));
    const isFound = pathname.startsWith(FOLDER) && body !== undefined;
    // As on GitHub Pages, which lets browsers keep a file for ten minutes.
    const headers = { "content-type": TYPES[path.extname(name)] ?? "text/plain", "cache-control": "max-age=600" };
    response.writeHead(isFound ? 200 : 404, headers).end(isFound ? body : "");
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url: `http://127.0.0.1:${port}${FOLDER}`, overrides, quirks, stop };
}

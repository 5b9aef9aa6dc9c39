// One Python, in the sandbox. Given the tracer, it starts afresh and answers with a copy of its memory. Given that copy,
// it runs one program, and sends the recording in batches of text, and then null.

/** @typedef {import("./pyodide-files.js").Files} Files */
/** @typedef {{ files: Files, tracer?: Record<string, string>, memory?: Blob }} Parcel */

const MOST_BYTES = 512 << 20;
const PAGE_BYTES = 1 << 16;
/** Pyodide wants an address for its files. Nothing is there, and nothing can be asked for. */
const NOWHERE = "file:///";

/** Python takes a refusal as a MemoryError. */
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > MOST_BYTES) throw new RangeError("Out of memory");
    return grow.call(this, pages);
  };
}

/** @param {Blob} file */
const load = (file) => import(URL.createObjectURL(new Blob([file], { type: "text/javascript" })));

/** @param {Parcel} parcel */
async function start({ files, memory }) {
  globalThis.fetch = async (address) =>
    new Response(files[String(address).slice(NOWHERE.length)], { headers: { "content-type": "application/wasm" } });
  /** @type {typeof import("pyodide")} */
  const { loadPyodide } = await load(files["pyodide.mjs"]);
  return loadPyodide({
    createPyodideModule: (await load(files["pyodide.asm.mjs"])).default,
    lockFileContents: await files["pyodide-lock.json"].text(),
    indexURL: NOWHERE,
    packageBaseUrl: NOWHERE,
    jsglobals: {},
    ...(memory ? { _loadSnapshot: memory.arrayBuffer() } : { _makeSnapshot: true }),
  });
}

/** @param {Parcel} parcel @param {MessagePort} port */
async function serve(parcel, port) {
  limitMemory();
  const python = await start(parcel);
  if (parcel.tracer) {
    python.FS.mkdirTree("/tmp/_tracer");
    for (const [name, source] of Object.entries(parcel.tracer)) python.FS.writeFile(`/tmp/_tracer/${name}`, source);
    python.runPython("import sys; sys.path.append('/tmp'); import _tracer; sys.path.pop()");
    return port.postMessage(new Blob([/** @type {Uint8Array<ArrayBuffer>} */ (python.makeMemorySnapshot())]));
  }
  const { run } = python.pyimport("_tracer");
  port.onmessage = ({ data: { settings, maze } }) => {
    try {
      run(settings, python.toPy(maze), (/** @type {string | undefined} */ batch) => port.postMessage(batch ?? null));
    } catch {
      // The browser's stack has overflowed, or the program has ended Python.
      port.postMessage(false);
    }
  };
  port.postMessage(new Blob());
}

addEventListener("message", ({ data, ports: [port] }) => {
  serve(data, port).catch((error) => port.postMessage(String(error)));
}, { once: true });

// Runs Python programs for the page: see `Runner` in src/program/runner.rs. Python is started once, and its memory is
// copied before it has seen any program. Each run then gets a new worker with that copy, so nothing outlives a run.
import { download, pyodideFiles } from "./pyodide-files.js";
import { Sandbox } from "./sandbox.js";

/** @typedef {import("./sandbox.js").Sandboxed} Sandboxed */

/** A worker takes half a second to start, and a program that needs an argument is run twice. */
const SPARES = 2;
const START_MS = 120_000;
/** The tracer ends a run itself, with its line. This much later, it cannot. */
const GRACE_MS = 1500;
/** A flood of empty messages must come to the limit too. */
const LEAST_BATCH = 1000;

/** @type {Promise<() => Promise<Sandboxed>> | undefined} */
let starter;
/** @type {Promise<Sandboxed>[]} The workers for the next runs. */
const spares = [];
/** @type {((why: string) => void) | undefined} */
let endRun;

/** @param {unknown} readiness A `Readiness`. */
const report = (readiness) => dispatchEvent(new CustomEvent("readiness", { detail: JSON.stringify(readiness) }));

/** The first message of a worker that has run no program yet. @param {Sandboxed} worker @returns {Promise<Blob>} */
function started(worker) {
  return new Promise((succeed, reject) => {
    const fail = (/** @type {string} */ why) => {
      worker.end();
      reject(new Error(`Python could not start in this browser. (${why})`));
    };
    const timer = setTimeout(fail, START_MS, "It did not answer.");
    worker.port.onmessage = ({ data }) => {
      clearTimeout(timer);
      if (data instanceof Blob) succeed(data);
      else fail(data);
    };
  });
}

async function makeStarter() {
  report("starting");
  let percent = -1;
  const { files, tracer } = await pyodideFiles((share) => {
    if (Math.floor(100 * share) > percent) report({ fetching: (percent = Math.floor(100 * share)) });
  });
  report("starting");
  const script = await (await download("python-worker.js")).text();
  const sandbox = await Sandbox.open();
  const first = sandbox.spawn(script, { files, tracer });
  const memory = await started(first);
  first.end();
  return async () => {
    const worker = sandbox.spawn(script, { files, memory });
    await started(worker);
    return worker;
  };
}

/** They start in turn, so that the first is not slowed. */
export function prepare() {
  while (spares.length < SPARES) {
    const ready = Promise.all([(starter ??= makeStarter()), spares.at(-1)]);
    const spare = ready.then(([start]) => start());
    spares.push(spare);
    spare.then(() => report("ready"), (error) => {
      if (!spares.includes(spare)) return;
      starter = undefined;
      spares.length = 0;
      report({ unavailable: error.message });
    });
  }
}

export function stop() {
  const isRunning = endRun !== undefined;
  endRun?.("stopped");
  return isRunning;
}

/**
 * Ends the run before it, if that is still going.
 * @param {string} settings A `Launch`, as JSON.
 * @param {Uint8Array} maze
 * @returns {Promise<string[]>} The batches of a `Recording`.
 */
export function run(settings, maze) {
  /** @type {{ seconds: number, mostCharacters: number }} */
  const { seconds, mostCharacters } = JSON.parse(settings);
  stop();
  return new Promise((finish, fail) => {
    /** @type {string[]} */
    const batches = [];
    let room = mostCharacters;
    let release = () => {};
    /** @param {string} [ending] */
    const end = (ending) => {
      endRun = undefined;
      release();
      finish(ending ? [...batches, JSON.stringify([{ end: { how: ending } }])] : batches);
    };
    endRun = end;
    if (spares.length === 0) prepare();
    spares[0].then((worker) => {
      if (endRun !== end) return;
      spares.shift();
      const watchdog = setTimeout(end, 1000 * seconds + GRACE_MS, "out-of-time");
      release = () => {
        clearTimeout(watchdog);
        worker.end();
        // Only now, since starting one would slow the run.
        prepare();
      };
      worker.port.onmessage = ({ data }) => {
        if (typeof data !== "string") return end(data === null ? undefined : "broke-down");
        room -= Math.max(data.length, LEAST_BATCH);
        if (room < 0) end("broke-down");
        else batches.push(data);
      };
      worker.port.postMessage({ settings, maze });
    }, (error) => {
      if (endRun === end) endRun = undefined;
      fail(error);
    });
  });
}

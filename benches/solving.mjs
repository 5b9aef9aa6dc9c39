// Measures the package in pkg/ and prints Markdown tables. It fails if an answer is wrong.
//
// Usage: node benches/solving.mjs [COLLECTION [FEWEST_MOVES [HARD_COLLECTION...]]]
//   COLLECTION    a file of Sokoban levels, such as Microban
//   FEWEST_MOVES  a TSV file with a header, then a level's number (from 1) and its fewest moves on each line
//   HARD_COLLECTION  more levels, such as XSokoban, for which any way will do
import assert from "node:assert/strict";
import fs from "node:fs";

import { Game, Maze, Solver, initSync } from "../pkg/maze_escape.js";
import { anyWayTable, fewestMovesTable } from "./boxes.mjs";
import { generated, withoutComments } from "./mazes.mjs";
import { count, figure, median, printTable, time } from "./measure.mjs";

/** @typedef {import("../pkg/maze_escape.js").Cell} Cell */

const RUNS = 7;
const NO_LIMIT = { timeLimitMs: Infinity };

/** From the recursive backtracker. @param {number} side */
const mazeText = (side) => generated({ rows: side, cols: side, seed: 1 });

/** @param {Maze} maze @param {Cell} [start] */
function fewestMoves(maze, start) {
  const outcome = maze.shortest(start, NO_LIMIT);
  assert(outcome.status === "escaped");
  return outcome.moves.length;
}

/** Places the person at points along the way out, so that the paths have known lengths. */
function placingAgain() {
  const lengths = [10, 100, 1000, 10_000];
  const rows = [1001, 2001].map((side) => {
    const maze = Maze.parse(mazeText(side));
    const way = maze.shortest();
    const { start } = maze.info();
    assert(way.status === "escaped" && start);
    const times = lengths.map((length) => {
      const before = way.moves.slice(0, -length);
      const made = (/** @type {string} */ letter) => before.split(letter).length - 1;
      const cell = { row: start.row + made("D") - made("U"), col: start.col + made("R") - made("L") };
      const runs = Array.from({ length: 1001 }, () => time(() => fewestMoves(maze, cell)));
      assert(runs.every(({ result }) => result === length));
      return `${figure(1000 * median(runs.map(({ ms }) => ms)))} µs`;
    });
    maze.free();
    return [`${side}×${side}, perfect`, ...times];
  });
  printTable("Placing the person again", ["Maze", ...lengths.map((moves) => `${count(moves)} moves`)], rows);
}

function reading() {
  // The engine optimises the reader only once it has run a while, which would count against the first rows.
  const warmUp = withoutComments(mazeText(1001));
  for (let run = 0; run < 20; run++) Maze.parse(warmUp).free();
  const rows = [1001, 3163].flatMap((side) => {
    const text = mazeText(side);
    return Object.entries({ "maze format": text, "plain grid": withoutComments(text) }).map(
      ([kind, file]) => {
        const bytes = new TextEncoder().encode(file);
        const runs = Array.from({ length: RUNS }, () => {
          const { ms, result: maze } = time(() => Maze.parse(bytes));
          assert.equal(maze.info().rows, side);
          maze.free();
          return ms;
        });
        return [
          `${side}×${side}, ${kind}`,
          `${figure(median(runs))} ms`,
          `${figure((1e6 * median(runs)) / side ** 2)} ns`,
        ];
      },
    );
  });
  printTable("Reading a file", ["File", "Time", "A cell"], rows);
}

/** With the exit moved into a corner of the wall, the recursion enters and leaves each of a maze's two million open cells. */
function seeking() {
  const steps = 4_000_000;
  const maze = Maze.parse(
    mazeText(2003)
      .replace(/^([^;\n]*)E/m, "$1.")
      .replace(/^#/m, "E"),
  );
  const solver = new Solver(maze);
  const seek = (/** @type {number} */ step) => {
    const { ms, result } = time(() => solver.seek(step, NO_LIMIT));
    assert.equal(result, step);
    return ms;
  };
  const recording = seek(steps);
  const ends = [0, steps, 0, steps, 0, steps].map(seek);
  const scattered = Array.from({ length: 100 }, (_, jump) => seek((jump ** 2 * 1_234_567) % steps));
  const times = [recording, median(scattered), Math.max(...ends, ...scattered)];
  const head = ["Running it first", "Median jump", "Worst jump"];
  printTable(`Seeking in a run of ${count(steps)} steps`, head, [times.map((ms) => `${figure(ms)} ms`)]);
  solver.free();
  maze.free();
}

/** How long the calls take with a limit of 200 ms, in the largest room, bare or with boxes in it. */
function budgets() {
  const side = 4096;
  const budget = { timeLimitMs: 200 };
  const bare = ".".repeat(side);
  const rooms = { bare: [bare, bare], "4 million boxes": [bare, ".$".repeat(side / 2)] };
  const rows = Object.entries(rooms).map(([name, lines]) => {
    const middle = `${lines.join("\n")}\n`.repeat(side / 2 - 1);
    const text = `; maze-escape 1\nS${bare.slice(1)}\n${middle}${bare.slice(1)}E\n`;
    const times = [
      (/** @type {Maze} */ maze) => maze.shortest(undefined, budget),
      (/** @type {Maze} */ maze) => maze.deadEnds(budget),
      (/** @type {Maze} */ maze) => using(new Solver(maze), (solver) => solver.finish(budget)),
      (/** @type {Maze} */ maze) =>
        using(new Game(maze, undefined, { footprints: true }), (game) => game.hint(budget)),
    ].map((call) => using(Maze.parse(text), (maze) => time(() => call(maze)).ms));
    return [name, ...times.map((ms) => `${figure(ms)} ms`)];
  });
  printTable("A limit of 200 ms at 4096×4096", ["Room", "shortest", "deadEnds", "finish", "hint"], rows);
}

/** @template {{ free(): void }} T @template R @param {T} object @param {(object: T) => R} use */
function using(object, use) {
  const result = use(object);
  object.free();
  return result;
}

initSync({ module: fs.readFileSync(new URL("../pkg/maze_escape_bg.wasm", import.meta.url)) });
placingAgain();
reading();
seeking();
budgets();
const [collection, fewest, ...hardCollections] = process.argv.slice(2);
if (collection) {
  fewestMovesTable(collection, fewest);
  anyWayTable([collection, ...hardCollections]);
}

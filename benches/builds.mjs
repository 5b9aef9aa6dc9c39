// Times the same searches in two builds of the package, and prints a Markdown table. It fails if they disagree.
//
// Usage: node benches/builds.mjs OTHER_PACKAGE [COLLECTION [HARD_COLLECTION]]
//   OTHER_PACKAGE  a folder like pkg/, compiled as the page is
//   COLLECTION, HARD_COLLECTION  files of Sokoban levels, such as Microban and XSokoban
import assert from "node:assert/strict";
import fs from "node:fs";
import { pathToFileURL } from "node:url";

import { dice, generated, scatter, symbolsOf, textOf } from "./mazes.mjs";
import { figure, median, printTable, time } from "./measure.mjs";

/** @typedef {typeof import("../pkg/maze_escape.js")} Package */
/** @typedef {import("../pkg/maze_escape.js").Maze} Maze */
/** The files to read, untimed, and the work to time on each.
 * @typedef {[files: (build: Package) => Maze[], work: (maze: Maze, build: Package) => unknown]} Workload */

const WARM_UPS = 2;
const RUNS = 21;

/** @param {URL} folder @returns {Promise<Package>} */
async function load(folder) {
  const build = await import(new URL("maze_escape.js", folder).href);
  build.initSync({ module: fs.readFileSync(new URL("maze_escape_bg.wasm", folder)) });
  return build;
}

const [other, collection, hardCollection] = process.argv.slice(2);
const builds = [await load(new URL("../pkg/", import.meta.url)), await load(pathToFileURL(`${other}/`))];

/** @param {string} text @param {import("../pkg/maze_escape.js").ParseOptions} [options] @returns {Workload[0]} */
const file = (text, options) => (build) => [build.Maze.parse(text, options)];

/** @param {string} path @param {number[]} numbers from 1 @returns {Workload[0]} */
const levels = (path, numbers) => (build) =>
  numbers.map((number) => build.Maze.parse(fs.readFileSync(path), { index: number - 1 }));

/** @param {import("../pkg/maze_escape.js").SolverOptions["algorithm"]} algorithm @returns {Workload[1]} */
const traced = (algorithm) => (maze, build) => {
  const solver = new build.Solver(maze, undefined, { algorithm });
  const outcome = solver.finish();
  solver.free();
  return outcome;
};

/** @type {Workload[1]} */
const shortest = (maze) => maze.shortest();
const braided = generated({ rows: 1001, cols: 1001, loops: 50, seed: 1 });
const withCoins = symbolsOf(generated({ rows: 50, cols: 50, loops: 100, seed: 1 }));
scatter(withCoins, "%".repeat(22), dice(1));

/** @type {Record<string, Workload>} */
const workloads = {
  "Shortest path, 1001×1001": [file(braided), shortest],
  "The same in eight directions": [file(braided, { rules: { moves: "UDLR7913", diagonalCost: Math.SQRT2 } }), shortest],
  "Recursion, traced": [file(generated({ rows: 1001, cols: 1001, seed: 1 })), traced("backtrack")],
  "Breadth-first, traced": [file(braided), traced("bfs")],
  "A*, traced": [file(braided), traced("astar")],
  "Dead ends": [file(braided), (maze) => maze.deadEnds()],
  "22 coins": [file(textOf(withCoins, 50)), shortest],
  "All paths, 5×6": [file(textOf([..."S".padEnd(29, "."), "E"], 6)), (maze) => maze.allPaths().count],
};
if (collection) {
  workloads["Fewest moves, levels 1 to 90"] = [levels(collection, Array.from({ length: 90 }, (_, index) => index + 1)), shortest];
}
if (hardCollection) workloads["Any way, hard levels 1 to 3"] = [levels(hardCollection, [1, 2, 3]), (maze) => maze.anyWay()];

const rows = Object.entries(workloads).map(([name, [read, work]]) => {
  const runs = Array.from({ length: WARM_UPS + RUNS }, () => {
    const [own, others] = builds.map((build) => {
      const mazes = read(build);
      const timed = time(() => mazes.map((maze) => work(maze, build)));
      mazes.forEach((maze) => maze.free());
      return timed;
    });
    assert.deepEqual(others.result, own.result);
    return [own.ms, others.ms, others.ms / own.ms];
  }).slice(WARM_UPS);
  const [own, others, ratio] = [0, 1, 2].map((column) => figure(median(runs.map((run) => run[column]))));
  return [name, `${own} ms`, `${others} ms`, `${ratio}×`];
});
printTable("The page's build against the package's", ["Search", "Package", "Compiled as the page", "Ratio"], rows);

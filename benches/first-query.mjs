// Races the package in pkg/ against other path finders, and prints a Markdown table. It fails if they disagree.
//
// Usage: node benches/first-query.mjs
import assert from "node:assert/strict";
import fs from "node:fs";

import { Maze, initSync } from "../pkg/maze_escape.js";
import { dice, generated, scatter, textOf, withoutComments } from "./mazes.mjs";
import { figure, median, printTable, time } from "./measure.mjs";
import { pathFindingAStar, typedArrayBfs } from "./peers.mjs";

/** @typedef {Partial<import("../pkg/maze_escape.js").GenerateOptions> & { hasDoubleWall?: boolean }} Kind */

const SIDE = 1001;
const MAZES = 11;
const WARM_UPS = 2;
const RUNS = 5;
/** @type {Record<string, Kind>} */
const KINDS = {
  "Backtracker": {},
  "Kruskal": { algorithm: "kruskal" },
  "Prim": { algorithm: "prim" },
  "Backtracker, braided": { loops: 50 },
  "Kruskal, with a double wall": { algorithm: "kruskal", hasDoubleWall: true },
};

/** Without its ends. A double wall moves the rooms off the odd rows and columns. @param {Kind} kind @param {number} seed */
function cellsOf({ hasDoubleWall, ...options }, seed) {
  const side = hasDoubleWall ? SIDE - 2 : SIDE;
  const rows = withoutComments(generated({ ...options, rows: side, cols: side, seed })).replace(/[SE]/g, ".").trimEnd().split("\n");
  const wall = "#".repeat(SIDE);
  return [...(hasDoubleWall ? [wall, ...rows.map((row) => `#${row}#`), wall] : rows).join("")];
}

/** Each contestant's median time for its first query between two random cells. @param {Kind} kind @param {number} seed */
function race(kind, seed) {
  const symbols = cellsOf(kind, seed);
  const ends = scatter(symbols, "SE", dice(Math.imul(seed, 0x9e3779b9)));
  const [start, exit] = ends.map((index) => ({ row: Math.floor(index / SIDE), col: index % SIDE }));
  const grid = { rows: SIDE, cols: SIDE, walls: Uint8Array.from(symbols, (symbol) => Number(symbol === "#")), start, exit };
  const file = new TextEncoder().encode(textOf(symbols, SIDE));
  const runs = Array.from({ length: RUNS }, () => {
    const maze = Maze.parse(file);
    const ours = time(() => maze.shortest());
    maze.free();
    const peers = [pathFindingAStar, typedArrayBfs].map((prepare) => time(prepare(grid)));
    for (const { result } of peers) assert.equal(ours.result.status === "escaped" && ours.result.moves.length, result);
    return [ours, ...peers].map(({ ms }) => ms);
  });
  return [0, 1, 2].map((contestant) => median(runs.map((times) => times[contestant])));
}

initSync({ module: fs.readFileSync(new URL("../pkg/maze_escape_bg.wasm", import.meta.url)) });
for (let seed = 0; seed < WARM_UPS; seed++) race({ hasDoubleWall: seed % 2 === 1 }, 100 + seed);
const rows = Object.entries(KINDS).map(([name, kind]) => {
  const races = Array.from({ length: MAZES }, (_, index) => race(kind, index + 1));
  const against = (/** @type {number} */ peer) => {
    const ratios = races.map((times) => times[peer] / times[0]);
    return [median(ratios), Math.min(...ratios)].map((ratio) => `${figure(ratio)}×`);
  };
  return [name, `${figure(median(races.map(([ms]) => ms)))} ms`, ...against(1), ...against(2)];
});
printTable(
  `First shortest-path query in a ${SIDE}×${SIDE} maze`,
  ["Maze", "Median time", "PathFinding.js A*, median", "Worst", "Typed-array BFS, median", "Worst"],
  rows,
);

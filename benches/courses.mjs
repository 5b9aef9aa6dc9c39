// Measures the package in pkg/ under other rules than the default, and prints Markdown tables. It fails if an
// answer is wrong.
//
// Usage: node benches/courses.mjs
import assert from "node:assert/strict";
import fs from "node:fs";

import { Maze, Solver, initSync } from "../pkg/maze_escape.js";
import { dice, generated, scatter, symbolsOf, textOf } from "./mazes.mjs";
import { count, figure, median, printTable, time } from "./measure.mjs";
import { pathFindingOctile } from "./peers.mjs";

/** @typedef {import("./mazes.mjs").Dice} Dice */

const SIDE = 512;
const QUERIES = 15;
const RUNS = 3;
const OCTILE = { moves: "UDLR7913", cutsCorners: false, diagonalCost: Math.SQRT2 };

/** @param {(row: number, col: number) => boolean} isWall */
const wallsWhere = (isWall) =>
  Uint8Array.from({ length: SIDE * SIDE }, (_, index) => Number(isWall(Math.floor(index / SIDE), index % SIDE)));

/** The kinds of map in the Moving AI benchmarks that a seed can make. @type {Record<string, (roll: Dice) => Uint8Array>} */
const MAPS = {
  "25% scattered blocks": (roll) => wallsWhere(() => roll(4) === 0),
  "Rooms of 32×32": (roll) => {
    const doors = Array.from({ length: 512 }, () => (roll(5) ? 1 + roll(31) : 0));
    const door = (/** @type {number} */ row, /** @type {number} */ col, /** @type {number} */ side) =>
      doors[2 * (16 * (row >> 5) + (col >> 5)) + side] || -1;
    return wallsWhere((row, col) =>
      (row % 32 === 0 && col % 32 !== door(row, col, 0)) || (col % 32 === 0 && row % 32 !== door(row, col, 1)));
  },
  "Corridors 8 wide": (roll) => {
    const small = symbolsOf(generated({ rows: 65, cols: 65, seed: roll(1000) }));
    return wallsWhere((row, col) => small[65 * (row >> 3) + (col >> 3)] === "#");
  },
};

/** Each contestant's median time for one query between two random cells, or `undefined` if no way joins them.
 * They take turns, and each run has a fresh copy of the map. @param {Uint8Array} walls @param {Dice} roll */
function race(walls, roll) {
  const ends = [roll(walls.length), roll(walls.length)];
  if (ends[0] === ends[1] || ends.some((index) => walls[index])) return undefined;
  const [start, exit] = ends.map((index) => ({ row: Math.floor(index / SIDE), col: index % SIDE }));
  const text = textOf(Array.from(walls, (wall, index) => "SE"[ends.indexOf(index)] ?? ".#"[wall]), SIDE);
  const runs = [];
  for (let run = 0; run < RUNS; run++) {
    const maze = Maze.parse(text, { rules: OCTILE });
    const ours = time(() => maze.shortest());
    maze.free();
    if (ours.result.status !== "escaped") return undefined;
    const theirs = time(pathFindingOctile({ rows: SIDE, cols: SIDE, walls, start, exit }));
    assert(Math.abs((ours.result.cost ?? 0) - theirs.result) < 1e-3);
    runs.push([ours.ms, theirs.ms]);
  }
  return { ours: median(runs.map(([ms]) => ms)), theirs: median(runs.map(([, ms]) => ms)) };
}

function eightDirections() {
  const rows = Object.entries(MAPS).map(([name, make]) => {
    const roll = dice(1);
    const walls = make(roll);
    const races = [];
    // The first two only warm both contestants up.
    while (races.length < QUERIES + 2) races.push(...[race(walls, roll)].filter((times) => times !== undefined));
    races.splice(0, 2);
    const [ours, theirs] = [races.map((it) => it.ours), races.map((it) => it.theirs)].map((all) => all.reduce((a, b) => a + b) / QUERIES);
    const ratios = races.map((times) => times.theirs / times.ours);
    return [name, `${figure(ours)} ms`, `${figure(theirs)} ms`, ...[theirs / ours, median(ratios), Math.min(...ratios)].map((ratio) => `${figure(ratio)}×`)];
  });
  printTable(
    "First least-cost query on a 512×512 map, in eight directions",
    ["Map", "Maze Escape, mean", "PathFinding.js A*, mean", "Ratio", "Median ratio", "Worst ratio"],
    rows,
  );
}

function coins() {
  const rows = [12, 20, 30].flatMap((number) => Object.entries({ perfect: 0, braided: 100 }).map(([kind, loops]) => {
    const runs = [1, 2, 3, 4, 5].map((seed) => {
      const roll = dice(seed);
      const symbols = symbolsOf(generated({ rows: 50, cols: 50, seed, loops }));
      scatter(symbols, "%".repeat(number), roll);
      const maze = Maze.parse(textOf(symbols, 50));
      const { ms, result } = time(() => maze.shortest());
      if (number === 12) {
        const solver = new Solver(maze, undefined, { algorithm: "bfs" });
        const slow = solver.finish({ timeLimitMs: Infinity });
        assert(slow.status === "escaped" && result.status === "escaped" && slow.moves.length === result.moves.length);
        solver.free();
      }
      maze.free();
      return { ms, isSolved: result.status === "escaped" };
    });
    const times = runs.map(({ ms }) => ms);
    const solved = runs.filter(({ isSolved }) => isSolved).length;
    return [`${number}, ${kind}`, `${solved} of ${runs.length}`, `${figure(median(times))} ms`, `${figure(Math.max(...times))} ms`];
  }));
  printTable("The best way past every coin in a 50×50 maze", ["Coins", "Solved in 10 s", "Median", "Worst"], rows);
}

function allPaths() {
  const rows = [5, 6, 7].map((side) => {
    const maze = Maze.parse(textOf([..."S".padEnd(side * side - 1, "."), "E"], side));
    const { ms, result } = time(() => maze.allPaths());
    maze.free();
    return [`${side}×${side}`, `${count(result.count)}${result.complete ? "" : ", then gave up"}`, `${figure(ms)} ms`];
  });
  printTable("All paths across an empty square", ["Size", "Paths", "Time"], rows);
}

initSync({ module: fs.readFileSync(new URL("../pkg/maze_escape_bg.wasm", import.meta.url)) });
eightDirections();
coins();
allPaths();

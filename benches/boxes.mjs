// How many levels of a Sokoban collection are solved in time. A wrong answer fails the run.
import assert from "node:assert/strict";
import fs from "node:fs";
import { basename } from "node:path";

import { Game, Maze } from "../pkg/maze_escape.js";
import { printTable } from "./measure.mjs";

const SECONDS = [1, 10];

/**
 * Whether the level is solved in time. A solution must replay, and be as short as the known one.
 * @param {Maze} maze @param {"shortest" | "anyWay"} search @param {number} timeLimitMs @param {number} [known]
 */
function solves(maze, search, timeLimitMs, known) {
  const outcome = maze[search](undefined, { timeLimitMs });
  assert.notEqual(outcome.status, "trapped", "the level is called impossible");
  if (outcome.status === "escaped") {
    const game = new Game(maze);
    const answers = [...outcome.moves].map((move) => game.move(/** @type {"U" | "D" | "L" | "R"} */ (move)));
    assert.deepEqual(answers, [...Array(answers.length - 1).fill("moved"), "escaped"], "the way does not replay");
    assert.equal(answers.length, known || answers.length, "the way has the wrong number of moves");
    game.free();
  }
  return outcome.status === "escaped";
}

/**
 * For each of `SECONDS`, how many levels are solved, and the numbers of the others.
 * @param {string} path @param {"shortest" | "anyWay"} search @param {Map<number, number>} known
 */
function attempts(path, search, known = new Map()) {
  const collection = fs.readFileSync(path);
  const first = Maze.parse(collection);
  const { count } = first.info();
  first.free();
  let unsolved = Array.from({ length: count }, (_, index) => index + 1);
  return SECONDS.map((seconds) => {
    unsolved = unsolved.filter((level) => {
      const maze = Maze.parse(collection, { index: level - 1 });
      try {
        return !solves(maze, search, 1000 * seconds, known.get(level));
      } catch (cause) {
        throw new Error(`level ${level} of ${path}`, { cause });
      } finally {
        maze.free();
      }
    });
    return { seconds, solved: `${count - unsolved.length} of ${count}`, unsolved };
  });
}

/** @param {string} path @param {string} [movesPath] */
export function fewestMovesTable(path, movesPath) {
  const lines = movesPath ? fs.readFileSync(movesPath, "utf8").split("\n").slice(1) : [];
  const known = new Map(lines.map((line) => line.split("\t").map(Number)).map(([level, moves]) => [level, moves]));
  const rows = attempts(path, "shortest", known).map(({ seconds, solved, unsolved }) => [
    `${seconds} s`,
    solved,
    unsolved.join(", ") || "none",
  ]);
  printTable(`Fewest moves in ${basename(path)}`, ["Time a level", "Solved", "Given up"], rows);
}

/** @param {string[]} paths */
export function anyWayTable(paths) {
  const rows = paths.map((path) => [basename(path), ...attempts(path, "anyWay").map(({ solved }) => solved)]);
  printTable("Any way through box levels", ["Collection", ...SECONDS.map((seconds) => `In ${seconds} s a level`)], rows);
}

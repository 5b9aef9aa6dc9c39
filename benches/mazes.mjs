// Seeded mazes for the benchmarks, as text.
import { Maze } from "../pkg/maze_escape.js";

/** @typedef {(below: number) => number} Dice */

/** @param {number} seed @returns {Dice} */
export function dice(seed) {
  return (below) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * below);
  };
}

/** In the maze format. @param {import("../pkg/maze_escape.js").GenerateOptions} options */
export function generated(options) {
  const maze = Maze.generate(options);
  const text = maze.toText();
  maze.free();
  return text;
}

/** @param {string} text */
export const withoutComments = (text) => text.replace(/^;.*\n/gm, "");

/** Row by row. @param {string} text */
export const symbolsOf = (text) => [...withoutComments(text).replaceAll("\n", "")];

/** @param {string[]} symbols @param {number} cols */
export const textOf = (symbols, cols) =>
  `; maze-escape 2\n${symbols.join("").replace(new RegExp(`.{${cols}}`, "g"), "$&\n")}`;

/** Puts each of `pieces` on a random cell of floor, and gives their places.
 * @param {string[]} symbols @param {string} pieces @param {Dice} roll */
export const scatter = (symbols, pieces, roll) =>
  [...pieces].map((piece) => {
    let index = roll(symbols.length);
    while (symbols[index] !== ".") index = roll(symbols.length);
    symbols[index] = piece;
    return index;
  });

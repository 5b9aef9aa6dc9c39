// The package's answers, in the form in which they are recorded.
import { Maze, Solver } from "../e2e/package.js";

const ORDERS = `UDLR UDRL ULDR ULRD URDL URLD DULR DURL DLUR DLRU DRUL DRLU
  LUDR LURD LDUR LDRU LRUD LRDU RUDL RULD RDUL RDLU RLUD RLDU`.split(/\s+/);

const parse = (rows) => Maze.parse(`; maze-escape 1\n${rows.replaceAll(" ", "\n")}`);

function digest(text) {
  const hash = Buffer.from(text).reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5);
  return (hash >>> 0).toString(16).padStart(8, "0");
}

/** A line for each step, then one for the outcome. */
function transcript(maze, options) {
  const solver = new Solver(maze, undefined, options);
  const lines = [];
  for (let step; (step = solver.step()); ) lines.push(`${step.kind} ${step.row} ${step.col}`);
  const { moves, status } = solver.finish();
  solver.free();
  return [...lines, moves ?? status];
}

function resultOrError(call) {
  try {
    return call();
  } catch ({ message, line, column }) {
    return { error: message, line, column };
  }
}

/** The steps and outcome in the default order, and a digest of them in every order. */
export function searched(rows, algorithm) {
  const maze = parse(rows);
  const runs = ORDERS.map((order) => transcript(maze, { algorithm, order }));
  return `${runs[0].length - 1} steps, ${runs[0].at(-1)}, ${digest(runs.flat().join("\n"))}`;
}

/** A digest of the mazes that the options give with a few seeds. */
export function generated(options) {
  const make = (seed) => (options.mechanics ? Maze.puzzle({ ...options, seed }) : Maze.generate({ ...options, seed }));
  return digest([0, 7, 4294967295].map((seed) => make(seed).toText()).join(""));
}

export function read(file, options) {
  return resultOrError(() => {
    const maze = Maze.parse(file, options);
    const { count, doubts, legend } = maze.info();
    return { text: maze.toText(), count, doubts, legend: legend.map(({ symbol, count, meaning }) => `${symbol} ${count} ${meaning}`) };
  });
}

export function checked(rows, output) {
  return resultOrError(() => parse(rows).check(output));
}

// The path finders that `Maze.shortest` is measured against. Each is given its grid ready made, as
// `shortest` is given a parsed maze.
import PF from "pathfinding";

/** @typedef {import("../pkg/maze_escape.js").Cell} Cell */
/** A walled maze: `walls` has 1 for a wall and 0 for floor, row by row.
 * @typedef {{ rows: number, cols: number, walls: Uint8Array, start: Cell, exit: Cell }} Grid */
/** Prepares, untimed, and returns the query to time, which gives the number of moves.
 * @typedef {(grid: Grid) => () => number} Contestant */

/** @type {Contestant} */
export function pathFindingAStar({ rows, cols, walls, start, exit }) {
  const grid = new PF.Grid(cols, rows);
  walls.forEach((wall, index) => grid.setWalkableAt(index % cols, Math.floor(index / cols), !wall));
  const finder = new PF.AStarFinder();
  return () => finder.findPath(start.col, start.row, exit.col, exit.row, grid).length - 1;
}

const [UP, DOWN, LEFT, RIGHT] = new TextEncoder().encode("UDLR");

/**
 * Breadth-first search as one would tune it in JavaScript: one byte a cell for both walls and the way
 * back, no range checks, no allocation, and an early end. It searches from the exit, and
 * like `shortest` it spells out the moves.
 * @type {Contestant}
 */
export function typedArrayBfs({ cols, walls, start, exit }) {
  const cells = new Uint8Array(walls.length).fill(1);
  const queue = new Int32Array(walls.length).fill(1);
  const letters = new Uint8Array(walls.length).fill(1);
  const decoder = new TextDecoder();
  return () => {
    cells.set(walls);
    const from = start.row * cols + start.col;
    const to = exit.row * cols + exit.col;
    spread(cells, queue, cols, to, from);
    return decoder.decode(letters.subarray(0, spell(cells, letters, cols, from, to))).length;
  };
}

/**
 * Leaves in each cell the letter of the move towards `origin`, until `goal` has one.
 * @param {Uint8Array} cells @param {Int32Array} queue
 * @param {number} cols @param {number} origin @param {number} goal
 */
function spread(cells, queue, cols, origin, goal) {
  let tail = 0;
  cells[origin] = 1;
  queue[tail++] = origin;
  for (let head = 0; head < tail; head++) {
    const at = queue[head];
    if (at === goal) return;
    if (cells[at - cols] === 0) cells[(queue[tail++] = at - cols)] = DOWN;
    if (cells[at + cols] === 0) cells[(queue[tail++] = at + cols)] = UP;
    if (cells[at - 1] === 0) cells[(queue[tail++] = at - 1)] = RIGHT;
    if (cells[at + 1] === 0) cells[(queue[tail++] = at + 1)] = LEFT;
  }
  throw new Error("the maze has no way out");
}

/**
 * Copies the letters along the way from `from` to `to`, and counts them.
 * @param {Uint8Array} cells @param {Uint8Array} letters
 * @param {number} cols @param {number} from @param {number} to
 */
function spell(cells, letters, cols, from, to) {
  const offsets = new Int32Array(128);
  offsets[UP] = -cols;
  offsets[DOWN] = cols;
  offsets[LEFT] = -1;
  offsets[RIGHT] = 1;
  let length = 0;
  for (let at = from; at !== to; at += offsets[cells[at]]) letters[length++] = cells[at];
  return length;
}

/**
 * A* in eight directions with no cut corners, where a diagonal costs √2. Its query gives the cost.
 * @type {Contestant}
 */
export function pathFindingOctile({ rows, cols, walls, start, exit }) {
  const grid = new PF.Grid(cols, rows);
  walls.forEach((wall, index) => grid.setWalkableAt(index % cols, Math.floor(index / cols), !wall));
  const finder = new PF.AStarFinder({ diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles, heuristic: PF.Heuristic.octile });
  return () => {
    const path = finder.findPath(start.col, start.row, exit.col, exit.row, grid);
    return path.slice(1).reduce((cost, [x, y], step) => cost + Math.hypot(x - path[step][0], y - path[step][1]), 0);
  };
}

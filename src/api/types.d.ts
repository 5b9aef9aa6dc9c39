/** Rows and columns count from 0. */
export type Cell = { row: number; col: number };

/**
 * `moves` has a character for each move: U, D, L, R or a `Diagonal`. `cost` is there only if the maze has costs or a
 * diagonal cost. "trapped" is proved; "gave-up" proves nothing.
 */
export type Outcome =
  | { status: "escaped"; moves: string; cost?: number }
  | { status: "trapped" }
  | { status: "gave-up"; reason: string };

/** 10 s by default. */
export type Budget = { timeLimitMs?: number };

/**
 * "backtrack" and "all-paths" give enter and retreat, the wall followers enter alone, and the others queue and expand,
 * which for "stack" are push and pop. `repeat` marks a state that was explored before: a wall follower passes it
 * again, or a stack that marks when it pops skips it.
 */
export type Step = Cell & { kind: "enter" | "retreat" | "queue" | "expand"; repeat?: true };

export type Rules = {
  /** The moves allowed, in any order: some of U, D, L, R, 7, 9, 1 and 3. "UDLR" by default. */
  moves: string;
  /** If false, a diagonal move needs both cells beside it to be no wall. True by default. */
  cutsCorners: boolean;
  /** What a diagonal move's cost is multiplied by: 0.01 to 100; 1 by default. */
  diagonalCost: number;
};

export type AllPaths = {
  /** How many ways were found. */
  count: number;
  /** False if the budget ran out, so that there may be more. */
  complete: boolean;
  /** The moves of the first 1,000. */
  paths: string[];
  /** Names the budget that ran out. */
  reason?: string;
};

/** "mechanic" is the key, door, teleport or one-way cell that the symbol is in the maze format. */
export type Meaning =
  | "wall"
  | "floor"
  | "start"
  | "exit"
  | "box"
  | "plate"
  | "box-on-plate"
  | "start-on-plate"
  | "mechanic";

export type ParseOptions = {
  /** Which of the file's mazes, from 0. */
  index?: number;
  /** What symbols mean, whatever the reader would guess. A blank cell is " ". A number is floor of that cost. */
  legend?: Record<string, Meaning | "coin" | number>;
  /** Reads each number that `legend` leaves out as floor of that cost, and 0 or less as wall. */
  numbersAreCosts?: boolean;
  /** Those that are given take the place of the file's own. */
  rules?: Partial<Rules>;
  /** Makes the start the exit, and the first exit the start. */
  swapEnds?: boolean;
  /** Makes this cell the only exit, after any swap. */
  exit?: Cell;
};

export type MazeInfo = {
  rows: number;
  cols: number;
  start?: Cell;
  exits: Cell[];
  /** How many mazes the file holds. */
  count: number;
  /** A sentence for each guess that the reader made. */
  doubts: string[];
  /** Empty if the file gives none. */
  title: string;
  /** The file's symbols, the commonest first. Empty for the maze format, which leaves nothing to guess. */
  legend: { symbol: string; count: number; meaning: Meaning; cost?: number; coin?: true }[];
  rules: Rules;
  /** How many coins must be collected. */
  coins: number;
  /** Whether the page draws its walls as lines between rooms. Cells and moves are counted in the whole grid. */
  thinWalls: boolean;
};

export type SolverOptions = {
  /** "backtrack" by default. "all-paths" is the recursion that un-marks, and ends with the first way that it found. */
  algorithm?: "backtrack" | "stack" | "bfs" | "dijkstra" | "astar" | "greedy" | "left-hand" | "right-hand" | "all-paths";
  /** When "stack" marks a state; "pushed" by default. */
  markWhen?: "pushed" | "popped";
  /** Each of the maze's moves once, or just U, D, L and R, which any diagonals then follow. "UDLR7913" by default. */
  order?: string;
};

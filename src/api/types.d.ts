/** Rows and columns count from 0. */
export type Cell = { row: number; col: number };

/** `moves` has one of U, D, L and R for each move. "trapped" is proved; "gave-up" proves nothing. */
export type Outcome =
  | { status: "escaped"; moves: string }
  | { status: "trapped" }
  | { status: "gave-up"; reason: string };

/** 10 s by default. */
export type Budget = { timeLimitMs?: number };

/** "backtrack" gives enter and retreat; "bfs" and "astar" give queue and expand. */
export type Step = Cell & { kind: "enter" | "retreat" | "queue" | "expand" };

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
  /** What symbols mean, whatever the reader would guess. A blank cell is " ". */
  legend?: Record<string, Meaning>;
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
  legend: { symbol: string; count: number; meaning: Meaning }[];
};

/** By default "backtrack" and "UDLR"; `order` is those four letters in any order. */
export type SolverOptions = { algorithm?: "backtrack" | "bfs" | "astar"; order?: string };

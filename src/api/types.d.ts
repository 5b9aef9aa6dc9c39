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

/** `index` picks one of a file's mazes, from 0. */
export type ParseOptions = { index?: number };

/** `count` is how many mazes the file holds. Each doubt names a guess that the reader made. */
export type MazeInfo = { rows: number; cols: number; start?: Cell; exits: Cell[]; count: number; doubts: string[] };

/** By default "backtrack" and "UDLR"; `order` is those four letters in any order. */
export type SolverOptions = { algorithm?: "backtrack" | "bfs" | "astar"; order?: string };

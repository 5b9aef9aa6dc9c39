/**
 * Without `start`, the maze's own is used, or else the output's first cell. Of the orders that explain a log,
 * `order` is reported if it is one; it is "UDLR" by default.
 */
export type CheckOptions = { start?: Cell; order?: string };

/** What `Maze.check` found. Cells count from 0, row first, however the output wrote them. */
export type CheckReport = {
  /** What the output was read as. A "drawing" is the maze with the path drawn in. */
  form: "coordinates" | "moves" | "drawing" | "log";
  /** No step breaks a rule. For a log: the recursive search does just this in some order of directions. */
  legal: boolean;
  escapes: boolean;
  /** Missing only if no start was known and the output begins where nobody can stand. */
  start?: Cell;
  /** The legal moves from `start`, up to the fault or the escape: one sign each. */
  moves: string;
  /** The moves of the best way: the fewest, unless moves differ in cost. Missing if there is no escape, or if the budget ran out. */
  shortest?: number;
  /** Only where moves differ in cost: that of `moves`, and that of the best way. */
  cost?: number;
  leastCost?: number;
  /** The first bad step, or a log's first entry that departs: from 1, or 0 for a wrong start. */
  fault?: { step: number; cell: Cell; why: string };
  /** The order that explains the log, or the most of it, and the `Solver` step where it ends or departs. */
  log?: { order: string; explained: boolean; step: number };
  /** The output gives the column before the row. */
  swapped: boolean;
  countsFromOne: boolean;
  /** The output gives the path from its end to the start. */
  reversed: boolean;
  /** The answer in a sentence or two. */
  verdict: string;
  /** How the output was read, then whatever else is worth knowing: a sentence each. */
  notes: string[];
};

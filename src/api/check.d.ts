export type CheckOptions = {
  /** Without it, the maze's own start is used, or else the output's first cell. */
  start?: Cell;
  /** What the output must give: "path" by default. */
  task?: CheckTask;
  /** A log passes only in this order. For `legal` and `log` it is just the one preferred, and "UDLR" by default. */
  order?: string;
  /** A log passes only if this search prints it. */
  algorithm?: SolverOptions["algorithm"];
  /** What a stated length must count. By default, either. */
  lengthIn?: "moves" | "cells";
  /** What a list of cells is meant as. By default its words and its shape tell. */
  readAs?: "path" | "log";
};

export type CheckTask = "path" | "shortest" | "verdict" | "length" | "all-paths";

export type Finding = {
  /** Later releases may add kinds. */
  kind:
    | "false-claim" | "not-shortest" | "jump" | "wall" | "illegal-move" | "wrong-start" | "stops-short"
    | "dead-ends-left-in" | "no-visited-set" | "passes-the-exit" | "missing-direction" | "first-branch-only"
    | "wrong-bounds" | "exit-not-open" | "unsound-log" | "wrong-order" | "wrong-algorithm" | "missing-paths"
    | "no-answer" | "unclear" | (string & {});
  message: string;
  /** The output's line, from 1. */
  line?: number;
  cell?: Cell;
  /** How it is usually mended, and for a classic mistake the smallest maze that shows it, in `#`, `.`, `S` and `E`. */
  advice?: string;
  maze?: string;
};

/** A `CheckReport` whose type has every form. Give a `task` to get it. */
export type GradeReport = Omit<CheckReport, "form"> & { form: CheckReport["form"] | "verdict" | "length" };

export interface Maze {
  /** Grades what a program printed for this maze. Throws if the text holds no answer, or the budget runs out. */
  check(output: string, options: CheckOptions & { task: CheckTask }, budget?: Budget): GradeReport;
  check(output: string, options?: CheckOptions, budget?: Budget): CheckReport;
}

/**
 * What `Maze.check` found. `grade` and `findings` are about the whole output, and the rest is about its first wrong
 * part, or else its first. Cells count from 0, row first, however the output wrote them.
 */
export type CheckReport = {
  /** It is "unsure" if a person has to look. */
  grade: "pass" | "fail" | "unsure";
  /** The cause first. Empty for a pass. */
  findings: Finding[];
  /** What the output was read as. A "drawing" is the maze with the path drawn in. An output that has no path or
   * log is a "verdict" or a "length", as `GradeReport` says: its `moves` are empty, and it is `legal`. */
  form: "coordinates" | "moves" | "drawing" | "log";
  /** No step breaks a rule. For a log: some search prints it. */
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
  /** The order in which recursion explains the log, or the most of it, and the `Solver` step where it ends or departs. */
  log?: { order: string; explained: boolean; step: number };
  /** Each search that prints a sound log, with the orders of directions in which it does. */
  fits?: { algorithm: string; orders: string[] }[];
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

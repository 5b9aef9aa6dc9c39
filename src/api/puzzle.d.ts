/**
 * A puzzle needs "boxes" if there is no escape without a push, "teleports" if there is none without a jump,
 * and "keys" if there is none without opening a door. It needs "one-way" cells if they bar a shorter escape.
 */
export type Mechanic = "boxes" | "one-way" | "teleports" | "keys";

/** One set of options gives one maze, on every platform and in every release. */
export type PuzzleOptions = {
  /** In cells, walls included: 7 to 4096. */
  rows: number;
  /** In cells, walls included: 7 to 4096. */
  cols: number;
  /** 0 to 4294967295; 0 by default. */
  seed?: number;
  /** One to four, in any order. */
  mechanics: readonly Mechanic[];
};

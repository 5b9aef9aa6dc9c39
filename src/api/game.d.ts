export type Direction = "U" | "D" | "L" | "R";

/** As on a number pad: up-left, up-right, down-left and down-right. Only for a maze whose rules have diagonals. */
export type Diagonal = "7" | "9" | "1" | "3";

/** With `footprints`, a move may not end on a cell where the person has already stood. */
export type GameOptions = { footprints?: boolean };

/**
 * All but "moved" and "escaped" are refusals, which change nothing. A move that the rules do not have is "one-way",
 * a cut corner is "wall", and a diagonal push is "box-stuck".
 */
export type MoveResult =
  | "moved"
  | "escaped"
  | "outside"
  | "wall"
  | "one-way"
  | "locked"
  | "box-stuck"
  | "visited"
  | "finished";

export type Direction = "U" | "D" | "L" | "R";

/** With `footprints`, a move may not end on a cell where the person has already stood. */
export type GameOptions = { footprints?: boolean };

/** All but "moved" and "escaped" are refusals, which change nothing. */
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

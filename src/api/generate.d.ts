/** One set of options gives one maze, on every platform and in every release. */
export type GenerateOptions = {
  /** "backtracker" by default. */
  algorithm?: "backtracker" | "prim" | "kruskal" | "wilson" | "division";
  /** In cells, walls included: 3 to 4096. */
  rows: number;
  /** In cells, walls included: 3 to 4096. */
  cols: number;
  /** 0 to 4294967295; 0 by default. */
  seed?: number;
  /** The percentage of dead ends that are opened into loops: 0 to 100; 0 by default. */
  loops?: number;
  /** Has the page draw its walls as lines between rooms. `rows` and `cols` must then be odd. */
  thinWalls?: boolean;
};

// A program written against the released maze_escape.d.ts. It must compile under --strict, and run.
import assert from "node:assert/strict";
import fs from "node:fs";
import init, { Game, Maze, Solver, initSync } from "maze-escape";
import type {
  Budget, Cell, CheckOptions, CheckReport, Direction, GameOptions, GenerateOptions, InitInput, InitOutput, MazeInfo, Meaning,
  Mechanic, MoveResult, Outcome, ParseOptions, PuzzleOptions, SolverOptions, Step, SyncInitInput,
} from "maze-escape";

const wasm: SyncInitInput & InitInput = fs.readFileSync(new URL(import.meta.resolve("maze-escape/maze_escape_bg.wasm")));
const loaded: InitOutput = await init({ module_or_path: wasm });
assert.equal(initSync({ module: wasm }).memory, loaded.memory);

// Results are held to the released unions, which a caller may switch over with no default.
function describe(outcome: Outcome): string {
  switch (outcome.status) {
    case "escaped": return outcome.moves;
    case "trapped": return "trapped";
    case "gave-up": return outcome.reason;
  }
}
type Meanings = "wall" | "floor" | "start" | "exit" | "box" | "plate" | "box-on-plate" | "start-on-plate" | "mechanic";
type MoveResults = "moved" | "escaped" | "outside" | "wall" | "one-way" | "locked" | "box-stuck" | "visited" | "finished";

const start: Cell = { row: 0, col: 0 };
const budget: Budget = { timeLimitMs: 60_000 };
const wall: Meaning = "wall";
const parsing: ParseOptions = { index: 0, legend: { "%": wall }, swapEnds: true, exit: { row: 1, col: 2 } };
const maze: Maze = Maze.parse(new TextEncoder().encode("E.%\n%.S"), parsing);
const text: string = maze.toText();
assert.equal(text, "; maze-escape 1\nS.#\n#.E\n");

const info: MazeInfo = Maze.parse(text).info();
const facts: {
  rows: number; cols: number; start?: Cell; exits: Cell[]; count: number; doubts: string[]; title: string;
  legend: { symbol: string; count: number; meaning: Meanings }[];
} = info;
assert.deepEqual([facts.rows, facts.cols, facts.start, facts.exits], [2, 3, start, [parsing.exit]]);
assert.deepEqual([maze.shortest(), maze.shortest(start, budget)].map(describe), ["RDR", "RDR"]);
const marks: Uint8Array[] = [maze.deadEnds(), maze.deadEnds(budget)];
assert.deepEqual(marks.map((cells) => cells.length), [6, 6]);

const checking: CheckOptions = { start, order: "UDLR" };
const checked: CheckReport = maze.check("RR", checking, budget);
const report: {
  form: "coordinates" | "moves" | "drawing" | "log"; legal: boolean; escapes: boolean; start?: Cell; moves: string;
  shortest?: number; fault?: { step: number; cell: Cell; why: string }; log?: { order: string; explained: boolean; step: number };
  swapped: boolean; countsFromOne: boolean; reversed: boolean; verdict: string; notes: string[];
} = checked;
assert.deepEqual([report.fault?.step, maze.check("RDR").escapes], [2, true]);

for (const algorithm of ["backtrack", "bfs", "astar"] as const) {
  const options: SolverOptions = { algorithm, order: "RDLU" };
  const solver = new Solver(maze, start, options);
  const step: Step | undefined = solver.step();
  const kind: "enter" | "retreat" | "queue" | "expand" | undefined = step?.kind;
  assert.deepEqual([kind, step?.row, step?.col], [algorithm === "backtrack" ? "enter" : "queue", 0, 0]);
  const reached: number[] = [solver.seek(3), solver.seek(1, budget)];
  assert.deepEqual([reached, describe(solver.finish(budget))], [[3, 1], "RDR"]);
  solver.free();
}
assert.equal(describe(new Solver(maze).finish()), "RDR");

const playing: GameOptions = { footprints: true };
const game = new Game(maze, start, playing);
const directions: Direction[] = ["U", "D", "R", "L", "D", "R", "R"];
const results: MoveResult[] = directions.map((direction) => game.move(direction));
assert.deepEqual<MoveResults[]>(results, ["outside", "wall", "moved", "visited", "moved", "escaped", "finished"]);
const undone: boolean = game.undo();
const position: Cell = game.position();
assert.deepEqual([undone, position], [true, { row: 1, col: 1 }]);
assert.deepEqual([game.hint(budget), new Game(maze).hint()].map(describe), ["R", "RDR"]);
game.free();
maze.free();

for (const algorithm of [undefined, "backtracker", "prim", "kruskal", "wilson", "division"] as const) {
  const options: GenerateOptions = { algorithm, rows: 5, cols: 7, seed: 1, loops: 10 };
  assert.equal(Maze.generate(options).shortest().status, "escaped");
}
const mechanics: readonly Mechanic[] = ["boxes", "one-way", "teleports", "keys"];
const puzzle: PuzzleOptions = { rows: 11, cols: 11, mechanics };
assert.equal(Maze.puzzle(puzzle).toText(), Maze.puzzle({ ...puzzle, seed: 0 }).toText());

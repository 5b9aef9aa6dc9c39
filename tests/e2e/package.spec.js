// The JavaScript package, as a program outside the project uses it.
import { expect, test } from "@playwright/test";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { stripVTControlCharacters } from "node:util";
import { Game, Maze, Solver } from "./package.js";

const ROOT = fileURLToPath(new URL("../../", import.meta.url));
const read = (file) => fs.readFileSync(path.join(ROOT, file), "utf8");

test("each case of the rules gives its answers", () => {
  for (const { name, maze: rows, footprints, shortest, play, results } of JSON.parse(read("tests/rules.json"))) {
    const maze = Maze.parse(["; maze-escape 1", ...rows].join("\n"));
    const game = new Game(maze, undefined, { footprints: Boolean(footprints) });
    expect([...play].map((move) => game.move(move)), name).toEqual(results);
    const shortests = [maze.shortest(), ...["bfs", "astar"].map((algorithm) => new Solver(maze, undefined, { algorithm }).finish())];
    expect(shortests.map((outcome) => outcome.moves?.length ?? null), name).toEqual(Array(3).fill(shortest ?? null));
  }
});

test("a solver steps and seeks", () => {
  const solver = new Solver(Maze.parse(".SE"));
  const trace = Array.from({ length: 5 }, () => solver.step()).map((step) => step && `${step.kind} ${step.col}`);
  expect(trace).toEqual(["enter 1", "enter 0", "retreat 0", "enter 2", undefined]);
  expect([solver.seek(2), solver.step(), solver.seek(99)]).toEqual([2, { kind: "retreat", row: 0, col: 0 }, 4]);
});

test("rules, costs and coins are taken, and a bad one is named", () => {
  const legend = { o: "coin", "~": 5 };
  const maze = Maze.parse("#####\n#S~o#\n#..E#\n#####", { legend, rules: { moves: "RD39", diagonalCost: 1.5 } });
  expect(maze.shortest()).toEqual({ status: "escaped", moves: "39D", cost: 4 });
  expect(maze.anyWay().status).toBe("escaped");
  expect(maze.allPaths()).toMatchObject({ complete: true, paths: expect.arrayContaining(["RRD", "39D"]) });
  expect(maze.info()).toMatchObject({ rules: { moves: "DR93", cutsCorners: true, diagonalCost: 1.5 }, coins: 1, thinWalls: false });
  expect(maze.info().legend).toEqual(expect.arrayContaining([{ symbol: "~", count: 1, meaning: "floor", cost: 5 }]));
  const game = new Game(maze);
  expect([..."L39D"].map((move) => game.move(move))).toEqual(["one-way", "moved", "moved", "escaped"]);
  expect(new Solver(maze, undefined, { algorithm: "stack", markWhen: "popped", order: "93RD" }).finish().status).toBe("escaped");
  expect(Maze.parse("SE", { rules: { moves: "UDLR7913" } }).shortest()).toEqual({ status: "escaped", moves: "R" });

  for (const [options, field] of [
    [{ rules: { moves: "UX" } }, "moves"], [{ rules: { moves: "" } }, "moves"], [{ rules: { cutsCorners: 0 } }, "cutsCorners"],
    [{ rules: { cutCorners: false } }, "cutCorners"],
    [{ rules: { diagonalCost: -1 } }, "diagonalCost"], [{ rules: { diagonalCost: "2" } }, "diagonalCost"], [{ rules: "UDLR" }, "rules"],
    [{ legend: { ".": 0 } }, "legend"], [{ legend: { ".": 256 } }, "legend"], [{ legend: { ".": 1.5 } }, "legend"],
  ]) expect(() => Maze.parse("S.E", options)).toThrow(`\`${field}\``);
});

test("a wrong argument is an ordinary error, and leaves the objects usable", () => {
  const maze = Maze.parse("S.#\n#.E");
  const solver = new Solver(maze);
  const game = new Game(maze);
  const calls = [
    (odd) => Maze.parse(odd), (odd) => Maze.parse("SE", odd), (odd) => Maze.generate(odd), (odd) => Maze.puzzle(odd),
    (odd) => maze.shortest(odd), (odd) => maze.shortest(undefined, odd), (odd) => maze.deadEnds(odd),
    (odd) => maze.check(odd), (odd) => maze.check("RDR", odd), (odd) => new Solver(odd), (odd) => new Solver(maze, odd, odd),
    (odd) => new Game(odd), (odd) => new Game(maze, undefined, odd), (odd) => solver.seek(odd), (odd) => solver.finish(odd),
    (odd) => game.move(odd), (odd) => game.hint(odd), (odd) => maze.allPaths(odd), (odd) => maze.anyWay(undefined, odd),
    (odd) => Maze.parse("SE", { rules: odd }), (odd) => Maze.parse("SE", { legend: { S: odd } }),
  ];
  const values = [undefined, null, -1, 1.5, NaN, 2 ** 53, "", "x", "\ud800", [], [1], {}, 1n, Symbol(), () => 0];
  const fields = ["row", "col", "rows", "cols", "index", "legend", "exit", "start", "order", "algorithm", "timeLimitMs", "mechanics",
    "moves", "cutsCorners", "diagonalCost", "markWhen"];
  const holding = (value) => Object.fromEntries(fields.map((field) => [field, value]));
  const throwing = new Proxy({}, { get() { throw new Error("a getter that throws"); } });
  for (const call of calls) {
    for (const odd of [...values, ...values.map(holding), throwing, holding(throwing)]) {
      try {
        call(odd);
      } catch (error) {
        expect(error, String(call)).toBeInstanceOf(Error);
        expect(error, String(call)).not.toBeInstanceOf(WebAssembly.RuntimeError);
      }
    }
  }
  expect([maze.shortest(), solver.finish(), game.hint()].map(({ moves }) => moves)).toEqual(["RDR", "RDR", "RDR"]);
});

test("the packed tarball runs the scripts in the docs, and passes tsc --strict", () => {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "maze-escape-"));
  const run = (command, ...words) => execFileSync(command, words, { cwd: folder, encoding: "utf8", stdio: "pipe" });
  const write = (name, text) => fs.writeFileSync(path.join(folder, name), text);
  write("package.json", '{ "type": "module" }');
  run("npm", "install", "--offline", "--no-audit", run("npm", "pack", path.join(ROOT, "pkg")).trim());

  const [solve, grade, course] = [...read("docs/api.md").matchAll(/```js\n([^]*?)```/g)].map((match) => match[1]);
  write("solve.js", solve);
  expect(run("node", "solve.js")).toContain("RRD");
  write("course.js", solve.replace(/^const maze[^]*/m, course));
  expect(stripVTControlCharacters(run("node", "course.js"))).toContain(course.match(/\/\/ (.*)/)[1]);
  write("grade.js", solve.replace(/^const maze[^]*/m, grade));
  expect(stripVTControlCharacters(run("node", "grade.js"))).toContain(grade.match(/\/\/ (.*)/)[1]);

  const everyForm = 'console.log(maze.check("No path", { task: "verdict" }).form === "verdict");';
  write("typed.ts", read("docs/api.md").match(/```ts\n([^]*?)```/)[1] + everyForm);
  for (const target of ["es2022", "esnext"]) {
    run(path.join(ROOT, "node_modules/.bin/tsc"), "--strict", "--noEmit", "--target", target, "--module", "nodenext", "typed.ts");
  }
  expect(read("pkg/maze_escape.d.ts").replace(/\/\*[^]*?\*\//g, "")).not.toMatch(/\bany\b/);
  fs.rmSync(folder, { recursive: true });
});

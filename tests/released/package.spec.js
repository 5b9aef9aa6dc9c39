// The JavaScript package gives what the release gave.
import { expect, test } from "@playwright/test";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import * as api from "../e2e/package.js";
import { checked, generated, read, searched } from "./results.js";

const ROOT = fileURLToPath(new URL("../../", import.meta.url));
const cases = (name) => JSON.parse(fs.readFileSync(new URL(`${name}.json`, import.meta.url), "utf8"));

test("each search takes the released steps in every order", () => {
  for (const { maze, searches } of cases("searches")) {
    for (const [algorithm, expected] of Object.entries(searches)) {
      expect.soft(searched(maze, algorithm), `${algorithm} on ${maze}`).toBe(expected);
    }
  }
});

test("each seed gives the released maze", () => {
  for (const { options, digest } of cases("seeds")) expect.soft(generated(options), JSON.stringify(options)).toBe(digest);
});

test("each file gives the released maze and doubts, or error", () => {
  for (const { file, options, result } of cases("files")) expect.soft(read(file, options), file).toMatchObject(result);
});

test("each output gets the released report", () => {
  for (const { maze, output, result } of cases("outputs")) expect.soft(checked(maze, output), output).toMatchObject(result);
});

test("the released exports and methods are there", () => {
  const members = (object) => Object.getOwnPropertyNames(object);
  for (const [object, names] of [
    [api, "Game Maze Solver initSync"],
    [api.Maze, "generate parse puzzle"],
    [api.Maze.prototype, "check deadEnds free info shortest toText"],
    [api.Solver.prototype, "finish free seek step"],
    [api.Game.prototype, "free hint move position undo"],
  ]) expect(members(object)).toEqual(expect.arrayContaining(names.split(" ")));
});

test("a program written against the released types compiles and runs", () => {
  const folder = test.info().outputPath();
  fs.cpSync(path.join(ROOT, "pkg"), path.join(folder, "node_modules/maze-escape"), { recursive: true });
  fs.copyFileSync(new URL("program.ts", import.meta.url), path.join(folder, "program.mts"));
  const run = (...words) => execFileSync(process.execPath, words, { cwd: folder, stdio: "inherit" });
  const options = ["--strict", "--skipLibCheck", "--target", "esnext", "--module", "nodenext", "--types", "node"];
  run(path.join(ROOT, "node_modules/typescript/bin/tsc"), ...options, "program.mts");
  run("program.mjs");
});

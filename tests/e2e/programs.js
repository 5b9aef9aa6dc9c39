// The programs in tests/programs, and "My program" as a user handles it.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { expect } from "./page.js";

export const FORKS = "#########\n#S..#...#\n#.#.#.#.#\n#.#...#.#\n#.#####.#\n#...#E..#\n#########\n";

/** With each text of `changes` replaced by the one after it. */
export function program(name, ...changes) {
  let source = fs.readFileSync(new URL(`../programs/${name}.py`, import.meta.url), "utf8");
  for (let at = 0; at < changes.length; at += 2) {
    expect(source).toContain(changes[at]);
    source = source.replace(changes[at], changes[at + 1]);
  }
  return source;
}

/** What CPython makes of it: `{ calls, output, error }`. */
export function recordWithCPython({ source, solver: [name, place], maze = FORKS, input = "" }) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "program-"));
  try {
    fs.mkdirSync(path.join(folder, "input"));
    for (const file of ["maze.txt", "input/level1.txt"]) fs.writeFileSync(path.join(folder, file), maze);
    fs.writeFileSync(path.join(folder, "program.py"), source);
    const recorder = fileURLToPath(new URL("record.py", import.meta.url));
    const { stdout, stderr } = spawnSync("python3", [recorder, name, place, "program.py", "maze.txt"], { cwd: folder, input, encoding: "utf8" });
    return { ...JSON.parse(stderr), output: stdout };
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}

export async function openProgram(user, source, name = "solver.py") {
  await user.page.getByLabel("Open program").setInputFiles({ name, mimeType: "text/x-python", buffer: Buffer.from(source) });
  if (name.endsWith(".py")) await expect(user.field("Source code")).toHaveValue(source);
}

/** Python may have to start first. */
export const PATIENCE = { timeout: 120_000 };

/** Runs the program that is there, and gives its saved trace. */
export async function run(user) {
  await user.press("Run my program");
  await expect(user.button("Save trace")).toBeEnabled(PATIENCE);
  return JSON.parse((await user.download("Save trace")).bytes);
}

export async function runSource(user, source) {
  await openProgram(user, source);
  return run(user);
}

export async function begin(user, maze = FORKS) {
  await user.open(maze);
  await user.press("My program");
}

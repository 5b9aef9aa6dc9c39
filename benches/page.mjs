// Measures the built page in headless Chromium, and prints a Markdown table.
import { chromium } from "@playwright/test";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import zlib from "node:zlib";
import { launchOptions } from "../tests/e2e/chromium.js";
import { Maze } from "../tests/e2e/package.js";
import { serve } from "../tests/e2e/site.js";
import { median } from "./measure.mjs";

/** @typedef {{ frames: number[], tasks: number[], openedAt: number, drawnAt: number }} Log */
/** @typedef {import("@playwright/test").Page} Page */

const MB = 1e6;

/** Runs in the page before it loads. It times each frame's callback, and notes the browser's long tasks. */
function instrument() {
  /** @type {Log} */
  const log = { frames: [], tasks: [], openedAt: 0, drawnAt: 0 };
  Object.assign(window, { log });
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) => request((time) => {
    const began = performance.now();
    callback(time);
    log.frames.push(performance.now() - began);
    log.drawnAt ||= document.getElementById("maze-size")?.textContent?.includes("4096") ? performance.now() : 0;
  });
  addEventListener("change", () => { log.openedAt ||= performance.now(); }, true);
  new PerformanceObserver((list) => log.tasks.push(...list.getEntries().map((task) => task.duration))).observe({ type: "longtask" });
}

/** Runs in the page. @param {HTMLInputElement} slider @param {number} step */
async function jump(slider, step) {
  const began = performance.now();
  slider.value = String(step);
  slider.dispatchEvent(new Event("input", { bubbles: true }));
  do {
    await new Promise(requestAnimationFrame);
  } while (!document.getElementById("step-count")?.textContent?.startsWith(`Step ${step} `));
  return performance.now() - began;
}

/** Gives the log, and empties it. @param {Page} page @returns {Promise<Log>} */
const takeLog = (page) => page.evaluate("({ ...log, frames: log.frames.splice(0), tasks: log.tasks.splice(0) })");

/** WebAssembly memory never shrinks, so this is its peak. @param {Page} page @returns {Promise<number>} */
const memory = (page) => page.evaluate("import('./page.js').then((page) => page.default()).then((wasm) => wasm.memory.buffer.byteLength)");

/** @param {Page} page */
async function untilIdle(page) {
  let before = -1;
  let now = 0;
  while (before !== now) {
    await page.waitForTimeout(700);
    before = now;
    now = await page.evaluate("log.frames.length");
  }
}

/** @param {string} work @param {string} figure */
const print = (work, figure) => console.log(`| ${work} | ${figure} |`);

/** @param {number[]} tasks */
const longestTask = (tasks) => tasks.length ? `longest task ${Math.max(...tasks).toFixed(0)} ms` : "no task over 50 ms";

/** @param {Page} page @param {string} work @param {() => Promise<unknown>} act */
async function measureFrames(page, work, act) {
  await takeLog(page);
  await act();
  await untilIdle(page);
  const { frames, tasks } = await takeLog(page);
  const p95 = frames.toSorted((a, b) => a - b)[Math.floor(frames.length * 0.95)];
  print(work, `${p95.toFixed(1)} ms a frame at the 95th percentile of ${frames.length}; ${longestTask(tasks)}`);
}

/** @param {Page} page */
async function measureLargest(page) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "maze-escape-"));
  const file = path.join(folder, "largest.txt");
  // Without its first line, so that the reader has to work out the legend.
  fs.writeFileSync(file, Maze.generate({ rows: 4096, cols: 4096, seed: 1 }).toText().replace(/^;.*\n/gm, ""));
  await page.getByLabel("Open maze file").setInputFiles(file);
  await page.getByText("4096 × 4096").waitFor();
  await untilIdle(page);
  const { openedAt, drawnAt } = await takeLog(page);
  print("Opening a 4096×4096 file", `drawn in ${(drawnAt - openedAt).toFixed(0)} ms; ${(await memory(page) / MB).toFixed(0)} MB with its dead ends marked`);
  fs.rmSync(folder, { recursive: true });

  /** @param {number} turns */
  const zoom = async (turns) => {
    for (let turn = 0; turn < Math.abs(turns); turn++) await page.mouse.wheel(0, -40 * Math.sign(turns));
  };
  await page.mouse.move(450, 400);
  await measureFrames(page, "Zooming it from whole to 100-pixel cells and back", () => zoom(80).then(() => zoom(-80)));
  await measureFrames(page, "Panning it at five zooms", async () => {
    for (let level = 0; level < 5; level++) {
      await zoom(12);
      await page.mouse.down();
      for (const [x, y] of [[100, 150], [800, 650], [450, 400]]) await page.mouse.move(x, y, { steps: 15 });
      await page.mouse.up();
    }
  });
  await page.keyboard.press("0");
  await page.getByLabel("Speed").fill("15");
  await measureFrames(page, "Playing its search at 4 million steps a second", async () => {
    await page.getByRole("button", { name: "Run" }).click();
    await page.getByRole("status").getByText("Escaped").waitFor({ timeout: 60_000 });
  });
  const jumps = [];
  for (const step of [0, 4e6, 0, 4e6, 1e6, 3e6]) jumps.push(await page.getByLabel("Timeline").evaluate(jump, step));
  print("Jumping up to 4,000,000 steps on its timeline", `${Math.max(...jumps.slice(1)).toFixed(0)} ms at worst, until the next frame is drawn`);
  await untilIdle(page);
  await takeLog(page);
  await page.waitForTimeout(2000);
  print("Idle for 2 s", `${(await takeLog(page)).frames.length} frames`);
}

/** @param {Page} page */
async function measureMany(page) {
  const sizes = [];
  for (let seed = 1; seed <= 200; seed++) {
    const maze = Maze.generate({ rows: 301, cols: 301, seed });
    await page.getByLabel("Open maze file").setInputFiles({ name: `${seed}`, mimeType: "text/plain", buffer: Buffer.from(maze.toText()) });
    await page.getByRole("heading", { name: `${seed}`, exact: true }).waitFor();
    await page.keyboard.press("End");
    await page.getByRole("status").getByText("Escaped").waitFor();
    if ([20, 100, 200].includes(seed)) sizes.push(`${(await memory(page) / MB).toFixed(1)} MB after ${seed}`);
  }
  print("Opening and solving 200 mazes of 301×301", sizes.join(", "));
}

/** Each output is a path through a maze of 41×41, and every seventh stops short. No two are the same text. @param {Page} page */
async function measureClass(page) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "maze-escape-"));
  const mazes = Array.from({ length: 10 }, (_, index) => {
    const maze = Maze.generate({ rows: 41, cols: 41, seed: index });
    const way = maze.shortest();
    let { row, col } = maze.info().start ?? { row: 0, col: 0 };
    const lines = [..."-" + ("moves" in way ? way.moves : "")].map((move) => {
      row += Number(move === "D") - Number(move === "U");
      col += Number(move === "R") - Number(move === "L");
      return `(${row}, ${col})`;
    });
    for (let student = 0; student < 300; student++) {
      fs.mkdirSync(path.join(folder, `student${student}`), { recursive: true });
      const printed = (student + index) % 7 ? lines : lines.slice(0, -3);
      fs.writeFileSync(path.join(folder, `student${student}`, `maze${index}.txt`), printed.join("\n") + " ".repeat(student));
    }
    return { name: `maze${index}.txt`, mimeType: "text/plain", buffer: Buffer.from(maze.toText()) };
  });
  await page.getByRole("button", { name: "Grade a class" }).click();
  await page.getByLabel("Choose mazes").setInputFiles(mazes);
  await untilIdle(page);
  await takeLog(page);
  const began = performance.now();
  await page.getByLabel("Choose a folder").setInputFiles(folder);
  await page.locator("#output-count", { hasText: "3000" }).waitFor();
  const read = performance.now();
  await page.locator("#class-grade").click();
  await page.locator("#class-table").waitFor();
  const times = `read in ${(read - began).toFixed(0)} ms, graded in ${(performance.now() - read).toFixed(0)} ms`;
  await untilIdle(page);
  print("A folder of 300 students by 10 mazes", `${times}; ${longestTask((await takeLog(page)).tasks)}`);
  fs.rmSync(folder, { recursive: true });
}

/** Runs in the page: from the click to the frame that has the new puzzle with its par. @param {HTMLElement} button */
async function newPuzzle(button) {
  const text = (/** @type {string} */ id) => document.getElementById(id)?.textContent;
  const before = text("maze-name");
  const began = performance.now();
  button.click();
  do {
    await new Promise(requestAnimationFrame);
  } while (text("maze-name") === before || text("par") === "–");
  return [performance.now() - began, Number(text("par"))];
}

/** @param {Page} page */
async function measurePuzzles(page) {
  await page.getByRole("button", { name: "Play", exact: true }).click();
  for (const name of ["Easy", "Medium", "Hard"]) {
    const runs = [];
    while (runs.length < 51) runs.push(await page.getByRole("button", { name, exact: true }).evaluate(newPuzzle));
    const [times, pars] = [runs.map(([ms]) => Math.round(ms)), runs.map(([, par]) => par)];
    print(
      `${runs.length} new puzzles: ${name}`,
      `median ${median(times)} ms, worst ${Math.max(...times)} ms; par ${Math.min(...pars)} to ${Math.max(...pars)}, median ${median(pars)}`,
    );
  }
}

/** Runs in the page: from the click to the frame that has the run's first step. @param {HTMLElement} button */
async function firstStep(button) {
  const began = performance.now();
  button.click();
  do {
    await new Promise(requestAnimationFrame);
  } while (!document.getElementById("step-count")?.textContent?.startsWith("Step 1 "));
  return Math.round(performance.now() - began);
}

/** @param {Page} page */
async function measureProgram(page) {
  const button = (/** @type {string} */ name) => page.getByRole("button", { name, exact: true });
  await button("My program").click();
  await button("Try an example with a bug").click();
  print("My program: the example's first run, with Python still starting", `${await button("Run my program").evaluate(firstStep)} ms to its first step`);
  for (const [pause, name] of /** @type {const} */ ([[2000, "2 s apart"], [0, "one straight after another"]])) {
    const times = [];
    while (times.length < 21) {
      await page.waitForTimeout(pause);
      times.push(await button("Run my program").evaluate(firstStep));
    }
    print(`21 more runs, ${name}`, `median ${median(times)} ms, worst ${Math.max(...times)} ms`);
  }
}

function measureDownload() {
  const gzipped = (/** @type {string[]} */ names) => {
    const sizes = names.map((name) => zlib.gzipSync(fs.readFileSync(path.join("dist", name))).length);
    return `${(sizes.reduce((sum, size) => sum + size) / 1024).toFixed(0)} KiB gzipped`;
  };
  const read = (/** @type {string} */ name) => JSON.parse(fs.readFileSync(path.join("dist", name), "utf8"));
  const { folder, sizes } = read("runner/pyodide.json");
  print("Download, a first visit", gzipped([...read("files.json"), "files.json", "offline.js"]));
  print("Download, Python", gzipped(Object.keys(sizes).map((name) => folder + name)));
}

const site = await serve();
const browser = await chromium.launch(launchOptions);
console.log(`\nChromium ${browser.version()}\n\n| On the page | Measured |\n|---|---|`);
for (const measure of [measureLargest, measureMany, measureClass, measurePuzzles, measureProgram]) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.addInitScript(instrument);
  await page.goto(site.url);
  await page.getByRole("status").getByText("Click a cell").waitFor();
  await measure(page);
  await page.close();
}
measureDownload();
await browser.close();
site.stop();

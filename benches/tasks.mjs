// Does in Chromium what a user does at the limits, and prints the longest task of the main thread for each.
// `node benches/tasks.mjs [SITE [SCENE...]]` measures the built site in the folder SITE, by default dist/.
import { chromium } from "@playwright/test";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { launchOptions } from "../tests/e2e/chromium.js";
import { Maze, Solver } from "../tests/e2e/package.js";
import { serve } from "../tests/e2e/site.js";
import { count } from "./measure.mjs";

/** @typedef {import("@playwright/test").Page} Page */

const PATIENCE_MS = 120_000;
const folder = fs.mkdtempSync(path.join(os.tmpdir(), "maze-escape-"));
const largest = Maze.generate({ rows: 4096, cols: 4096, seed: 1 });

/** Runs in the page before it loads. It notes the long tasks, and the frames and short timers that are pending. */
function instrument() {
  /** @type {number[]} */
  const tasks = [];
  const observer = new PerformanceObserver((list) => tasks.push(...list.getEntries().map((task) => task.duration)));
  observer.observe({ type: "longtask" });
  const frame = requestAnimationFrame;
  const pending = new Set();
  for (const [request, cancel] of [["setTimeout", "clearTimeout"], ["requestAnimationFrame", "cancelAnimationFrame"]]) {
    const start = Reflect.get(window, request);
    const stop = Reflect.get(window, cancel);
    Reflect.set(window, request, (/** @type {Function} */ callback, delay = 0, /** @type {unknown[]} */ ...rest) => {
      const id = start((/** @type {unknown[]} */ ...values) => {
        pending.delete(request + id);
        callback(...values);
      }, delay, ...rest);
      if (delay <= 2000) pending.add(request + id);
      return id;
    });
    Reflect.set(window, cancel, (/** @type {number} */ id) => {
      pending.delete(request + id);
      stop(id);
    });
  }
  const isBusy = () => pending.size > 0 || [...document.querySelectorAll("progress")].some((bar) => bar.checkVisibility());
  Reflect.set(window, "tasksUntilRest", async () => {
    do await new Promise((drawn) => frame(() => frame(drawn)));
    while (isBusy());
    return [...tasks.splice(0), ...observer.takeRecords().map((task) => task.duration)];
  });
}

/** Counts the work that an action leaves behind too, such as saving. @param {Page} page @returns {Promise<number[]>} */
const tasksUntilRest = async (page) => (await page.waitForFunction("tasksUntilRest()")).jsonValue();

/** @param {Page} page */
const givingUp = (page) => page.getByRole("status").filter({ hasText: /^Gave up/ });

/** @param {Page} page @param {string} work @param {() => Promise<unknown>} act */
async function measure(page, work, act) {
  await tasksUntilRest(page);
  const began = performance.now();
  await act();
  const tasks = await tasksUntilRest(page);
  const longest = tasks.length ? count(Math.round(Math.max(...tasks))) : "under 50";
  const seconds = ((performance.now() - began) / 1000).toFixed(1);
  const [failure] = await givingUp(page).allTextContents();
  console.log(`| ${work} | ${longest} | ${seconds}${failure ? ` (${failure})` : ""} |`);
}

/** @param {string} name @param {string} text */
function write(name, text) {
  fs.writeFileSync(path.join(folder, name), text);
  return path.join(folder, name);
}

/** Without its first line, so that the reader has to work out the legend. @param {Maze} maze */
const plain = (maze) => maze.toText().replace(/^;.*\n/gm, "");

/** @param {Page} page @param {string} name */
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** @param {Page} page @param {string} name */
const download = (page, name) => Promise.all([page.waitForEvent("download").then((file) => file.delete()), press(page, name)]);

/** On a slow machine any search may give up. @param {Page} page @param {RegExp} words */
const status = (page, words) => page.getByRole("status").filter({ hasText: words }).or(givingUp(page)).waitFor();

/** @param {Page} page @param {string} file @param {string} size */
async function open(page, file, size) {
  await page.getByLabel("Open maze file").setInputFiles(file);
  await page.getByText(size, { exact: true }).filter({ visible: true }).first().waitFor();
}

const largestFile = write("largest.txt", plain(largest));

/** @param {Page} page */
const openLargest = (page) => open(page, largestFile, "4096 × 4096");

/** Each begins on a first visit. @type {Record<string, (page: Page) => Promise<void>>} */
const SCENES = {
  async solve(page) {
    await page.getByText("Options", { exact: true }).click();
    await page.getByLabel("Mark dead ends").uncheck();
    await measure(page, "Opening a 4096×4096 file", () => openLargest(page));
    await measure(page, "Marking its dead ends", () => page.getByLabel("Mark dead ends").check());
    await measure(page, "Running its search at full speed", async () => {
      const speed = page.getByLabel("Speed");
      await speed.fill(String(await speed.getAttribute("max")));
      await press(page, "Run");
      await status(page, /^Escaped/);
    });
    await measure(page, "Skipping to the end of another search", async () => {
      await page.getByRole("combobox", { name: /^Search/ }).selectOption("bfs");
      await press(page, "Skip to end");
      await status(page, /^Escaped/);
    });
    await measure(page, "Its shortest path", () => press(page, "Shortest path").then(() => status(page, /shortest/i)));
  },

  async play(page) {
    await openLargest(page);
    await measure(page, "Opening it in Play", () => press(page, "Play"));
    await measure(page, "A hint", () => press(page, "Hint").then(() => status(page, /^Hint/)));
    await measure(page, "Four moves", async () => {
      for (const key of ["ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp"]) await page.keyboard.press(key);
    });
  },

  async make(page) {
    await openLargest(page);
    await measure(page, "Opening it in Make", () => press(page, "Make"));
    await press(page, "Filled rectangle");
    await measure(page, "A filled rectangle over most of it", async () => {
      const board = await page.locator("canvas").first().boundingBox();
      if (!board) throw new Error("There is no board.");
      const reach = 0.44 * Math.min(board.width, board.height);
      await page.mouse.move(board.x + board.width / 2 - reach, board.y + board.height / 2 - reach);
      await page.mouse.down();
      await page.mouse.move(board.x + board.width / 2 + reach, board.y + board.height / 2 + reach, { steps: 4 });
      await page.mouse.up();
      await status(page, /^No escape/);
    });
    await measure(page, "Undoing that", () => press(page, "Undo").then(() => status(page, /^Solvable/)));
  },

  async exports(page) {
    await openLargest(page);
    await measure(page, "Opening Share for it", () => press(page, "Share"));
    for (const format of ["Maze format", "Plain # . E", "C array", "Java array", "Python list", "PNG"]) {
      await measure(page, `Exporting it: ${format}`, () => download(page, format));
    }
  },

  async drawings(page) {
    await open(page, write("drawn.txt", plain(Maze.generate({ rows: 512, cols: 512, seed: 1 }))), "512 × 512");
    await press(page, "Share");
    for (const format of ["SVG", "PNG"]) {
      await measure(page, `Exporting 512×512, the most that is drawn as shapes: ${format}`, () => download(page, format));
    }
  },

  async share(page) {
    await open(page, write("large.txt", plain(Maze.generate({ rows: 1001, cols: 1001, seed: 1 }))), "1001 × 1001");
    await measure(page, "Sharing a 1001×1001 maze", async () => {
      await press(page, "Share");
      const field = await page.getByLabel("Link", { exact: true }).elementHandle();
      await page.waitForFunction((field) => Reflect.get(field ?? {}, "value"), field);
    });
  },

  async levels(page) {
    const levels = Array.from({ length: 100_000 }, (_, index) => `; Level ${index + 1}\n#######\n#@ $ .#\n#######\n`);
    const file = write("levels.xsb", levels.join("\n"));
    await measure(page, "Opening a file of 100,000 levels", () => open(page, file, "3 × 7"));
    await measure(page, "Picking one of them", async () => {
      await page.getByLabel("Maze in this file").selectOption({ index: 20 });
      await page.getByRole("heading", { name: "Level 21" }).waitFor();
    });
  },

  async log(page) {
    const solver = new Solver(largest);
    let log = "";
    for (let step; log.length < 50e6 && (step = solver.step()); ) log += `${step.kind} (${step.row}, ${step.col})\n`;
    await openLargest(page);
    await press(page, "Check my output");
    const field = page.getByLabel("Your program's output");
    for (const size of [1, 50]) {
      await page.evaluate((text) => navigator.clipboard.writeText(text), log.slice(0, size * 1e6));
      await field.press("ControlOrMeta+a");
      await measure(page, `Pasting a log of ${size} MB`, () => field.press("ControlOrMeta+v"));
    }
    await measure(page, "Checking a log of 50 MB", () => press(page, "Check").then(() => status(page, /as a log/)));
  },
};

const [dist, ...chosen] = process.argv.slice(2);
const site = await serve(dist);
console.log("\n| On the page | Longest task, ms | Until at rest, s |\n|---|---|---|");
for (const name of chosen.length ? chosen : Object.keys(SCENES)) {
  const browser = await chromium.launch(launchOptions);
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, permissions: ["clipboard-read", "clipboard-write"] });
  page.setDefaultTimeout(PATIENCE_MS);
  await page.addInitScript(instrument);
  await page.goto(site.url);
  await page.getByRole("heading", { name: "Classic" }).waitFor();
  await SCENES[name](page).catch((error) => {
    console.log(`| The rest of "${name}" | did not finish | |`);
    console.error(error);
    process.exitCode = 1;
  });
  await browser.close();
}
site.stop();
fs.rmSync(folder, { recursive: true });

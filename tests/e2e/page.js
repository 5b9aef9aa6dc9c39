// The fixtures of the end-to-end tests: a served site, and the page as a user handles it.
import { test as base, expect } from "@playwright/test";
import fs from "node:fs/promises";
import { serve } from "./site.js";

export { expect };

/** A file in the maze format, from rows with white space between them. */
export const maze = (rows, title) =>
  ["; maze-escape 1", ...(title ? [`; title: ${title}`] : []), ...rows.trim().split(/\s+/), ""].join("\n");

/** One corridor that winds through a square of `side` cells, which must be odd. */
export function serpentine(side) {
  const wall = "#".repeat(side);
  const open = `#${".".repeat(side - 2)}#`;
  const gap = (at) => `${wall.slice(0, at)}.${wall.slice(at + 1)}`;
  const rows = Array.from({ length: side }, (_, row) =>
    row === 0 || row === side - 1 ? wall : row % 2 ? open : gap(row % 4 ? side - 2 : 1));
  rows[1] = `#S${open.slice(2)}`;
  rows[side - 2] = (side - 3) % 4 ? `#E${open.slice(2)}` : `${open.slice(0, -2)}E#`;
  return rows.join("\n");
}

export class User {
  /** What would show in the console as a fault, and any request that leaves the site. */
  faults = [];

  constructor(page, site) {
    this.page = page;
    this.site = site;
    this.status = page.getByRole("status");
    this.notice = page.getByRole("alert").filter({ hasText: /./ });
    this.board = page.locator("canvas").first();
    page.on("pageerror", (error) => this.faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && this.faults.push(message.text()));
    page.on("request", (request) => /^http/.test(request.url()) && !request.url().startsWith(site.url) && this.faults.push(request.url()));
  }

  async visit(url = this.site.url) {
    await this.page.goto(url);
    await this.ready();
  }

  /** A false clock cannot cancel the real one's timers, so it must be there before the page is. */
  async visitWithFalseClock(time) {
    await this.page.goto("about:blank");
    await this.page.clock.install({ time });
    await this.visit();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  ready() {
    return expect(this.page.locator("#maze-size")).toHaveText(/×/);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  field(name) {
    return this.page.getByLabel(name, { exact: true }).filter({ visible: true });
  }

  /** A list to choose from. Its label holds its options too, so `field` does not find it. */
  choice(name) {
    return this.page.getByRole("combobox", { name, exact: true });
  }

  async press(...names) {
    for (const name of names) await this.button(name).click();
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Plays U, D, L and R with the arrow keys. */
  steer(moves) {
    return this.keys(...[...moves].map((move) => ({ U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight" })[move]));
  }

  unfold(name) {
    return this.page.locator("summary", { hasText: name }).click();
  }

  /** Picks a file, and waits until it is open or refused. */
  async open(contents, name = "maze.txt") {
    await this.page.getByLabel("Open maze file").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(contents) });
    await this.page.locator('#reading:not([data-shown=""])').waitFor({ state: "attached" });
  }

  /** A maze's button in the open dialog, by the beginning of its name. */
  card(name) {
    return this.page.getByRole("dialog").getByRole("button", { name: new RegExp(`^${name.replace(/\W/g, "\\$&")} `) });
  }

  async openFromMazes(name) {
    await this.press("Mazes");
    await this.card(name).click();
    await expect(this.page.getByRole("dialog")).toBeHidden();
  }

  async saveAs(name) {
    await this.press("Mazes");
    await this.field("Name for the open maze").fill(name);
    await this.press("Save");
    await expect(this.notice).toContainText("My mazes");
    await this.keys("Escape");
  }

  /** The names in one of the lists under Mazes. */
  async expectListed(list, names) {
    await this.press("Mazes");
    await expect(this.page.getByLabel(list, { exact: true }).locator("strong")).toHaveText(names);
    await this.keys("Escape");
  }

  /** The value of one of Share's fields. */
  async link(field = "Link") {
    await this.press("Share");
    await expect(this.field(field)).toHaveValue(/check=/);
    const value = await this.field(field).inputValue();
    await this.keys("Escape");
    return value;
  }

  /** All that the database holds in small records, as text. */
  stored() {
    return this.page.evaluate(async () => {
      const result = (request) => new Promise((done) => { request.onsuccess = () => done(request.result); });
      const database = await result(indexedDB.open("maze-escape"));
      const values = await result(database.transaction("records").objectStore("records").getAll());
      database.close();
      return values.map((value) => (value instanceof Blob ? "" : new TextDecoder().decode(value))).join("\n");
    });
  }

  async anotherTab() {
    const other = new User(await this.page.context().newPage(), this.site);
    await other.visit();
    return other;
  }

  async drop(text, name, onto = "header") {
    const dataTransfer = await this.page.evaluateHandle(([text, name]) => {
      const data = new DataTransfer();
      data.items.add(new File([text], name));
      return data;
    }, [text, name]);
    for (const event of ["dragover", "drop"]) await this.page.dispatchEvent(onto, event, { dataTransfer });
    await expect(this.page.locator("#maze-name")).toHaveText(name);
  }

  async place(row, col) {
    await this.field("Row").fill(String(row));
    await this.field("Column").fill(String(col));
    await this.press("Place");
  }

  async download(button) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(button)]);
    return { name: download.suggestedFilename(), bytes: await fs.readFile(await download.path()) };
  }

  /** For each ink, how many of the canvas's pixels have it and the rectangle on the page that holds them all. */
  findInks(...inks) {
    return this.board.evaluate(async (canvas, inks) => {
      await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
      const probe = document.body.appendChild(document.createElement("i"));
      const colours = inks.map((ink) => {
        probe.style.color = `var(--${ink})`;
        const [red, green, blue] = getComputedStyle(probe).color.match(/\d+/g).map(Number);
        return (red | green << 8 | blue << 16 | 255 << 24) >>> 0;
      });
      probe.remove();
      const pixels = new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer);
      const counts = inks.map(() => 0);
      let left = Infinity;
      let top = Infinity;
      let right = 0;
      let bottom = 0;
      pixels.forEach((pixel, index) => {
        const ink = colours.indexOf(pixel);
        if (ink < 0) return;
        const x = index % canvas.width;
        const y = Math.floor(index / canvas.width);
        counts[ink]++;
        left = Math.min(left, x);
        top = Math.min(top, y);
        right = Math.max(right, x + 1);
        bottom = Math.max(bottom, y + 1);
      });
      const area = canvas.getBoundingClientRect();
      const scale = area.width / canvas.width;
      return { counts, x: area.x + left * scale, y: area.y + top * scale, width: (right - left) * scale, height: (bottom - top) * scale };
    }, inks);
  }

  /** Which of these inks are on the board. */
  async inks(...inks) {
    const { counts } = await this.findInks(...inks);
    return inks.filter((_, index) => counts[index] > 20);
  }

  /** The middle of a cell, found as a user finds it: by looking at the board, which must be fitted. */
  async point(row, col) {
    await this.board.scrollIntoViewIfNeeded();
    const [rows, cols] = (await this.page.locator("#maze-size").textContent()).split("×").map((side) => parseInt(side));
    const { x, y, width, height } = await this.findInks("wall", "wall-side", "floor", "alley", "no-escape");
    return [x + (col + 0.5) * width / cols, y + (row + 0.5) * height / rows];
  }

  async click(row, col) {
    await this.page.mouse.click(...await this.point(row, col));
  }

  async drag(from, to) {
    const start = await this.point(...from);
    const end = await this.point(...to);
    await this.page.mouse.move(...start);
    await this.page.mouse.down();
    await this.page.mouse.move(...end, { steps: 4 });
    await this.page.mouse.up();
  }

  /** Each stroke is one finger's first and last point. */
  async touch(...strokes) {
    this.devtools ??= await this.page.context().newCDPSession(this.page);
    const send = (type, touchPoints) => this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    const at = (share) => strokes.map(([from, to], id) =>
      ({ id, x: from[0] + (to[0] - from[0]) * share, y: from[1] + (to[1] - from[1]) * share }));
    await send("touchStart", at(0));
    for (const share of [0.25, 0.5, 0.75, 1]) await send("touchMove", at(share));
    await send("touchEnd", []);
  }

  /** The canvas once it is at rest: a whole frame has passed in which the page asked for no frame and no timer. */
  picture() {
    return this.board.evaluate(async (canvas) => {
      const { requestAnimationFrame, setTimeout } = window;
      let requests = 0;
      const counted = (request) => (...values) => {
        requests++;
        return request(...values);
      };
      Object.assign(window, { requestAnimationFrame: counted(requestAnimationFrame), setTimeout: counted(setTimeout) });
      do {
        requests = 0;
        await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
      } while (requests > 0);
      Object.assign(window, { requestAnimationFrame, setTimeout });
      return canvas.toDataURL();
    });
  }

  /** The open maze's rows, by way of an export. */
  async rows() {
    await this.press("Share");
    const { bytes } = await this.download("Maze format");
    await this.keys("Escape");
    return bytes.toString().split("\n").filter((line) => line && !line.startsWith(";")).join(" ");
  }
}

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await serve();
    await use(site);
    site.stop();
  },
  user: async ({ page, site }, use) => {
    const user = new User(page, site);
    await user.visit();
    await use(user);
    expect(user.faults).toEqual([]);
  },
});

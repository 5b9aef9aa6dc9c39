// The page opens the links and the storage that the release made, and draws the board as it did.
import fs from "node:fs";
import { User, expect, maze, serpentine, test } from "../e2e/page.js";

const recorded = (name) => JSON.parse(fs.readFileSync(new URL(`${name}.json`, import.meta.url), "utf8"));
const heading = (page, name) => page.getByRole("heading", { name, exact: true });
/** An option counts whether or not its fold or dialog is open. */
const option = (page, role, name) => page.getByRole(role, { name, includeHidden: true });
const expectMode = (user, mode) => expect(user.button(mode)).toHaveAttribute("aria-pressed", "true");

/** The draft `S.1. ...E` cannot be exported, so it is known by its size and its fault. */
async function expectHalfMade(page) {
  await expect(page.getByText("2 × 4").filter({ visible: true }).first()).toBeVisible();
  await expect(page.getByText("The teleport 1 at row 0, column 2 has no twin.").first()).toBeVisible();
}

test.describe("a released link", () => {
  const links = recorded("links");
  const CELLAR = "####### #.S$..# #a#A#1# #1.>..E #######";

  async function follow(page, site, link) {
    const user = new User(page, site);
    await user.visit(`${site.url}#${link}`);
    return user;
  }

  test("opens Solve with its search, order, start and step", async ({ page, site }) => {
    const user = await follow(page, site, links.step);
    await expect(heading(page, "Cellar é")).toBeVisible();
    await expectMode(user, "Solve");
    await expect(user.field("Timeline")).toHaveValue("9");
    await expect(user.field("Row")).toHaveValue("3");
    await expect(user.field("Column")).toHaveValue("2");
    await expect(option(page, "combobox", /^Search/)).toHaveValue("bfs");
    await expect(option(page, "combobox", "Order of directions")).toHaveValue("LURD");
    expect(await user.rows()).toBe(CELLAR);
  });

  test("opens Solve with nobody placed", async ({ page, site }) => {
    const user = await follow(page, site, links.unplaced);
    await expect(user.status).toContainText("Click a cell to place the person");
    expect(await user.rows()).toBe("..#. ...E");
  });

  test("compares the three searches", async ({ page, site }) => {
    const user = await follow(page, site, links.compare);
    await expect(user.field("Timeline")).toHaveValue("6");
    await expect(page.getByRole("rowheader")).toHaveText(["Recursion", "Breadth-first", "A*"]);
  });

  test("opens Play", async ({ page, site }) => {
    const user = await follow(page, site, links.play);
    await expectMode(user, "Play");
    await user.steer("LRLDDDR");
    await expect(user.status).toContainText("Escaped in 7 moves");
  });

  test("opens Play with footprints", async ({ page, site }) => {
    const user = await follow(page, site, links.footprints);
    await user.steer("LR");
    await expect(user.status).toContainText("footprints cannot be crossed");
    await expect(page.locator("#move-count")).toHaveText("1");
  });

  test("opens a half-made maze in Make", async ({ page, site }) => {
    const user = await follow(page, site, links.make);
    await expectMode(user, "Make");
    await expect(user.field("Title")).toHaveValue("Half made");
    await expectHalfMade(page);
  });

  test("embeds the board and its playback at a step", async ({ page, site }) => {
    site.overrides.set("course.html", `<iframe src="./#${links.embed}" width="720" height="560"></iframe>`);
    await page.goto(`${site.url}course.html`);
    const frame = page.frameLocator("iframe");
    await expect(frame.getByLabel("Timeline")).toHaveValue("9");
    await expect(frame.getByRole("button", { name: "Share" })).toBeHidden();
    await frame.getByRole("button", { name: "Skip to end" }).click();
    await expect(frame.getByRole("status")).toContainText("Escaped in 3 moves");
  });
});

test.describe("released storage", () => {
  const dumps = recorded("storage");

  async function comeBack(page, site, dump) {
    site.overrides.set("blank.html", "<link rel=icon href=icons/icon.svg>");
    await page.goto(`${site.url}blank.html`);
    await page.evaluate((dump) => Object.assign(localStorage, dump), dump);
    const user = new User(page, site);
    await user.visit();
    return user;
  }

  async function openFromMazes(user, name) {
    await user.press("Mazes");
    await user.page.getByRole("dialog").getByRole("button", { name }).first().click();
    await expect(user.page.getByRole("dialog")).toBeHidden();
  }

  test("brings back the game, through a reload too", async ({ page, site }) => {
    const user = await comeBack(page, site, dumps.playing);
    await expect(page.locator("#move-count")).toHaveText("2");
    await user.reload();
    await expect(heading(page, "Linked")).toBeVisible();
    await expectMode(user, "Play");
    await expect(page.locator("#move-count")).toHaveText("2");
    await user.steer("RR");
    await expect(user.status).toContainText("Escaped in 4 moves");
    expect(user.faults).toEqual([]);
  });

  test("brings back the search at its step", async ({ page, site }) => {
    const user = await comeBack(page, site, dumps.searching);
    await expect(heading(page, "Ring")).toBeVisible();
    await expect(user.field("Timeline")).toHaveValue("5");
    await expect(user.field("Row")).toHaveValue("2");
    await expect(user.field("Column")).toHaveValue("1");
  });

  test("brings back the settings and the solved level", async ({ page, site }) => {
    const user = await comeBack(page, site, dumps.playing);
    await expect(page.getByLabel("Tell me when I can no longer win")).not.toBeChecked();
    await user.press("Levels");
    await expect(page.getByRole("button", { name: /First steps.*Solved in 16/ })).toBeVisible();
    await user.keys("Escape");
    await user.press("Solve");
    await expect(option(page, "button", /^Dark$/)).toHaveAttribute("aria-pressed", "true");
    await expect(user.choice("Language")).toHaveValue("java");
    await expect(option(page, "combobox", /^Search/)).toHaveValue("astar");
    await expect(option(page, "combobox", "Order of directions")).toHaveValue("RDLU");
    await expect(page.getByLabel("Mark dead ends")).not.toBeChecked();
  });

  test("opens each saved maze and the draft", async ({ page, site }) => {
    const user = await comeBack(page, site, dumps.playing);
    for (const [name, rows] of [
      [/^Hall/, "S.E"],
      [/^Three/, "S..#. ....E"],
      [/^Exam \(draft\)/, "Sa.AE"],
    ]) {
      await openFromMazes(user, name);
      expect(await user.rows(), String(name)).toBe(rows);
    }
    await openFromMazes(user, /^Castle/);
    await expectHalfMade(page);
  });

  test("opens the game that a link displaced", async ({ page, site }) => {
    const user = await comeBack(page, site, dumps.playing);
    await openFromMazes(user, /^(Back to “)?Corridor/);
    await expect(page.locator("#move-count")).toHaveText("3");
    await user.steer("RR");
    await expect(user.status).toContainText("Escaped in 5 moves");
  });

  test("brings back the open draft, and lists it once", async ({ page, site }) => {
    const user = await comeBack(page, site, dumps.drawing);
    await expectMode(user, "Make");
    await expect(user.field("Title")).toHaveValue("Castle");
    await expectHalfMade(page);
    await user.press("Mazes");
    await expect(page.getByRole("dialog").getByRole("button", { name: /^Castle/ })).toHaveCount(1);
  });
});

test.describe("the board", () => {
  const EVERY_TILE = maze("######### #..S$._.# #a#A###.# #1#.>.#E# ###.#1..# #########");

  /**
   * With no text and at one size, so that neither the machine's fonts nor the page's layout show. A board without
   * rulers has no `room` for them on its left and top, so that is put back.
   */
  async function expectCanvas(user, name, room = [0, 0]) {
    await user.board.evaluate((canvas, [left, top]) => {
      CanvasRenderingContext2D.prototype.fillText = () => undefined;
      Object.assign(canvas.parentElement.style, { width: `${400 - left}px`, height: `${280 - top}px` });
    }, room);
    await expect(user.board).toHaveAttribute("width", String(400 - room[0]));
    await user.picture();
    const png = await user.board.evaluate((canvas, room) => {
      const whole = Object.assign(document.createElement("canvas"), { width: 400, height: 280 });
      whole.getContext("2d").drawImage(canvas, 0, 0, 1, 1, 0, 0, 400, 280);
      whole.getContext("2d").drawImage(canvas, ...room);
      return whole.toDataURL().split(",")[1];
    }, room);
    expect(Buffer.from(png, "base64")).toMatchSnapshot(name, { threshold: 0.1, maxDiffPixels: 100 });
  }

  test("looks the same in the middle of a search", async ({ user }) => {
    await user.open(EVERY_TILE);
    await user.press("Step forward");
    await user.field("Timeline").fill("30");
    await expectCanvas(user, "searching.png");
  });

  test("looks the same with its dead ends", async ({ user }) => {
    await user.open(maze("######### #...#...# #.#.#.#.# #.#...#.E #.####### #.#...#.# #########"));
    await expectCanvas(user, "dead-ends.png");
  });

  test("looks the same in a game in the dark theme", async ({ user, page }) => {
    await page.emulateMedia({ colorScheme: "dark" });
    await user.open(EVERY_TILE);
    await user.press("Play");
    await user.steer("RL");
    await expectCanvas(user, "playing.png", [8, 12]);
  });

  test("looks the same when a large maze is drawn as pixels", async ({ user }) => {
    await user.open(maze(serpentine(121)));
    await user.press("Skip to end");
    await expect(user.status).toContainText("Escaped");
    await expectCanvas(user, "large.png");
  });
});

import { PHONE, expect, maze, serpentine, test } from "./page.js";

const FORK = "#######\n#.....#\n#.###.#\n#.#.#.#\n#.###.E\n#######\n";
const LOOP = maze("####### #S...E# #.###.# #.....# #######");

test("a first visit shows a maze with its dead ends, and one line", async ({ user }) => {
  await expect(user.status).toHaveText("Click a cell to place the person, or just press Run.");
  expect(await user.inks("wall", "alley")).toEqual(["wall", "alley"]);
});

test("drop a file, click a cell, and see yellow, red and green", async ({ user, page }) => {
  await user.drop(FORK, "fork.txt");
  expect(await user.inks("alley", "no-escape")).toEqual(["alley", "no-escape"]);
  await user.click(1, 1);
  await expect(page.locator("#step-count")).toHaveText(/Step ([2-9]|1\d) of/);
  await user.field("Timeline").fill("10");
  expect(await user.inks("exploring", "abandoned", "escaped")).toEqual(["exploring", "abandoned"]);
  await user.press("Run");
  await expect(user.status).toHaveText("Escaped in 8 moves 12 cells explored, deepest call 9.");
  expect(await user.inks("exploring", "abandoned", "escaped")).toEqual(["abandoned", "escaped"]);
});

test("the fixed names are unique and in view", async ({ user, page }) => {
  await user.press("Play");
  await user.open("X.X\n.X.\nXX?\n");
  const labelled = ["Open maze file", "Row", "Column"].map((name) => page.getByLabel(name));
  const buttons = ["Place", "Skip to end", "Shortest path"].map((name) => page.getByRole("button", { name }));
  for (const control of [...labelled, ...buttons, user.status]) await expect(control).toBeInViewport({ ratio: 1 });
});

test("the person can be placed again in the middle of a run, but not on a wall", async ({ user }) => {
  await user.open(FORK);
  await user.place(1, 1);
  await user.place(3, 3);
  await expect(user.status).toContainText("No escape");
  await user.place(0, 0);
  await expect(user.notice).toHaveText("The person cannot be placed at row 0, column 0: that is a wall.");
  await user.place(9, 1);
  await expect(user.notice).toContainText("outside the maze");
  await user.place("", 1);
  await expect(user.notice).toContainText("The row must be a whole number");
  await expect(user.status).toContainText("No escape");
});

test("the keyboard alone places the person and skips to the end", async ({ user, page }) => {
  await user.open(FORK);
  await user.steer("D");
  await expect(page.locator("#spoken")).toHaveText(/^row 1, column 1: floor/);
  await user.keys("Enter", " ");
  await expect(user.status).toContainText("Paused");
  await user.keys("End");
  await expect(user.status).toContainText("Escaped in 8 moves");
});

test("the shortest path is drawn beside recursion's, and both are counted", async ({ user }) => {
  await user.open(LOOP);
  await user.press("Shortest path");
  await expect(user.status).toContainText("Escaped in 4 moves by the shortest path Recursion took 8 moves, 4 more.");
  expect(await user.inks("escaped", "shortest")).toEqual(["escaped", "shortest"]);
});

test("the array example takes 78 moves, and its result can be copied and saved", async ({ user, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await user.press("Mazes");
  await page.getByRole("button", { name: "C array" }).click();
  await user.press("Shortest path");
  await expect(user.status).toContainText("Escaped in 78 moves");
  await user.unfold("Result as text");
  await expect(user.field("Result")).toHaveValue(/\(12, 1\)[^]*\(0, 27\)\s*$/);
  const shown = await user.field("Result").inputValue();
  expect((await user.download("Save")).bytes.toString()).toBe(shown);
  await user.press("Copy");
  await expect(user.notice).toHaveText("Copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(shown);
});

test("recursion goes two million calls deep, and the call stack scrolls to the bottom", async ({ user, page }) => {
  await user.open(serpentine(2001));
  await expect(page.locator("#speed-name")).toHaveText("Speed: 250,000 steps/s");
  await user.press("Skip to end");
  await expect(user.status).toContainText("Escaped in 1999998 moves 1999999 cells explored, deepest call 1999999.");
  await expect.poll(() => user.inks("escaped")).toEqual(["escaped"]);
  const calls = user.field("Call stack").getByRole("listitem");
  await expect(calls.first()).toContainText("1999999");
  expect(await calls.count()).toBeLessThan(50);
  await page.locator("#calls-scroller").evaluate((list) => list.scrollTo(0, list.scrollHeight));
  await expect(calls.last()).toContainText("1explore(1, 1)");
  await expect(calls.last()).toBeInViewport();
});

test("a search too hard to finish shows progress, stops, and says that it gave up", async ({ user, page }) => {
  const room = ["#S..........#", ...Array(4).fill("#.$.$.$.$.$.# #...........#")].join(" ");
  await user.open(maze(`############# ${room} ############# #.....E.....# #############`));
  await user.press("Skip to end");
  await expect(page.getByRole("progressbar", { name: "Recursion" })).toBeVisible();
  await user.press("Stop");
  await expect(user.status).toContainText("Gave up The search was stopped.");
});

test("no escape names its cause and shows what can be reached", async ({ user }) => {
  await user.open(maze("######## #S.A.aE# ########"));
  await user.press("Skip to end");
  await expect(user.status).toContainText("No escape Key a lies behind door A.");
  expect(await user.inks("reach")).toEqual(["reach"]);
});

test("wheel, drag and keys zoom and pan, and 0 fits again", async ({ user, page }) => {
  await user.open(serpentine(301));
  const [x, y] = await user.point(150, 150);
  const pointed = async () => {
    await page.mouse.move(x + 1, y);
    await page.mouse.move(x, y);
    await user.picture();
    return (await page.locator("#pointed").textContent()).match(/\d+/g).map(Number);
  };
  const [row, col] = await pointed();
  const fitted = await user.picture();
  for (let turn = 0; turn < 6; turn++) await page.mouse.wheel(0, -200);
  expect(await pointed()).toEqual([row, col]);
  expect(await user.picture()).not.toBe(fitted);
  await page.mouse.down();
  await page.mouse.move(x - 200, y, { steps: 3 });
  await page.mouse.up();
  expect((await pointed())[1]).toBeGreaterThan(col + 3);
  await user.keys("Shift+ArrowDown");
  expect((await pointed())[0]).toBeGreaterThan(row + 1);
  await user.keys("0");
  await pointed();
  expect(await user.picture()).toBe(fitted);
});

test("a zoomed view follows the person, unless told not to", async ({ user }) => {
  await user.open(serpentine(101));
  await user.keys(..."++++");
  await user.press("Skip to end");
  await expect.poll(() => user.inks("skin")).toEqual(["skin"]);
  await user.press("Follow the person", "Back to start");
  await expect.poll(() => user.inks("skin")).toEqual([]);
});

test("no frame is asked for while nothing changes", async ({ user, page }) => {
  await user.visitWithFalseClock();
  await user.open(LOOP);
  await user.press("Skip to end");
  await expect(user.status).toContainText("Escaped");
  // The last change is saved a little later, and the end of that write is a change too.
  await page.clock.runFor(1000);
  await user.stored();
  await user.picture();
  await page.evaluate(() => {
    window.frameCount = 0;
    window.requestAnimationFrame = () => ++window.frameCount;
  });
  await page.clock.runFor("01:00");
  expect(await page.evaluate(() => window.frameCount)).toBe(0);
});

test("a panic shows a message", async ({ user, page }) => {
  await page.locator("#headline").evaluate((needed) => needed.remove());
  await user.press("Play");
  await expect(page.getByRole("alert").filter({ hasText: "Maze Escape has stopped" })).toContainText("the page has no #headline");
  user.faults.length = 0;
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a tap places the person, a pinch zooms, and nothing scrolls sideways", async ({ user, page }) => {
    await user.open(FORK);
    const [x, y] = await user.point(1, 1);
    await page.touchscreen.tap(x, y);
    await user.button("Skip to end").tap();
    await expect(user.status).toContainText("Escaped in 8 moves");
    await expect(user.status).toBeInViewport({ ratio: 1 });
    const before = (await user.findInks("escaped")).counts[0];
    await user.touch([[x + 40, y], [x + 30, y]], [[x + 60, y], [x + 70, y]]);
    expect((await user.findInks("escaped")).counts[0]).not.toBe(before);
    await expect(user.status).toContainText("Escaped in 8 moves");
    for (const mode of ["Solve", "Play", "Make"]) {
      await user.button(mode).tap();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    }
  });
});

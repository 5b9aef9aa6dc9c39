// Other rules and other searches on the page.
import { violations } from "./axe.js";
import { PHONE, User, expect, maze, test } from "./page.js";

const FIELD = maze("####### #S....# #.....# #....E# #######");
const lines = (page, list) => page.getByRole("list", { name: list, exact: true }).getByRole("listitem");
const search = (page) => page.getByRole("combobox", { name: /^Search/ });

async function chooseRules(user, preset) {
  if (!(await user.page.locator("#preset").isVisible())) await user.unfold("Rules");
  await user.page.locator("#preset").selectOption({ label: preset });
  await expect(user.page.locator("#rules-name")).toHaveText(preset);
}

test("a stack and a queue are listed in step with the board, each with its own code", async ({ user, page }) => {
  await user.open(FIELD);
  for (const [algorithm, list, waiting, lit] of [
    ["stack", "Stack", [/^next\(1, 2\)/, /^2\(2, 1\)/], "stack.append(to)"],
    ["bfs", "Queue", [/^next\(2, 1\)distance 1/, /^2\(1, 2\)/], "queue.append(to)"],
    ["astar", "Priority queue", [/^next\(2, 1\)1 \+ 5 = 6/, /^2\(1, 2\)/], "queue.put(to, g + h, h)"],
  ]) {
    await search(page).selectOption(algorithm);
    await user.press("Skip to end");
    await user.field("Timeline").fill("4");
    await expect(lines(page, list)).toHaveText(waiting);
    await expect(page.locator("#listing [aria-current=true]")).toContainText(lit);
  }
  await lines(page, "Priority queue").first().hover();
  await expect(page.locator("#pointed")).toHaveText("row 2, column 1: floor; reached with cost 1 + estimate 5 = 6");
  await expect(page.locator("#language-c")).toBeDisabled();
  await search(page).selectOption("backtrack");
  await user.choice("Language").selectOption("c");
  await expect(page.locator("#listing")).toContainText("Dir dirs[]");
});

test("pointing at a cell draws its way back to the start", async ({ user }) => {
  await user.openFromMazes("Ripples");
  await user.press("Skip to end");
  const accent = async (row, col) => {
    await user.page.mouse.move(...await user.point(row, col));
    return (await user.findInks("accent")).counts[0];
  };
  expect(await accent(1, 7)).toBeGreaterThan(await accent(3, 4) + 500);
});

test("rules are chosen in the panel, and kept by a reload, a link and an export", async ({ user, page, browser, site }) => {
  await user.open(FIELD);
  await user.press("Shortest path");
  await chooseRules(user, "Eight directions");
  await expect(user.status).toContainText("Escaped in 4 moves by the shortest path");
  await page.getByLabel("A diagonal costs").fill("1.5");
  await user.keys("Enter");
  await expect(user.status).toContainText("4 moves at a cost of 5");
  await page.getByLabel("A diagonal costs").fill("0");
  await user.keys("Enter");
  await expect(user.notice).toContainText("from 0.01 to 100");
  expect(await violations(page)).toEqual([]);
  await user.reload();
  await expect(user.status).toContainText("at a cost of 5");

  const link = await user.link();
  expect(link).toContain("#v=2&");
  const other = new User(await browser.newPage(), site);
  await other.visit(link);
  await expect(other.status).toContainText("at a cost of 5");
  await other.press("Share");
  const { bytes } = await other.download("PNG");
  await other.keys("Escape");
  await other.open(bytes, "again.png");
  await other.press("Shortest path");
  await expect(other.status).toContainText("at a cost of 5");
});

test("diagonals are played by keyboard", async ({ user, page }) => {
  await user.open(FIELD);
  await chooseRules(user, "Eight, no cut corners, √2");
  await user.press("Play");
  await user.keys("3", "PageDown", "6", "ArrowRight");
  await expect(user.status).toContainText("Escaped in 4 moves at a cost of 4.83");
  await expect(page.locator("#par")).toHaveText("4.83");
  await chooseRules(user, "Right and down only");
  await user.board.focus();
  await user.steer("RL");
  await expect(user.status).toContainText("no such move");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("diagonals are played by the pad and by a swipe", async ({ user, page }) => {
    await user.openFromMazes("Open country");
    await user.press("Play");
    await user.button("Move down-right").tap();
    await user.touch([[200, 400], [260, 340]]);
    await expect(page.locator("#cost-so-far")).toHaveText("2.83");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);
  });

  test("a finger drags the start", async ({ user }) => {
    await user.open(maze("####### #S...E# #######"));
    await user.touch([await user.point(1, 1), await user.point(1, 4)]);
    await expect(user.status).toContainText("Escaped in 1 move");
  });
});

test("the result follows the exit while it is dragged", async ({ user, page }) => {
  await user.open(FIELD);
  await search(page).selectOption("bfs");
  const [exit, near, nearer] = [await user.point(3, 5), await user.point(1, 4), await user.point(1, 3)];
  await page.mouse.move(...exit);
  await page.mouse.down();
  await page.mouse.move(...near);
  await expect(user.status).toContainText("Escaped in 3 moves");
  await page.mouse.move(...nearer);
  await page.mouse.up();
  await expect.poll(() => user.rows()).toBe("####### #S.E..# #.....# #.....# #######");
  await expect(user.status).toContainText("Escaped in 2 moves");
});

test("Compare takes other searches, and its table counts up", async ({ user, page }) => {
  await user.open(maze("####### #aSA.E# #######"));
  await user.press("Compare", "Recursion", "Greedy", "Pause");
  await expect(page.getByRole("rowheader")).toHaveText(["Breadth-first", "A*", "Greedy"]);
  await expect(page.locator("#explored-heading")).toHaveText("States explored");
  const first = page.locator("#comparison tbody tr").first().getByRole("cell");
  await user.field("Timeline").fill("2");
  await expect(first).toHaveText(["1", "…", "1"]);
  await user.press("Skip to end");
  await expect(first).toHaveText(["6", "5", "1"]);
});

test("costs and coins are painted in Make", async ({ user, page }) => {
  await user.open(maze("##### #S.E# #...# #####"));
  await user.press("Make", "Cost");
  await page.getByLabel("Cost to paint").fill("9");
  await user.click(1, 2);
  await expect(user.status).toContainText("Solvable in 4 moves at a cost of 4");
  await user.press("Coin");
  await user.click(1, 2);
  await expect(user.status).toContainText("Solvable in 2 moves at a cost of 10");
  await user.press("Play");
  await expect(user.status).toContainText("Collect 1 coin, then reach the exit");
  await user.steer("R");
  await expect(page.locator("#coins-held")).toHaveText("1/1");
});

test("a file's other meaning is one click away", async ({ user, page }) => {
  await user.open("%%%%%%%\n%. P .%\n%%%%%%%", "dots.lay");
  await page.getByRole("button", { name: /^Read the dots as coins/ }).click();
  await expect(page.locator("#legend")).toContainText("Coin");
  await user.press("Shortest path");
  await expect(user.status).toContainText("Escaped in 6 moves");
  await user.open("1,3,7\n2,5,4\n6,8,9", "risk.csv");
  await user.press("Read the numbers as costs");
  await expect(page.locator("#maze-name")).toHaveText("risk.csv");
  await user.press("Shortest path");
  await expect(user.status).toContainText("4 moves at a cost of 20");
});

test("all paths are counted and stepped through, and too many can be stopped", async ({ user, page }) => {
  await user.openFromMazes("City blocks");
  await expect(user.status).toContainText("Escaped by 4 paths");
  await user.press("Next path", "Next path");
  await expect(page.locator("#path option:checked")).toHaveText("2. 6 moves: RRDDRD");
  expect(await user.inks("escaped")).toEqual(["escaped"]);
  await user.open(maze(["S...........", ...Array(10).fill("............"), "...........E"].join(" ")));
  await user.press("Run");
  await page.locator("#busy").getByRole("button", { name: "Stop" }).click();
  await expect(user.status).toContainText("Gave up on counting the paths");
});

test("thin walls are generated, numbered in rooms, edited and printed", async ({ user, page }) => {
  await user.press("Make");
  await user.field("Height").fill("2");
  await user.field("Width").fill("3");
  await page.getByLabel("Thin walls between rooms").check();
  await user.press("Generate");
  await expect(page.locator("#maze-size")).toHaveText("2 × 3 rooms");
  await user.press("New");
  await expect(user.status).toContainText("Not finished yet");
  for (const [brush, row, col] of [["Start", 0, 0], ["Exit", 0, 2], ["Wall", 0, 0.5]]) {
    await user.press(brush);
    await user.click(row, col);
  }
  await expect(user.status).toContainText("Solvable in 8 moves (4 rooms)");
  expect(await user.rows()).toBe("####### #S#..E# #.#.#.# #.....# #######");
  await user.press("Solve");
  await user.place(1, 2);
  await user.press("Shortest path");
  await expect(user.status).toContainText("Escaped in 2 moves (1 room)");

  await page.evaluate(() => { window.print = () => undefined; });
  await user.press("Share", "Print a worksheet with its answer");
  await expect(page.locator("#answer-text")).toHaveText("The shortest way out takes 2 moves (1 room).");
  await expect(page.locator("#worksheet-maze path[stroke-width='20']")).toHaveCount(1);
});

test("the timeline can be dragged on a small phone on its side", async ({ user, page }) => {
  await page.setViewportSize({ width: 667, height: 375 });
  await user.openFromMazes("Open country");
  expect((await user.field("Timeline").boundingBox()).width).toBeGreaterThan(150);
});

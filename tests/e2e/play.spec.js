import fs from "node:fs";
import { Maze } from "./package.js";
import { PHONE, expect, maze, test } from "./page.js";

const moves = (page) => page.locator("#move-count");

/** Opens a level through the picker, and returns its best solution. */
async function openLevel(user, id) {
  const text = fs.readFileSync(new URL(`../../www/levels/${id}.txt`, import.meta.url), "utf8");
  await user.press("Play", "Levels");
  await user.page.getByRole("button", { name: text.match(/title: (.*)/)[1] }).click();
  return { text, way: Maze.parse(text).shortest().moves };
}

async function play(user, rows) {
  await user.open(maze(rows));
  await user.press("Play");
}

test("Footprints says its four messages, and key 5 shows a shortest path", async ({ user, page }) => {
  await user.press("Play", "New Footprints game");
  const board = async () => (await page.locator("#footprints-board").textContent()).replace(/\s/g, "");
  const find = async (symbol) => [Math.floor((await board()).indexOf(symbol) / 5), (await board()).indexOf(symbol) % 5];
  const obstacle = await find("*");
  const end = await find("x");
  // Along the top and then down, unless `avoiding` lies on that way.
  const way = ([row, col], avoiding) =>
    avoiding[1] === col && avoiding[0] < row ? "2".repeat(row) + "4".repeat(col) : "4".repeat(col) + "2".repeat(row);

  await user.keys("1");
  await expect(user.status).toHaveText("Outside the maze!");
  await user.keys("4", "3");
  await expect(user.status).toHaveText("You have visited this cell before!");
  expect(await board()).toMatch(/^oo---/);
  await user.keys("r", ...way(obstacle, end));
  await expect(user.status).toContainText("There is an obstacle!");
  await user.keys("r", ...way(end, obstacle));
  await expect(user.status).toContainText("Successful!");

  await user.keys("r", "2", "2", "2", "2", "5");
  await expect(user.status).toContainText("Successful!");
  expect((await board()).match(/o/g)).toHaveLength(end[0] + end[1]);
});

test("a player who is boxed in is told so and offered undo", async ({ user, page }) => {
  await play(user, ".S. ... ..E");
  await user.unfold("Game settings");
  await page.getByLabel("Footprints: no cell twice").check();
  await user.steer("DLU");
  await expect(user.status).toContainText("You are boxed in");
  await user.press("Take back the last move");
  await expect(moves(page)).toHaveText("2");
});

test("footprints that make a maze unwinnable are named", async ({ user, page }) => {
  await play(user, "a.SAE");
  await user.unfold("Game settings");
  await page.getByLabel("Footprints: no cell twice").check();
  await expect(user.status).toContainText("No escape with footprints");
});

test("every refused move says why", async ({ user }) => {
  await play(user, "#A## >S$# #.#a E.##");
  for (const [move, why] of [["U", "Door A is locked"], ["L", "one-way"], ["R", "box will not move"], ["DR", "wall"], ["DD", "edge"]]) {
    await user.steer(move);
    await expect(user.status).toContainText(why);
  }
});

test("a level with all four mechanics is won by keyboard, and shown as solved", async ({ user, page }) => {
  const { text, way } = await openLevel(user, "all-together");
  for (const mechanic of [/\$/, /[<>^v]/, /\d/, /A/]) expect(text.replace(/^;.*/gm, "")).toMatch(mechanic);
  await expect(page.locator("#par")).toHaveText(String(way.length));
  await user.keys(...[...way].map((move) => "wsad"["UDLR".indexOf(move)]));
  await expect(user.status).toHaveText(`Escaped in ${way.length} moves That is the fewest possible.`);
  await user.reload();
  await user.press("Levels");
  await expect(page.getByRole("button", { name: `Solved in ${way.length}, par ${way.length}` })).toHaveCount(1);
});

test("undo and redo restore keys and boxes, and a restart can be undone", async ({ user, page }) => {
  await play(user, "######## #Sa$.A.# #####E## ########");
  const start = await user.picture();
  await user.steer("RR");
  await expect(page.getByRole("img", { name: "key a" })).toBeVisible();
  await user.keys("r");
  await expect(moves(page)).toHaveText("0");
  await user.keys("z");
  await expect(moves(page)).toHaveText("2");
  await user.keys("z", "z");
  await expect(page.getByRole("img", { name: "key a" })).toHaveCount(0);
  await expect.poll(() => user.picture()).toBe(start);
  await user.keys("y");
  await expect(moves(page)).toHaveText("1");
});

test("a hint gives the next move, and asked again plays the whole way", async ({ user }) => {
  await play(user, "##### #S#E# #...# #####");
  await user.press("Hint");
  await expect(user.status).toContainText("Hint: go down");
  await user.press("Hint");
  await expect(user.status).toContainText("Escaped in 4 moves");
});

test("a click walks round a box, and pushes one that is beside the person", async ({ user, page }) => {
  await play(user, "####### #S$..E# #.....# #######");
  await user.click(1, 4);
  await expect(moves(page)).toHaveText("5");
  await user.click(1, 2);
  await expect(user.status).toContainText("You cannot walk there A box is there.");
  await user.click(1, 3);
  await user.click(1, 2);
  await expect(moves(page)).toHaveText("7");
  await user.click(1, 1);
  await expect(user.status).toContainText("box will not move");
});

test("the arrows move after a choice from the file's list, and Enter goes on after a restart", async ({ user, page }) => {
  await user.press("Play");
  await user.open(["S.E", "S..E", "S...E"].map((row) => `; ${row.length}\n${"#".repeat(row.length + 2)}\n#${row}#\n${"#".repeat(row.length + 2)}\n`).join("\n"));
  const list = page.getByLabel("Maze in this file");
  await list.focus();
  await user.keys("ArrowDown");
  await expect(page.locator("#par")).toHaveText("3");
  await user.keys("ArrowDown");
  await expect(page.locator("#par")).toHaveText("4");
  await list.selectOption({ index: 1 });
  await expect(page.locator("#par")).toHaveText("3");
  await user.keys("ArrowRight");
  await expect(moves(page)).toHaveText("1");
  await user.press("Restart");
  await user.keys("h", "h");
  await expect(user.status).toContainText("Escaped in 3 moves");
  await user.keys("Enter");
  await expect(page.locator("#par")).toHaveText("4");
  await list.selectOption({ index: 0 });
  await expect(page.locator("#par")).toHaveText("2");
  await user.press("Hint", "Hint");
  await expect(user.status).toContainText("Escaped in 2 moves");
  await user.keys("Enter");
  await expect(page.locator("#par")).toHaveText("3");
});

test("Enter after a win leaves a frame's puzzle in place", async ({ user, page, site }) => {
  await play(user, "S.E");
  site.overrides.set("course.html", `<!doctype html><link rel=icon href=icons/icon.svg>${await user.link("Embed in a course page")}`);
  await page.goto(`${site.url}course.html`);
  const frame = page.frameLocator("iframe");
  await expect(frame.getByRole("status")).toContainText("Reach the exit");
  for (const key of ["ArrowRight", "ArrowRight", "Enter", "z", "y"]) await frame.locator("#board").press(key);
  await expect(frame.getByRole("status")).toContainText("Escaped in 2 moves");
});

test("a lost game says so and rewinds, unless that help is off", async ({ user, page }) => {
  await play(user, "####### #S.>..# #.##### #E##### #######");
  await user.steer("RRR");
  await expect(user.status).toContainText("No escape from here");
  await user.unfold("Game settings");
  await page.getByLabel("Tell me when I can no longer win").uncheck();
  await expect(user.status).toContainText("Reach the exit");
  await page.getByLabel("Tell me when I can no longer win").check();
  await user.press("Rewind to move 1");
  await expect(moves(page)).toHaveText("1");
  await expect(user.status).toContainText("Reach the exit");
});

test("a maze with no start of its own can be played from anywhere", async ({ user, page }) => {
  await play(user, "..#..E");
  await user.click(0, 0);
  await expect(user.status).toContainText("No escape");
  await user.press("Choose another start");
  await user.click(0, 3);
  await expect(page.locator("#par")).toHaveText("2");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a level with all four mechanics is won by swipes and the pad", async ({ user }) => {
    const { way } = await openLevel(user, "all-together");
    const [x, y] = await user.point(3, 4);
    for (const [index, move] of [...way].entries()) {
      const [name, across, down] = { U: ["up", 0, -50], D: ["down", 0, 50], L: ["left", -50, 0], R: ["right", 50, 0] }[move];
      await (index < way.length - 6 ? user.touch([[x, y], [x + across, y + down]]) : user.button(`Move ${name}`).tap());
    }
    await expect(user.status).toContainText(`Escaped in ${way.length} moves`);
  });
});

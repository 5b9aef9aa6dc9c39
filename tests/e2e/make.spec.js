import { Maze } from "./package.js";
import { PHONE, User, expect, maze, test } from "./page.js";

async function blank(user, rows, cols) {
  await user.press("Make");
  await user.field("Height").fill(String(rows));
  await user.field("Width").fill(String(cols));
  await user.press("New");
}

async function paint(user, brush, ...cells) {
  await user.press(brush);
  for (const cell of cells) await user.click(...cell);
}

test("draw a puzzle, share it, and win it in a fresh profile", async ({ user, browser, site }) => {
  await blank(user, 5, 9);
  await user.press("Line");
  await user.drag([1, 4], [3, 4]);
  await user.press("Pencil");
  await paint(user, "Start", [1, 1]);
  await paint(user, "Exit", [3, 7]);
  await expect(user.status).toContainText("No escape");
  await paint(user, "Door", [2, 4]);
  await expect(user.field("Review")).toContainText(/door A has no key/i);
  await paint(user, "Key", [3, 1]);
  await paint(user, "Teleport", [1, 6]);
  await expect(user.field("Review")).toContainText(/twin/);
  await user.click(1, 7);
  await paint(user, "Box", [1, 3]);
  await paint(user, "One-way", [2, 5]);
  await expect(user.status).toContainText("Solvable in 10 moves");
  await expect(user.field("Review")).toContainText("never needs the box at row 1, column 3");
  await expect(user.field("Review")).toContainText(/never needs teleport \d/);
  await expect(user.field("Review")).toContainText("stuck for good");

  await user.press("Play");
  const friend = new User(await (await browser.newContext()).newPage(), site);
  await friend.visit(await user.link());
  await friend.steer("DDURRRRRRD");
  await expect(friend.status).toContainText("Escaped in 10 moves");
  expect(friend.faults).toEqual([]);
});

test("strokes, rectangles and resizing are undone one by one, even after playing", async ({ user }) => {
  await user.open(maze("S.... ..... ....E"));
  await user.press("Make");
  await user.drag([0, 2], [0, 4]);
  await user.press("Filled rectangle");
  await user.click(1, 0);
  await user.click(2, 1);
  await user.field("Width").fill("6");
  await user.press("Resize", "Play", "Solve", "Make");
  expect(await user.rows()).toMatch(/^S.###\S ##...\S ##..E\S$/);
  await user.press("Undo", "Undo");
  expect(await user.rows()).toBe("S.### ..... ....E");
  await user.press("Undo", "Redo");
  expect(await user.rows()).toBe("S.### ..... ....E");
});

test("the keyboard alone paints", async ({ user }) => {
  await user.open(maze("S... ...E"));
  await user.button("Make").press("Enter");
  await user.keys("ArrowRight", "ArrowRight", "Enter");
  await user.button("Line").press("Enter");
  await user.keys("ArrowDown", "Enter", "ArrowRight", "Enter");
  expect(await user.rows()).toBe("S#.. .##E");
});

test("the page's generators give the package's mazes", async ({ user, page }) => {
  const rows = (made) => made.toText().split("\n").filter((line) => /^[^;]/.test(line)).join(" ");
  await blank(user, 11, 15);
  await user.field("Seed").fill("7");
  await page.getByLabel("Kind").selectOption("wilson");
  await user.field("Loops, %").fill("30");
  await user.press("Generate");
  await expect(user.status).toContainText("Solvable in");
  expect(await user.rows()).toBe(rows(Maze.generate({ algorithm: "wilson", rows: 11, cols: 15, seed: 7, loops: 30 })));
  await page.getByLabel("Kind").selectOption("puzzle");
  await user.press("Generate");
  await expect(page.locator("#maze-name")).toHaveText("Puzzle, seed 7");
  expect(await user.rows()).toBe(rows(Maze.puzzle({ rows: 11, cols: 15, seed: 7, mechanics: ["boxes", "keys"] })));
});

test("typing a title loses neither the click on Save nor the first drag", async ({ user, page }) => {
  await user.open(maze("S.$..E ..a... ......"));
  await user.press("Make");
  await expect(user.field("Review")).toContainText("never needs");
  await user.field("Title").pressSequentially("Two words");
  await user.button("Save in My mazes").click({ delay: 150 });
  await expect(user.notice).toContainText("Saved in My mazes as “Two words”");
  await user.press("Dismiss");
  await user.field("Title").pressSequentially("!");
  await user.drag([2, 0], [2, 4]);
  expect(await user.rows()).toBe("S.$..E ..a... #####.");
  await expect(page.locator("#maze-name")).toContainText("!");
});

test("no control moves while it is pressed", async ({ user, page }) => {
  await user.open(maze("S.$..E ..a... ......"));
  await user.press("Make");
  await user.click(0, 1);
  const save = user.button("Save in My mazes");
  const before = await save.boundingBox();
  await save.hover();
  await page.mouse.down();
  await user.keys("Control+z");
  await user.picture();
  expect(await save.boundingBox()).toEqual(before);
  await page.mouse.up();
  await expect(user.notice).toContainText("Saved");
  expect(await user.rows()).toBe("S.$..E ..a... ......");
});

test("a seed that is no whole number is refused", async ({ user, page }) => {
  await user.press("Make");
  for (const seed of ["12-25", "1e3", "1.5", "abc"]) {
    await user.field("Seed").clear();
    await user.field("Seed").pressSequentially(seed);
    await user.press("Generate");
    await expect(user.notice).toContainText("The seed must be a whole number");
  }
  await expect(page.locator("#maze-name")).toHaveText("Classic");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("one finger paints, and two only zoom", async ({ user }) => {
    await user.open(maze("S.... ..... ....E"));
    await user.button("Make").tap();
    await user.touch([await user.point(1, 0), await user.point(1, 3)]);
    const [x, y] = await user.point(0, 2);
    await user.touch([[x - 10, y], [x - 40, y]], [[x + 10, y], [x + 40, y]]);
    expect(await user.rows()).toBe("S.... ####. ....E");
  });
});

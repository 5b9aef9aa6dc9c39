import { Maze } from "./package.js";
import { PHONE, User, expect, maze, serpentine, test } from "./page.js";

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

async function link(user, field = "Link") {
  await user.press("Share");
  const value = await user.field(field).inputValue();
  await user.keys("Escape");
  return value;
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
  await friend.visit(await link(user));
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

test("a link holds the start, the options and the step", async ({ user, page }) => {
  await user.unfold("Options");
  await page.getByLabel("Order of directions").selectOption("LURD");
  await user.place(1, 1);
  await user.field("Timeline").fill("9");
  const [shared, picture] = [await link(user), await user.picture()];
  await page.evaluate(() => localStorage.clear());
  await user.open(maze("SE"));
  await page.getByLabel("Order of directions").selectOption("UDLR");
  await user.visit(shared);
  await expect(page.locator("#step-count")).toContainText("Step 9 of");
  await expect(page.locator("#order")).toHaveValue("LURD");
  expect(await user.picture()).toBe(picture);
});

test("a cut-off link is refused, and a good one does not overwrite a drawing", async ({ user, page }) => {
  const shared = await link(user);
  await user.open(maze("S... ...E", "Mine"));
  await user.press("Make");
  await user.click(0, 2);
  await user.visit(shared.slice(0, -9));
  await expect(user.notice).toContainText(/cut off|damaged/);
  await expect(page.locator("#maze-name")).toHaveText("Mine");
  await user.visit(shared);
  await user.press("Make", "Back to “Mine (draft)”");
  expect(await user.rows()).toBe("S.#. ...E");
});

test("a maze too large for a link is offered as a file", async ({ user, page }) => {
  const large = Maze.generate({ rows: 2501, cols: 2501, seed: 1 }).toText();
  await user.open(large);
  await user.press("Share");
  await expect(page.locator("#too-large")).toContainText("too large");
  expect((await user.download("Save the maze file")).bytes.toString() === large).toBe(true);
});

test("the snippet shows only the board and its playback, and stores nothing", async ({ user, page, site }) => {
  await user.open(serpentine(9));
  site.overrides.set("course.html", `<!doctype html><link rel=icon href=icons/icon.svg>${await link(user, "Embed in a course page")}`);
  await page.goto(`${site.url}course.html`);
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  const frame = page.frameLocator("iframe");
  await frame.getByRole("button", { name: "Skip to end" }).click();
  await expect(frame.getByRole("status")).toContainText("Escaped");
  await expect(frame.getByRole("button")).toHaveCount(5);
  await page.reload();
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test("text exports open again as the same maze, or say what they cannot hold", async ({ user }) => {
  const rows = "##### S..## ##..E #####";
  await user.open(maze(rows, "A */ title"));
  for (const format of ["Maze format", "Plain # . E", "C array", "Java array", "Python list"]) {
    await user.press("Share");
    const { name, bytes } = await user.download(format);
    await user.keys("Escape");
    await user.open(bytes, name);
    expect(await user.rows()).toBe(rows);
  }
  await user.open(maze("S$.E"));
  await user.press("Share", "C array");
  await expect(user.notice).toContainText("cannot hold boxes");
});

test("pictures are exported with or without the trails", async ({ user, page }) => {
  await user.open(maze("##### #S.E# #####"));
  await user.press("Skip to end", "Share");
  const both = async () => [(await user.download("SVG")).bytes.toString(), (await user.download("PNG")).bytes];
  const [trailed, trailedPng] = await both();
  await page.getByLabel("With the trails").uncheck();
  const [bare, barePng] = await both();
  const green = "#12994a";
  expect([trailed.includes(green), bare.includes(green)]).toEqual([true, false]);
  expect([barePng.readUInt32BE(16), barePng.readUInt32BE(20), barePng.equals(trailedPng)]).toEqual([240, 144, false]);
});

test("a worksheet prints on two pages, with the answer on the second", async ({ user, page }) => {
  await page.evaluate(() => { window.print = () => { window.hasPrinted = true; }; });
  await user.open(serpentine(21));
  await user.press("Share", "Print a worksheet with its answer");
  await page.waitForFunction(() => window.hasPrinted);
  await expect(page.locator("#worksheet section").last()).toContainText("The shortest way out takes 198 moves.");
  expect((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(2);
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

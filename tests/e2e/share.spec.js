import { Maze } from "./package.js";
import { User, expect, maze, serpentine, test } from "./page.js";

const LOOP = maze("####### #S...E# #.###.# #.....# #######");

test("a link shows what its sender sees: the shortest path, a checked path, or the moves", async ({ user, browser, site }) => {
  const friend = new User(await (await browser.newContext()).newPage(), site);
  const check = async () => {
    await user.press("Check my output");
    await user.field("Your program's output").fill("DDRRU");
    await user.press("Check");
  };
  await user.open(LOOP);
  for (const show of [() => user.press("Shortest path"), check, () => user.press("Play").then(() => user.steer("DD"))]) {
    await show();
    await friend.visit(await user.link());
    await user.page.mouse.move(0, 0);
    await expect(friend.status).toHaveText(await user.status.textContent());
    await expect.poll(() => friend.picture()).toBe(await user.picture());
  }
  await expect(friend.page.locator("#move-count")).toHaveText("2");
});

test("Share pauses the run at the step that the link holds", async ({ user, page }) => {
  await user.place(1, 1);
  const link = await user.link();
  await expect(user.status).toContainText("Paused");
  await expect(page.locator("#step-count")).toContainText(`Step ${link.match(/step=(\d+)/)[1]} of`);
});

test("from Make, the worksheet and the snippet hold the maze and not the last search", async ({ user, page }) => {
  await page.evaluate(() => { window.print = () => undefined; });
  await user.open(LOOP);
  await user.place(1, 4);
  await user.press("Shortest path", "Make");
  expect(await user.link("Embed in a course page")).not.toMatch(/row=|step=|shortest=/);
  await user.press("Share", "Print a worksheet with its answer");
  await expect(page.locator("#answer-text")).toHaveText("The shortest way out takes 4 moves.");
});

test("a download keeps the whole title", async ({ user }) => {
  await user.open(maze("S.E", "Lesson 3.1"));
  await user.press("Share");
  expect((await user.download("Maze format")).name).toBe("Lesson-3.1.maze");
});

test("a link holds the start, the options and the step", async ({ user, page }) => {
  await user.unfold("Options");
  await page.getByLabel("Order of directions").selectOption("LURD");
  await user.place(1, 1);
  await user.field("Timeline").fill("9");
  const shared = await user.link();
  const picture = await user.picture();
  await user.open(maze("SE"));
  await page.getByLabel("Order of directions").selectOption("UDLR");
  await user.visit(shared);
  await expect(page.locator("#step-count")).toContainText("Step 9 of");
  await expect(page.locator("#order")).toHaveValue("LURD");
  expect(await user.picture()).toBe(picture);
});

test("a cut-off link is refused, and a good one does not overwrite a drawing", async ({ user, page }) => {
  const shared = await user.link();
  await user.open(maze("S... ...E", "Mine"));
  await user.press("Make");
  await user.click(0, 2);
  await user.visit(shared.slice(0, -9));
  await expect(user.notice).toContainText(/cut off|damaged/);
  await expect(page.locator("#maze-name")).toHaveText("Mine");
  await user.visit(shared);
  await user.press("Make", "Back to your draft “Mine”");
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
  site.overrides.set("course.html", `<!doctype html><link rel=icon href=icons/icon.svg>${await user.link("Embed in a course page")}`);
  await page.goto(`${site.url}course.html`);
  const stored = await user.stored();
  await page.reload();
  const frame = page.frameLocator("iframe");
  await frame.getByRole("button", { name: "Skip to end" }).click();
  await expect(frame.getByRole("status")).toContainText("Escaped");
  await expect(frame.getByRole("button")).toHaveCount(5);
  await page.reload();
  expect(await user.stored()).toBe(stored);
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

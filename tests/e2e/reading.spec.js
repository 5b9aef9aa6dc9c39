import { violations } from "./axe.js";
import { PHONE, expect, maze, test } from "./page.js";

const MAZE = "#######\n#S..#.#\n#.#.#.#\n#.#..E#\n#######\n";
const DRAWN = "#######\n#S**#.#\n#.#*#.#\n#.#**E#\n#######\n";
const PATH = "[(1, 1), (1, 2), (1, 3), (2, 3), (3, 3), (3, 4), (3, 5)]";
const UNUSUAL_MARKS = "######\n#Q..Z#\n#....#\n######\n";
const SHORT_ROW = "#######\n#S....#\n#.##\n#....E#\n#######\n";
const ROOM = maze("##### #S.E# #...# #####");

const name = (user) => user.page.locator("#maze-name");
const doubts = (user) => user.page.getByLabel("Guesses").getByRole("listitem");
const rival = (user) => user.page.getByRole("button", { name: /^Read it this way/ });
const expectRows = (user, rows) => expect.poll(() => user.rows()).toBe(rows);

/** Gives the page a text, or files by their names, as a paste or a drop. */
function give(user, way, contents) {
  return user.page.evaluate(([way, contents]) => {
    const data = new DataTransfer();
    if (typeof contents === "string") {
      data.setData("text/plain", contents);
    } else {
      Object.entries(contents).forEach(([name, text]) => data.items.add(new File([text], name)));
      data.setData("text/plain", Object.keys(contents).join("\n"));
    }
    document.body.dispatchEvent(way === "paste"
      ? new ClipboardEvent(way, { clipboardData: data, bubbles: true })
      : new DragEvent(way, { dataTransfer: data, bubbles: true }));
  }, [way, contents]);
}

async function expectAccessible(page) {
  expect(await violations(page)).toEqual([]);
}

test("a doubt shows its rival, one click takes it, and another goes back", async ({ user, page }) => {
  await user.open(UNUSUAL_MARKS);
  const first = await user.rows();
  await user.reload();
  await expect(rival(user).locator("svg")).toBeInViewport();
  await expectAccessible(page);
  await rival(user).click();
  await expect(doubts(user)).toHaveCount(0);
  await expectRows(user, first.replace(/[SE]/g, (end) => (end === "S" ? "E" : "S")));
  await user.press("Undo my corrections");
  await expect(rival(user)).toBeVisible();
  await expectRows(user, first);
  await user.expectListed("Recent", ["maze.txt"]);
});

test("a guess that is right stays answered through a correction, a reload and a second tab", async ({ user }) => {
  await user.open(SHORT_ROW);
  await user.press("This is right");
  await expect(doubts(user)).toHaveCount(0);
  await expect(user.status).not.toContainText("guess");
  await user.press("Swap start and exit");
  await expect(user.field("Row")).toHaveValue("3");
  await user.reload();
  const other = await user.anotherTab();
  for (const tab of [user, other]) {
    await expect(tab.field("Row")).toHaveValue("3");
    await expect(doubts(tab)).toHaveCount(0);
  }
});

test("a doubt leaves when the legend settles it, though the maze is the same", async ({ user, page }) => {
  await user.open(UNUSUAL_MARKS);
  await expect(doubts(user)).toHaveCount(1);
  for (const symbol of "QZ") await page.getByLabel(`Meaning of ${symbol}`).dispatchEvent("change");
  await expect(doubts(user)).toHaveCount(0);
});

test("the dialect is shown and can be forced, and a refusal changes nothing", async ({ user, page }) => {
  const dialect = page.getByLabel("Read as");
  await user.open("# # # # #\n# S . E #\n# # # # #\n");
  await expect(dialect).toBeHidden();
  await user.unfold("How the file was read");
  const guessed = await dialect.inputValue();
  for (const refused of ["a Moving AI map", "a record for each room"]) {
    await dialect.selectOption({ label: refused });
    await expect(user.notice).toContainText(`cannot be read as ${refused}`);
    await expect(dialect).toHaveValue(guessed);
    await expect(page.locator("#maze-size")).toHaveText("3 × 5");
  }
  await dialect.selectOption({ label: "a character for each cell" });
  await expect(page.locator("#maze-size")).toHaveText("3 × 9");
  await user.reload();
  await expect(dialect).toHaveValue("characters");
});

test("the ends are chosen by mouse, and Swap takes those on the board", async ({ user, page }) => {
  await user.open(maze("##### #S.E# #...# ##..#"));
  await user.unfold("How the file was read");
  await user.press("Choose the exit");
  await user.click(2, 2);
  await user.press("Swap start and exit");
  await expectRows(user, "##### #E..# #.S.# ##..#");
  await user.press("Choose the start");
  await user.click(1, 3);
  await page.getByLabel("A whole side as the exit").selectOption("bottom");
  await expectRows(user, "##### #..S# #...# ##EE#");
  await user.press("Add or remove exits");
  await user.click(2, 1);
  await user.click(3, 3);
  await user.press("Done");
  await expectRows(user, "##### #..S# #E..# ##E.#");
  await expect(page.getByLabel("A whole side as the exit")).toHaveValue("");
});

test("exits are added and removed by keyboard, in Play too", async ({ user }) => {
  await user.open(ROOM);
  await user.press("Play");
  await user.unfold("How the file was read");
  await user.button("Add or remove exits").press("Enter");
  await user.keys("ArrowDown", "ArrowDown", "Enter", "ArrowRight", "Space", "ArrowRight", "ArrowUp", "Enter");
  await expect(user.status).toContainText("2 exits");
  await user.keys("Escape");
  await expect(user.button("Done")).toBeHidden();
  await expectRows(user, "##### #S..# #EE.# #####");
});

for (const way of ["drop", "paste", "pick"]) {
  test(`of several files in one ${way}, none is passed over in silence`, async ({ user, page }) => {
    const files = { "a.txt": MAZE, "<b>b</b>.txt": ROOM, "empty.txt": "", "old.backup": '{"format":"maze-escape backup"}' };
    const picked = Object.entries(files).map(([name, text]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) }));
    await (way === "pick" ? page.getByLabel("Open maze file").setInputFiles(picked) : give(user, way, files));
    await expect(name(user)).toHaveText("a.txt");
    await expect(user.notice).toContainText("“<b>b</b>.txt” is under Mazes.");
    await expect(user.notice).toContainText("“empty.txt” was not opened.");
    await expect(user.notice).toContainText("“old.backup” was not opened. To restore a backup");
    await user.reload();
    await user.expectListed("Recent", ["a.txt", "<b>b</b>.txt"]);
  });
}

test("a pasted path leaves the maze, and Enter checks it", async ({ user, page }) => {
  await user.open(MAZE);
  await user.press("Play");
  await give(user, "paste", PATH);
  await expect(user.button("Check this output")).toBeFocused();
  await expect(user.button("Open it as a maze")).toBeHidden();
  await expectAccessible(page);
  await user.keys("Enter");
  await expect(user.status).toContainText("Your path escapes");
  await expect(page.getByLabel("Your program's output")).toHaveValue(PATH);
  await expect(name(user)).toHaveText("maze.txt");
});

test("a log that is long enough for the worker is offered too", async ({ user }) => {
  await user.open(MAZE);
  await give(user, "drop", { "log.txt": "visit (1, 1)\nvisit (1, 2)\nvisit (1, 3)\nvisit (1, 2)\n".repeat(2000) });
  await expect(user.notice).toContainText("“log.txt” looks like a program's output");
  await user.press("Check this output");
  await expect(user.status).toContainText("Your search forgets where it has been");
});

test("a printout of the open maze is offered to the check, and can be opened instead", async ({ user }) => {
  await user.open(MAZE);
  await give(user, "paste", `${MAZE}\nPath: ${PATH}`);
  await user.press("Check this output");
  await expect(user.status).toContainText("Your path escapes");
  await give(user, "paste", DRAWN);
  await user.press("Open it as a maze");
  await expect(name(user)).toHaveText("Pasted maze");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("exits are tapped, with the board and Done in view", async ({ user, page }) => {
    await user.open(ROOM);
    await user.unfold("How the file was read");
    await user.button("Add or remove exits").tap();
    await expect(user.board).toBeInViewport({ ratio: 1 });
    await expect(user.button("Done")).toBeInViewport({ ratio: 1 });
    await page.touchscreen.tap(...await user.point(2, 1));
    await expect(user.status).toContainText("2 exits");
    await page.touchscreen.tap(...await user.point(1, 3));
    await expect(user.status).toContainText("1 exit.");
    await user.button("Done").tap();
    await expectRows(user, "##### #S..# #E..# #####");
  });

  test("an output from the form in Mazes is offered in view", async ({ user, page }) => {
    await user.open(MAZE);
    await user.press("Mazes");
    await user.field("Maze text").fill(DRAWN);
    await user.button("Open this text").tap();
    await expect(page.getByRole("dialog")).toBeHidden();
    await expect(user.button("Check this output")).toBeInViewport({ ratio: 1 });
    await user.button("Check this output").tap();
    await expect(user.status).toContainText("Your path escapes");
    await expect(user.status).toBeInViewport();
  });
});

for (const [title, viewport] of [["upright", PHONE.viewport], ["on its side", { width: 844, height: 390 }]]) {
  test.describe(`on a phone ${title}`, () => {
    test.use({ ...PHONE, viewport });

    test("a guess and both of its answers are seen with the board", async ({ user }) => {
      await user.open(UNUSUAL_MARKS);
      for (const part of [user.board, user.button("This is right"), rival(user)]) {
        await expect(part).toBeInViewport({ ratio: 0.99 });
      }
    });

    test("the list of several files leaves the board free, and only its failures are red", async ({ user, page }) => {
      await give(user, "drop", { "a.txt": MAZE, "b.txt": ROOM, "empty.txt": "", "c.pdf": "%PDF-1.4\n", "path.txt": PATH });
      const lines = user.notice.getByRole("listitem");
      await expect(lines).toHaveCount(5);
      const colours = await lines.evaluateAll((lines) => lines.map((line) => getComputedStyle(line).color));
      expect(colours.map((colour) => colour === colours[0])).toEqual([true, true, false, false, true]);
      const [board, list] = [await user.board.boundingBox(), await page.locator("#notice").boundingBox()];
      expect(list.x >= board.x + board.width || list.y >= board.y + board.height).toBe(true);
      await expect(user.button("Check this output")).toBeInViewport({ ratio: 1 });
      await expectAccessible(page);
    });
  });
}

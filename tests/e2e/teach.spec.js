import { expect, maze, serpentine, test } from "./page.js";

const LOOP = maze("####### #S...E# #.###.# #.....# #######");
const CELLAR = maze("####### #.S$..# #a#A### ###E### #######");

const step = (page) => page.locator("#step-count");

async function check(user, output) {
  if (!(await user.button("Check").isVisible())) await user.press("Check my output");
  await user.field("Your program's output").fill(output);
  await user.press("Check");
}

test("the board at a step is the same however it was reached", async ({ user, page }) => {
  await user.open(CELLAR);
  await user.press(...Array(5).fill("Step forward"));
  await expect(step(page)).toContainText("Step 5 of");
  const stepped = await user.picture();
  await user.press("Skip to end");
  expect(await user.picture()).not.toBe(stepped);
  await user.field("Timeline").fill("6");
  await user.press("Step back");
  expect(await user.picture()).toBe(stepped);
});

test("the call stack lists each call, lights its cell, and jumps to its beginning", async ({ user, page }) => {
  await user.open(CELLAR);
  await user.press(...Array(3).fill("Step forward"));
  const calls = user.field("Call stack").getByRole("listitem");
  await expect(calls).toHaveText([/^3\(2, 1\)keys a/, /^2\(1, 1\)/, /^1\(1, 2\)/]);
  await expect(calls.last().getByRole("img")).toHaveAccessibleName("up tried, down tried, left trying, right to try");
  await calls.nth(1).hover();
  await expect(page.locator("#pointed")).toContainText("row 1, column 1");
  await calls.nth(1).click();
  await expect(step(page)).toContainText("Step 2 of");
});

test("fifty calls are all listed", async ({ user }) => {
  await user.open(serpentine(21));
  await user.press("Step forward");
  await user.field("Timeline").fill("50");
  await expect(user.field("Call stack").getByRole("listitem")).toHaveCount(50);
});

test("the code lights the current line in each language, and says what happened", async ({ user, page }) => {
  await user.open(maze("##### #.SE# #####"));
  await user.unfold("Code");
  await user.press(...Array(3).fill("Step forward"));
  await expect(page.locator("#story")).toContainText(/row 1, column 1: .*return false/);
  for (const [language, heading] of [["C++", "bool "], ["Java", "boolean "], ["Python", "def "], ["Rust", "fn "]]) {
    await user.press(language);
    await expect(page.locator("#listing")).toContainText(heading);
    await expect(page.locator("#listing [aria-current=true]")).toContainText(/false/i);
  }
});

test("the order of directions changes the way that recursion finds", async ({ user, page }) => {
  await user.open(LOOP);
  await user.press("Skip to end");
  await expect(user.status).toContainText("Escaped in 8 moves");
  await user.unfold("Options");
  await page.getByLabel("Order of directions").selectOption("RDLU");
  await user.press("Skip to end");
  await expect(user.status).toContainText("Escaped in 4 moves");
});

test("an output is checked as moves, as coordinates and as a drawing", async ({ user }) => {
  await user.open(LOOP);
  await check(user, "RRRR");
  await expect(user.status).toContainText(/shortest/);
  expect(await user.inks("checked")).toEqual(["checked"]);
  await check(user, "(1,1) (2,1) (2,2)");
  await expect(user.status).toContainText(/step 2 enters a wall at row 2, column 2/i);
  await check(user, "#######\n#S...E#\n#*###*#\n#*****#\n#######");
  await expect(user.status).toContainText(/8 moves.* 4 (moves )?(longer|more)/);
  await check(user, "(2,2) (2,3) (2,4) (2,5) (2,6)");
  await expect(user.status).toContainText(/from 1/);
  await check(user, "(1,1) (2,1) (3,1) (4,1) (5,1)");
  await expect(user.status).toContainText(/swapped|column first/);
  await check(user, "Segmentation fault");
  await expect(user.status).toContainText("No path was found");
});

test("a log sets the order that explains it, or jumps to where it departs", async ({ user, page }) => {
  await user.open(maze("####### ###.### #..S.E# ###.### #######"));
  await check(user, "visit 2 3\nvisit 2 2\nvisit 2 1\nvisit 3 3\nvisit 1 3\nvisit 2 4\nvisit 2 5");
  await expect(page.locator("#order")).toHaveValue("LDUR");
  await check(user, "visit 2 3\nvisit 2 2\nvisit 3 3\nvisit 1 3\nvisit 2 4\nvisit 2 5");
  await expect(user.status).toContainText(/entry 3/i);
  await expect(step(page)).toContainText("Step 3 of");
});

test("three searches run side by side on one timeline, with a table", async ({ user, page }) => {
  await user.open(LOOP);
  await user.press("Compare", "Pause");
  await user.field("Timeline").fill("6");
  expect(await user.inks("exploring", "reach")).toEqual(["exploring", "reach"]);
  await user.press("Skip to end");
  await expect(page.locator("#comparison tbody th")).toHaveText(["Recursion", "Breadth-first", "A*"]);
  await expect(page.locator("#comparison tbody").getByRole("cell")).toHaveText(["9", "8", "9", "9", "4", "2", "5", "4", "2"]);
});

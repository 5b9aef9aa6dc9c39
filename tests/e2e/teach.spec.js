import { expect, maze, serpentine, test } from "./page.js";

const LOOP = maze("####### #S...E# #.###.# #.....# #######");
const CELLAR = maze("####### #.S$..# #a#A### ###E### #######");

const step = (page) => page.locator("#step-count");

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
  await expect(calls).toHaveText([/^3explore\(2, 1\)keys a/, /^2explore\(1, 1\)/, /^1explore\(1, 2\)/]);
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
  await user.press(...Array(3).fill("Step forward"));
  await expect(page.locator("#story")).toContainText(/Row 1, column 1: .*return false/);
  for (const [language, heading] of [["C++", "bool "], ["Java", "boolean "], ["Python", "def "], ["Rust", "fn "]]) {
    await user.choice("Language").selectOption({ label: language });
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

test("three searches run side by side on one timeline, with a table", async ({ user, page }) => {
  await user.open(LOOP);
  await user.press("Compare", "Pause");
  await user.field("Timeline").fill("6");
  expect(await user.inks("exploring", "reach")).toEqual(["exploring", "reach"]);
  await user.press("Skip to end");
  await expect(page.locator("#comparison tbody th")).toHaveText(["Recursion", "Breadth-first", "A*"]);
  await expect(page.locator("#comparison tbody").getByRole("cell")).toHaveText(["9", "8", "9", "9", "4", "2", "5", "4", "2"]);
});

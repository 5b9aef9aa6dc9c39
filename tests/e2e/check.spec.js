// "Check my output": grades, named mistakes, and a student's own run on the timeline.
import { expect, maze, test } from "./page.js";

const LOOP = maze("####### #S...E# #.###.# #.....# #######");
const CROSS = maze("####### ###.### #..S.E# ###.### #######");
const HILL = maze("####### #S#...# #.#.#.# #...#E# #######");
const visits = (cells) => cells.split(" ").map((cell) => `visit ${cell.replace(",", " ")}\n`).join("");

async function check(user, output) {
  if (!(await user.button("Check").isVisible())) await user.press("Check my output");
  await user.field("Your program's output").fill(output);
  await user.press("Check");
}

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

test("a log passes in any order, and leaves the chosen one alone until that is given", async ({ user, page }) => {
  await user.open(CROSS);
  await check(user, visits("2,3 2,2 2,1 3,3 1,3 2,4 2,5"));
  await expect(user.status).toContainText("in the order left, down, up, right");
  await expect(page.locator("#order")).toHaveValue("UDLR");
  await user.unfold("Options");
  await page.getByLabel("Order of directions").selectOption("LUDR");
  await expect(user.status).toContainText("does not follow the order left, up, down, right");
  await expect(page.locator("#output-lines [data-blamed]")).toHaveText("4visit 3 3");
  await user.choice("Trying directions").selectOption("");
  await expect(user.status).toContainText("Your log matches the search");
});

test("a mistake is named, stepped through beside a ghost, kept over a reload, and shown on its smallest maze", async ({ user, page }) => {
  await user.open(HILL);
  await check(user, `${visits("1,1 2,1 3,1 3,2 3,3")}No path`);
  await expect(user.status).toContainText("This is the output of a search that never goes up.");
  await expect(page.locator("#advice")).toContainText("list of directions");
  expect(await user.inks("shortest")).toEqual(["shortest"]);
  await user.press("Step back", "Step back");
  await expect(page.locator("#log-story")).toHaveText("Line 3: your program enters row 3, column 1.");
  expect(await user.inks("shortest")).toEqual([]);
  await page.reload();
  await expect(page.locator("#output-lines [aria-current=true]")).toHaveText("3visit 3 1");
  await user.press("Run");
  await expect(page.locator("#step-count")).toHaveText("Step 5 of 5");
  await expect(user.status).toContainText("never goes up");
  await user.press("Open the smallest maze that shows it");
  await expect(page.locator("#maze-size")).toHaveText("4 × 3");
});

test("a wrong verdict alone gets the line to add, and the task decides what passes", async ({ user, page }) => {
  await user.open(LOOP);
  await check(user, "No path found");
  await expect(user.status).toContainText("there is one that takes 4 moves");
  await user.choice("Written in").selectOption("java");
  await expect(page.locator("#print-code")).toContainText("System.out.println");
  await check(user, "DDRRRRUU");
  await expect(page.locator("#verdict")).toHaveAttribute("data-tone", "good");
  await user.choice("Your task").selectOption("shortest");
  await expect(user.status).toContainText("the shortest takes 4 moves");
});

test("the user says whether cells are a path or a log", async ({ user, page }) => {
  await user.open(CROSS);
  await check(user, "2 3\n2 2\n2 1\n2 4\n2 5");
  await expect(page.locator("#verdict")).toHaveAttribute("data-tone", "warn");
  await user.press("a path");
  await expect(user.status).toContainText("leaves its dead ends in the path");
  await user.press("a log");
  await expect(page.locator("#verdict")).toHaveAttribute("data-tone", "good");
});

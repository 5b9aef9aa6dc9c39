// Play as a game: its levels in order, wins, sound, puzzles and replays.
import fs from "node:fs";
import { Maze } from "./package.js";
import { User, expect, maze, test } from "./page.js";

const FOLDER = new URL("../../www/levels/", import.meta.url);
const LEVELS = fs.readdirSync(FOLDER).map((name) => Maze.parse(fs.readFileSync(new URL(name, FOLDER))));

const name = (user) => user.page.locator("#maze-name");
const stars = (user) => user.page.locator("#win").getByRole("img");

/** Checks that this level is open, and gives its best way. */
async function wayOfLevel(user, number) {
  await expect(user.page.locator("#level-number")).toHaveText(`Level ${number} of 40`);
  const title = await name(user).textContent();
  return LEVELS.find((level) => level.info().title === title).shortest().moves;
}

test("the first ten levels are played by keyboard alone, and the next visit goes on", async ({ user }) => {
  await user.press("Play");
  for (let number = 1; number <= 10; number++) {
    await user.steer(await wayOfLevel(user, number));
    await expect(stars(user)).toHaveAccessibleName("3 of 3 stars");
    await user.keys("Enter");
  }
  await user.steer((await wayOfLevel(user, 11))[0]);
  await user.reload();
  await wayOfLevel(user, 11);
  await user.press("Levels");
  await expect(user.page.locator("#levels-solved")).toHaveText("10 of 40 solved, 30 of 120 stars");
});

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true, reducedMotion: "reduce" });

  test("the first ten levels are played by touch, with no scrolling", async ({ user, page }) => {
    await user.button("Play").tap();
    await wayOfLevel(user, 1);
    const pad = {};
    for (const way of ["up", "down", "left", "right"]) {
      const { x, y, width, height } = await user.button(`Move ${way}`).boundingBox();
      pad[way[0].toUpperCase()] = [x + width / 2, y + height / 2];
    }
    expect([pad.U[0], pad.L[1]]).toEqual([pad.D[0], pad.R[1]]);
    expect([pad.U[0], pad.L[1]]).toEqual([(pad.L[0] + pad.R[0]) / 2, (pad.U[1] + pad.D[1]) / 2]);
    for (let number = 1; number <= 10; number++) {
      const way = await wayOfLevel(user, number);
      for (const part of ["#board", "#pad", "#headline", "#detail"]) await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
      for (const move of way) await page.touchscreen.tap(...pad[move]);
      await expect(stars(user)).toHaveAccessibleName("3 of 3 stars");
      await expect(user.button("Next level")).toBeInViewport({ ratio: 0.99 });
      await user.button("Next level").tap();
    }
  });
});

test("a click on the flag wins two stars, and the last level has an ending", async ({ user, page }) => {
  await user.press("Play");
  await wayOfLevel(user, 1);
  await user.click(1, 5);
  await expect(stars(user)).toHaveAccessibleName("2 of 3 stars");
  await user.press("Levels");
  await user.card("40. The last door").click();
  await user.steer(await wayOfLevel(user, 40));
  await expect(page.locator("#ending")).toContainText("2 of the 40 levels, and earned 5 of 120 stars");
  await user.keys("Enter");
  await wayOfLevel(user, 2);
});

test("a double click on the card is no move, and a held Z stops at the start", async ({ user, page }) => {
  await user.press("Play");
  await user.steer(await wayOfLevel(user, 1));
  // No long timer ends, so the second click is in time however slow the machine.
  await page.evaluate(() => {
    const { setTimeout } = window;
    window.setTimeout = (act, ms) => setTimeout(act, ms > 300 ? 1e6 : ms);
  });
  await user.button("Next level").dblclick();
  await wayOfLevel(user, 2);
  await user.picture();
  await expect(user.status).toContainText("A door opens");
  await expect(page.locator("#move-count")).toHaveText("0");

  await user.keys("w", "w", "w", "r", "d");
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down("z");
  await expect(page.locator("#move-count")).toHaveText("0");
});

test("a pickup sounds until that is muted, which a reload keeps", async ({ user, page }) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.notes = 0;
    OscillatorNode.prototype.start = function (time) {
      window.notes++;
      start.call(this, time);
    };
  });
  await user.reload();
  await user.open(maze("S.ab.E"));
  await user.press("Play");
  const notes = () => page.evaluate(() => window.notes);
  await user.steer("R");
  expect(await notes()).toBe(0);
  await user.steer("R");
  expect(await notes()).toBeGreaterThan(0);
  await user.keys("m");
  await user.reload();
  await expect(user.button("Mute")).toHaveAttribute("aria-pressed", "true");
  await user.steer("RRR");
  await expect(user.status).toContainText("Escaped");
  expect(await notes()).toBe(0);
});

test("a new puzzle is won at its par, and Enter brings another", async ({ user }) => {
  await user.press("Play");
  for (const difficulty of ["Hard", "Medium", "Easy"]) {
    await user.press(difficulty);
    await expect(name(user)).toContainText(`${difficulty} puzzle`);
  }
  const first = await name(user).textContent();
  const way = Maze.parse(maze(await user.rows())).shortest().moves;
  await user.steer(way);
  await expect(stars(user)).toHaveAccessibleName("3 of 3 stars");
  await user.keys("Enter");
  await expect(name(user)).not.toHaveText(first);
});

test("a friend has the same daily puzzle, and replays its solution from a link", async ({ user, browser, site }) => {
  const friend = new User(await browser.newPage(), site);
  for (const player of [user, friend]) {
    await player.visitWithFalseClock(new Date(2027, 0, 2, player === user ? 0 : 23, 30));
    await player.press("Play", "Daily puzzle");
    await expect(name(player)).toHaveText("Daily puzzle 2027-01-02");
  }
  const rows = await user.rows();
  expect([rows, await friend.rows()]).toEqual(Array(2).fill("######### #...#...# #.......# ###...b## ##.._.### #.$$S_B.# #E.A.##a# #########"));
  const way = Maze.parse(maze(rows)).shortest().moves;
  await user.steer(way);
  await user.press("Share this solution");
  await expect(user.field("Link")).toHaveValue(/check=/);
  await expect(user.page.getByText("It holds your solution")).toBeVisible();
  await friend.visit(await user.field("Link").inputValue());
  await user.keys("Escape", "Enter");
  await expect(name(user)).toContainText("Medium puzzle");
  await friend.press("Watch it");
  await expect(friend.status).toContainText("Replaying");
  await friend.keys("Escape");
  await expect(friend.status).toContainText(`Escaped in ${way.length} moves`);
  await friend.press("Play it yourself");
  await expect(friend.page.locator("#move-count")).toHaveText("0");
  await friend.page.close();
});

import AxeBuilder from "@axe-core/playwright";
import { PHONE, expect, maze, test } from "./page.js";

/** Goes through every mode, fold and dialog, and calls `look` at each. */
async function tour(user, look) {
  await look("first visit");
  await user.open("0 0 1\n1 0 1\n1 0 0\n");
  await look("doubts");
  await user.open(maze("######## #Sa.A$.# #1#>1.E# ########"));
  await user.page.locator(".folds details").evaluateAll((folds) => folds.forEach((fold) => { fold.open = true; }));
  await user.press("Compare", "Shortest path", "Check my output");
  await user.place(0, 0);
  await look("solve");
  await user.press("Play");
  await user.steer("RU");
  await look("play");
  for (const dialog of ["Levels", "Mazes", "Share", "Help and settings"]) {
    await user.press(dialog);
    await look(dialog);
    await user.keys("Escape");
  }
  await user.press("New Footprints game", "Hint");
  await look("footprints");
  await user.press("Make", "Door");
  await user.click(0, 2);
  await user.page.getByLabel("Kind").selectOption("puzzle");
  await look("make");
  await user.press("Mazes", "Save");
  await look("my mazes");
}

for (const [title, options] of Object.entries({
  light: { colorScheme: "light" },
  dark: { colorScheme: "dark" },
  phone: PHONE,
})) {
  test.describe(title, () => {
    test.use(options);

    test("axe-core finds nothing in any mode or dialog", async ({ user, page }) => {
      await tour(user, async (place) => {
        const { violations } = await new AxeBuilder({ page }).options({ rules: { "target-size": { enabled: true } } }).analyze();
        expect.soft(violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${place}: ${id} ${target}`))).toEqual([]);
      });
    });

    test("the trails have 3:1 contrast with every floor", async ({ user }) => {
      const ratios = await user.page.locator("#ink-probe").evaluate((probe) => {
        const luminance = (ink) => {
          probe.style.color = `var(--${ink})`;
          const linear = getComputedStyle(probe).color.match(/\d+/g).map((part) => ((part / 255 + 0.055) / 1.055) ** 2.4);
          return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05;
        };
        const contrast = (ink, floor) => Math.max(luminance(ink) / luminance(floor), luminance(floor) / luminance(ink));
        // Yellow is seen by its edge on a light floor.
        const trails = [["exploring", "exploring-edge"], ["abandoned"], ["escaped"], ["shortest"], ["checked"], ["expanded"]];
        return ["floor", "alley", "no-escape", "reach"].flatMap((floor) =>
          trails.map((inks) => [`${inks} on ${floor}`, Math.max(...inks.map((ink) => contrast(ink, floor)))]));
      });
      expect(ratios.filter(([, ratio]) => ratio < 3)).toEqual([]);
    });
  });
}

test("Tab reaches every control, and shows where it is", async ({ user, page }) => {
  for (const mode of ["Solve", "Play", "Make"]) {
    await user.press(mode);
    const count = await page.locator("#app :is(button, input, select, summary, canvas)").filter({ visible: true }).count();
    const reached = new Set();
    for (let press = 0; press <= count + 1; press++) {
      await user.keys("Tab");
      const [place, outline] = await page.evaluate(() => {
        const focused = document.activeElement;
        return [[...document.querySelectorAll("#app *")].indexOf(focused), getComputedStyle(focused.closest("label.button") ?? focused).outlineStyle];
      });
      if (place >= 0 && outline === "solid") reached.add(place);
    }
    expect(reached.size).toBe(count);
  }
});

test("a screen reader hears each move, but not each step of a run", async ({ user, page }) => {
  await user.open(maze("########## #Sa.....E# ##########"));
  await user.field("Speed").fill("4");
  await page.evaluate(() => {
    window.heard = 0;
    const listener = new MutationObserver(() => window.heard++);
    document.querySelectorAll("[role=status], [aria-live]").forEach((region) => listener.observe(region, { childList: true, subtree: true }));
  });
  await user.press("Run");
  await expect(user.status).toContainText("Escaped");
  expect(await page.evaluate(() => window.heard)).toBe(2);
  await user.press("Play");
  await user.steer("R");
  await expect(page.locator("#spoken")).toHaveText("Took key a: row 1, column 2.");
});

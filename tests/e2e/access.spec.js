import { expect, maze, test } from "./page.js";

for (const [title, options] of Object.entries({
  light: { colorScheme: "light" },
  dark: { colorScheme: "dark" },
})) {
  test.describe(title, () => {
    test.use(options);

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
    const count = await page.locator("#app :is(button, input, select, summary, canvas, #listing)").filter({ visible: true }).count();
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

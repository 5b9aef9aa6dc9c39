// Every mode and dialog, from a small phone to a projector, and with large text.
import { violations } from "./axe.js";
import { expect, maze, test } from "./page.js";
import { tour } from "./tour.js";

/** What scrolls sideways, what overlaps, and a timeline that is too narrow. It runs in the page. */
function faultsOfLayout() {
  const top = document.querySelector("dialog[open]") ?? document.body;
  const name = (node) => node.id || (node === document.documentElement && "the page") || node.ariaLabel || node.textContent.trim().slice(0, 24) || node.tagName;
  const faults = [];
  for (const node of [document.documentElement, top, ...top.querySelectorAll("#side, #panel")]) {
    node.scrollTo(0, 0);
    if (node.scrollWidth > node.clientWidth + 1) faults.push(`${name(node)} scrolls sideways`);
  }
  const timeline = top.querySelector("#timeline");
  if (timeline?.checkVisibility() && timeline.offsetWidth < 120) faults.push("the timeline is narrow");

  /** The part that its scrolling ancestors leave in view. */
  const areaOf = (node) => {
    let { left, right, top, bottom } = node.getBoundingClientRect();
    for (let outer = node.parentElement; outer !== document.body; outer = outer.parentElement) {
      const { overflowY, display } = getComputedStyle(outer);
      if (overflowY === "visible" || display === "contents") continue;
      const frame = outer.getBoundingClientRect();
      [left, top] = [Math.max(left, frame.left), Math.max(top, frame.top)];
      [right, bottom] = [Math.min(right, frame.right), Math.min(bottom, frame.bottom)];
    }
    return { node, left, right, top, bottom };
  };
  // These lie over the rest on purpose, and it scrolls out from under them.
  const FLOATING = ".notice, .win, .foot, .class-go, #class-table th";
  const parts = "button, input, select, textarea, summary, canvas, h1, h2, p:not(.unseen), .code, .calls, .legend, .slider span";
  const areas = [...top.querySelectorAll(parts)].filter((node) => node.checkVisibility() && !node.closest(FLOATING)).map(areaOf);
  areas.forEach((one, index) => {
    if (one.right > one.left && one.bottom > one.top && (one.left < -1 || one.right > innerWidth + 1)) faults.push(`${name(one.node)} is off the screen`);
    for (const other of areas.slice(index + 1).filter(({ node }) => !one.node.contains(node))) {
      const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
      const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
      if (across > 1 && down > 1) faults.push(`${name(one.node)} overlaps ${name(other.node)}`);
    }
  });
  return faults;
}

for (const [width, height, text, colorScheme] of [
  [320, 568, 100, "dark"],
  [568, 320, 100, "light"],
  [667, 375, 100, "dark"],
  [900, 700, 100, "light"],
  [1280, 720, 100, "light"],
  [1280, 720, 100, "dark"],
  [1366, 768, 200, "dark"],
  [360, 640, 200, "light"],
]) {
  test.describe(`${width}×${height} with ${text}% text, ${colorScheme}`, () => {
    test.use({ viewport: { width, height }, colorScheme, hasTouch: width < 700, reducedMotion: "reduce" });

    test("nothing overlaps or scrolls sideways, and axe-core finds nothing", async ({ user, page }) => {
      // The browser's own setting cannot be reached, and presenting must still be able to change the size.
      await page.evaluate((text) => {
        const sheet = new CSSStyleSheet();
        sheet.replaceSync(`html { font-size: ${text}% }`);
        document.adoptedStyleSheets = [sheet];
      }, text);
      await tour(user, async (place) => {
        await user.picture();
        const faults = await page.evaluate(faultsOfLayout);
        if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/${width}-${colorScheme}-${place}.png` });
        expect.soft([...faults, ...(await violations(page))], place).toEqual([]);
      });
    });
  });
}

test.describe("on a projector", () => {
  test.use({ viewport: { width: 1280, height: 720 } });

  test("board, sentence, code and stack are all in view, and the sentence is the largest text", async ({ user, page }) => {
    await user.press("Run", "Pause");
    for (const part of ["#board", "#story", "#listing code:last-child", "#calls-scroller", "#timeline", "#stride"]) {
      await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
    }
    const size = (part) => page.locator(part).evaluate((node) => parseFloat(getComputedStyle(node).fontSize));
    const [story, code] = [await size("#story"), await size("#listing")];
    expect(story).toBeGreaterThan(Math.max(await size("#headline"), await size("h1")));
    expect(code).toBeGreaterThanOrEqual(15);
    await user.press("Present");
    await expect.poll(() => size("#listing")).toBeGreaterThan(1.1 * code);
  });
});

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true });

  test("the answer to a button far down the page comes into view", async ({ user, page }) => {
    await user.open(maze("##### #S.E# #####"));
    await user.press("Shortest path");
    await expect(page.locator("#headline")).toBeInViewport({ ratio: 0.99 });
    await user.press("Play", "New Footprints game");
    await expect(user.board).toBeInViewport({ ratio: 0.99 });
    await user.open("#####\n#S..#\n#####\n");
    await user.press("Solve");
    await user.press("Choose the start");
    await expect(page.locator("#headline")).toBeInViewport({ ratio: 0.99 });
    await expect(user.board).toBeInViewport({ ratio: 0.9 });
  });

  test("held keys lie in a row", async ({ user, page }) => {
    await user.open(maze("########## #Sabcdf.E# ##########"));
    await user.press("Play");
    await user.steer("RRRRR");
    expect((await page.locator("#keys-held").boundingBox()).height).toBeLessThan(40);
  });
});

test("an error shows in whichever dialog is open", async ({ user, page }) => {
  await user.press("Play");
  for (const dialog of ["Levels", "Help and settings"]) {
    await user.press(dialog);
    await page.locator("#file").setInputFiles({ name: "empty.txt", mimeType: "text/plain", buffer: Buffer.alloc(0) });
    await expect(page.getByRole("dialog").getByRole("alert").filter({ hasText: "empty" })).toBeInViewport();
    await user.keys("Escape");
  }
});

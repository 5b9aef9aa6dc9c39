// The lesson: lines, the call tree, jumps, Predict, Present, and what goes on slides.
import { expect, maze, serpentine, test } from "./page.js";

const FORK = maze("##### #S.E# #.### #####");
const story = (page) => page.locator("#story");
const calls = (user) => user.field("Call stack").getByRole("listitem");
const lit = (page) => page.locator("#listing [aria-current=true]");

test("Run works on a first visit", async ({ user }) => {
  await user.field("Speed").fill("8");
  await user.press("Run");
  await expect(user.status).toContainText("Escaped");
});

test("by line, a call fails at once, and success unwinds", async ({ user, page }) => {
  await user.open(FORK);
  await user.press("By line", ...Array(9).fill("Step forward"));
  await expect(story(page)).toHaveText("(0, 1) is a wall.");
  await expect(lit(page)).toHaveText(/is_wall.*True$/);
  await user.press("Step forward");
  await expect(calls(user)).toHaveText([/explore\(0, 1\).*False$/, /explore\(1, 1\)/]);
  await user.reload();
  await expect(story(page)).toHaveText("So this call returns false at once.");
  await user.press("Skip to end");
  await expect(calls(user)).toHaveCount(0);
  await user.press("Step back");
  await expect(calls(user)).toHaveText([/explore\(1, 1\).*True$/]);
  await user.press("By cell");
  await expect(calls(user)).toHaveCount(3);
});

test("the tree and the board point at each other, and a large tree is folded", async ({ user, page }) => {
  await user.open(FORK);
  await user.press("Tree", "Skip to end");
  const failed = user.button("2, 1: explore(2, 1), returned false");
  await page.mouse.move(...await user.point(2, 1));
  await expect(failed).toHaveAttribute("data-pointed");
  await user.button("1, 2: explore(1, 2), in progress").hover();
  await expect(page.locator("#pointed")).toContainText("row 1, column 2");
  await failed.click();
  await expect(page.locator("#step-count")).toHaveText("Step 2 of 5");
  await user.open(serpentine(301));
  await user.press("Skip to end");
  await expect(page.locator("#tree-note")).toContainText("earlier calls");
  await expect(page.locator("#tree [aria-current=true]")).toBeInViewport();
});

test("the timeline jumps to a dead end, out of a call and to a cell", async ({ user, page }) => {
  await user.open(FORK);
  await user.press("To a dead end");
  await expect(page.locator("#step-count")).toHaveText("Step 2 of 5");
  await user.press("Out of this call");
  await expect(page.locator("#step-count")).toHaveText("Step 3 of 5");
  await user.press("To a cell");
  await user.click(1, 2);
  await expect(page.locator("#step-count")).toHaveText("Step 4 of 5");
});

test("Predict explains a wrong answer, keeps its score over a reload, and goes by link without it", async ({ user, page }) => {
  await user.open(FORK);
  await user.press("Predict");
  await user.click(1, 2);
  await expect(user.status).toContainText("the search tries down before right");
  await page.mouse.dblclick(...await user.point(1, 1));
  await expect(user.status).toContainText("1 of 2 right");
  await user.reload();
  await expect(user.status).toContainText("1 of 2 right");
  await user.visit(await user.link("Embed in a course page").then((snippet) => `${user.site.url}?${snippet.match(/#[^"]*/)[0].replaceAll("&amp;", "&")}`));
  await expect(page.locator("#headline")).toBeInViewport({ ratio: 0.99 });
  await user.click(1, 2);
  await user.click(1, 3);
  await expect(user.status).toContainText("The search is over: 2 of 2 right");
});

test("a clicker steps while presenting, and the code can be put away for good", async ({ user, page }) => {
  await user.open(FORK);
  await user.press("Present");
  await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
  await user.keys("PageDown", "PageDown", "PageDown", "PageUp");
  await expect(page.locator("#step-count")).toHaveText("Step 2 of 5");
  await user.keys("Escape");
  await user.press("Hide code");
  await user.reload();
  await expect(page.locator("#listing")).toBeHidden();
  await expect(story(page)).toContainText("go down");
});

test("among boxes, the shortest path plays on the timeline", async ({ user, page }) => {
  await user.open(maze("###### #S$._# #E...# ######"));
  await user.press("Shortest path", "Step through this path");
  await user.field("Timeline").fill("2");
  await expect(story(page)).toHaveText("Move 1 of 5: go right, push the box.");
  await user.reload();
  await expect(story(page)).toHaveText("Move 1 of 5: go right, push the box.");
  await user.press("Back to the search");
  await expect(user.status).toContainText("Recursion took");
});

test("the GIF has a frame for each step, and ends on the green way", async ({ user, page }) => {
  await user.open(FORK);
  await user.press("Share");
  const { name, bytes } = await user.download("Save an animated GIF");
  const found = await page.evaluate(async (bytes) => {
    const decoder = new ImageDecoder({ data: new Uint8Array(bytes), type: "image/gif" });
    await Promise.all([decoder.tracks.ready, decoder.completed]);
    const greens = [];
    for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
      const context = new OffscreenCanvas(320, 256).getContext("2d");
      context.drawImage((await decoder.decode({ frameIndex })).image, 0, 0);
      const [red, green] = context.getImageData(2.5 * 64, 1.5 * 64, 1, 1).data;
      greens.push(green > red + 80);
    }
    return greens;
  }, [...bytes]);
  expect([name, found]).toEqual(["maze.gif", [false, false, false, false, false, true]]);
});

test.describe("in the dark", () => {
  test.use({ colorScheme: "dark" });

  test("the board is printed light", async ({ user, page }) => {
    const corner = (event) => user.board.evaluate((canvas, event) => {
      dispatchEvent(new Event(event));
      return canvas.getContext("2d").getImageData(0, 0, 1, 1).data[0];
    }, event);
    expect(await corner("beforeprint")).toBeGreaterThan(200);
    await expect.poll(() => corner("afterprint")).toBeLessThan(50);
    await page.emulateMedia({ media: "print" });
    await expect(page.locator("body")).toHaveCSS("background-color", "rgb(255, 255, 255)");
  });
});

// Work on a large maze is done off the page's thread or in slices, and can be stopped.
import { expect, maze, serpentine, test } from "./page.js";

const name = (page) => page.locator("#maze-name");
const pick = (page, text, name) =>
  page.getByLabel("Open maze file").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

// It would answer for the worker's script, which these tests hold back.
test.use({ serviceWorkers: "block" });

test("opening shows its progress, leaves the page in use, and can be stopped", async ({ user, page, site }) => {
  site.overrides.set("worker.js", "// Never answers.");
  await pick(page, serpentine(501), "slow.txt");
  await expect(page.getByRole("progressbar", { name: "Opening" })).toBeVisible();
  await user.place(1, 1);
  await user.press("Skip to end");
  await expect(user.status).toContainText("Escaped");
  await user.press("Stop");
  await expect(page.getByRole("progressbar")).toBeHidden();
  await expect.poll(() => page.workers()).toEqual([]);
  await expect(name(page)).toHaveText("Classic");
});

test("an export can be stopped from its dialog", async ({ user, page }) => {
  await user.open(serpentine(501));
  await page.route("**/worker.js", (route) => route.fulfill({ contentType: "text/javascript", body: "" }));
  await user.press("Share", "C array");
  await page.getByRole("dialog").getByRole("button", { name: "Stop" }).click();
  await expect(page.getByRole("progressbar")).toBeHidden();
  await page.unroute("**/worker.js");
  const { bytes, name: file } = await user.download("C array");
  await user.keys("Escape");
  await user.open(bytes, file);
  expect(await user.rows()).toBe(serpentine(501).replaceAll("\n", " "));
});

test("a worker's refusal names the cause, and its failure leaves the open maze", async ({ user, page }) => {
  await user.open(maze(serpentine(501).replace("E", "?")));
  await expect(user.notice).toContainText("Line 501");
  await page.route("**/worker.js", (route) => route.fulfill({ contentType: "text/javascript", body: "throw new Error('out of memory')" }));
  await user.open(serpentine(501));
  await expect(user.notice).toContainText("could not finish");
  await expect(name(page)).toHaveText("Classic");
  user.faults.length = 0;
});

test("without a worker the page does the work itself", async ({ user, page }) => {
  await page.evaluate(() => { window.Worker = undefined; });
  await user.open(serpentine(501), "wide.txt");
  await expect(name(page)).toHaveText("wide.txt");
});

test("any of 100,000 levels can be picked", async ({ user, page }) => {
  await user.open(Array.from({ length: 100_000 }, (_, index) => `; L${index + 1}\n#####\n#@$.#\n#####\n`).join("\n"), "many.xsb");
  await page.getByLabel("Maze in this file").selectOption({ label: "100000 of 100000: L100000" });
  await expect(name(page)).toHaveText("many.xsb: L100000");
  await user.field("Go to number").fill("54321");
  await user.press("Go");
  await expect(name(page)).toHaveText("many.xsb: L54321");
  await user.field("Go to number").fill("100001");
  await user.press("Go");
  await expect(user.notice).toContainText("1 to 100000");
});

test("a large PNG holds every row", async ({ user, page }) => {
  for (const side of [201, 801]) {
    await user.open(maze(serpentine(side)));
    await user.press("Share");
    const { bytes } = await user.download("PNG");
    await user.keys("Escape");
    const rows = await page.evaluate(async ([bytes, side]) => {
      const bitmap = await createImageBitmap(new Blob([Uint8Array.from(atob(bytes), (sign) => sign.charCodeAt(0))]));
      const context = new OffscreenCanvas(1, bitmap.height).getContext("2d");
      context.drawImage(bitmap, -Math.floor(bitmap.width / 2), 0);
      const { data } = context.getImageData(0, 0, 1, bitmap.height);
      const red = (row) => data[4 * Math.floor((row + 0.5) * bitmap.height / side)];
      return Array.from({ length: side }, (_, row) => (red(row) === red(0) ? "#" : red(row) === red(1) ? "." : "?")).join("");
    }, [bytes.toString("base64"), side]);
    expect(rows).toBe(`${"#.".repeat((side - 1) / 2)}#`);
  }
});

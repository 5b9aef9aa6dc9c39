// Work on a large maze is done off the page's thread or in slices, and can be stopped.
import { expect, maze, serpentine, test } from "./page.js";

const name = (page) => page.locator("#maze-name");
const pick = (page, text, name) =>
  page.getByLabel("Open maze file").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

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

test("a long paste is held beside its field, checked whole, and replaced whole", async ({ user, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await user.open(maze(serpentine(501)));
  const way = Array.from({ length: 250 }, (_, row) => (row % 2 ? "L" : "R").repeat(498)).join("DD\r\n");
  await page.evaluate((text) => navigator.clipboard.writeText(text), way.slice(3));
  await user.press("Check my output");
  const field = user.field("Your program's output");
  await field.fill(way.slice(0, 3));
  await field.press("ControlOrMeta+v");
  await expect(field).toHaveValue(new RegExp(`^\\[${way.length} characters[^]{0,300}$`));
  for (const next of [() => user.reload(), () => field.press("R")]) {
    await user.press("Check");
    await expect(user.status).toContainText("Your path escapes");
    await next();
  }
  await expect(field).toHaveValue("R");
});

for (const [format, type, side] of [["PNG", "image/png", 201], ["PNG", "image/png", 801], ["SVG", "image/svg+xml", 201]]) {
  test(`a picture of ${side} rows holds every one as ${format}`, async ({ user, page }) => {
    await user.open(maze(serpentine(side)));
    await user.press("Share");
    const { bytes } = await user.download(format);
    const rows = await page.evaluate(async ([url, side]) => {
      const image = Object.assign(new Image(), { src: url });
      await image.decode();
      const size = 5 * side;
      const context = new OffscreenCanvas(1, size).getContext("2d");
      context.drawImage(image, -Math.floor(size / 2), 0, size, size);
      const { data } = context.getImageData(0, 0, 1, size);
      return Array.from({ length: side }, (_, row) => (data[4 * (5 * row + 2)] < 128 ? "#" : ".")).join("");
    }, [`data:${type};base64,${bytes.toString("base64")}`, side]);
    expect(rows).toBe(`${"#.".repeat((side - 1) / 2)}#`);
  });
}

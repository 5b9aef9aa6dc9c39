// Pictures as the browser encodes, decodes and photographs them, and our own exports.
import { expect, maze, serpentine, test } from "./page.js";

const ROWS = "########### S.#.......# #.#.#####.# #...#...#.# #####.#.#.# #.....#.#.# #.#####.#.# #.....#...E ###########";
const GRID = ROWS.split(" ");
const WALLS = GRID.flatMap((row, y) => [...row].flatMap((cell, x) => (cell === "#" ? [[x, y]] : [])));

const name = (page) => page.locator("#maze-name");
const guesses = (user) => user.field("Guesses").getByRole("listitem");

/** The maze in blocks with a margin, as the browser encodes it. */
async function picture(page, type, { filter = "none", degrees = 0, specks = 0 } = {}) {
  const url = await page.evaluate(([walls, type, filter, degrees, specks]) => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 192, height: 168 });
    const context = canvas.getContext("2d");
    context.fillStyle = "white";
    context.fillRect(0, 0, canvas.width, canvas.height);
    Object.assign(context, { fillStyle: "black", filter });
    context.rotate(degrees * Math.PI / 180);
    context.fill(new Path2D(walls.map(([x, y]) => `M${30 + 12 * x} ${30 + 12 * y}h12v12h-12z`).join("")));
    let seed = 1;
    const random = () => (seed = seed * 48_271 % 2_147_483_647) / 2_147_483_647;
    for (let left = specks * canvas.width * canvas.height / 4; left > 0; left--) {
      context.fillStyle = random() < 0.5 ? "black" : "white";
      context.fillRect(random() * canvas.width, random() * canvas.height, 2, 2);
    }
    return canvas.toDataURL(type, 0.6);
  }, [WALLS, type, filter, degrees, specks]);
  expect(url).toContain(`data:${type};`);
  return Buffer.from(url.split(",")[1], "base64");
}

/** An icon file that holds this PNG. */
function icon(png) {
  const head = Buffer.from([0, 0, 1, 0, 1, 0, 192, 168, 0, 0, 1, 0, 32, 0, 0, 0, 0, 0, 22, 0, 0, 0]);
  head.writeUInt32LE(png.length, 14);
  return Buffer.concat([head, png]);
}

/** The maze in thin lines, on no ground. */
function svg(attributes) {
  const line = ([x, y]) => (y % 2 ? `M${10 * x} ${10 * y - 10}v20` : `M${10 * x - 10} ${10 * y}h20`);
  const path = WALLS.filter(([x, y]) => (x + y) % 2).map(line).join("");
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-5 -5 110 90" ${attributes}><path d="${path}" stroke="black" stroke-width="2"/></svg>`;
}

async function expectOpened(user, file, fileName) {
  await user.open(file, fileName);
  await expect(name(user.page)).toHaveText(fileName);
  await expect(guesses(user)).toHaveCount(0);
  expect(await user.rows()).toBe(ROWS);
}

test("whatever the browser decodes opens as its maze", async ({ user, page }) => {
  for (const type of ["png", "jpeg", "webp"]) await expectOpened(user, await picture(page, `image/${type}`), `maze.${type}`);
  await expectOpened(user, icon(await picture(page, "image/png")), "maze.ico");
  await expectOpened(user, svg('width="220" height="180"'), "sized.svg");
  await expectOpened(user, `<?xml version="1.0"?>\n${svg("")}`, "unsized.svg");
});

test("a picture that is too large or cut short is refused, and the open maze stays", async ({ user, page }) => {
  const png = await picture(page, "image/png");
  await user.open(png.subarray(0, 40), "short.png");
  await expect(user.notice).toContainText("cannot decode");
  png.writeUInt32BE(60_000, 16);
  png.writeUInt32BE(60_000, 20);
  await user.open(png, "huge.png");
  await expect(user.notice).toContainText("60000×60000 pixels");
  await user.open(svg("").slice(0, -10), "short.svg");
  await expect(user.notice).toContainText("cannot decode");
  await expect(name(page)).toHaveText("Classic");
});

test("a blurred picture opens, and a crooked one is refused", async ({ user, page }) => {
  await expectOpened(user, await picture(page, "image/jpeg", { filter: "blur(1.5px)", degrees: 0.3 }), "blurred.jpeg");
  await user.open(await picture(page, "image/jpeg", { degrees: 7 }), "crooked.jpeg");
  await expect(user.notice).toContainText("Straighten it");
  await expect(name(page)).toHaveText("blurred.jpeg");
});

test("a noisy scan is refused, or opens with a doubt", async ({ user, page }) => {
  for (const specks of [0.2, 0.4]) {
    await user.open(maze("#S.E#", "Other"));
    await expect(name(page)).toContainText("Other");
    await user.open(await picture(page, "image/jpeg", { degrees: 1.5, specks }), "scan.jpeg");
    await expect(guesses(user).or(user.notice).filter({ hasText: /Compare it with the maze|take a sharper one/ }).first()).toBeVisible();
  }
});

test("the toolbar, the text and the frame in a screenshot are cut off", async ({ user, browser }) => {
  const course = await browser.newPage({ viewport: { width: 640, height: 420 }, deviceScaleFactor: 1.25 });
  await course.setContent(`<body style="margin: 0; font: 14px sans-serif">
    <nav style="background: #202124; color: white; padding: 8px">
      <b style="color: #f55">●</b><b style="color: #2c4">●</b> <button>Back</button> <input value="Lab 4"> File Edit
    </nav>
    <h3>Escape the maze</h3>
    <div style="display: inline-block; margin-left: 20px; padding: 15px; border: 2px solid">${svg('width="220" height="180"')}</div>
    <p>Find the way. <a href="#">Hand in</a>`);
  for (const type of /** @type {const} */ (["png", "jpeg"])) await expectOpened(user, await course.screenshot({ type }), `shot.${type}`);
  await course.close();
});

for (const format of ["PNG", "SVG"]) {
  test(`an exported ${format} opens again with its title and its mechanics`, async ({ user, page }) => {
    for (const text of [maze("######### #Sa1#1A.# #.$_>..E# #########", "Keys <&> 迷路"), maze(serpentine(301), "Long")]) {
      await user.open(text);
      await user.press("Share");
      const { bytes } = await user.download(format);
      await user.keys("Escape");
      await user.open(maze("#S.E#", "Other"));
      await expect(name(page)).toContainText("Other");
      await user.open(bytes, "export");
      await expect(name(page)).not.toContainText("Other");
      await expect(guesses(user)).toHaveCount(0);
      await user.press("Share");
      expect((await user.download("Maze format")).bytes.toString()).toBe(text);
      await user.keys("Escape");
    }
  });
}

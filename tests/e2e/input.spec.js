// What real mice and keyboards send, beyond a plain click on a US layout.
import { expect, maze, test } from "./page.js";

const ROOM = "S.... ..... ....E";

test.describe("the middle button", () => {
  /** On Linux, what is selected is what the middle button pastes. */
  async function selectText(user) {
    await user.open(maze(ROOM));
    await user.press("Check my output");
    await user.field("Your program's output").fill("#S.E#");
    await user.keys("ControlOrMeta+a");
    await user.page.getByRole("heading", { name: "maze.txt" }).click();
    await user.page.evaluate(() => addEventListener("paste", () => (window.hasPasted = true), true));
  }

  test("pans, and pastes nothing over the maze", async ({ user, page }) => {
    await selectText(user);
    await user.press("Zoom in", "Zoom in", "Zoom in");
    const before = await user.picture();
    const { x, y, width, height } = await user.board.boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2);
    await page.mouse.down({ button: "middle" });
    await page.mouse.move(x + width / 4, y + height / 4, { steps: 4 });
    await page.mouse.up({ button: "middle" });
    expect(await user.picture()).not.toBe(before);
    await user.status.click({ button: "middle" });
    expect(await page.evaluate(() => window.hasPasted)).toBeUndefined();
    expect(await user.rows()).toBe(ROOM);
  });

  test("still pastes into a field", async ({ user }) => {
    test.skip(process.platform !== "linux", "Only Linux pastes with the middle button.");
    await selectText(user);
    await user.field("Your program's output").click({ button: "middle" });
    await expect(user.field("Your program's output")).toHaveValue("#S.E##S.E#");
  });
});

test.describe("the brush", () => {
  async function pressAt(user, row, col) {
    await user.page.mouse.move(...await user.point(row, col));
    await user.page.mouse.down();
  }

  test.beforeEach(async ({ user }) => {
    await user.open(maze(ROOM));
    await user.press("Make");
  });

  const interruptions = {
    "the window loses the focus": ({ page }) => page.evaluate(() => dispatchEvent(new Event("blur"))),
    "the board loses the pointer": ({ board }) => board.evaluate((canvas) => canvas.releasePointerCapture(1)),
    "the menu opens": ({ board }) => board.dispatchEvent("contextmenu"),
    "its button is released while another is down": async ({ page }) => {
      await page.mouse.down({ button: "middle" });
      await page.mouse.up();
    },
    "a move shows that no button is down": async (user) => {
      const [clientX, clientY] = await user.point(0, 3);
      await user.board.dispatchEvent("pointermove", { pointerId: 1, buttons: 0, clientX, clientY });
    },
  };
  for (const [what, interrupt] of Object.entries(interruptions)) {
    test(`lifts when ${what}`, async ({ user, page }) => {
      await pressAt(user, 1, 0);
      await page.mouse.move(...await user.point(1, 1));
      await interrupt(user);
      await page.mouse.move(...await user.point(1, 4), { steps: 4 });
      await page.mouse.up({ button: "middle" });
      await page.mouse.up();
      await user.click(2, 0);
      expect(await user.rows()).toBe("S.... ##... #...E");
      await user.press("Undo");
      expect(await user.rows()).toBe("S.... ##... ....E");
    });
  }

  test("lifts when it is released outside the board", async ({ user, page }) => {
    await pressAt(user, 1, 0);
    await page.mouse.move(0, (await user.point(1, 0))[1]);
    await page.mouse.up();
    await page.mouse.move(...await user.point(1, 4), { steps: 4 });
    expect(await user.rows()).toBe("S.... #.... ....E");
  });

  test("paints nothing on a Ctrl+click that opens the menu, as on macOS", async ({ user, page }) => {
    await page.keyboard.down("Control");
    await pressAt(user, 1, 0);
    await user.board.dispatchEvent("contextmenu");
    await page.keyboard.up("Control");
    await page.mouse.move(...await user.point(1, 4), { steps: 4 });
    await page.mouse.up();
    expect(await user.rows()).toBe(ROOM);
  });
});

test.describe("the keys", () => {
  const CTRL = 2;

  /** Presses a key, written as what it types and where it lies. */
  async function type(page, stroke, modifiers = 0) {
    const [key, code] = stroke.split(":");
    const devtools = await page.context().newCDPSession(page);
    for (const type of ["keyDown", "keyUp"]) await devtools.send("Input.dispatchKeyEvent", { type, key, code, modifiers });
  }

  // The keys that go right, down, up and left, and the one that undoes.
  const layouts = {
    Russian: "в:KeyD ы:KeyS ц:KeyW ф:KeyA я:KeyZ",
    Greek: "δ:KeyD σ:KeyS ς:KeyW α:KeyA ζ:KeyZ",
    Hebrew: "ג:KeyD ד:KeyS ':KeyW ש:KeyA ז:KeyZ",
    "an input method": "Process:KeyD Process:KeyS Process:KeyW Process:KeyA Process:KeyZ",
    AZERTY: "d:KeyD s:KeyS w:KeyZ a:KeyQ z:KeyW",
    Dvorak: "d:KeyH s:Semicolon w:Comma a:KeyA z:Slash",
  };
  for (const [layout, strokes] of Object.entries(layouts)) {
    test(`steer and undo with ${layout}`, async ({ user, page }) => {
      await user.open(maze(ROOM));
      await user.press("Play");
      const [right, down, up, left, undo] = strokes.split(" ");
      for (const stroke of [right, down, up, left]) await type(page, stroke);
      await expect(page.locator("#move-count")).toHaveText("4");
      await type(page, undo);
      await type(page, undo, CTRL);
      await expect(page.locator("#move-count")).toHaveText("2");
      await user.steer("RRRD");
      await expect(user.status).toContainText("Escaped in 6 moves");
    });
  }

  test("do nothing for an accented letter where a US keyboard has a command", async ({ user, page }) => {
    await user.open(maze(ROOM));
    await user.press("Play");
    await user.steer("D");
    // As on the French BÉPO layout.
    for (const stroke of ["é:KeyW", "à:KeyZ"]) await type(page, stroke);
    await user.steer("RRRRD");
    await expect(user.status).toContainText("Escaped in 6 moves");
  });

  test("pass over an event with no key, such as autofill sends", async ({ user, page }) => {
    await user.open(maze(ROOM));
    await page.evaluate(() => document.dispatchEvent(new Event("keydown")));
    await user.keys(".");
    await expect(user.field("Timeline")).toHaveValue("1");
  });

  test("step a search with the Russian letters that lie on the comma and the full stop", async ({ user, page }) => {
    await user.open(maze(ROOM));
    for (const stroke of ["ю:Period", "ю:Period", "ю:Period", "б:Comma"]) await type(page, stroke);
    await expect(user.field("Timeline")).toHaveValue("2");
  });
});

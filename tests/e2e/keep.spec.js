import { User, expect, maze, test } from "./page.js";

const kept = (page) => page.locator("#my-mazes li");

async function saveAs(user, title) {
  await user.press("Mazes");
  await user.field("Name for the open maze").fill(title);
  await user.press("Save");
}

test("a reload brings back the maze, the game and the settings", async ({ user, page }) => {
  await user.open(maze("Sa$..A.E ........", "Cellar"));
  await user.press("Help and settings", "Dark", "Close", "Play");
  await user.steer("RR");
  const picture = await user.picture();
  await user.reload();
  await expect(page.locator("#move-count")).toHaveText("2");
  expect(await user.picture()).toBe(picture);
});

test("a reload brings back the search at its step", async ({ user, page }) => {
  await user.place(1, 1);
  await user.press("Compare");
  await user.field("Timeline").fill("20");
  const picture = await user.picture();
  await user.reload();
  await expect(page.locator("#step-count")).toContainText("Step 20 of");
  expect(await user.picture()).toBe(picture);
});

test("a reload brings back a half-made draft", async ({ user }) => {
  await user.open(maze("S..."));
  await user.press("Make", "Teleport");
  await user.click(0, 2);
  await user.field("Title").pressSequentially("Castle");
  await user.reload();
  await expect(user.field("Title")).toHaveValue("Castle");
  await expect(user.field("Review")).toContainText("The teleport 1 at row 0, column 2 has no twin.");
  await user.press("Teleport");
  await user.click(0, 3);
  expect(await user.rows()).toBe("S.11");
});

test("My mazes keeps, opens and deletes, and two tabs do not erase each other's", async ({ user, page, context, site }) => {
  const other = new User(await context.newPage(), site);
  await other.visit();
  await user.open(maze("S.E"));
  await other.open(maze("S..E"));
  await saveAs(user, "Hall");
  other.page.once("dialog", (replace) => replace.dismiss());
  await saveAs(other, "Hall");
  await expect(kept(page)).toHaveText(["Hall", "Hall 2"]);
  page.once("dialog", (dialog) => dialog.accept());
  await user.press("Delete Hall", "Hall 2");
  expect(await user.rows()).toBe("S..E");
  await expect(kept(other.page)).toHaveText(["Hall 2"]);
});

test("with storage blocked there is a notice, and the page works on", async ({ user, page }) => {
  await page.addInitScript(() => Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError"); } }));
  await user.reload();
  await expect(user.notice).toContainText("storage is blocked");
  await user.open(maze("S.E"));
  await saveAs(user, "Hall");
  await user.press("Hall", "Shortest path");
  await expect(user.status).toContainText("Escaped in 2 moves");
});

test("with storage full there is a notice, and the drawing stays", async ({ user, page }) => {
  await page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size >= 1; key++) {
      try { localStorage.setItem(String(key), "x".repeat(size)); } catch { size >>= 1; }
    }
  });
  await user.open(maze("S... ...E", "Mine"));
  await user.press("Make");
  await user.click(1, 0);
  await expect(user.notice).toContainText("storage is full");
  await user.open(maze("SE"));
  await user.press("Mazes", "Mine (draft)");
  expect(await user.rows()).toBe("S... #..E");
});

for (const [kind, stored] of [["damaged", "{oops"], ["newer", '{"version":2,"data":[]}']]) {
  test(`${kind} data is set aside`, async ({ user, page, site }) => {
    site.overrides.set("blank.html", "<link rel=icon href=icons/icon.svg>");
    await page.goto(`${site.url}blank.html`);
    await page.evaluate((stored) => localStorage.setItem("maze-escape:session", stored), stored);
    await user.visit();
    await expect(user.notice).toContainText(kind);
    await user.open(maze("S.E"));
    await user.reload();
    expect(await page.evaluate(() => Object.values(localStorage))).toContain(stored);
  });
}

import { User, expect, maze, serpentine, test } from "./page.js";

const COLLECTION = "; Near\n######\n#@ $.#\n######\n\n; Far\n########\n#@   $.#\n########\n";

const name = (user) => user.page.locator("#maze-name");
const moves = (user) => user.page.locator("#move-count");

async function play(user, rows, title, steps) {
  await user.open(maze(rows, title));
  await user.press("Play");
  await user.steer(steps);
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

test("a reload brings back the collection, the legend, redo and the shortest path", async ({ user, page }) => {
  await user.open(COLLECTION, "two.xsb");
  await user.press("Play");
  await user.steer("RR");
  await user.keys("z");
  await user.reload();
  await user.keys("y");
  await expect(moves(user)).toHaveText("2");
  await page.getByLabel("Maze in this file").selectOption({ label: "2 of 2: Far" });
  await expect(moves(user)).toHaveText("0");

  await user.open("0 0 1\n0 0 1\n1 0 0\n");
  for (const symbol of "10") await page.getByLabel(`Meaning of ${symbol}`).selectOption("floor");
  await user.press("Solve", "Shortest path");
  await user.reload();
  await expect(user.status).toContainText("by the shortest path");
  await expect(page.getByLabel("Meaning of 1")).toHaveValue("floor");
});

test("a reload brings back what the database had not yet taken", async ({ user, page }) => {
  await page.evaluate(() => { IDBObjectStore.prototype.get = () => ({}); });
  await play(user, "S...E", "Hasty", "RR");
  await user.reload();
  await expect(name(user)).toHaveText("Hasty");
  await expect(moves(user)).toHaveText("2");
  await expect.poll(() => user.stored()).toContain('"acts":"RR"');
});

test("what the database had not taken when a tab closed is there for the next", async ({ user, page }) => {
  await page.evaluate(() => { IDBObjectStore.prototype.get = () => ({}); });
  await play(user, "S...E", "Hasty", "RR");
  await page.goto("about:blank");
  await expect(moves(await user.anotherTab())).toHaveText("2");
});

test("a reload brings back a maze of three million cells", async ({ user, page }) => {
  await user.open(serpentine(1801), "wide.txt");
  await user.press("Play");
  await user.steer("RRR");
  await user.reload();
  await expect(page.locator("#maze-size")).toHaveText("1801 × 1801");
  await expect(moves(user)).toHaveText("3");
});

test("Mazes lists what was displaced, and one click brings it back with its moves", async ({ user, page }) => {
  await play(user, "S....E", "Corridor", "RRR");
  await user.press("Levels");
  await user.card("1. First steps").click();
  await user.steer("R");
  await user.press("Make", "Generate");
  await expect(name(user)).toContainText("seed");
  await user.expectListed("Recent", [/seed/, "First steps", "Corridor"]);
  await user.press("Mazes");
  await expect(user.card("Corridor").locator("svg")).toBeVisible();
  await expect(user.card("Corridor").locator("time")).toHaveText(/\d:\d\d/);
  await user.card("Corridor").click();
  await expect(moves(user)).toHaveText("3");
  await user.steer("R");
  await expect(moves(user)).toHaveText("4");
  await user.press("Levels");
  await page.getByRole("button", { name: "1. First steps" }).click();
  await expect(moves(user)).toHaveText("1");
});

test("steady play is written as it goes, so a crash loses a second's moves at most", async ({ user, page }) => {
  await page.goto("about:blank");
  await user.visitWithFalseClock();
  await play(user, `S${".".repeat(40)}E`, "Long", "");
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 10_000));
  // Ten moves a second by the page's clock, which then stops: no pause ever comes.
  for (let move = 0; move < 30; move++) {
    await user.steer("R");
    await page.clock.runFor(100);
    if (move >= 9) await expect.poll(() => user.stored()).toContain(`"acts":"${"R".repeat(move - 8)}`);
  }
  const devtools = await page.context().newCDPSession(page);
  const crash = page.waitForEvent("crash");
  devtools.send("Page.crash").catch(() => undefined);
  await crash;
  await expect(moves(await user.anotherTab())).toHaveText(/^(2\d|30)$/);
});

test("each tab keeps its own maze, and a new tab opens the latest work", async ({ user }) => {
  await play(user, "S...E", "First", "R");
  const other = await user.anotherTab();
  await play(other, "S....E", "Second", "RR");
  await expect.poll(() => user.stored()).toContain('"acts":"RR"');
  for (const [tab, title, count] of [[other, "Second", "2"], [user, "First", "1"]]) {
    await tab.reload();
    await expect(name(tab)).toHaveText(title);
    await expect(moves(tab)).toHaveText(count);
  }
  await expect(name(await user.anotherTab())).toHaveText("Second");
});

test("two tabs that play on in one maze are told, and both games are kept", async ({ user }) => {
  await play(user, "S....E", "Hall", "R");
  await expect.poll(() => user.stored()).toContain('"acts":"R"');
  const other = await user.anotherTab();
  await other.steer("RR");
  await expect.poll(() => user.stored()).toContain('"acts":"RRR"');
  await user.reload();
  await expect(moves(user)).toHaveText("1");
  await user.steer("L");
  await expect(user.notice).toContainText("Another tab has changed “Hall”");
  await other.expectListed("Recent", ["Hall", "Hall"]);
});

test("saving over another tab's change asks first, and deleting shows in both", async ({ user, page }) => {
  await user.open(maze("S...E"));
  await user.saveAs("Hall");
  await expect.poll(() => user.stored()).toContain('"saved"');
  const other = await user.anotherTab();
  for (const [tab, col] of [[user, 1], [other, 2]]) {
    await tab.press("Make");
    await tab.click(0, col);
  }
  await user.press("Save in My mazes");
  await expect.poll(() => user.stored()).toMatch(/"saved".*"S#..E"/);
  const question = other.page.waitForEvent("dialog").then((dialog) => dialog.dismiss().then(() => dialog.message()));
  await other.saveAs("Hall");
  expect(await question).toContain("Another tab has changed “Hall”");
  await user.expectListed("My mazes", ["Hall", "Hall 2"]);

  await other.press("Mazes");
  page.once("dialog", (dialog) => dialog.accept());
  await user.press("Mazes", "Delete Hall");
  await expect(other.field("My mazes").locator("strong")).toHaveText(["Hall 2"]);
  await user.card("Hall 2").click();
  expect(await user.rows()).toBe("S.#.E");
});

test("a backup carries everything to another browser", async ({ user, browser, site }) => {
  await play(user, "S...E", "Played", "RR");
  await user.open(serpentine(1501), "large.txt");
  await user.saveAs("Large one");
  await user.press("Help and settings", "Dark", "Close", "Mazes");
  const { name: file, bytes } = await user.download("Back up everything");

  const friend = new User(await (await browser.newContext()).newPage(), site);
  await friend.visit();
  await friend.press("Mazes");
  const restore = (buffer) => friend.page.getByLabel("Restore a backup").setInputFiles({ name: file, mimeType: "text/plain", buffer });
  await restore(Buffer.from("#####"));
  await expect(friend.notice).toContainText("not a backup");
  await restore(bytes);
  await expect(friend.notice).toContainText("Restored 2 mazes");
  await friend.reload();
  await expect(friend.page.locator(":root")).toHaveAttribute("data-theme", "dark");
  await friend.openFromMazes("Large one");
  await expect(friend.page.locator("#maze-size")).toHaveText("1501 × 1501");
  await friend.openFromMazes("Played");
  await expect(moves(friend)).toHaveText("2");
  expect(friend.faults).toEqual([]);
});

test("the way out that a crash offers starts on the example, and keeps the rest", async ({ user, page }) => {
  await play(user, "S...E", "Risky", "R");
  await user.visit(await page.locator("#crash a", { hasText: "without this maze" }).evaluate((link) => link.href));
  await expect(name(user)).toHaveText("Classic");
  await user.openFromMazes("Risky");
  await user.reload();
  await expect(moves(user)).toHaveText("1");
});

test("the browser is asked to keep the storage once there is something in it", async ({ user, page }) => {
  await page.addInitScript(() => { navigator.storage.persist = async () => (window.hasAsked = true); });
  await user.reload();
  await user.place(1, 1);
  await expect.poll(() => user.stored()).toContain("Classic");
  expect(await page.evaluate(() => window.hasAsked)).toBeUndefined();
  await user.open(maze("S.E"));
  await page.waitForFunction(() => window.hasAsked);
});

test("with storage blocked there is a notice, and the page works on", async ({ user, page }) => {
  await page.addInitScript(() => {
    for (const storage of ["localStorage", "sessionStorage", "indexedDB"]) {
      Object.defineProperty(window, storage, { get() { throw new DOMException("", "SecurityError"); } });
    }
  });
  await user.reload();
  await expect(user.notice).toContainText("storage is blocked");
  await user.open(maze("S.E"));
  await user.saveAs("Hall");
  await user.open(maze("S..E"));
  await user.openFromMazes("Hall");
  await user.press("Shortest path");
  await expect(user.status).toContainText("Escaped in 2 moves");
});

test("with storage full there is a notice, and the drawing stays", async ({ user, page }) => {
  await page.evaluate(() => { IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); }; });
  await user.open(maze("S... ...E", "Mine"));
  await expect(user.notice).toContainText("storage is full");
  await user.press("Dismiss", "Make");
  await user.click(1, 0);
  await user.open(maze("SE"));
  await user.openFromMazes("Mine Draft");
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

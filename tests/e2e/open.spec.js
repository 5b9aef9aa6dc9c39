import { expect, maze, test } from "./page.js";

const name = (page) => page.locator("#maze-name");

test("pasted text opens, with a byte-order mark and CRLF", async ({ user, page }) => {
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "\ufeff#####\r\n#S.E#\r\n#####");
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await user.press("Shortest path");
  await expect(user.status).toContainText("Escaped in 2 moves");
});

test("bad input names the cause and the place, and the open maze stays", async ({ user, page }) => {
  await user.open(maze("##### #S?E# #####"));
  await expect(user.notice).toContainText("Line 3, column 3");
  await user.press("Mazes");
  await user.field("Maze text").fill("int m[2][3] = {{1,1,1},\n{1,0}};");
  await user.press("Open this text");
  await expect(user.notice).toContainText("Line 2");
  await expect(user.field("Maze text")).toHaveValue(/int m/);
  await expect(name(page)).toHaveText("Classic");
});

test("a guess is shown, and the legend, the swap and a click put it right", async ({ user, page }) => {
  await user.open("0 0 1\n1 0 1\n1 0 0\n");
  await expect(user.field("Guesses").getByRole("listitem").first()).toBeVisible();
  expect(await user.rows()).toBe("S.# #.# #.E");
  await user.press("Swap start and exit");
  expect(await user.rows()).toBe("E.# #.# #.S");
  await user.press("Choose the exit");
  await user.click(1, 1);
  expect(await user.rows()).toBe("..# #E# #.S");
  for (const symbol of "10") await page.getByLabel(`Meaning of ${symbol}`).selectOption("floor");
  expect(await user.rows()).toBe("... .E. ..S");
});

test("swapping marked ends swaps their meanings in the legend", async ({ user, page }) => {
  await user.open("#####\n#R.C#\n#####\n");
  const before = await page.getByLabel("Meaning of R").inputValue();
  await user.press("Swap start and exit");
  await expect(page.getByLabel("Meaning of C")).toHaveValue(before);
});

test("a file with no exit asks for one", async ({ user }) => {
  await user.open("#####\n#S..#\n#####\n");
  await expect(user.status).toContainText("Choose the exit");
  await user.click(1, 3);
  await user.press("Shortest path");
  await expect(user.status).toContainText("Escaped in 2 moves");
});

test("the missing exit is not offered as right, and can be typed", async ({ user }) => {
  await user.open("#####\n#S..#\n#####\n");
  await user.press("Cancel");
  await expect(user.button("This is right")).toBeHidden();
  await user.field("Guesses").getByRole("button", { name: "Choose the exit" }).click();
  await user.place(1, 3);
  await expect(user.field("Guesses")).toBeHidden();
  expect(await user.rows()).toBe("##### #S.E# #####");
});

test("a collection has a picker", async ({ user, page }) => {
  await user.open("; Near\n#####\n#@$.#\n#####\n\n; Far\n#######\n#@ $ .#\n#######\n", "two.xsb");
  await page.getByLabel("Maze in this file").selectOption({ label: "2 of 2: Far" });
  await user.press("Shortest path");
  await expect(user.status).toContainText("Escaped in 3 moves");
});

test("titles and file names stay text", async ({ user, page }) => {
  const title = `<img src=x onerror="alert(1)"> */ & '`;
  await user.open("", "<b>empty</b>.txt");
  await expect(user.notice).toContainText("“<b>empty</b>.txt” was not opened.");
  await user.open(maze("S.E", title));
  await expect(name(page)).toHaveText(title);
  await user.press("Share");
  const parse = (text, type, selector) => page.evaluate(([text, type, selector]) => {
    const found = new DOMParser().parseFromString(text, type).querySelector(selector);
    return found.getAttribute("title") ?? found.textContent;
  }, [text, type, selector]);
  expect(await parse((await user.download("SVG")).bytes.toString(), "image/svg+xml", "title")).toBe(title);
  expect(await parse(await user.field("Embed in a course page").inputValue(), "text/html", "iframe")).toBe(title);
});

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { violations } from "./axe.js";
import { PHONE, User, expect, test } from "./page.js";

const MAZES = { "maze1.txt": "#####\n#S.E#\n#####\n", "maze10.txt": "###\n#S#\n#.#\n#E#\n###\n" };
const OUTPUTS = {
  "=1+1/maze1.out": "(1, 1) (1, 2) (1, 3)",
  "=1+1/maze10.out": "(1, 1) (2, 1)",
  "Zoë <b>/output_maze1.txt": Buffer.from("\ufeff(1, 1)\r\n(1, 2)\r\n(1, 3)\r\n", "utf16le"),
  "Zoë <b>/maze10.txt": "Hello",
  "Zoë <b>/.DS_Store": "",
  "Zoë <b>/solver.py": "print('Hello')",
  "bob/MAZE10.TXT": "(1, 1) (2, 1) (3, 1)",
};
const GRADES = ["pass", "fail", "missing", "pass", "pass", "unsure"];

/** Writes a folder, and gives its path. */
function folder(name, files) {
  const top = test.info().outputPath(name);
  for (const [file, contents] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(top, file)), { recursive: true });
    fs.writeFileSync(path.join(top, file), contents);
  }
  return top;
}

function zip(top) {
  execFileSync("python3", ["-m", "zipfile", "-c", `${top}.zip`, top]);
  return `${top}.zip`;
}

const cells = (page) => page.getByRole("dialog").getByRole("table").getByRole("button");

async function pickMazes(user, mazes = MAZES) {
  const files = Object.entries(mazes).map(([name, text]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) }));
  await user.page.getByLabel("Choose mazes").setInputFiles(files);
}

async function setUp(user, outputs = OUTPUTS) {
  await user.press("Grade a class");
  await pickMazes(user);
  await user.page.getByLabel("Choose a folder").setInputFiles(folder("class", outputs));
}

/** As from a file manager: only the browser itself can make the entries of a folder. */
async function drop(page, files, onto) {
  const { x, y } = await page.getByRole("heading", { name: onto, exact: true }).boundingBox();
  const devtools = await page.context().newCDPSession(page);
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await devtools.send("Input.dispatchDragEvent", { type, x: x + 5, y: y + 5, data: { items: [], files, dragOperationsMask: 1 } });
  }
}

test("a folder becomes a table, which saves as CSV", async ({ user, page }) => {
  await setUp(user);
  await user.press("Grade");
  await expect(cells(page)).toHaveText(GRADES);
  await expect(page.getByRole("rowheader")).toHaveText(["=1+1", "bob", "Zoë <b>"]);

  const { name, bytes } = await user.download("Save CSV");
  expect(name).toBe("grades.csv");
  expect(bytes.toString().split("\r\n").map((line) => line.split(",").slice(0, 7).join())).toEqual([
    '\ufeff"student","maze1","maze10","pass","fail","unsure","missing"',
    '"\'=1+1","pass","fail",1,1,0,0',
    '"bob","missing","pass",1,0,0,1',
    '"Zoë <b>","pass","unsure",1,0,1,0',
    "",
  ]);

  await user.press("1 unsure");
  await expect(page.getByRole("rowheader")).toHaveText(["Zoë <b>"]);
  await user.press("1 file left out");
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveText([/solver\.py.*outputs were graded instead/]);
});

test("in a zip, a damaged file spoils only its own cell", async ({ user, page }) => {
  const buffer = fs.readFileSync(zip(folder("class", OUTPUTS)));
  buffer[buffer.indexOf("MAZE10.TXT") + "MAZE10.TXT".length + 2] ^= 0xff;
  await user.press("Grade a class");
  await pickMazes(user);
  await page.getByLabel("Choose a zip or files").setInputFiles({ name: "class.zip", mimeType: "application/zip", buffer });
  await user.press("Grade");
  await expect(cells(page)).toHaveText(GRADES.with(3, "unsure"));
  await user.press("bob, maze10: unsure");
  await expect(page.locator("#mark")).toContainText("damaged");
  await expect(page.locator("#mark-file")).toHaveText("class/bob/MAZE10.TXT");
});

test("the caption names what a log is held to, and a cell shows its output as text", async ({ user, page }) => {
  await setUp(user, { ...OUTPUTS, "bob/MAZE10.TXT": "<b>Path</b>\n(1, 1)\n(1, 2)\n(2, 1)\n(3, 1)\n" });
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("A log must be of").selectOption("bfs");
  await dialog.getByLabel("Trying directions").selectOption("UDLR");
  await user.press("Grade");
  await expect(dialog.getByRole("table")).toHaveAccessibleName(/A log must be of: Breadth-first.*Trying directions: up, down/i);
  await user.press("bob, maze10: fail");
  await expect(page.locator("#mark-lines samp")).toHaveText(["<b>Path</b>", "(1, 1)", "(1, 2)", "(2, 1)", "(3, 1)"]);
  await expect(page.locator("#mark-lines [data-blamed] samp")).toHaveText("(1, 2)");
});

test("the ten test mazes and the totals fit a laptop, and Grade is in view on a phone on its side", async ({ user, page }) => {
  await page.setViewportSize({ width: 667, height: 375 });
  await user.press("Grade a class", "Use the test mazes");
  const outputs = Array.from({ length: 30 }, (_, index) => [`Maximiliana Featherstone ${index}/beside-the-exit.txt`, "R"]);
  await page.getByLabel("Choose a folder").setInputFiles(folder("class", Object.fromEntries(outputs)));
  await expect(user.button("Grade")).toBeInViewport({ ratio: 1 });
  await page.setViewportSize({ width: 1280, height: 720 });
  await user.press("Grade");
  await expect(page.getByRole("columnheader")).toHaveCount(15);
  expect(await page.locator("#class-scroller").evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
});

test("dropped folders belong to the dialog", async ({ user, page }) => {
  const open = await page.locator("#maze-name").textContent();
  const more = Array.from({ length: 120 }, (_, index) => [`zz${index}_maze1.txt`, "RR"]);
  await user.press("Grade a class");
  await drop(page, [folder("set", MAZES)], "Mazes");
  await drop(page, [folder("class", { ...OUTPUTS, ...Object.fromEntries(more) })], "Grade a class");
  await expect(page.locator("#output-count")).toHaveText("126 files");
  await user.press("Grade", "Next students");
  await expect(page.getByRole("rowheader")).toHaveCount(33);
  await expect(page.getByRole("rowheader").last()).toHaveText("zz119");
  await expect(user.button("123 pass")).toBeVisible();
  await expect(page.locator("#maze-name")).toHaveText(open);
});

test("by keyboard, a cell opens on its maze and gives a link for the student", async ({ user, page, browser, site }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await setUp(user);
  await user.press("Grade");
  await expect(user.button("=1+1, maze1: pass")).toBeFocused();
  await user.keys("ArrowRight");
  await expect(user.button("=1+1, maze10: fail")).toBeFocused();
  await expect(page.locator("#mark")).toContainText("class/=1+1/maze10.out");
  const link = await user.field("Feedback link").inputValue();
  await user.press("Copy link");
  await expect(user.notice).toHaveText("Copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);

  await user.button("Open on its maze").press("Enter");
  const student = new User(await browser.newPage(), site);
  await student.visit(link);
  for (const { page } of [user, student]) {
    await expect(page.locator("#maze-name")).toHaveText("=1+1: maze10");
    await expect(page.locator("#program-output")).toHaveValue(OUTPUTS["=1+1/maze10.out"]);
  }
  await student.page.close();
  await user.press("Grade a class");
  await expect(cells(page)).toHaveText(GRADES);
});

test("Stop ends the grading, and keeps the setup", async ({ user, page }) => {
  const top = folder("class", { "0_maze1.txt": "(1, 1) (1, 2)\n".repeat(300_000) });
  for (let student = 1; student < 100; student++) fs.linkSync(path.join(top, "0_maze1.txt"), path.join(top, `${student}_maze1.txt`));
  await user.press("Grade a class");
  await pickMazes(user);
  await page.getByLabel("Choose a zip or files").setInputFiles(zip(top));
  await user.press("Grade");
  await expect(page.getByRole("progressbar", { name: "Grading" })).toHaveAttribute("value", /^[1-9]/);
  await user.press("Stop");
  await expect(user.notice).toHaveText("Grading was stopped.");
  await expect(page.locator("#output-count")).toHaveText("100 files");
  await expect(user.button("Grade")).toBeEnabled();
  await expect(cells(page)).toHaveCount(0);
});

test("the test mazes are saved in the teacher's symbols, and read back with no guess", async ({ user, page }) => {
  await user.press("Grade a class");
  await user.unfold("Save the test mazes");
  for (const [role, symbol] of Object.entries({ Wall: "0", Floor: "1", Start: "2", Exit: "2" })) await user.field(role).fill(symbol);
  await user.press("Save zip");
  await expect(user.notice).toContainText("same symbol");
  await user.field("Exit").fill("3");
  const { name, bytes } = await user.download("Save zip");
  const saved = folder("saved", { [name]: bytes });
  execFileSync("python3", ["-m", "zipfile", "-e", path.join(saved, name), saved]);
  const names = fs.readdirSync(path.join(saved, "mazes"));
  for (const maze of names) {
    expect(fs.readFileSync(path.join(saved, "mazes", maze), "utf8")).toMatch(/^[0-3\n]+$/);
    expect(fs.readFileSync(path.join(saved, "answers.txt"), "utf8")).toContain(maze);
  }
  await page.getByLabel("Choose mazes").setInputFiles(path.join(saved, name));
  await expect(page.locator("#maze-count")).toHaveText(String(names.length));
  await expect(page.getByRole("button", { name: "This is right" })).toHaveCount(0);
});

for (const [title, options] of Object.entries({ light: { colorScheme: "light" }, dark: { colorScheme: "dark" }, phone: PHONE })) {
  test.describe(title, () => {
    test.use(options);

    test("from a doubt to the table, axe-core finds nothing and nothing scrolls sideways", async ({ user, page }) => {
      const look = async () => {
        expect.soft(await violations(page)).toEqual([]);
        expect(await page.getByRole("dialog").evaluate((dialog) => dialog.scrollWidth - dialog.clientWidth)).toBe(0);
      };
      const press = (name) => user.button(name)[options.hasTouch ? "tap" : "click"]();
      await setUp(user);
      await pickMazes(user, { "guessed.txt": "0 0 1\n1 0 1\n1 0 0\n", "empty.txt": "" });
      await user.unfold("Save the test mazes");
      await expect(page.locator("#class-note")).toContainText("guess how to read 1 maze");
      await look();
      await press("This is right: guessed");
      await expect(page.locator("#class-note")).not.toContainText("guess");
      await press("Grade");
      await look();
      await press("Zoë <b>, maze10: unsure");
      await expect(user.button("Open on its maze")).toBeInViewport();
      await look();
      await press("1 file left out");
      await look();
    });
  });
}

// "My program" on the page.
import { PHONE, expect, test } from "./page.js";
import { FORKS, PATIENCE, begin, openProgram, program, run, runSource } from "./programs.js";

/** The source's line behind a mark. */
const markedLine = (user, mark) => user.page.locator(mark).evaluate((mark) => Math.round(mark.offsetTop / mark.offsetHeight) + 1);

test("the example's bug is named, mended in place, and the mended program is kept", async ({ user }) => {
  await user.press("My program", "Try an example with a bug");
  await expect(user.button("Save trace")).toBeDisabled();
  await run(user);
  await expect(user.status).toContainText("gives up after its first branch");
  await user.press("Show me where");
  expect([await markedLine(user, "#lit-mark"), await markedLine(user, "#blamed-mark")]).toEqual([21, 21]);

  const editor = user.field("Source code");
  await editor.evaluate((field) => {
    const at = field.value.indexOf("return solve(r, c)");
    field.focus();
    field.setSelectionRange(at, at + "return solve(r, c)".length);
  });
  await user.page.keyboard.type("if solve(r, c):\nreturn True");
  await expect(user.page.locator("#lit-mark")).toBeHidden();
  await user.keys("Control+Enter");
  await expect(user.status).toContainText("Your program is right", PATIENCE);
  await user.press("Skip to end");
  expect(await user.inks("escaped", "abandoned", "exploring")).toEqual(["escaped", "abandoned"]);

  await user.field("Arguments").fill("--fast");
  await user.reload();
  await expect(editor).toHaveValue(/if solve\(r, c\):\n {16}return True/);
  await expect(user.field("Arguments")).toHaveValue("--fast");
});

test("the stack, the tree, the lit line and the output keep step", async ({ user }) => {
  await begin(user);
  await runSource(user, program("small_object"));
  await expect(user.choice("Down by")).toHaveValue("here.y");
  await user.field("Timeline").fill("3");
  const stack = user.page.getByLabel("Call stack").getByRole("button");
  await expect(stack).toHaveText([/search\(Point\(3, 1\)\)/, /Point\(2, 1\)/, /Point\(1, 1\)/]);
  await expect(user.field("Printed so far")).toHaveText(/maze\.txt\s+visiting row 1, col 1[^]*row 1, col 3\s*$/);
  expect([await markedLine(user, "#lit-mark"), await user.inks("exploring", "escaped")]).toEqual([21, ["exploring"]]);
  await user.press("By line", "Step forward");
  expect(await markedLine(user, "#lit-mark")).toBe(14);
  await user.press("Out of this call");
  await expect(stack.first()).toHaveText(/Point\(3, 1\)\)True/);
  await user.press("Tree");
  await expect(user.page.getByLabel("Call tree").getByRole("button").first()).toHaveAccessibleName("1, 1: search(here=Point(1, 1), trail), in progress");
});

test("Stop ends a run that Python itself cannot, and the next run is whole", async ({ user }) => {
  await begin(user);
  await runSource(user, "print(1)\n");
  await openProgram(user, "import itertools\nsum(itertools.count())\n");
  await user.press("Run my program", "Stop");
  await expect(user.status).toContainText("Stopped");
  expect((await runSource(user, program("plain"))).grade).toBe("pass");
});

test("a dropped program opens its maze and is offered; another language gets its line to print", async ({ user }) => {
  await user.drop(program("own_maze"), "own.py");
  await expect(user.notice).toContainText("is a Python program");
  expect((await run(user)).grade).toBe("pass");
  await openProgram(user, "class Maze {}", "Maze.java");
  await expect(user.page.getByLabel("Findings")).toContainText(/System\.out\.println[^]*command line/);
  await expect(user.field("Source code")).toHaveValue(program("own_maze"));
});

test("the test mazes are written as the student's file is, and the smallest that fails is shown", async ({ user }) => {
  const spelled = FORKS.replaceAll("#", "X").replaceAll(/(.)(?=.)/g, "$1,");
  await begin(user, `7 9\n${spelled}`);
  const reads = ['list(line.rstrip("\\n")) for line in file', 'line.strip().split(",") for line in list(file)[1:]', '"#x"', '"Xx"'];
  await openProgram(user, program("plain", ...reads, "row < 0 or", "row <= 0 or"));
  await user.press("Try it on the test mazes");
  await expect(user.status).toContainText("that it fails: open-border", PATIENCE);
  await user.press("Back to maze.txt");
  await openProgram(user, program("plain", ...reads));
  await user.press("Try it on the test mazes");
  await expect(user.status).toContainText("passes all 10", PATIENCE);
});

test("a class's programs are run on each maze, and a cell opens with its program", async ({ user }) => {
  await user.open(FORKS);
  await user.press("Grade a class", "Use the open maze");
  const programs = { ann: program("method_x_y"), bob: program("plain", "path.pop()", "paht.pop()"), cy: "import pygame\n" };
  const files = Object.entries(programs).map(([name, source]) => ({ name: `${name}.py`, mimeType: "text/plain", buffer: Buffer.from(source) }));
  await user.page.getByLabel("Choose a zip or files").setInputFiles(files);
  await user.press("Grade");
  const cells = user.page.locator("#class-rows button");
  await expect(cells).toHaveText([/pass/i, /fail/i, /unsure/i], PATIENCE);
  await cells.nth(1).click();
  await expect(user.page.locator("#mark-lines [data-blamed]")).toContainText("paht.pop()");
  await user.press("Open on its maze");
  await expect(user.status).toContainText("Line 18 crashes", PATIENCE);
});

test("a site that was built without Python says so", async ({ user, site }) => {
  site.overrides.set("runner/pyodide.json", "null");
  await user.press("My program");
  await expect(user.status).toContainText("built without Python");
});

test.describe("with its service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("Python is fetched only when it is first wanted, and then works offline", async ({ user, site }) => {
    const fetched = [];
    site.quirks.add((name) => void (name.startsWith("pyodide-3") && fetched.push(name)));
    await user.page.waitForFunction(() => navigator.serviceWorker.controller);
    await user.reload();
    expect(fetched).toEqual([]);
    await begin(user);
    await runSource(user, program("plain"));
    expect(fetched).toHaveLength(5);
    site.stop();
    await user.reload();
    expect((await run(user)).grade).toBe("pass");
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a run is stepped by touch, with its line in view beside the board", async ({ user }) => {
    for (const name of ["My program", "Try an example with a bug", "Run my program"]) await user.button(name).tap();
    await user.button("Show me where").tap(PATIENCE);
    await expect(user.page.locator("#lit-line")).toHaveText("return solve(r, c)");
    await expect(user.board).toBeInViewport();
    expect(await user.page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });
});

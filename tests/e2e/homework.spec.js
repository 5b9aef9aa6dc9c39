// Programs in many styles, right and wrong, against what CPython records for them.
import { expect, test } from "./page.js";
import { FORKS, begin, openProgram, program, recordWithCPython, run, runSource } from "./programs.js";

const OPEN_TOP = "#S###\n#...#\n#####\n#...#\n#E###\n";
const PLAIN = ["solve", "row, col"];
const BOUNDS = "row < 0 or row >= len(maze) or col < 0 or col >= len(maze[0])";

const RIGHT = {
  "functions, with a file of another name": { source: program("plain"), solver: PLAIN },
  "a method with x and y, and the file as an argument": { source: program("method_x_y"), solver: ["walk", "y, x"] },
  "a nested function with a tuple, and standard input": { source: program("nested_tuple"), solver: ["go", "cell"], input: FORKS },
  "a small object, with prompts and sleep": { source: program("small_object"), solver: ["search", "here.y, here.x"], input: "maze.txt\n\n" },
  "a generator of paths": { source: program("generator"), solver: ["ways", "path[-1]"] },
  "two functions, and an exception at the exit": { source: program("raises_at_exit"), solver: ["step", "r, c"] },
  "a queue": { source: program("queue_search"), solver: ["", ""] },
  "a queue in a function, with its own buffer for output": {
    source: `import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer)\ndef bfs(start):\n${program("queue_search", "print(", "return (").replaceAll(/^/gm, "    ")}\npath = bfs((1, 1))\nprint(path)\n`,
    solver: ["", ""],
  },
  "a drawing after remarks on each dead end": {
    source: program("method_x_y", "        return False", '        print("Dead end, no path from", (y, x))\n        return False'),
    solver: ["walk", "y, x"],
  },
  "a maze with no start, which is typed in": {
    source: program("own_maze", "#S", "#.", "(1, 1, 0)", '(int(input("Row: ")), int(input("Column: ")), 0)'),
    solver: ["can_escape", "i, j"], input: "3\n4\n",
  },
  "a path that is printed as it grows": {
    source: program("plain", "    path.append(", "    print(path)\n    path.append("), solver: PLAIN,
  },
  "a maze in the source": { source: program("own_maze"), solver: ["can_escape", "i, j"] },
};

const WRONG = {
  "a missing direction": { source: program("plain", "(-1, 0), ", ""), solver: PLAIN, kind: "missing-direction" },
  "a result that is dropped": {
    source: program("plain", "if solve(maze, row + down, col + right, path):\n            return True", "solve(maze, row + down, col + right, path)"),
    solver: PLAIN, kind: "passes-the-exit", line: 16,
  },
  "the first branch only": {
    source: program("nested_tuple", "if rest is not None:\n                return letter + rest", "return rest and letter + rest"),
    solver: ["go", "cell"], input: FORKS, kind: "first-branch-only", line: 16,
  },
  "dead ends in the path": { source: program("plain", "    path.pop()\n", ""), solver: PLAIN, kind: "dead-ends-left-in" },
  "a drawing with every cell marked": {
    source: program("plain", 'print("Path:", path)', 'print(*("".join(row) for row in maze), sep="\\n")'),
    solver: PLAIN, kind: "dead-ends-left-in",
  },
  "a start that is not the maze's": {
    source: program("method_x_y"), solver: ["walk", "y, x"], maze: "######\n#.#SE#\n######\n", kind: "wrong-start", line: 28,
  },
  "no visited set": {
    source: program("method_x_y", " and (nx, ny) not in self.seen", ""),
    solver: ["walk", "y, x"], kind: "no-visited-set", line: 17, error: "RecursionError",
  },
  "an index that wraps round": { source: program("plain", "row < 0 or ", ""), solver: PLAIN, maze: OPEN_TOP, kind: "out-of-range", line: 9 },
  "a step past the edge": {
    source: program("plain", BOUNDS, "row < 0 or col < 0"),
    solver: PLAIN, maze: "#####\n#S.E#\n#.###\n", kind: "out-of-range", line: 9, error: "IndexError",
  },
  "a misspelt name": { source: program("plain", "path.pop()", "paht.pop()"), solver: PLAIN, kind: "crash", line: 18, error: "NameError" },
};

for (const [group, cases] of Object.entries({ right: RIGHT, wrong: WRONG })) {
  test(`${group} programs have CPython's calls and output, and their grades`, async ({ user }) => {
    await user.press("My program");
    for (const [name, example] of Object.entries(cases)) {
      await test.step(name, async () => {
        await user.open(example.maze ?? FORKS);
        await openProgram(user, example.source);
        await user.field("Input").fill(example.input ?? "");
        const { calls, output, grade, findings } = await run(user);
        const real = recordWithCPython(example);
        // The recorder's own frames count towards CPython's limit.
        const compared = example.error === "RecursionError" ? 900 : Infinity;
        expect(calls.slice(0, compared).map(({ row, col }) => ({ row, col }))).toEqual(real.calls.slice(0, compared));
        expect([output, real.error]).toEqual([real.output, example.error ?? null]);
        const first = findings[0];
        expect([grade, first?.kind, first?.inSource && first.line]).toEqual([example.kind ? "fail" : "pass", example.kind, example.line]);
      });
    }
  });
}

test("a program that cannot end or cannot begin is told why, in plain words", async ({ user }) => {
  await begin(user);
  for (const [source, grade, kind, line, words] of [
    [program("endless_queue"), "fail", "endless-loop", 3, "goes round for ever"],
    ["while True: pass\n", "fail", "endless-loop", 1, "goes round for ever"],
    ["import os\nimport numpy as np\n", "unsure", "unclear", 2, "imports numpy"],
    ["from turtle import *\n", "unsure", "unclear", 1, "imports turtle"],
    ['x = 1\nprint "x"\n', "fail", "crash", 2, "cannot be read as Python 3"],
    ['open("m")\nrow = int(input("Start row: "))\n', "unsure", "unclear", 2, "asks “Start row:”"],
    ['import sys\nsys.stdin.read().index("?")\n', "fail", "crash", 2, "ValueError"],
    [program("plain", 'print("Path:", path)', 'print("Kein Weg")'), "unsure", "unclear", undefined, "No answer was found"],
    [program("plain", 'print("Path:", path)', 'print("@ %%%@@ @ \\n" * 7)'), "unsure", "unclear", undefined, "No answer was found"],
    [program("plain", 'print("Path:", path)', 'print("rechts rechts unten links")'), "unsure", "unclear", undefined, "No answer was found"],
    ["rows = []\nwhile True:\n    rows.append([0] * 10**7)\n", "fail", "crash", 3, "runs out of memory"],
  ]) {
    const trace = await runSource(user, source);
    expect([trace.grade, trace.findings[0].kind, trace.findings[0].line], source).toEqual([grade, kind, line]);
    await expect(user.status).toContainText(words);
    await expect(user.status).not.toContainText("Traceback");
  }
});

test("recursion goes thousands of calls deep, through any() and a cache too", async ({ user }) => {
  await begin(user, `${"#".repeat(3003)}\n#S${".".repeat(2999)}E#\n${"#".repeat(3003)}\n`);
  const deep = "import functools, sys\nsys.setrecursionlimit(10**6)\n";
  const cached = program("small_object", "def search(here, trail):", "trail = set()\n@functools.cache\ndef search(here):", "(to, trail)", "(to)", ", set())", ")");
  const trace = await runSource(user, deep + cached);
  expect([trace.grade, trace.calls.length]).toEqual(["pass", 3001]);
  const { findings } = await runSource(user, program("plain"));
  expect(findings).toMatchObject([{ kind: "crash", line: 16, advice: expect.stringContaining("setrecursionlimit") }]);
});

test("a pause at the end is not taken for reading the maze", async ({ user }) => {
  await begin(user, "#####\n#S#E#\n#...#\n#####\n");
  await user.field("Source code").fill(`input("Press Enter to solve the maze")\n${program("own_maze")}input()\n`);
  expect((await run(user)).grade).toBe("pass");
  await expect(user.page.locator("#maze-size")).toHaveText("5 × 9");
});

test("a grid of 0 and 1 with no marks needs no guess confirmed where the calls bear it out", async ({ user }) => {
  await user.press("My program");
  const grid = (rows) => `grid = ${JSON.stringify(rows.map((row) => [...row].map(Number)))}
def go(r, c, seen=set()):
    if r not in range(4) or c not in range(5) or grid[r][c] or (r, c) in seen:
        return False
    seen.add((r, c))
    return r + c == 7 or go(r + 1, c) or go(r, c + 1) or go(r, c - 1)
print(go(0, 0))
`;
  expect((await runSource(user, grid(["00100", "10101", "00100", "01110"]))).grade).toBe("pass");
  expect((await runSource(user, grid(["01000", "01010", "00010", "11110"]))).findings[0].kind).toBe("missing-direction");
});

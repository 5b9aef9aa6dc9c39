//! Where the start and the exits are, in files that do not mark them.

use super::{assert_reads, open, rows};

const FIELD: &str = "[[0,0,0,1,0],[1,1,0,1,0],[0,0,0,0,0],[0,1,1,1,0]]";

#[test]
fn a_program_names_its_ends_in_many_ways() {
    let programs = [
        "start = (2, 0)\nend = (0, 4)",
        "seen[start[0]][start[1]] = True\nstart = [2, 0]\ngoal = [0, 4]",
        "int startx = 2, starty = 0;\nint endx = 0, endy = 4;",
        "int startRow = 2, startCol = 0;\nint exitRow = 0, exitCol = 4;",
        "#define START_ROW 2\n#define START_COL 0\n#define END_ROW 0\n#define END_COL 4",
        "Point start = new Point(2, 0), end = new Point(0, 4);",
        "solve(maze, 2, 0, 0, 4);",
        "start: tuple[int, int] = (2, 0)\nend: Cell = (0, 4)",
        "maze[2][0] = START; maze[0][4] = 'E';",
        "m.setStart(2, 0); m.setExit(0, 4);",
        "int m_startRow{2}, m_startCol{0}, m_endRow{0}, m_endCol{4};",
        "self.start = (0, 0)\nself.end = (0, 0)\nstart = (2, 0)\nend = (0, 4)",
        "ROWS, COLS = 4, 5\nstart = (ROWS - 2, 0)\nend = (0, COLS - 1)",
        "bool solve(int m[4][5], int s[4][5]);\nint main() { solve(maze, 2, 0, 0, 4); }",
        "print(astar(maze, (2, 0), (0, 4)))",
    ];
    let texts = programs.map(|program| format!("maze = {FIELD}\n{program}"));
    assert_reads(&texts.each_ref().map(String::as_str), "...#E ##.#. S.... .###.", "");
}

#[test]
fn stated_ends_tell_floor_from_wall() {
    let grid = "grid = [[1,1,1,1,1],[1,1,0,1,1],[1,1,0,0,1],[1,1,1,1,1]]";
    assert_reads(&[&format!("{grid}\nstart = (0, 0)\nend = (3, 4)")], "S.... ..#.. ..##. ....E", "");
}

#[test]
fn what_a_program_compares_with_tells_floor_from_wall() {
    let grid = "int maze[4][4] = {{1,0,0,1},{0,1,0,0},{0,0,1,0},{1,0,0,1}};";
    let one_is_floor = [
        "bool isSafe(int x, int y) { return maze[x][y] == 1; }",
        "bool isWall(int x, int y) { return maze[x][y] == 0; }",
        "bool go(int x, int y) { if (x < 0 || y < 0 || maze[x][y] != 1) return false; }",
        "void go(int x, int y) { if (x < 4 && y < 4 && maze[x][y]) go(x + 1, y); }",
    ];
    for program in one_is_floor {
        let walls = rows(&open(format!("{grid}\n{program}")).maze).replace(['S', 'E'], ".");
        assert_eq!(walls, ".##. #.## ##.# .##.", "{program}");
    }
}

#[test]
fn an_open_field_runs_from_corner_to_corner() {
    let doubt = "top left to the bottom right";
    assert_reads(&["0 0 0 0 0\n0 1 0 0 0\n0 0 0 1 0\n0 0 0 0 0"], "S.... .#... ...#. ....E", doubt);
    assert_reads(&["1 1 0 1\n1 0 0 1\n1 1 1 1\n0 1 1 1"], "S.#. .##. .... #..E", doubt);
    assert_reads(&["0 0 0 0\n0 0 0 0\n0 0 0 0"], "S... .... ...E", doubt);
    assert_reads(&["..#.\n.#..\n#...\n...."], "S.#. .#.. #... ...E", doubt);
}

#[test]
fn a_gap_that_turns_a_corner_ends_in_the_corner() {
    let maze = open(".#####\n.....#\n####.#\n#.....\n#####.").maze;
    assert_eq!(rows(&maze), "S##### .....# ####.# #..... #####E");
}

#[test]
fn a_sealed_notch_is_no_gap() {
    let maze = open("##.####\n#....#.\n####.##\n.....##\n#######").maze;
    assert_eq!(rows(&maze), "##E#### #....#. ####.## S....## #######");
}

#[test]
fn each_goal_cell_of_a_contest_maze_is_an_exit() {
    let goals = "|   | G   G   G |\no   o   o   o   o\n".repeat(3);
    let reading = open(format!("o---o---o---o---o\n{goals}| S             |\no---o---o---o---o"));
    assert_eq!((reading.maze.exits().count(), reading.doubts), (9, vec![]));
}

const WALLED: &str = "1 1 1 1 1 1 1\n0 0 0 0 1 0 1\n1 1 1 0 1 0 1\n1 0 0 0 0 0 0\n1 1 1 1 1 1 1";
const STATED: &str = "####### ....#S# ###.#.# #E..... #######";

/// The walled maze as an array, and each program after it.
fn with_array<const N: usize>(programs: [&str; N]) -> [String; N] {
    programs
        .map(|program| format!("maze = [[{}]]\n{program}", WALLED.replace(' ', ",").replace('\n', "],\n[")))
}

#[test]
fn a_header_names_its_ends_in_many_ways() {
    let headers = [
        "5 7 // size\n1 5 // start\n3 1 // end",
        "1 5  # start\n3 1  # end",
        "Find a path from (1,5) to (3,1).",
        "From: 1 5\nTo: 3 1",
        "S 1 5\nE 3 1",
        "起点: (1,5)\n终点: (3,1)",
        "Start: row 2, column 6 (counting from 1)\nExit: row 4, column 2",
    ];
    assert_reads(
        &headers.map(|header| format!("{header}\n{WALLED}")).each_ref().map(String::as_str),
        STATED,
        "",
    );
}

#[test]
fn a_list_gives_several_exits() {
    let [program] = with_array(["start = (1, 5)\ngoals = [(3, 1), (1, 1)]"]);
    let header = format!("Start: (1,5)\nExits: (3,1), (1,1)\n{WALLED}");
    assert_reads(&[&program, &header], "####### .E..#S# ###.#.# #E..... #######", "");
}

#[test]
fn cells_with_unknown_names_are_asked_about() {
    let texts = with_array([
        "rat = (1, 5)\ncheese = (3, 1)",
        "new Maze(maze, 1, 5, 3, 1);",
        "maze[3][1] = 2\nsolve(maze, 1, 5)",
    ]);
    assert_reads(&texts.each_ref().map(String::as_str), STATED, "without saying what they are for");
    let texts = with_array([
        "for i in range(1, 3): pass\nplt.figure(figsize=(3, 3))\nsteps = [(0, 1), (1, 1), (1, -1)]",
    ]);
    assert_reads(&[&texts[0]], "####### S...#.# ###.#.# #.....E #######", "");
}

#[test]
fn ends_that_are_given_twice_are_asked_about() {
    let texts = with_array([
        "start = (1, 5)\nend = (3, 1)\nend = (3, 3)",
        "solve(maze, 1, 5, 3, 1)\nsolve(maze, 1, 1, 3, 3)",
        "def solve(maze, start=(1, 5), end=(3, 1)): pass\nsolve(maze, (1, 1), (3, 3))",
    ]);
    assert_reads(&texts.each_ref().map(String::as_str), STATED, "more than one place");
}

#[test]
fn a_field_that_is_mostly_floor_at_its_rim_is_not_inside_out() {
    assert_reads(&["4 6\n101111\n101010\n101011\n111011"], "S#.... .#.#.# .#.#.. ...#.E", "top left");
}

#[test]
fn an_end_on_a_wall_is_named_and_the_other_is_kept() {
    let texts = with_array(["start = (1, 5)\nend = (4, 4)", "start = (1, 5)\nend = (3, 40)"]);
    assert_reads(
        &texts.each_ref().map(String::as_str),
        "####### E...#S# ###.#.# #.....E #######",
        "The exit that the file gives",
    );
}

#[test]
fn a_reading_against_the_program_is_never_sure() {
    let grid = "m = [[0,1,0,0,0],[0,1,0,1,0],[0,1,1,1,0],[0,1,1,1,0],[0,0,0,1,0]]";
    let reading = open(format!("{grid}\nif inside and m[r][c] == 0: queue.append((r, c))"));
    let readings = reading.rivals.iter().map(|rival| &rival.maze).chain([&reading.maze]);
    assert!(readings.map(rows).any(|rows| rows == "S#... .#.#. .###. .###. ...#E"));
}

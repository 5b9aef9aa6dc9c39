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

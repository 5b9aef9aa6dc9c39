//! `solve`, `generate` and `convert`, and what all commands share.

use std::io::Write;

use maze_escape::Maze;
use serde_json::json;

use crate::desk::{Desk, ERROR, FAIL, MAZE, PASS, UNSURE};

#[test]
fn solve_gives_the_way_as_moves_cells_or_json() {
    let desk = Desk::new();
    let answer = desk.run("solve maze.txt").exits(PASS);
    assert_eq!((&*answer.out, &*answer.err), ("Escaped in 3 moves.\nRRD\n", ""));
    desk.run_with_input("solve - --cells", MAZE).exits(PASS).prints("(1, 1)\n(1, 2)\n(1, 3)\n(2, 3)\n");
    let expected = json!({ "status": "escaped", "moves": "RRD", "doubts": [] });
    assert_eq!(desk.run("solve maze.txt --json").json(), expected);
}

#[test]
fn solve_keeps_no_way_out_apart_from_giving_up() {
    let desk = Desk::new();
    let trapped = desk.run_with_input("solve - --json", "#####\n#S#E#\n#####").exits(FAIL);
    assert_eq!(trapped.json()["status"], "trapped");
    let island = "#######\n#S....#\n#.....#\n#..E..#\n#.....#\n#.....#\n#######";
    desk.run_with_input("solve - --algorithm left-hand", island).exits(UNSURE).prints("Gave up");
    desk.run_with_input("solve -", "; maze-escape 1\n#####\n#S..#\n#####").exits(ERROR).tells("--exit");
}

#[test]
fn flags_correct_the_reading_and_set_the_rules() {
    let desk = Desk::new();
    let moves = |line: &str| desk.run(&format!("solve --json {line}")).exits(PASS).json()["moves"].clone();
    assert_eq!(moves("maze.txt --start 2,1 --exit 1,2"), "UR");
    assert_eq!(moves("maze.txt --swap-ends"), "ULL");
    assert_eq!(moves("maze.txt --moves UDLR7913"), "R3");
    assert_eq!(moves("maze.txt --moves UDLR7913 --no-corner-cutting"), "RRD");
    assert_eq!(moves("maze.txt --moves UDLR7913 --diagonal-cost 3"), "RRD");
    desk.write("swamp.txt", "#####\n#S~E#\n#...#\n#####\n");
    assert_eq!(moves("swamp.txt --legend ~=9"), "DRRU");
    assert_eq!(moves("swamp.txt --legend ~=floor"), "RR");
    assert_eq!(moves("swamp.txt --legend ~=floor --algorithm backtrack --order DRUL"), "DRRU");
    desk.write("costs.txt", "1 9 1\n1 9 1\n1 1 1\n");
    assert_eq!(desk.run("solve costs.txt --costs --start 0,0 --exit 0,2 --json").json()["cost"], 6.0);
    desk.write("two.txt", format!("{MAZE}\n#####\n#E.S#\n#####\n"));
    assert_eq!(moves("two.txt --index 1"), "LL");
    desk.run("solve two.txt").tells("first of 2 mazes");
}

#[test]
fn doubts_go_to_standard_error_until_the_reading_is_accepted() {
    let desk = Desk::new();
    desk.write("starts.txt", "#####\n#S.S#\n#.#E#\n#####\n");
    let answer = desk.run("solve starts.txt --json").exits(PASS).tells("doubt: starts.txt: ");
    assert_eq!(answer.json()["doubts"].as_array().unwrap().len(), 1);
    assert_eq!(desk.run("solve starts.txt --accept-reading").exits(PASS).err, "");
}

#[test]
fn generate_gives_one_solvable_maze_for_a_seed() {
    let desk = Desk::new();
    let text = |flags: &str| desk.run(&format!("generate --rows 9 --cols 15 {flags}")).exits(PASS).out;
    let maze = Maze::parse(text("--seed 7")).unwrap();
    assert_eq!((maze.rows(), maze.cols()), (9, 15));
    assert_eq!(text("--seed 7"), maze.to_text());
    for other in ["--seed 8", "--seed 7 --algorithm prim", "--seed 7 --loops 100", "--seed 7 --puzzle keys"] {
        assert_ne!(text(other), maze.to_text());
        desk.run_with_input("solve -", text(other)).exits(PASS);
    }
    assert_eq!(desk.run("generate --rows 9 --cols 15 --seed 7 --json").json()["text"], maze.to_text());
}

#[test]
fn the_test_mazes_are_written_in_the_chosen_symbols_and_read_without_a_doubt() {
    let desk = Desk::new();
    desk.run("generate --test-mazes set --symbols 0192 --separator comma").exits(PASS).prints("answers.txt");
    assert_eq!(desk.read("set/mazes/beside-the-exit.txt"), "0,0,0,0,0\n0,1,9,2,0\n0,0,0,0,0\n");
    assert!(desk.read("set/answers.txt").contains("Way out: no"));
    assert_eq!(desk.run("solve set/mazes/open-border.txt").exits(PASS).err, "");
    desk.run("solve set/mazes/no-way-out.txt").exits(FAIL);
    assert_eq!(desk.run("generate --test-mazes set.zip --json").json(), json!({ "files": ["set.zip"] }));
    assert!(std::fs::read(desk.path("set.zip")).unwrap().starts_with(b"PK"));
}

#[test]
fn convert_writes_each_format_so_that_it_opens_again() {
    let desk = Desk::new();
    for (file, sign) in
        [("m.maze", "; maze-escape"), ("m.c", "int maze["), ("m.java", "class"), ("m.py", "maze = [")]
    {
        assert_eq!(desk.run(&format!("convert maze.txt -o {file}")).exits(PASS).out, "");
        assert!(desk.read(file).contains(sign), "{file}");
        assert_eq!(desk.run(&format!("convert {file} --to plain")).exits(PASS).out, MAZE);
    }
}

#[test]
fn bad_input_is_an_error_that_says_what_is_wrong() {
    let desk = Desk::new();
    desk.write("binary", [1, 2, 3, 0, 0, 255]);
    for (line, cause) in [
        ("", "Usage"),
        ("solve nothing.txt", "nothing.txt"),
        ("solve binary", "binary: "),
        ("solve .", "directory"),
        ("solve /dev/zero", "64 MiB"),
        ("solve maze.txt --index 3", "no index 3"),
        ("solve maze.txt --start 1", "row and a column"),
        ("solve maze.txt --start 99,99", "outside"),
        ("solve maze.txt --legend x=lava", "meaning"),
        ("solve maze.txt --moves UU", "--moves"),
        ("solve maze.txt --budget nan", "seconds"),
        ("convert maze.txt --moves RD --to c", "cannot hold"),
        ("convert maze.txt -o no/such/folder", "no/such/folder"),
        ("generate --rows 2", "from 3 to 4096"),
        ("generate --rows 8 --thin-walls", "odd"),
        ("generate --symbols abcd", "--test-mazes"),
        ("generate --test-mazes set --symbols ##SE", "same symbol"),
        ("generate --test-mazes set --symbols #.S", "four characters"),
        ("check maze.txt", "OUTPUT"),
        ("check - -", "both"),
        ("check maze.txt nothing.txt", "nothing.txt"),
        ("check maze.txt maze.txt --task best", "shortest"),
        ("check maze.txt maze.txt --order UD", "order"),
        ("check maze.txt maze.txt -- cat", "cannot be used with"),
        ("check maze.txt -- {student}", "grade"),
        ("grade .", "--mazes"),
        ("grade nothing --test-mazes", "nothing"),
        ("grade maze.txt --test-mazes", "not a zip"),
        ("grade . --test-mazes", "No output was found"),
        ("grade . --mazes maze.txt maze.txt", "own name"),
        ("grade . --test-mazes -- cat", "{student}"),
        ("grade . --test-mazes --json --csv -", "both"),
    ] {
        desk.run(line).exits(ERROR).tells(cause);
    }
    assert!(desk.run("solve nothing.txt --json").json()["error"].is_string());
}

#[test]
fn a_closed_pipe_changes_no_exit_code() {
    let desk = Desk::new();
    for (maze, code) in [(MAZE, PASS), ("#####\n#S#E#\n#####", FAIL), ("", ERROR)] {
        let mut child = desk.command("solve -").spawn().unwrap();
        drop((child.stdout.take(), child.stderr.take()));
        child.stdin.take().unwrap().write_all(maze.as_bytes()).unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(code));
    }
}

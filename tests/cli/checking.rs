//! `check`, on a saved output.

use crate::desk::{Desk, FAIL, MAZE, PASS, PATH_THROUGH_WALL, RIGHT_PATH, UNSURE};

#[test]
fn each_grade_has_its_own_exit_code_and_first_line() {
    let desk = Desk::new();
    for (output, code, grade) in
        [(RIGHT_PATH, PASS, "pass"), (PATH_THROUGH_WALL, FAIL, "fail"), ("", UNSURE, "unsure")]
    {
        desk.write("output.txt", output);
        assert_eq!(desk.run("check maze.txt output.txt").exits(code).out.lines().next(), Some(grade));
        let answer = desk.run_with_input("check maze.txt - --json", output).exits(code);
        assert_eq!(answer.json()["grade"], grade);
        assert_eq!(answer.findings().is_empty(), code == PASS);
    }
}

#[test]
fn the_json_is_the_report_of_the_package() {
    let desk = Desk::new();
    desk.write("output.txt", RIGHT_PATH);
    let line = "check - output.txt --json --task shortest --length-in cells --read-as path";
    let report = desk.run_with_input(line, MAZE).exits(PASS).json();
    assert_eq!((&report["moves"], &report["shortest"]), (&"RRD".into(), &3.into()));
}

#[test]
fn an_output_that_powershell_saved_is_read() {
    let utf16 = Vec::from_iter(format!("\u{feff}{RIGHT_PATH}").encode_utf16().flat_map(u16::to_le_bytes));
    Desk::new().run_with_input("check maze.txt -", utf16).exits(PASS);
}

#[test]
fn an_output_past_the_limit_is_unsure() {
    Desk::new().run("check maze.txt /dev/zero").exits(UNSURE).prints("too long");
}

#[test]
fn a_doubtful_maze_can_be_confirmed() {
    let desk = Desk::new();
    desk.write("starts.txt", "#####\n#S.S#\n#.#E#\n#####\n");
    desk.run_with_input("check starts.txt -", RIGHT_PATH).tells("doubt: ").tells("--accept-reading");
    assert_eq!(desk.run_with_input("check starts.txt - --accept-reading", RIGHT_PATH).exits(PASS).err, "");
}

#[test]
fn dfs_is_another_name_for_backtrack() {
    let desk = Desk::new();
    desk.write("output.txt", RIGHT_PATH);
    for command in ["solve maze.txt", "check maze.txt output.txt"] {
        let answer = |name| desk.run(&format!("{command} --json --algorithm {name}")).json();
        assert_eq!(answer("dfs"), answer("backtrack"));
    }
}

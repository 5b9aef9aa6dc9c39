//! `grade`, on outputs and on programs.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};

use crate::desk::{Desk, ERROR, FAIL, PASS, PATH_THROUGH_WALL, RIGHT_PATH, UNSURE};

/// Two mazes, and a student for each kind of cell.
fn class() -> Desk {
    let desk = Desk::new();
    desk.write("mazes/bend.txt", desk.read("maze.txt"));
    desk.write("mazes/hall.txt", "######\n#S..E#\n######\n");
    for (student, output) in [("ann", RIGHT_PATH), ("bob", PATH_THROUGH_WALL), ("cy", "")] {
        desk.write(&format!("class/{student}/bend.txt"), output);
        desk.write(&format!("class/{student}/hall.txt"), "RRR");
    }
    desk.write("class/dee/hall.txt", "RRR");
    desk.write("class/ann/solver.py", "");
    desk.write("class/.git/bend.txt", "");
    desk
}

fn mark<'a>(table: &'a Value, student: &str, maze: &str) -> &'a Value {
    let row = table["rows"].as_array().unwrap().iter().find(|row| row["student"] == student).expect(student);
    &row["marks"][table["mazes"].as_array().unwrap().iter().position(|name| name == maze).expect(maze)]
}

#[test]
fn the_table_keeps_unsure_and_missing_apart_from_fail() {
    let answer = class().run("grade class --mazes mazes").exits(FAIL).prints(
        "student  bend     hall  passed\n\
         ann      pass     pass  2/2\n\
         bob      fail     pass  1/2\n\
         cy       unsure   pass  1/2\n\
         dee      missing  pass  1/2\n\nFail:\n  bob, bend: ",
    );
    let answer = answer.prints("look at:\n  cy, bend: ").prints("not graded:\n  class/ann/solver.py: ");
    assert_eq!(answer.prints("\n5 pass, 1 fail, 1 unsure, 1 missing\n").err, "");
}

#[test]
fn the_exit_code_is_that_of_the_worst_cell() {
    let desk = class();
    for (student, code) in [("bob", FAIL), ("dee", UNSURE), ("cy", PASS)] {
        fs::remove_dir_all(desk.path("class").join(student)).unwrap();
        desk.run("grade class --mazes mazes/bend.txt mazes/hall.txt").exits(code);
    }
}

#[test]
fn a_zip_is_graded_like_its_folder() {
    let desk = class();
    let zip = Command::new("python3")
        .args(["-m", "zipfile", "-c", "all.zip", "class"])
        .current_dir(desk.path(""))
        .status();
    assert!(zip.unwrap().success());
    let table = desk.run("grade class --mazes mazes --json").json();
    assert_eq!(table["totals"], json!({ "pass": 5, "fail": 1, "unsure": 1, "missing": 1 }));
    assert_eq!(desk.run("grade all.zip --mazes mazes --json").json()["rows"], table["rows"]);
    let piped = desk.run_with_input("grade - --mazes mazes --json", fs::read(desk.path("all.zip")).unwrap());
    assert_eq!(piped.json()["rows"], table["rows"]);
}

#[test]
fn a_bad_file_spoils_only_its_own_cell() {
    let desk = class();
    assert!(Command::new("mkfifo").arg(desk.path("class/dee/bend.txt")).status().unwrap().success());
    desk.write("class/cy/bend.txt", vec![b' '; 17 << 20]);
    desk.write("class/eve.zip", "cut short");
    let answer = desk.run("grade class --mazes mazes").prints("5 pass, 1 fail, 4 unsure");
    answer.prints("not an ordinary file").prints("16 MiB").prints("eve.zip: It is not a zip");
}

#[test]
fn a_name_is_neither_a_formula_nor_a_control_code() {
    let desk = class();
    desk.write("class/=1+1/bend.txt", RIGHT_PATH);
    desk.write("class/e\u{1b}[2J\u{9b}\nve/bend.txt", PATH_THROUGH_WALL);
    for flags in ["--csv grades.csv", "--csv -", "--json"] {
        assert!(
            desk.run(&format!("grade class --mazes mazes {flags}")).exits(FAIL).prints("2J").is_harmless()
        );
    }
    let csv = desk.read("grades.csv");
    assert!(csv.contains("'=1+1") && !csv.contains('\u{1b}'), "{csv}");
    assert_eq!(csv.lines().count(), 7);
}

#[test]
fn a_class_of_cpp_solvers_is_graded_on_the_test_mazes() {
    let desk = Desk::new();
    desk.compile("class/right/solver", &[]);
    desk.compile("class/never-up/solver", &[("{UP, DOWN, LEFT, RIGHT}", "{DOWN, LEFT, RIGHT}")]);
    desk.compile("class/no-visited/solver", &[("if (seen[row][col])", "if (false)")]);
    desk.compile("class/throws/solver", &[("r < 0 || r >= (int)maze.size() || ", "maze.at(r).empty() || ")]);
    desk.write("class/uncompiled/solver.cpp", "");
    let table =
        desk.run("grade class --test-mazes --json --time-limit 600 -- {student}/solver").exits(FAIL).json();

    for maze in [
        "beside-the-exit",
        "dead-ends",
        "every-direction",
        "loops",
        "wide",
        "tall",
        "open-border",
        "no-way-out",
    ] {
        assert_eq!(mark(&table, "right", maze)["status"], "pass", "{maze}");
        assert_eq!(mark(&table, "uncompiled", maze)["status"], "unsure");
    }
    assert_eq!(mark(&table, "never-up", "every-direction")["finding"]["kind"], "missing-direction");
    assert_eq!(mark(&table, "no-visited", "dead-ends")["finding"]["kind"], "no-visited-set");
    assert_eq!(mark(&table, "throws", "loops")["status"], "pass");
    assert_eq!(mark(&table, "throws", "open-border")["finding"]["kind"], "crash");
}

#[test]
fn programs_get_the_test_mazes_in_the_chosen_symbols() {
    let desk = Desk::new();
    desk.write("class/ann {maze}.sh", r#"cp "$1" .; echo R"#);
    let line = "grade class --test-mazes --symbols X-AB --json --time-limit 600 -- sh {student} {maze}";
    assert_eq!(mark(&desk.run(line).json(), "ann {maze}.sh", "beside-the-exit")["status"], "pass");
    assert_eq!(desk.read("beside-the-exit.txt"), "XXXXX\nX-ABX\nXXXXX\n");
}

#[test]
fn a_command_that_starts_for_nobody_is_an_error() {
    class().run("grade class --mazes mazes -- {student}/nothing").exits(ERROR).tells("could not start");
}

#[test]
fn a_student_with_no_output_keeps_the_class_from_passing() {
    for (file, code, row) in
        [("bob/solver.py", FAIL, "bob      missing"), ("dee.zip", UNSURE, "dee      unsure")]
    {
        let desk = Desk::new();
        desk.write("class/ann/maze.txt", desk.read("maze.txt"));
        desk.write("class/ann/output.txt", RIGHT_PATH);
        desk.write(&format!("class/{file}"), "print()");
        desk.run("grade class --mazes maze.txt").exits(code).prints("ann      pass").prints(row);
    }
}

#[test]
fn only_outputs_are_loaded_and_only_up_to_a_limit() {
    let desk = class();
    let fill = |ending| {
        for number in 0..16 {
            let file = fs::File::create(desk.path(&format!("class/ann/big{number}.{ending}")));
            file.unwrap().set_len(16 << 20).unwrap();
        }
        desk.run("grade class --mazes mazes")
    };
    fill("pdf").prints("5 pass");
    // They fill the limit exactly, if nothing else is there.
    for maze in ["bend", "hall"] {
        fs::remove_file(desk.path(&format!("class/ann/{maze}.txt"))).unwrap();
    }
    fill("txt").prints("bob, hall: The file could not be read. It goes over the limit of 256 MiB");
}

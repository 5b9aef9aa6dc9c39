use crate::class::roster::{Roster, Unmatched};
use crate::job::at_once;

const MAZES: [&str; 3] = ["maze1", "maze2", "maze10"];

fn roster(paths: &[&str], mazes: &[&str]) -> Roster {
    at_once(async |meter| Roster::new(paths, mazes, meter).await)
}

/// Each row as "name: files", with a dash for an empty cell.
fn rows(paths: &[&str], mazes: &[&str]) -> Vec<String> {
    let spell = |files: &Vec<usize>| match files[..] {
        [] => "-".into(),
        _ => files.iter().map(usize::to_string).collect::<Vec<_>>().join("+"),
    };
    let students = roster(paths, mazes).students;
    let rows = students.iter().map(|it| (&it.name, it.cells.iter().map(spell).collect::<Vec<_>>()));
    rows.map(|(name, cells)| format!("{name}: {}", cells.join(" "))).collect()
}

#[test]
fn every_usual_layout_gives_the_same_table() {
    let layouts = [
        "NAME/mazeN.txt",
        "NAME/mazeN.out",
        "NAME/mazeN.txt.out",
        "NAME\\MAZEN.TXT",
        "NAME/Maze 0N.txt",
        "mazeN/NAME.txt",
        "NAME_mazeN.txt",
        "NAME.mazeN.out",
        "NAMEMazeN.txt",
        "mazeN-NAME.out",
        "mazeN - NAME (1).txt",
        "NAME/output_mazeN.txt",
        "NAME/outputN.txt",
        "NAME/NAME_mazeN_solution.txt",
        "NAME/mazeN/stdout",
        "NAME/hw3/out/mazeN_bfs.txt",
        "hw3_NAME_mazeN.txt",
        "NAME_12345_6789N_mazeN-1.txt",
        "NAME_LATE_12345_6789N_mazeN.txt",
        "NAME_12345_assignsubmission_file_/mazeN.txt",
        "NAME_12345_assignsubmission_file_mazeN.txt",
        "Maze 1_NAME_attempt_2025-01-15-10-30-0N_mazeN.txt",
        "12345-67890 - NAME - Jan 15, 2025 1030 AM/mazeN.txt",
    ];
    for layout in layouts {
        for top in ["", "./Period 2/maze1 homework/"] {
            let paths = [("bob", "10"), ("ann", "1"), ("bob", "1"), ("ann", "2")]
                .map(|(name, number)| top.to_owned() + &layout.replace("NAME", name).replace('N', number));
            let prefix = if layout.starts_with("hw3_") { "hw3_" } else { "" };
            let expected = [format!("{prefix}ann: 1 3 -"), format!("{prefix}bob: 2 - 0")];
            assert_eq!(rows(&paths.each_ref().map(String::as_str), &MAZES), expected, "{top}{layout}");
        }
    }
}

#[test]
fn clutter_is_skipped_and_every_other_file_is_accounted_for() {
    let paths = [
        "__MACOSX/ann/._maze1.txt",
        "ann/.DS_Store",
        "ann/Thumbs.db",
        "ann/maze1.txt",
        "ann/maze1 (1).txt",
        "ann/maze1.py",
        "ann/maze3.txt",
        "ann/maze1a.txt",
        "maze2/ann_maze1.txt",
        "mazes/maze2.txt",
    ];
    assert_eq!(rows(&paths, &MAZES), ["ann: 3+4 - -"]);
    let unmatched = [
        (5, Unmatched::NotOutput),
        (6, Unmatched::NoMaze),
        (7, Unmatched::NoMaze),
        (8, Unmatched::SeveralMazes),
        (9, Unmatched::NoStudent),
    ];
    assert_eq!(roster(&paths, &MAZES).unmatched, unmatched);
}

#[test]
fn with_one_maze_each_file_is_a_student() {
    let paths = ["c/s10.txt", "c/s9.out", "c/j.smith", "c/=1+1.txt", "c/-x.txt", "c/bob_maze1.txt"];
    assert_eq!(rows(&paths, &["maze1"]), ["-x: 4", "=1+1: 3", "bob: 5", "j.smith: 2", "s9: 1", "s10: 0"]);
    assert_eq!(rows(&["ann/output.txt", "bob/output.txt"], &["Classic"]), ["ann: 0", "bob: 1"]);
}

#[test]
fn with_one_maze_the_outputs_for_others_are_left_out() {
    assert_eq!(rows(&["ann/maze1.txt", "bob/maze10.txt"], &["maze1"]), ["ann: 0", "bob: -"]);
    assert_eq!(rows(&["ann_wide.txt", "ann_tall.txt", "bob.txt"], &["wide"]), ["ann: 0", "bob: 2"]);
}

#[test]
fn students_are_neither_merged_nor_split() {
    let paths = ["Ann Lee/maze1.txt", "ann_lee_maze2.txt", "007/maze1.txt", "7/maze1.txt"];
    assert_eq!(rows(&paths, &MAZES), ["007: 2 - -", "7: 3 - -", "Ann Lee: 0 1 -"]);
    assert_eq!(rows(&["a/ann/maze1", "b/ann/maze1"], &["maze1"]), ["a: 0", "b: 1"]);
    let namesakes = ["lee_1111_5555_maze1.txt", "lee_2222_6666_maze1.txt"];
    assert_eq!(rows(&namesakes, &["maze1"]), ["lee (1111): 0", "lee (2222): 1"]);
}

#[test]
fn a_name_within_another_is_not_taken_for_it() {
    let paths = ["Bob Tall/wide.txt", "ann/wide-open.txt"];
    assert_eq!(rows(&paths, &["tall", "wide", "wide-open"]), ["ann: - - 1", "Bob Tall: - 0 -"]);
}

#[test]
fn the_top_folder_may_name_the_only_student_or_the_only_maze() {
    assert_eq!(rows(&["ann/maze1.txt", "ann/maze2.txt"], &MAZES), ["ann: 0 1 -"]);
    assert_eq!(rows(&["maze2/ann.txt", "maze2/bob.txt"], &MAZES), ["ann: - 0 -", "bob: - 1 -"]);
}

#[test]
fn a_student_with_no_output_has_a_row() {
    let paths = ["c/ann/maze1.txt", "c/bob/src/solver.py", "c/cy/maze2.txt", "c/dee.zip", "c/eve/what.txt"];
    assert_eq!(rows(&paths, &MAZES), ["ann: 0 - -", "bob: - - -", "cy: - 2 -", "dee: - - -", "eve: - - -"]);
    assert_eq!(rows(&paths[..2], &MAZES), ["ann: 0 - -", "bob: - - -"]);
    assert_eq!(rows(&["c/ann/maze1.txt", "c/dee.zip"], &MAZES), ["ann: 0 - -", "dee: - - -"]);
    let canvas = ["ann_1111_5555_maze1.txt", "ann_1111_5556_a.py", "bob_2222_6666_a.py"];
    assert_eq!(rows(&canvas, &MAZES), ["ann: 0 - -", "bob: - - -"]);
}

#[test]
fn a_folder_that_is_nobodys_has_no_row() {
    let others = ["c/grade.py", "c/starter/a.py", "c/mazes/maze1.png", "c/maze3/ann.txt", "c/ann_maze1/a.py"];
    for other in others {
        assert_eq!(
            rows(&["c/maze1/ann.txt", "c/maze2/bob.txt", other], &MAZES),
            ["ann: 0 - -", "bob: - 1 -"]
        );
    }
    assert_eq!(rows(&["ann/out/maze1.txt", "ann/src/a.py", "ann/helpers/b.py"], &MAZES), ["ann: 0 - -"]);
}

#[test]
fn a_student_with_a_folder_is_named_by_it() {
    let paths = ["cy/out/maze1", "cy/run/maze2", "cy/second try/maze10_bfs", "ann/maze1"];
    assert_eq!(rows(&paths, &MAZES), ["ann: 3 - -", "cy: 0 1 2"]);
    assert_eq!(rows(&paths[..2], &MAZES), ["cy: 0 1 -"]);
    assert_eq!(rows(&["ann/maze1", "cy/old/maze1", "cy/new/maze1"], &MAZES), ["ann: 0 - -", "cy: 1+2 - -"]);
    let paths = ["ann/maze1.txt", "ann/output.txt", "bob/output.txt", "bob/notes.txt", "bob/ideas.txt"];
    assert_eq!(rows(&paths, &["maze1"]), ["ann: 0+1", "bob: 2+4"]);
}

#[test]
fn a_section_is_no_student() {
    let paths = ["p1/ann/maze1", "p1/bob/old/maze1", "p2/cy/maze1", "p2/dee/a.py", "p2/plan.pdf"];
    assert_eq!(rows(&paths, &["maze1"]), ["p1/ann: 0", "p1/bob: 1", "p2/cy: 2", "p2/dee: -"]);
}

#[test]
fn a_word_beside_a_name_is_a_maze_only_if_others_have_it() {
    assert_eq!(rows(&["ann_maze1.txt", "ann-lee.txt"], &["maze1"]), ["ann: 0", "ann-lee: 1"]);
    for paths in
        [["ann_small", "bob_small", "ann_big", "bob_big"], ["small/ann", "small/bob", "big/ann", "big/bob"]]
    {
        assert_eq!(rows(&paths, &["small"]), ["ann: 0", "bob: 1"]);
    }
}

//! The ways in which programs lay an answer out. Each passes when it is right, and fails when it is wrong.

use super::*;

const SEALED: &str = "###### #S.#E# ######";
const MOVES: &str = "RRDDRRUUR";

#[track_caller]
fn assert_grade(rows: &str, asked: Task, text: &str, expected: Grade) {
    let (grade, findings) = graded(&maze(rows), task(asked), text);
    assert_eq!(grade, expected, "\n{text}\n{findings:?}");
}

#[test]
fn a_length_is_found_in_any_layout() {
    for layout in [
        "| Search | Length | Explored |\n|---|---|---|\n| BFS | % | 21 |",
        "{\n  \"found\": true,\n  \"pathLength\": %\n}",
        "2026-03-01 10:15:42,118 INFO Path length: %",
        "Path length ........ %",
        "Shortest path length:\n%",
        "Enter a file name:\n%",
        "Shortest Path is %",
    ] {
        assert_grade(ROOMS, Task::Length, &layout.replace('%', "9"), Grade::Pass);
        assert_grade(ROOMS, Task::Length, &layout.replace('%', "12"), Grade::Fail);
    }
    assert_grade(ROOMS, Task::Path, &format!("{MOVES}\nPath length:\n12"), Grade::Fail);
}

#[test]
fn a_path_is_found_in_any_layout() {
    let layouts: [fn(usize, usize) -> String; 7] = [
        |row, col| format!("({row}.0, {col}.0), "),
        |row, col| format!("{row}.000e+00,{col}.000e+00\n"),
        |row, col| format!("{row},{col} | "),
        |row, col| format!("  [\n    {row},\n    {col}\n  ],\n"),
        |row, col| format!("  {{\"row\": {row}, \"col\": {col}}},\n"),
        |row, col| format!("10:15:42 INFO ({row}, {col})\n"),
        |row, col| format!("(np.int64({row}), np.int64({col})), "),
    ];
    for layout in layouts {
        let printed = |cells: &[(usize, usize)]| {
            format!("Path:\n{}", String::from_iter(cells.iter().map(|&(row, col)| layout(row, col))))
        };
        assert_grade(ROOMS, Task::Shortest, &printed(&WAY), Grade::Pass);
        assert_grade(ROOMS, Task::Shortest, &printed(&[&WAY[..4], &WAY[5..]].concat()), Grade::Fail);
    }
}

#[test]
fn moves_may_be_counted_or_be_offsets() {
    for (right, wrong) in [
        ("Go east 2 steps\nGo south 2 steps\nGo east 2 steps\nGo north 2 steps\nGo east 1 step", "south 2"),
        ("R2 D2 R2 U2 R1", "D2"),
        ("[(0, 1), (0, 1), (1, 0), (1, 0), (0, 1), (0, 1), (-1, 0), (-1, 0), (0, 1)]", "(-1, 0), (0, 1)"),
    ] {
        assert_grade(ROOMS, Task::Shortest, right, Grade::Pass);
        let slip = wrong.replace('2', "1").replace("-1", "1");
        assert_grade(ROOMS, Task::Shortest, &right.replace(wrong, &slip), Grade::Fail);
    }
}

#[test]
fn a_function_result_is_a_verdict() {
    for text in ["Result: None", "Shortest Path is -1", "The shortest path is None"] {
        assert_grade(SEALED, Task::Path, text, Grade::Pass);
        assert_grade(ROOMS, Task::Verdict, text, Grade::Fail);
    }
}

#[test]
fn chatter_is_no_verdict() {
    for chatter in
        ["No errors found in the file", "Is this path the shortest: no", "Legend: x = no way", "None"]
    {
        assert_grade(ROOMS, Task::Path, &format!("{MOVES}\n{chatter}"), Grade::Pass);
    }
}

#[test]
fn each_length_belongs_to_its_own_path() {
    let both = |first, second| format!("DFS: DDDDRRRRUUUUR\nLength: {first}\nBFS: {MOVES}\nLength: {second}");
    assert_grade(ROOMS, Task::Path, &both(13, 9), Grade::Pass);
    assert_grade(ROOMS, Task::Path, &both(9, 13), Grade::Fail);
    assert_grade(ROOMS, Task::Path, &format!("{MOVES}\nLength: 13\nLength: 13"), Grade::Fail);
}

#[test]
fn only_the_last_frame_of_an_animation_counts() {
    let frame = |steps: usize| {
        let mut rows = Vec::from_iter(ROOMS.split(' ').map(|row| row.as_bytes().to_vec()));
        WAY[1..=steps].iter().for_each(|&(row, col)| rows[row][col] = b'*');
        String::from_utf8(rows.join(&b'\n')).unwrap() + "\n\n"
    };
    assert_grade(ROOMS, Task::Shortest, &String::from_iter((1..=8).map(frame)), Grade::Pass);
    assert_grade(ROOMS, Task::Shortest, &String::from_iter((1..=6).map(frame)), Grade::Fail);
}

#[test]
fn a_cheer_does_not_make_bare_cells_a_log() {
    let hook = "####### #S..#E# #.###.# #.....# #######";
    let cells = "1,1 1,2 1,3 2,1 3,1 3,2 3,3 3,4 3,5 2,5 1,5".replace(' ', "\n");
    assert_grade(hook, Task::Path, &format!("{cells}\nFound the exit!"), Grade::Pass);
    assert_grade(hook, Task::Path, &format!("{cells}\nSuccess!"), Grade::Unsure);
}

#[test]
fn a_crash_after_a_right_answer_is_left_to_a_person() {
    let crash = "Traceback (most recent call last):\n  File \"a.py\", line 9, in <module>\n    go(1, 2)\n";
    assert_grade(ROOMS, Task::Path, &format!("{MOVES}\n{crash}IndexError: out of range"), Grade::Unsure);
    assert_grade(ROOMS, Task::Path, &format!("{MOVES}\n{crash}EOFError: no input"), Grade::Pass);
}

#[test]
fn no_number_is_too_large() {
    let huge = "9".repeat(400);
    for text in ["Length: %", "% paths", "R% D2", "(1, 1) (%, -%) (1, 2)", "Cost: %.%"] {
        let text = text.replace('%', &huge);
        assert_ne!(graded(&maze(ROOMS), task(Task::Shortest), &text).0, Grade::Pass, "{text}");
    }
}

#[test]
fn moves_go_from_the_start_unless_they_say_otherwise() {
    let (grade, findings) = graded(&maze(ROOMS), task(Task::Path), "Path: RUURRDDRR");
    assert!(grade == Grade::Fail && findings[0].message.contains("backwards"), "{findings:?}");
    assert_grade(ROOMS, Task::Path, "Path, reversed: RUURRDDRR", Grade::Pass);
}

#[test]
fn a_number_of_paths_is_true_or_unsure() {
    let field = "S...... ....... ....... ....... ....... ....... ......E";
    assert_grade(field, Task::Verdict, "Found 20 paths", Grade::Pass);
    assert_grade(field, Task::Verdict, "Found 999999999999 paths", Grade::Unsure);
    assert_grade(ROOMS, Task::Verdict, "Found 3 paths", Grade::Fail);
}

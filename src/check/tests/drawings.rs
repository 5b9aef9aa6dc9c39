use super::*;

/// `ROOMS` with the way drawn as `*` and the dead end beside the start as `x`.
const SOLVED: &str = "####### #S**#*E #x#*#*# #x#***# #.###.# #.....# #######";

/// `rows` with the symbols `#.*xSE` shown as `legend`, each row written by `line`.
fn printed(rows: &str, legend: [&str; 6], line: impl Fn(usize, Vec<&str>) -> String) -> String {
    let cells = |row: &str| row.chars().map(|c| legend["#.*xSE".find(c).unwrap()]).collect();
    rows.split(' ').enumerate().map(|(number, row)| line(number, cells(row))).collect()
}

#[test]
fn a_drawing_is_read_in_any_legend_and_layout() {
    let layouts: [fn(usize, Vec<&str>) -> String; 9] = [
        |_, cells| cells.concat() + "\n",
        |_, cells| cells.join(" ") + "\r\n",
        |_, cells| format!("    {}\n\n", cells.join("  ")),
        |number, cells| format!("{number:2} | {}\n", cells.join(" ")),
        |_, cells| cells.iter().map(|cell| cell.repeat(2)).collect::<String>() + "\n",
        |_, cells| format!("  {{{}}},\n", cells.join(", ")),
        |_, cells| format!("['{}'], ", cells.join("', '")),
        |_, cells| format!("  \"{}\",\n", cells.concat()),
        |_, cells| cells.iter().map(|cell| format!("\u{1b}[1;33m{cell}\u{1b}[0m")).collect::<String>() + "\n",
    ];
    for legend in [
        ["#", ".", "*", ".", "S", "E"],
        ["#", ".", "o", "x", "S", "E"],
        ["*", " ", ".", " ", "S", "G"],
        ["X", " ", "+", "-", "+", "+"],
        ["1", "0", "2", "3", "2", "2"],
        ["0", "1", "*", "1", "*", "*"],
        ["7", "4", "9", "4", "9", "4"],
        ["█", " ", "•", " ", "A", "B"],
        ["🧱", "🟫", "🐾", "🟫", "🐭", "🧀"],
    ] {
        for layout in layouts {
            let unsolved = printed(ROOMS, legend, layout);
            let text = format!(
                "Maze 7 7, start (1, 1):\n{unsolved}\nSolved:\n{}\nDone in 9 steps",
                printed(SOLVED, legend, layout)
            );
            assert_eq!(assert_is_the_way(&text, Form::Drawing).notes.len(), 1, "{text}");
        }
    }
}

#[test]
fn a_path_may_be_arrows_numbers_or_a_table_of_its_own() {
    for text in [
        "#######\n#S>v#>E\n#x#v#^#\n#x#>>^#\n#.###.#\n#.....#\n#######",
        "#######\n#→→↓#→E\n# #↓#↑#\n# #→→↑#\n# ### #\n#     #\n#######",
        "#######\n#012#89\n#.#3#7#\n#.#456#\n#.###.#\n#.....#\n#######",
        &printed(SOLVED, ["0", "0", "1", "0", "1", "1"], |_, cells| cells.join(" ") + "\n"),
        "+--+--+--+\n|S  * |*  \n+  +  +  +\n|  |*  * |\n+  +--+  +\n|        |\n+--+--+--+",
    ] {
        assert_is_the_way(text, Form::Drawing);
    }
}

#[test]
fn a_bad_drawing_is_followed_as_far_as_it_goes() {
    for (rows, drawn, verdict) in [
        (
            ROOMS,
            "####### #S****E #.#.#.# #.#...# #.###.# #.....# #######",
            "Not legal: step 3 enters a wall at row 1, column 4.",
        ),
        (
            ROOMS,
            "####### #S**#*E #.#*#*# #.#.**# #.###.# #.....# #######",
            "Not legal: step 4 is missing: the drawn path breaks off at row 2, column 3.",
        ),
        (
            ROOMS,
            "####### #S**#.E #.#.#.# #.#...# #.###.# #.....# #######",
            "Every step is legal. It does not escape: it ends at row 1, column 3 after 2 moves.",
        ),
        (
            "####### #S.A..E #a#####",
            "####### #S*.**E #.#####",
            "Not legal: step 2 is missing: the drawn path breaks off at row 1, column 2.",
        ),
        (
            "####### #S.A..E #.a####",
            "####### #S*A**E #..####",
            "Not legal: step 2 enters door A at row 1, column 3 without its key.",
        ),
    ] {
        assert_eq!(checked(rows, &drawn.replace(' ', "\n")).verdict, verdict);
    }
}

#[test]
fn marks_off_the_way_are_counted() {
    let report = assert_is_the_way(&SOLVED.replace('x', "*").replace(' ', "\n"), Form::Drawing);
    assert_eq!(
        report.notes[1],
        "The shortest way through the marks was taken; 2 marked cells are not on it."
    );
}

#[test]
fn without_a_start_the_drawing_gives_one() {
    for start in ["S", "P", "*"] {
        let report = checked(&ROOMS.replace('S', "."), &SOLVED.replace('S', start).replace(' ', "\n"));
        assert_eq!(
            (report.start.unwrap().at, report.moves.len(), report.escapes),
            (Cell::new(1, 1), 9, true)
        );
    }
}

#[test]
fn another_maze_is_not_taken_for_this_one() {
    let other = "#######\n#S#***E\n#*#*###\n#*#*..#\n#*#*#.#\n#***#.#\n#######";
    assert_eq!(
        checked(ROOMS, other).notes[1],
        "The walls in the drawing are not all where this maze has them."
    );
    let other = "#######\n#S#...#\n#*###.#\n#***#.#\n###*###\n#..***E\n#######";
    assert_eq!(try_check(&maze(ROOMS), other), Err(CheckError::NothingFound));
}

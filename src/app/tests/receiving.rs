//! Several files at once, and a program's output given in place of a maze.

use super::tab::Tab;
use crate::app::status::Tone;
use crate::app::{Action, Incoming, OfferKind, Open};
use crate::document::{Mode, PASTED};

const MAZE: &str = "#######\n#S..#.#\n#.#.#.#\n#.#..E#\n#######\n";
const DRAWN: &str = "#######\n#S**#.#\n#.#*#.#\n#.#**E#\n#######\n";
const PATH: &str = "[(1, 1), (1, 2), (1, 3), (2, 3), (3, 3), (3, 4), (3, 5)]";
const SMALL: &str = "#####\n#S.E#\n#####\n";

impl Tab {
    fn drop_files(&mut self, files: &[(&str, &str)]) -> &mut Self {
        let incoming = |&(name, text): &(&str, &str)| Incoming::loaded(name.into(), Vec::from(text).into());
        self.open(Open::Files(files.iter().map(incoming).collect()))
    }

    fn with_maze() -> Self {
        let mut tab = Self::new();
        tab.open_text(MAZE, "maze");
        tab
    }
}

#[test]
fn of_several_files_the_first_maze_opens_and_each_other_is_kept_or_named() {
    let mut tab = Tab::new();
    tab.drop_files(&[("empty", ""), ("a", MAZE), ("b", SMALL), ("blank", ""), ("c", SMALL)]);
    let told = "Opened “a”.\n“b” and “c” are under Mazes.\n“empty” and “blank” were not opened. ";
    assert!(tab.notice().starts_with(told), "{}", tab.notice());
    let notice = tab.stage.notice.as_ref().unwrap();
    assert_eq!(Vec::from_iter(notice.lines.iter().map(|line| line.0)), [Tone::Plain, Tone::Plain, Tone::Bad]);
    assert_eq!(notice.tone(), Tone::Plain);
    let mut tab = tab.beside();
    assert_eq!(tab.document().name, "a");
    assert_eq!(tab.open_listed("b").open_listed("c").recent(), ["a", "b", "c"]);
}

#[test]
fn a_file_that_is_kept_again_keeps_its_game() {
    let mut tab = Tab::with_maze();
    tab.steer("RR").open(Open::Level(0)).drop_files(&[("small", SMALL), ("maze", MAZE)]);
    assert_eq!(tab.beside().open_listed("maze").moves(), "RR");
}

#[test]
fn files_beyond_the_limit_are_named() {
    let names = Vec::from_iter((1..=52).map(|number| format!("m{number}")));
    let mut tab = Tab::new();
    tab.drop_files(&Vec::from_iter(names.iter().map(|name| (&**name, SMALL))));
    assert!(tab.notice().contains("“m51” and “m52” were not opened. Only 50"));
    assert_eq!(tab.recent().len(), 50);
}

#[test]
fn an_output_leaves_the_maze_and_is_checked_on_request() {
    let spaced = "1 1 1 1 1 1 1\n1 2 2 2 1 0 1\n1 0 1 2 1 0 1\n1 0 1 2 2 2 1\n1 1 1 1 1 1 1\n";
    for output in [PATH, DRAWN, spaced, &format!("{MAZE}\nPath: {PATH}\n"), &format!("{MAZE}RRDDRR\n")] {
        let mut tab = Tab::with_maze();
        tab.steer("R").open_text(output, PASTED);
        assert!(tab.notice().contains("a program's output"), "{output}");
        assert_eq!((&*tab.document().name, tab.moves()), ("maze", "R".into()));
        assert_eq!(tab.act(Action::CheckOffer).status().headline, "Your path escapes", "{output}");
        assert!(tab.mode() == Mode::Solve && tab.solve.is_check_open && tab.stage.offer.is_none());
    }
}

#[test]
fn a_printout_can_be_opened_as_a_maze_after_all() {
    let mut tab = Tab::with_maze();
    assert_eq!(tab.open_text(PATH, PASTED).stage.offer.as_ref().unwrap().kind, OfferKind::Output);
    assert_eq!(tab.open_text(DRAWN, "drawn").stage.offer.as_ref().unwrap().kind, OfferKind::OutputOrMaze);
    assert_eq!(tab.act(Action::OpenOffer).document().name, "drawn");
}

#[test]
fn another_version_of_the_maze_is_no_output() {
    let program = format!(
        "// Tries up, down, left and right, in that order, until it has found the exit of the maze.\n\
         const char *maze[] = {{\n{}}};\nint steps[4][2] = {{{{-1, 0}}, {{1, 0}}, {{0, -1}}, {{0, 1}}}};\n{}",
        String::from_iter(MAZE.lines().map(|row| format!("\"{row}\",\n"))),
        "int solve(int row, int col);\n".repeat(8),
    );
    for text in [
        MAZE.replace('.', " "),
        MAZE.replace("#S..#.#", "#S....#"),
        MAZE.replace("#S..#.#", "#..S#.#"),
        MAZE.replace("#S..#.#", "#S..#E#"),
        MAZE.replace('S', "R").replace('E', "C"),
        MAZE.replace("#S..#.#", "#..R#.#").replace("#.#..E#", "#C#...#"),
        MAZE.replace("#.#..E#", "#.#.C.#"),
        MAZE.replace("#.#..E#", "#.#EEE#"),
        format!("{MAZE}\nS = start, E = exit\n"),
        "1 1 1 1 1 1 1\n1 0 0 0 1 2 1\n1 0 1 0 1 0 1\n1 3 1 0 0 0 1\n1 1 1 1 1 1 1\n".into(),
        MAZE.replace("..", "\u{a0}\u{a0}").replace('.', " "),
        format!("{MAZE}\nint solve(int r, int c) {{ return solve(r + 1, c) || solve(r, c + 1); }}\n"),
        format!("{MAZE}\nother = [[0, 0], [0, 1], [1, 1]]\n"),
        format!("5 7\n1 1\n3 5\n{MAZE}"),
        program,
    ] {
        assert_eq!(Tab::with_maze().open_text(&text, "other").document().name, "other", "{text}");
    }
}

#[test]
fn an_output_that_comes_with_its_maze_is_offered_for_that() {
    for output in [PATH, DRAWN] {
        for files in [[("maze", MAZE), ("output", output)], [("output", output), ("maze", MAZE)]] {
            let mut tab = Tab::new();
            tab.drop_files(&files);
            assert!(tab.notice().starts_with("Opened “maze”.\n“output” looks like"));
            assert_eq!(tab.act(Action::CheckOffer).status().headline, "Your path escapes");
        }
    }
}

#[test]
fn a_damaged_file_leaves_the_maze_and_its_game() {
    let mut tab = Tab::with_maze();
    tab.steer("R").open_text("maze = [\n\"#####\",\n#S.E#\",\n\"#####\",\n]\n", "broken.py");
    assert!(tab.notice().starts_with("“broken.py” was not opened. Line 3"), "{}", tab.notice());
    assert!(tab.stage.offer.is_none());
    assert_eq!((tab.moves(), tab.recent()), ("R".into(), vec!["maze".into()]));
}

#[test]
fn a_damaged_array_of_numbers_is_no_path() {
    for rows in
        ["{1,1,1,1},\n{0,0,0,1,\n{1,1,0,1},\n{1,0,0,0}", "{1,1,1,2},\n{2,1,2,2,\n{2,3,1,1},\n{1,0,2,2}"]
    {
        let mut tab = Tab::with_maze();
        tab.open_text(&format!("int m[4][4] = {{\n{rows}\n}};\n"), "broken.c");
        assert!(tab.notice().starts_with("“broken.c” was not opened. Line "), "{}", tab.notice());
    }
}

#[test]
fn a_path_is_offered_however_it_is_spelled() {
    let way = [(1, 1), (1, 2), (1, 3), (2, 3), (3, 3), (3, 4), (3, 5)];
    for pattern in [
        "%r %c",
        "{%r; %c}",
        "Row: %r, Column: %c",
        "x=%c y=%r",
        "r%rc%c",
        "maze[%r][%c]",
        "Visiting (%r, %c)...",
        "solve(%r, %c) return true",
        "\u{1b}[32m(%r, %c)\u{1b}[0m",
    ] {
        let cells =
            way.map(|(row, col)| pattern.replace("%r", &row.to_string()).replace("%c", &col.to_string()));
        for output in [", ", " -> ", "\n"].map(|between| cells.join(between)) {
            let mut tab = Tab::with_maze();
            assert!(tab.open_text(&output, PASTED).stage.offer.is_some(), "{output}");
            let verdict = tab.act(Action::CheckOffer).status().headline;
            assert!(verdict.contains("escapes") || verdict.contains("log matches"), "{output}: {verdict}");
        }
    }
}

#[test]
fn moves_are_offered_whatever_stands_around_them() {
    for output in [
        "YES\n6\nRRDDRR",
        "Case 1\n6\nEESSEE\n",
        "The search took 0.2 ms and found this way to the exit:\nRRDDRR\nThat is all for today.",
        "found it\nlength = 6\nmoves = ['R', 'R', 'D', 'D', 'R', 'R']",
        "{\"solved\": true, \"length\": 6, \"moves\": \"RRDDRR\"}",
        "YES\n6\nR2 D2 R2",
    ] {
        let mut tab = Tab::with_maze();
        assert!(tab.open_text(output, PASTED).stage.offer.is_some(), "{output}: {}", tab.notice());
        assert_eq!(tab.act(Action::CheckOffer).status().headline, "Your path escapes", "{output}");
    }
}

#[test]
fn the_letters_of_a_damaged_maze_or_a_program_are_no_moves() {
    for text in [
        "m = [\n['W','W','W','W'],\n['W','S','E','W',\n['W','W','W','W'],\n['W','W','W','W']]\n",
        "m = [\n\"#####\",\n#S.E#\",\n\"#E.E#\",\n\"#####\"]\n",
        "The four ways that the person may go are up, down, left and right, and no others at all.",
        r#"{"source": ["x = 1\n", "y = 2\n", "z = 3\n"]}"#,
    ] {
        let mut tab = Tab::with_maze();
        assert!(tab.open_text(text, "file").stage.offer.is_none(), "{text}");
    }
}

#[test]
fn the_shortest_and_the_numbered_trails_are_offered() {
    let numbered = "#######\n#S12#.#\n#.#3#.#\n#.#45E#\n#######\n";
    let short = "#####\n#S.E#\n#...#\n#####\n";
    for (maze, output) in [(MAZE, numbered), (short, &short.replace("S.E", "S*E"))] {
        assert!(
            Tab::new().open_text(maze, "maze").open_text(output, PASTED).stage.offer.is_some(),
            "{output}"
        );
    }
}

#[test]
fn a_pasted_text_that_is_refused_is_not_called_a_maze() {
    assert!(Tab::new().open_text("hello", PASTED).notice().starts_with("The pasted text holds no maze: "));
}

#[test]
fn markup_and_packed_bytes_are_no_path() {
    for text in [
        "<svg><path d='M0 0 L 1 2 R 3 D'/></sv",
        "%PDF-1.4 1 0 R 2 0 R 3 0 R D",
        "\x03\x04 R \x01 D \x02 L D R",
    ] {
        assert!(Tab::with_maze().open_text(text, "file").stage.offer.is_none(), "{text}");
    }
}

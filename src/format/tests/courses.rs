//! Rules, costs, coins and thin walls: in the maze format, and in other people's files.

use proptest::prelude::*;

use super::{ReadOptions, Reading, open, read, refusal, rows};
use crate::format::doubt::Doubt;
use crate::format::{Meaning, TextFormat, export};
use crate::job::Budget;
use crate::maze::{Maze, MoveRules, Tile};
use crate::testing::{config, course_mazes, maze};

fn least_cost(maze: &Maze) -> Option<f64> {
    maze.best_way(None, Budget::default()).unwrap().way().map(|way| way.cost())
}

/// The reading that the file's one alternative gives, which then offers no other.
#[track_caller]
fn alternative(text: &str, label: &str) -> Reading {
    let offered = open(text).alternatives;
    assert_eq!(Vec::from_iter(offered.iter().map(|it| &it.label)), [label]);
    let reading = read(text.as_bytes(), &offered[0].options).unwrap();
    assert!(reading.alternatives.is_empty());
    reading
}

fn as_costs(text: &str) -> Result<Reading, String> {
    let options = ReadOptions { numbers_are_costs: true, ..ReadOptions::default() };
    read(text.as_bytes(), &options).map_err(|error| error.to_string())
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn the_maze_format_keeps_everything_in_the_lowest_version_that_can(maze in course_mazes()) {
        let text = maze.to_text();
        let needs_two = maze.has_costs() || maze.count(Tile::Coin) > 0 || maze.move_rules() != MoveRules::default();
        prop_assert_eq!(text.starts_with("; maze-escape 2\n"), needs_two);
        prop_assert_eq!(&Maze::parse(&text).unwrap(), &maze);
        prop_assert_eq!(&Maze::parse(text.replace('\n', "\r\n") + "\r\n").unwrap(), &maze);
    }
}

#[test]
fn version_2_is_written_as_documented() {
    let text = "; maze-escape 2\n; title: Bog\n; moves: UDLR7913\n; cutsCorners: false\n; diagonalCost: 1.5\n\
                S.%\n#.E\n; costs:\n1 9 1\n# 2 3\n";
    let maze = open(text).maze;
    assert_eq!((maze.to_text(), least_cost(&maze)), (text.into(), Some(13.0)));
    assert_eq!(
        open("; maze-escape 2\n;Diagonal cost : 2\n; MOVES: 3\nS.\n.E").maze.to_text(),
        "; maze-escape 2\n; moves: 3\n; diagonalCost: 2\nS.\n.E\n"
    );
}

#[test]
fn in_version_1_the_settings_are_comments() {
    assert_eq!(open("; maze-escape 1\n; moves: 12\nS.\n; costs:\n.E").maze, maze("S. .E"));
}

#[test]
fn a_bad_rule_or_cost_is_named() {
    for (text, message) in [
        ("; moves: UDX\nSE", "Line 2, column 10: `moves` must be"),
        ("; diagonalCost: 2\nSE", "this is a rule for diagonals, but `moves` has none."),
        ("; moves: UU\nSE", "`moves` must be"),
        ("; moves:\nSE", "`moves` must be"),
        ("; cutsCorners: maybe\nSE", "Line 2, column 16: `cutsCorners` must be true or false."),
        ("; diagonalCost: 0\nSE", "`diagonalCost` must be"),
        ("; diagonalCost: NaN\nSE", "`diagonalCost` must be"),
        ("SE\n; costs:\n1 256", "Line 4, column 3: `costs` must be whole numbers from 1 to 255, not “256”."),
        ("SE\n; costs:\n0 1", "not “0”."),
        ("SE\n; costs:\n1 1 1", "this row of `costs` has 3 numbers, but the maze has 2 columns."),
        ("SE\n; costs:\n1", "this row of `costs` has 1 numbers"),
        ("SE\n; costs:\n1 1\n1 1", "`costs` has more rows than the maze, which has 1."),
        ("SE\n..\n; costs:\n1 1", "`costs` has 1 rows, but the maze has 2."),
    ] {
        let refusal = refusal(format!("; maze-escape 2\n{text}"));
        assert!(refusal.contains(message), "{refusal}");
    }
}

#[test]
fn a_drawing_has_thin_walls_and_blocks_do_not() {
    let drawing = open("+--+--+\n   |  |\n+  +  +\n|      \n+--+--+").maze;
    assert_eq!(drawing.to_text(), "; maze-escape 1\n; walls: thin\n#####\nS.#.#\n#.#.#\n#...E\n#####\n");
    let best = drawing.best_way(None, Budget::default()).unwrap();
    assert_eq!(best.way().unwrap().length.to_string(), "6 moves (3 rooms)");
    assert!(!open("#####\nS.#.#\n#.#.#\n#...E\n#####").maze.has_thin_walls());
}

#[test]
fn a_moving_ai_map_offers_its_published_rules() {
    let map = "type octile\nheight 2\nwidth 2\nmap\n..\n..\n";
    assert_eq!(open(map).maze.move_rules(), MoveRules::FOUR);
    assert_eq!(alternative(map, "Use the map's published rules").maze.move_rules(), MoveRules::OCTILE);
}

#[test]
fn a_pac_man_layout_offers_its_dots_as_coins() {
    let layout = "%%%%%%%\n%. P .%\n% %%% %\n%o. G %\n%%%%%%%";
    let reading = alternative(layout, "Read the dots as coins");
    assert_eq!(
        (rows(&reading.maze), reading.doubts),
        ("####### #%.S.%# #.###.# #.%...# #######".into(), vec![])
    );
    assert!(open("%%%%%\n%P .%\n%%%%%").alternatives.is_empty(), "one dot is the exit");
}

#[test]
fn numbers_among_walls_are_offered_as_costs() {
    let reading = alternative("#####\n#S9E#\n#.2.#\n#####", "Read the numbers as costs");
    assert_eq!((least_cost(&reading.maze), reading.doubts), (Some(5.0), vec![]));
    assert!(open("1 1 1 1\n1 2 0 1\n1 0 3 1\n1 1 1 1").alternatives.is_empty(), "2 and 3 are the ends");
}

#[test]
fn a_grid_of_figures_opens_as_costs_and_its_exit_keeps_its_own() {
    for text in [
        "1,3,7\n2,5,4\n6,8,9",
        "[[1, 3, 7],\n [2, 5, 4],\n [6, 8, 9]]",
        "1\t3\t7\n2\t5\t4\n6\t8\t9",
        "137\n254\n689",
        "3 3\n1 3 7\n2 5 4\n6 8 9\n",
    ] {
        assert!(read(text.as_bytes(), &ReadOptions::default()).unwrap_err().may_be_costs(), "{text}");
        let maze = as_costs(text).unwrap().maze;
        assert_eq!((rows(&maze), least_cost(&maze)), ("S.. ... ..E".into(), Some(20.0)), "{text}");
    }
    assert_eq!(rows(&as_costs("1 0 2\n3 -1 4\n5 6 7").unwrap().maze), "S#. .#. ..E");
    assert_eq!(
        as_costs("1 2 3\n4 300 6\n7 8 9").unwrap_err(),
        "A cost must be a whole number from 1 to 255, not “300”."
    );
}

#[test]
fn a_symbol_can_be_a_coin_or_a_cost() {
    let legend = vec![("o".into(), Meaning::Coin), ("~".into(), Meaning::Cost(7))];
    let reading = read(b"#####\n#S~o#\n#####", &ReadOptions { legend, ..ReadOptions::default() }).unwrap();
    assert_eq!((least_cost(&reading.maze), reading.doubts), (Some(8.0), vec![]));
}

#[test]
fn an_array_refuses_what_it_cannot_hold() {
    let refusal = |text: &str| export(&open(text).maze, TextFormat::C).unwrap_err().to_string();
    assert!(refusal("; maze-escape 2\nS%E\n; costs:\n1 2 1").contains("cannot hold coins or costs"));
    assert!(refusal("; maze-escape 2\n; moves: RD\nSE").contains("moves other than"));
}

#[test]
fn settings_count_after_the_costs_too() {
    let maze = open("; maze-escape 2\nS.\n.E\n; costs:\n1 2\n3 4\n; moves: UDLR7913\n; title: Late").maze;
    assert_eq!((least_cost(&maze), maze.title()), (Some(4.0), "Late"));
}

#[test]
fn beside_coins_an_exit_is_taken_where_the_file_gives_one_and_never_guessed() {
    let options = ReadOptions { legend: vec![("o".into(), Meaning::Coin)], ..ReadOptions::default() };
    for (text, expected) in [
        ("#####\n#So.#\n#...#\n#####\nexit: (2, 3)\n", "##### #S%.# #..E# #####"),
        ("#####\n#So.#\n###.#", "##### #S%.# ###E#"),
        ("#####\n#So.#\n#####", "##### #S%.# #####"),
        ("S..o\n.#..\no...", "S..% .#.. %..."),
    ] {
        let reading = read(text.as_bytes(), &options).unwrap();
        assert_eq!(rows(&reading.maze), expected);
        assert!(reading.doubts.iter().all(|doubt| matches!(doubt, Doubt::AmbiguousCoordinates(_))));
    }
}

#[test]
fn no_row_of_costs_is_made_up_or_lost_in_silence() {
    for (text, rows) in [
        ("1 2 3\n4 5 6\n7 8 9\n\n9 8 7\n6 5 4\n3 2 1", 3),
        ("1,3,7,2\n2,5,4,1\n  \n6,8,9,3\n4,1,2,2", 4),
        ("1,3,7,2\n  \n2,5,4,1\n6,8,9,3\n4,1,2,2", 4),
        ("3 2\n1 5\n3 1\n4 4", 3),
        ("1,,3\n4,5,6\n7,8,9", 3),
    ] {
        let is_own = |reading: &Reading| reading.doubts.iter().any(|doubt| *doubt != Doubt::CornerToCorner);
        assert!(
            as_costs(text).ok().is_none_or(|reading| reading.maze.rows() == rows || is_own(&reading)),
            "{text}"
        );
    }
}

use super::{open, rows};
use crate::format::doubt::Doubt;
use crate::format::{Dialect, Meaning, ReadOptions, Reading, Side, read};
use crate::maze::Cell;

fn with(text: &str, change: impl FnOnce(&mut ReadOptions)) -> Result<Reading, String> {
    let mut options = ReadOptions::default();
    change(&mut options);
    read(text.as_bytes(), &options).map_err(|error| error.to_string())
}

fn settled(text: &str, change: impl FnOnce(&mut ReadOptions)) -> String {
    assert!(!open(text).doubts.is_empty());
    let reading = with(text, change).unwrap();
    assert_eq!(reading.doubts, []);
    rows(&reading.maze)
}

#[test]
fn the_legend_lists_each_symbol() {
    let legend = open("*****\n*S E*\n*****").legend;
    let entries: Vec<_> =
        legend.iter().map(|entry| (entry.symbol.as_str(), entry.count, entry.meaning)).collect();
    assert_eq!(
        entries,
        [
            ("*", 12, Meaning::Wall),
            (" ", 1, Meaning::Floor),
            ("E", 1, Meaning::Exit),
            ("S", 1, Meaning::Start)
        ]
    );
    assert_eq!(Meaning::choices("A").nth(8).unwrap().label("A"), "door A");
    assert!(Meaning::choices("█").all(|meaning| meaning != Meaning::Mechanic));
}

#[test]
fn an_option_settles_its_doubt() {
    let legend = |entries: &[(&str, Meaning)]| {
        entries.iter().map(|&(symbol, meaning)| (symbol.into(), meaning)).collect()
    };
    let odd = "#####\n#S?E#\n#...#\n#####";
    assert_eq!(
        settled(odd, |options| options.legend = legend(&[("?", Meaning::Wall)])),
        "##### #S#E# #...# #####"
    );
    assert_eq!(
        settled(odd, |options| options.legend = legend(&[("?", Meaning::Start)])),
        "##### #.SE# #...# #####"
    );
    assert_eq!(settled("..#\n#..\n#..", |options| options.swap_ends = true), "E.# #.. #.S");
    assert_eq!(
        settled("#.###\n#...#\n#####", |options| options.exit = Some(Cell::new(1, 4))),
        "#S### #...E #####"
    );
    let flipped = legend(&[("0", Meaning::Wall), ("1", Meaning::Floor)]);
    assert_eq!(settled("S010\n1010\n110E", |options| options.legend = flipped), "S#.# .#.# ..#E");
}

#[test]
fn the_ends_move_in_the_maze_format_too() {
    let text = "; maze-escape 1\n; title: Row\nES$.E";
    let moved =
        with(text, |options| (options.swap_ends, options.exit) = (true, Some(Cell::new(0, 3)))).unwrap();
    assert_eq!((rows(&moved.maze).as_str(), moved.maze.title()), ("S.$E.", "Row"));
    let exit_at = |row, col| with(text, |options| options.exit = Some(Cell::new(row, col))).unwrap_err();
    assert_eq!(exit_at(1, 0), "The exit cannot be at row 1, column 0: that is outside the maze.");
    assert_eq!(exit_at(0, 2), "The exit cannot be at row 0, column 2: that is neither floor nor wall.");
}

#[test]
fn a_legend_cannot_make_a_broken_maze() {
    let mechanic = |symbol: &str| {
        with("#####\n#S1E#\n#####", |options| options.legend = vec![(symbol.into(), Meaning::Mechanic)])
    };
    assert_eq!(mechanic("1").unwrap_err(), "“1” cannot be a teleport: it must appear exactly twice.");
    assert_eq!(mechanic("#").unwrap_err(), "“#” is not a key, door, teleport or one-way cell.");
}

#[test]
fn the_user_may_choose_the_start_several_exits_or_a_side() {
    let field = "..#.\n#...\n.#..";
    let chosen = |change: &dyn Fn(&mut ReadOptions)| {
        settled(field, |options| {
            options.start = Some(Cell::new(1, 1));
            change(options);
        })
    };
    assert_eq!(chosen(&|options| options.exits = vec![Cell::new(0, 0), Cell::new(0, 3)]), "E.#E #S.. .#..");
    assert_eq!(chosen(&|options| options.exit_side = Some(Side::Bottom)), "..#. #S.. E#EE");
}

#[test]
fn a_dialect_can_be_forced() {
    let wide = "##########\n##S     E \n##########";
    let forced =
        |dialect| with(wide, |options| options.dialect = Some(dialect)).map(|reading| reading.maze.cols());
    assert_eq!([forced(Dialect::WideCells), forced(Dialect::Characters)], [Ok(5), Ok(10)]);
    assert_eq!(forced(Dialect::Array).unwrap_err(), "The file cannot be read as an array in source code.");
}

#[test]
fn choosing_the_start_leaves_the_doubt_about_the_exit() {
    let reading = with("..#\n#..\n#..", |options| options.start = Some(Cell::new(0, 1))).unwrap();
    assert_eq!(reading.doubts, [Doubt::GuessedExit]);
}

use crate::testing::maze;
use crate::{Budget, Cell, Maze};

#[test]
fn the_array_maze_takes_78_moves() {
    let maze = Maze::parse(include_str!("../../www/examples/array.c")).unwrap();
    assert_eq!(maze.start(), Some(Cell::new(12, 1)));
    assert_eq!(maze.exits().collect::<Vec<_>>(), [Cell::new(0, 27)]);
    assert_eq!(maze.shortest(None, Budget::default()).unwrap().moves().unwrap().len(), 78);
}

#[test]
fn an_array_takes_any_two_numbers() {
    assert_eq!(Maze::parse("{{-1,-1,-1},{70,70,70},{-1,-1,-1}}").unwrap(), maze("### S.E ###"));
}

#[test]
fn line_ends_and_a_byte_order_mark_make_no_difference() {
    for text in ["###\n#.E\n###\n", "###\r\n#.E\r\n###\r\n", "\u{feff}###\n#.E\n###"] {
        assert_eq!(Maze::parse(text).unwrap(), maze("### #.E ###"));
    }
}

#[test]
fn an_error_names_its_place() {
    let error = Maze::parse("; maze-escape 1\n###\n#?E").unwrap_err();
    assert_eq!(error.to_string(), "Line 3, column 2: '?' is not a cell of a maze.");
}

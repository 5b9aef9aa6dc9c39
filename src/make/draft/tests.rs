use proptest::prelude::*;

use super::*;
use crate::maze::Direction;
use crate::testing::{config, maze, mixed_mazes};

/// One stroke along row 0, a call a cell.
fn drag(draft: &mut Draft, brush: Brush, cols: &[usize]) {
    cols.iter().for_each(|&col| draft.paint(brush, [Cell::new(0, col)]).unwrap());
    draft.end_stroke();
}

fn shown(draft: &Draft) -> String {
    let rows: Vec<_> =
        draft.maze().symbols().chunks(draft.maze().cols()).map(String::from_utf8_lossy).collect();
    rows.join(" ")
}

#[test]
fn each_brush_paints_its_cell() {
    let mut draft = Draft::new(maze("#........"));
    let (one_way, key, door) =
        (Brush::OneWay(Direction::Left), Brush::Key(Letter(1)), Brush::Door(Letter(1)));
    let brushes =
        [Brush::Floor, Brush::Wall, Brush::Start, Brush::Exit, one_way, key, door, Brush::Box, Brush::Plate];
    brushes.into_iter().enumerate().for_each(|(col, brush)| drag(&mut draft, brush, &[col, 99]));
    assert_eq!(shown(&draft), ".#SE<bB$_");
}

#[test]
fn plates_go_under_boxes_and_the_start() {
    let mut draft = Draft::new(maze("S$__"));
    drag(&mut draft, Brush::Plate, &[0, 1, 0, 1]);
    drag(&mut draft, Brush::Box, &[2]);
    assert_eq!(shown(&draft), "+**_");
    drag(&mut draft, Brush::Start, &[3]);
    assert_eq!(shown(&draft), "_**+");
}

#[test]
fn a_dragged_start_or_teleport_leaves_no_track() {
    let mut draft = Draft::new(maze("S##.."));
    drag(&mut draft, Brush::Start, &[0, 1, 2, 3]);
    drag(&mut draft, Brush::Teleport, &[3, 2, 1, 0]);
    assert_eq!(shown(&draft), "1##S.");
}

#[test]
fn teleports_come_in_pairs() {
    let mut draft = Draft::new(maze(&".".repeat(21)));
    (0..20).for_each(|col| drag(&mut draft, Brush::Teleport, &[col]));
    assert_eq!(draft.paint(Brush::Teleport, [Cell::new(0, 20)]), Err(DraftError::NoFreeTeleport));
    assert_eq!(shown(&draft), "11223344556677889900.");
    drag(&mut draft, Brush::Wall, &[4]);
    assert_eq!(draft.missing()[2], "The teleport 3 at row 0, column 5 has no twin.");
    drag(&mut draft, Brush::Teleport, &[0]);
    drag(&mut draft, Brush::Teleport, &[20]);
    assert_eq!(shown(&draft), "1122#3445566778899003");
}

#[test]
fn a_stroke_is_one_step_and_an_idle_one_is_none() {
    let mut draft = Draft::new(maze("...."));
    drag(&mut draft, Brush::Wall, &[0, 1, 2]);
    assert!(draft.undo() && !draft.can_undo());
    drag(&mut draft, Brush::Floor, &[0, 1]);
    assert!(!draft.undo() && draft.redo() && !draft.redo());
    assert_eq!(shown(&draft), "###.");
}

#[test]
fn resizing_keeps_what_fits() {
    let mut draft = Draft::new(maze("S. .E").with_title("Mine"));
    draft.resize(4, 4).unwrap();
    assert_eq!((&shown(&draft)[..], draft.maze().title()), ("S.## .E.# #..# ####", "Mine"));
    draft.resize(3, 1).unwrap();
    assert_eq!(shown(&draft), "S . #");
    assert_eq!(draft.resize(0, 3), Err(DraftError::TooSmall));
    assert_eq!(draft.resize(4097, 4096), Err(DraftError::TooLarge));
    assert_eq!(draft.clear(usize::MAX, 2), Err(DraftError::TooLarge));
    draft.clear(3, 4).unwrap();
    assert_eq!(shown(&draft), "#### #..# ####");
    draft.resize(4, 5).unwrap();
    assert_eq!(shown(&draft), "##### #...# #...# #####");
}

#[test]
fn it_says_what_is_missing() {
    let missing = |rows| Draft::new(maze(rows)).missing();
    assert_eq!(missing("..."), ["There is no start.", "There is no exit."]);
    assert_eq!(
        missing("+_*AaB"),
        ["Door B has no key b.", "There are more plates than boxes: 2 boxes are missing."]
    );
    assert!(missing("S11aA$E").is_empty() && missing("S$_").is_empty());
}

#[test]
fn shapes_cover_their_cells() {
    let drawn = |shape: Shape| {
        let mut draft = Draft::new(maze("..... ..... ....."));
        draft.paint(Brush::Wall, shape.cells(Cell::new(2, 0), Cell::new(0, 4))).unwrap();
        shown(&draft)
    };
    assert_eq!(drawn(Shape::Line), "...## .###. ##...");
    assert_eq!(drawn(Shape::Outline), "##### #...# #####");
    assert_eq!(drawn(Shape::Filled), "##### ##### #####");
}

#[test]
fn steps_stay_small_in_the_largest_maze() {
    let mut draft = Draft::new(maze("."));
    draft.clear(4096, 4096).unwrap();
    let blank = draft.maze().clone();
    drag(&mut draft, Brush::Exit, &[7]);
    draft.paint(Brush::Wall, Shape::Line.cells(Cell::new(0, 0), Cell::new(4095, 4095))).unwrap();
    assert!(draft.undo() && draft.undo() && *draft.maze() == blank);
    let [line, dot] = [0, 1].map(|step| draft.undone[step].bytes());
    assert!(dot < 120 && line < 200_000, "{dot} and {line} bytes");
}

#[derive(Clone, Debug)]
enum Edit {
    Stroke(Brush, Shape, Vec<Cell>),
    Resize(usize, usize),
    Clear(usize, usize),
    Title(String),
    Replace(Maze),
    Undo,
    Redo,
}

fn cells() -> impl Strategy<Value = Cell> {
    (0..9_usize, 0..9_usize).prop_map(|(row, col)| Cell::new(row, col))
}

fn shapes() -> impl Strategy<Value = Shape> {
    prop::sample::select(&[Shape::Line, Shape::Outline, Shape::Filled][..])
}

fn edits() -> impl Strategy<Value = Edit> {
    use Brush::*;
    let brushes = vec![
        Wall,
        Floor,
        Start,
        Exit,
        OneWay(Direction::Up),
        Teleport,
        Key(Letter(0)),
        Door(Letter(0)),
        Box,
        Plate,
    ];
    prop_oneof![
        6 => (prop::sample::select(brushes), shapes(), prop::collection::vec(cells(), 2..5))
            .prop_map(|(brush, shape, corners)| Edit::Stroke(brush, shape, corners)),
        1 => (0..60_usize, 0..60_usize).prop_map(|(rows, cols)| Edit::Resize(rows, cols)),
        1 => (0..9_usize, 0..9_usize).prop_map(|(rows, cols)| Edit::Clear(rows, cols)),
        1 => "[ aé\n]{0,3}".prop_map(Edit::Title),
        1 => mixed_mazes().prop_map(Edit::Replace),
        4 => Just(Edit::Undo),
        3 => Just(Edit::Redo),
    ]
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn undo_and_redo_restore_exactly(first in mixed_mazes(), edits in prop::collection::vec(edits(), 0..40)) {
        let mut draft = Draft::new(first.clone());
        let (mut copies, mut at) = (vec![first], 0_usize);
        for edit in edits {
            match edit {
                Edit::Stroke(brush, shape, corners) => {
                    corners.windows(2).for_each(|two| _ = draft.paint(brush, shape.cells(two[0], two[1])));
                    draft.end_stroke();
                }
                Edit::Resize(rows, cols) => _ = draft.resize(rows, cols),
                Edit::Clear(rows, cols) => _ = draft.clear(rows, cols),
                Edit::Title(title) => draft.set_title(&title),
                Edit::Replace(maze) => draft.replace(maze),
                Edit::Undo | Edit::Redo => {
                    let is_undo = matches!(edit, Edit::Undo);
                    let to = if is_undo { at.saturating_sub(1) } else { (at + 1).min(copies.len() - 1) };
                    prop_assert_eq!(if is_undo { draft.undo() } else { draft.redo() }, to != at);
                    prop_assert_eq!(draft.maze(), &copies[to]);
                    at = to;
                }
            }
            if *draft.maze() != copies[at] {
                at += 1;
                copies.splice(at.., [draft.maze().clone()]);
            }
            prop_assert_eq!((draft.can_undo(), draft.can_redo()), (at > 0, at + 1 < copies.len()));
            prop_assert!(draft.maze().find(|symbol| b"S+".contains(&symbol)).count() <= 1);
            prop_assert!((0..10).all(|digit| draft.maze().count(Tile::Teleport(digit)) <= 2));
        }
    }

    #[test]
    fn a_shape_has_each_cell_once_and_ends_where_the_drag_does(shape in shapes(), from in cells(), to in cells()) {
        let cells: Vec<Cell> = shape.cells(from, to).collect();
        prop_assert_eq!((cells[0], cells[cells.len() - 1]), (from, to));
        prop_assert_eq!(cells.iter().collect::<std::collections::HashSet<_>>().len(), cells.len());
        prop_assert!(shape != Shape::Line || cells.windows(2).all(|two| two[0].distance(two[1]) == 1));
    }
}

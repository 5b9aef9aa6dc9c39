use proptest::prelude::*;

use super::size::SizeError;
use super::*;
use crate::maze::{Cell, Heading, Letter, Maze, Tile};
use crate::testing::{config, maze, mixed_mazes};

fn apply(draft: &mut Draft, edit: Edit) -> Result<(), DraftError> {
    *draft = draft.edited(edit).finish().unwrap()?;
    Ok(())
}

fn paint(draft: &mut Draft, brush: Brush, shape: Shape, from: Cell, to: Cell) -> Result<(), DraftError> {
    apply(draft, Edit::Paint { brush, shape, corners: vec![from, to] })
}

/// One stroke along row 0, an edit a cell.
fn drag(draft: &mut Draft, brush: Brush, cols: &[usize]) {
    for &col in cols {
        paint(draft, brush, Shape::Line, Cell::new(0, col), Cell::new(0, col)).unwrap();
    }
    apply(draft, Edit::EndStroke).unwrap();
}

/// Undoes or redoes, and says whether that changed the maze.
fn step(draft: &mut Draft, edit: Edit) -> bool {
    let before = draft.maze().clone();
    apply(draft, edit).unwrap();
    *draft.maze() != before
}

fn shown(draft: &Draft) -> String {
    let rows: Vec<_> =
        draft.maze().symbols().chunks(draft.maze().cols()).map(String::from_utf8_lossy).collect();
    rows.join(" ")
}

#[test]
fn each_brush_paints_its_cell() {
    let mut draft = Draft::new(maze("#........"));
    let one_way = Brush::OneWay(Heading::Left);
    let key = Brush::Key(Letter(1));
    let door = Brush::Door(Letter(1));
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
    assert_eq!(
        paint(&mut draft, Brush::Teleport, Shape::Line, Cell::new(0, 20), Cell::new(0, 20)),
        Err(DraftError::NoFreeTeleport)
    );
    assert_eq!(shown(&draft), "11223344556677889900.");
    drag(&mut draft, Brush::Wall, &[4]);
    assert_eq!(missing(draft.maze())[2], "The teleport 3 at row 0, column 5 has no twin.");
    drag(&mut draft, Brush::Teleport, &[0]);
    drag(&mut draft, Brush::Teleport, &[20]);
    assert_eq!(shown(&draft), "1122#3445566778899003");
}

#[test]
fn a_stroke_is_one_step_and_an_idle_one_is_none() {
    let mut draft = Draft::new(maze("...."));
    drag(&mut draft, Brush::Wall, &[0, 1, 2]);
    assert!(step(&mut draft, Edit::Undo) && !draft.can_undo());
    drag(&mut draft, Brush::Floor, &[0, 1]);
    assert!(!step(&mut draft, Edit::Undo) && step(&mut draft, Edit::Redo) && !step(&mut draft, Edit::Redo));
    assert_eq!(shown(&draft), "###.");
}

#[test]
fn resizing_keeps_what_fits() {
    let mut draft = Draft::new(maze("S. .E").with_title("Mine"));
    apply(&mut draft, Edit::Resize(4, 4)).unwrap();
    assert_eq!((&shown(&draft)[..], draft.maze().title()), ("S.## .E.# #..# ####", "Mine"));
    apply(&mut draft, Edit::Resize(3, 1)).unwrap();
    assert_eq!(shown(&draft), "S . #");
    assert_eq!(apply(&mut draft, Edit::Resize(0, 3)), Err(SizeError::TooSmall.into()));
    assert_eq!(apply(&mut draft, Edit::Resize(4097, 4096)), Err(SizeError::TooLarge.into()));
    assert_eq!(apply(&mut draft, Edit::Clear(usize::MAX, 2)), Err(SizeError::TooLarge.into()));
    apply(&mut draft, Edit::Clear(3, 4)).unwrap();
    assert_eq!(shown(&draft), "#### #..# ####");
    apply(&mut draft, Edit::Resize(4, 5)).unwrap();
    assert_eq!(shown(&draft), "##### #...# #...# #####");
}

#[test]
fn it_says_what_is_missing() {
    let missing = |rows| missing(&maze(rows));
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
        paint(&mut draft, Brush::Wall, shape, Cell::new(2, 0), Cell::new(0, 4)).unwrap();
        shown(&draft)
    };
    assert_eq!(drawn(Shape::Line), "...## .###. ##...");
    assert_eq!(drawn(Shape::Outline), "##### #...# #####");
    assert_eq!(drawn(Shape::Filled), "##### ##### #####");
}

#[test]
fn steps_stay_small_in_the_largest_maze() {
    let mut draft = Draft::new(maze("."));
    apply(&mut draft, Edit::Clear(4096, 4096)).unwrap();
    let blank = draft.maze().clone();
    drag(&mut draft, Brush::Exit, &[7]);
    paint(&mut draft, Brush::Wall, Shape::Line, Cell::new(0, 0), Cell::new(4095, 4095)).unwrap();
    assert!(step(&mut draft, Edit::Undo) && step(&mut draft, Edit::Undo) && *draft.maze() == blank);
    let [line, dot] = [0, 1].map(|step| draft.history(usize::MAX).undone[step].bytes());
    assert!(dot < 300 && line < 400_000, "{dot} and {line} bytes");
}

#[test]
fn a_title_is_one_step_however_it_is_typed() {
    let mut draft = Draft::new(maze("S.E"));
    for title in ["H", "Ha", "Hall"] {
        apply(&mut draft, Edit::Title(title.into())).unwrap();
    }
    drag(&mut draft, Brush::Wall, &[1]);
    assert!(step(&mut draft, Edit::Undo) && draft.maze() == &maze("S.E").with_title("Hall"));
    assert!(step(&mut draft, Edit::Undo) && draft.maze() == &maze("S.E"));
}

#[test]
fn a_history_taken_in_the_middle_of_a_stroke_undoes_that_stroke() {
    let mut draft = Draft::new(maze("...."));
    drag(&mut draft, Brush::Exit, &[3]);
    paint(&mut draft, Brush::Wall, Shape::Line, Cell::new(0, 0), Cell::new(0, 1)).unwrap();
    let mut restored = Draft::with_history(draft.maze().clone(), draft.history(usize::MAX));
    assert!(step(&mut restored, Edit::Undo) && shown(&restored) == "...E");
    assert_eq!(draft.history(100).done.len(), 1);
}

#[test]
fn a_history_of_another_maze_is_refused() {
    let mut draft = Draft::new(maze("S..."));
    drag(&mut draft, Brush::Wall, &[1]);
    let mut other = Draft::with_history(maze("SE.."), draft.history(usize::MAX));
    apply(&mut other, Edit::Resize(1, 2)).unwrap();
    let mut damaged = Draft::with_history(maze("S"), other.history(usize::MAX));
    assert_eq!(apply(&mut damaged, Edit::Undo), Err(DraftError::DamagedHistory));
}

#[test]
fn every_edit_of_the_largest_maze_pauses_often() {
    let mut draft = Draft::new(maze("."));
    let fill = Edit::Paint {
        brush: Brush::Box,
        shape: Shape::Filled,
        corners: vec![Cell::new(0, 0), Cell::new(4095, 4095)],
    };
    for edit in [Edit::Clear(4096, 4096), fill, Edit::EndStroke, Edit::Undo, Edit::Resize(4000, 4096)] {
        let mut job = draft.edited(edit);
        let mut pauses = 0;
        draft = loop {
            match job.resume(crate::job::BATCH) {
                Some(edited) => break edited.unwrap(),
                None => pauses += 1,
            }
        };
        assert!(pauses > 250, "{pauses}");
    }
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
        OneWay(Heading::Up),
        Teleport,
        Key(Letter(0)),
        Door(Letter(0)),
        Box,
        Plate,
    ];
    prop_oneof![
        6 => (prop::sample::select(brushes), shapes(), prop::collection::vec(cells(), 2..5))
            .prop_map(|(brush, shape, corners)| Edit::Paint { brush, shape, corners }),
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
        let mut copies = vec![first];
        let mut at = 0_usize;
        for edit in edits {
            if matches!(edit, Edit::Undo | Edit::Redo) {
                at = if matches!(edit, Edit::Undo) { at.saturating_sub(1) } else { (at + 1).min(copies.len() - 1) };
                apply(&mut draft, edit).unwrap();
                prop_assert_eq!(draft.maze(), &copies[at]);
            } else {
                _ = apply(&mut draft, edit);
                apply(&mut draft, Edit::EndStroke).unwrap();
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
        let runs = shape.runs(from, to).flat_map(|(row, cols)| cols.map(move |col| Cell::new(row, col)));
        prop_assert_eq!(runs.collect::<std::collections::BTreeSet<_>>(), cells.iter().copied().collect());
        prop_assert!(shape != Shape::Line || cells.windows(2).all(|two| two[0].distance(two[1]) == 1));
    }
}

#[test]
fn a_cost_is_painted_under_all_but_walls_and_floor_takes_it_off() {
    let mut draft = Draft::new(maze("S.#E"));
    drag(&mut draft, Brush::Cost(7), &[1, 2, 3]);
    assert_eq!((shown(&draft), draft.maze().costs()), ("S.#E".into(), &[1, 7, 1, 7][..]));
    apply(&mut draft, Edit::Resize(2, 5)).unwrap();
    assert_eq!(draft.maze().costs(), [1, 7, 1, 7, 1, 1, 1, 1, 1, 1]);
    drag(&mut draft, Brush::Floor, &[1]);
    drag(&mut draft, Brush::Wall, &[3]);
    assert!(!draft.maze().has_costs());
    while step(&mut draft, Edit::Undo) {}
    assert_eq!(*draft.maze(), maze("S.#E"));
}

#[test]
fn among_thin_walls_each_brush_keeps_to_its_place() {
    let mut draft = Draft::new(maze("### #.# ###").with_thin_walls(true));
    apply(&mut draft, Edit::Clear(5, 5)).unwrap();
    assert_eq!(shown(&draft), "##### #...# #.#.# #...# #####");
    for (brush, expected) in [
        (Brush::Wall, "##### #.#.# ##### #.#.# #####"),
        (Brush::Coin, "##### #%#%# ##### #%#%# #####"),
        (Brush::Floor, "#.#.# ..... #.#.# ..... #.#.#"),
    ] {
        paint(&mut draft, brush, Shape::Filled, Cell::new(0, 0), Cell::new(4, 4)).unwrap();
        assert_eq!((shown(&draft), draft.maze().has_thin_walls()), (expected.into(), true));
    }
}

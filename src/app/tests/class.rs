//! Grading a class, from the files to the table and on to a student's link.

use super::tab::{COLLECTION, Tab};
use crate::app::class::{Action as Class, Filter, Pile};
use crate::app::{Action, Open};
use crate::check::{Assignment, MazeDoubt, TEST_MAZES, Task};
use crate::class::{Separator, Status, TestSet};
use crate::job::at_once;
use crate::maze::{Cell, Heading};
use crate::storage::link::Link;

const CORRIDOR: &str = "#####\n#S.E#\n#####\n";
const RIGHT: &str = "(1, 1) (1, 2) (1, 3)";
const SHORT: &str = "(1, 1) (1, 2)";

fn handed(pile: Pile, files: &[(&str, impl AsRef<[u8]>)]) -> Action {
    let files =
        Vec::from_iter(files.iter().map(|(path, bytes)| (path.to_string(), Ok(bytes.as_ref().to_vec()))));
    Action::HandOver(pile, Box::pin(async { Ok(files) }))
}

impl Tab {
    fn in_class(&mut self, action: Class) -> &mut Self {
        self.act(Action::Class(action))
    }

    fn with_class(outputs: &[(&str, &str)]) -> Self {
        let mut tab = Self::new();
        tab.act(handed(Pile::Mazes, &[("maze10.txt", CORRIDOR), ("maze2.txt", CORRIDOR)]));
        tab.act(handed(Pile::Outputs, outputs));
        tab
    }

    fn maze_names(&self) -> Vec<&str> {
        self.class.mazes.iter().map(|maze| maze.name.as_str()).collect()
    }

    fn grades(&self) -> Vec<&str> {
        let rows = &self.class.results().unwrap().table.rows;
        rows.iter().flat_map(|row| &row.marks).map(|mark| mark.status.key()).collect()
    }
}

#[test]
fn a_cell_opens_its_output_and_the_table_stays() {
    let mut tab =
        Tab::with_class(&[("ann/maze2.txt", RIGHT), ("ann/maze10.txt", SHORT), ("bob/maze10.txt", "?")]);
    let assignment = Assignment { task: Task::Shortest, ..Assignment::default() };
    tab.in_class(Class::Assign(assignment)).in_class(Class::Grade);
    assert_eq!(tab.maze_names(), ["maze2", "maze10"]);
    assert_eq!(tab.grades(), ["pass", "fail", "missing", "unsure"]);

    tab.in_class(Class::Choose(Cell::new(0, 1)));
    let fragment = tab.class.feedback_address("").unwrap();
    let sent = at_once(async |meter| Link::from_fragment(&fragment, meter).await).unwrap().unwrap();
    assert_eq!(sent.lesson.output.as_deref().unwrap(), SHORT);
    let link = tab.class.feedback().unwrap().link.clone().unwrap();
    assert_eq!(link.lesson.assignment, assignment);
    tab.open(Open::Link(link.into()));
    assert_eq!(tab.document().name, "ann: maze10");
    assert_eq!(tab.document().lesson.output.as_deref().unwrap(), SHORT);
    assert_eq!(tab.grades().len(), 4);

    assert!(tab.in_class(Class::Choose(Cell::new(1, 0))).class.feedback().is_none());
}

#[test]
fn a_change_to_the_setup_ends_the_table() {
    let mut tab = Tab::with_class(&[("ann/maze2.txt", SHORT)]);
    tab.in_class(Class::Grade).act(handed(Pile::Outputs, &[("ann/maze2.txt", RIGHT)]));
    assert!(tab.class.results().is_none());
    assert_eq!(tab.class.remarks(Pile::Outputs), ["Replaced 1 earlier file with the same path."]);
    assert_eq!(tab.in_class(Class::RemoveMaze(1)).in_class(Class::Grade).grades(), ["pass"]);
}

#[test]
fn stop_gives_no_table_and_keeps_the_setup() {
    let mut tab = Tab::with_class(&[("ann/maze2.txt", RIGHT)]);
    tab.update(Action::Class(Class::Grade));
    tab.act(Action::Stop);
    assert!(tab.class.results().is_none());
    assert_eq!(tab.notice(), "Grading was stopped.");
    assert_eq!(tab.in_class(Class::Grade).grades(), ["pass", "missing"]);
}

#[test]
fn a_second_drop_does_not_end_the_first() {
    let mut tab = Tab::new();
    tab.update(handed(Pile::Outputs, &[("ann.txt", RIGHT)]));
    tab.act(handed(Pile::Outputs, &[("bob.txt", RIGHT)]));
    assert_eq!(tab.class.outputs.len(), 2);
}

#[test]
fn each_maze_file_is_read_doubted_or_refused() {
    let mut tab = Tab::new();
    let files = [
        ("a/set.txt", COLLECTION),
        ("a/unmarked.txt", "0 0 1\n1 0 1\n1 0 0\n"),
        ("a/empty.txt", ""),
        ("b/set.txt", COLLECTION),
        ("c.zip", "no zip"),
    ];
    tab.act(handed(Pile::Mazes, &files));
    assert_eq!(tab.maze_names(), ["set1", "set2", "unmarked"]);
    let refused = tab.class.remarks(Pile::Mazes).iter().map(|line| line.split(':').next().unwrap());
    assert_eq!(Vec::from_iter(refused), ["c.zip", "a/empty.txt", "b/set.txt"]);
    assert!(tab.class.mazes[2].doubt().is_some());
    assert_eq!(tab.in_class(Class::Confirm(2)).class.mazes[2].doubt(), None);
}

#[test]
fn the_open_maze_brings_its_doubts() {
    let mut tab = Tab::new();
    tab.open_text("#####\n#S..#\n#####\n", "closed.txt").in_class(Class::UseOpenMaze);
    assert_eq!(tab.maze_names(), ["closed"]);
    assert_eq!(tab.class.mazes[0].doubt(), Some(MazeDoubt::Ends));
}

#[test]
fn the_saved_test_mazes_come_back_exactly() {
    let zip = TestSet::new(["0", "1", "3", "2"], Separator::Space).unwrap().zip();
    let mut tab = Tab::new();
    tab.act(handed(Pile::Mazes, &[("test-mazes.zip", zip)]));
    assert!(tab.class.remarks(Pile::Mazes).is_empty());
    for test in &TEST_MAZES {
        let set = tab.class.mazes.iter().find(|set| set.name == test.name).unwrap();
        assert_eq!((&set.maze, set.doubt()), (&test.maze(), None));
    }
    assert_eq!(tab.in_class(Class::UseTestMazes).class.mazes.len(), TEST_MAZES.len());
}

#[test]
fn the_arrows_cross_pages_and_keep_to_the_filter() {
    let paths = Vec::from_iter((0..300).map(|student| format!("s{student}/maze2.txt")));
    let outputs =
        paths.iter().enumerate().map(|(row, path)| (&**path, if row % 2 == 0 { RIGHT } else { SHORT }));
    let mut tab = Tab::with_class(&Vec::from_iter(outputs));
    tab.in_class(Class::Grade).in_class(Class::ToggleFilter(Filter::With(Status::Fail)));
    let last = Cell::new(*tab.class.results().unwrap().rows_in_view().last().unwrap(), 0);
    let results = tab.in_class(Class::Step(last, Heading::Down)).class.results().unwrap();
    assert_eq!((results.chosen, results.pages()), (Some(Cell::new(last.row + 2, 0)), (1, 2)));
    for heading in [Heading::Up, Heading::Left] {
        let results = tab.in_class(Class::Step(Cell::new(1, 0), heading)).class.results().unwrap();
        assert_eq!((results.chosen, results.pages()), (Some(Cell::new(1, 0)), (0, 2)));
    }
}

#[test]
fn a_damaged_zip_is_a_student_unless_it_comes_alone() {
    let mut tab = Tab::with_class(&[("class.zip", "cut short")]);
    assert!(tab.class.outputs.is_empty());
    tab.act(handed(Pile::Outputs, &[("c/ann/maze2.txt", RIGHT), ("c/dee.zip", "cut short")]));
    assert_eq!(tab.in_class(Class::Grade).grades(), ["pass", "missing", "unsure", "unsure"]);
}

#[test]
fn a_copy_of_the_maze_is_known_by_its_file() {
    let file = "XXXXX\nXS EX\nXXXXX\n";
    let mut tab = Tab::new();
    tab.act(handed(Pile::Mazes, &[("hall.txt", file)]));
    tab.act(handed(Pile::Outputs, &[("ann/hall.txt", file), ("ann/output.txt", RIGHT)]));
    assert_eq!(tab.in_class(Class::Grade).grades(), ["pass"]);
}

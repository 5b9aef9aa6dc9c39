//! Drafts, names and saving.

use std::time::Duration;

use super::tab::Tab;
use crate::app::make::{self, Tool};
use crate::app::{Action, Mazes, Open};
use crate::document::Mode;
use crate::maze::Cell;

fn title(text: &str) -> make::Action {
    make::Action::Title(text.into())
}

#[test]
fn a_saved_maze_has_its_name_and_is_saved_over_itself() {
    let mut tab = Tab::with("S....E");
    tab.edit(title("Old"));
    tab.save_named(" Three ", false);
    tab.open(Open::Example(0)).open_listed("Three");
    assert_eq!(tab.stage.maze().title(), "Three");
    assert_eq!(tab.save_named("", false), None);
    assert_eq!(tab.paint(1).reload().save_named("Three", false), None);
    assert_eq!((tab.saved(), tab.recent()), (vec!["Three".into()], vec!["file".into()]));
    assert_eq!(tab.open_listed("Three").rows(), "S#...E");
}

#[test]
fn drawing_on_does_not_change_a_saved_maze_whatever_its_name() {
    let mut tab = Tab::with("S....E");
    tab.save_named("Exam (draft)", false);
    tab.paint(1).save_named("Final", false);
    assert_eq!(tab.saved(), ["Exam (draft)", "Final"]);
    assert_eq!(tab.open_listed("Exam (draft)").rows(), "S....E");
    assert!(tab.save_named("Final", false).unwrap().starts_with("Replace “Final”"));
    assert_eq!(tab.saved(), ["Exam (draft)", "Final", "Final 2"]);
}

#[test]
fn a_draft_is_listed_once_under_its_present_title_with_its_undo_steps() {
    let mut tab = Tab::with("S....E");
    tab.paint(1)
        .edit(title("A"))
        .edit(title("Attic"))
        .paint(2)
        .paint(3)
        .act(Action::Undo)
        .open(Open::Level(0));
    assert_eq!(tab.recent(), ["Attic", "file"]);
    tab.reload().open_listed("Attic");
    assert_eq!(tab.act(Action::Redo).rows(), "S###.E");
    tab.act(Action::Undo).act(Action::Undo).act(Action::Undo);
    assert_eq!((tab.rows(), tab.stage.maze().title()), ("S#...E".into(), ""));
}

#[test]
fn a_title_leaves_the_review_the_game_and_a_stroke_as_they_are() {
    let mut tab = Tab::with("S.$.E .....");
    let verdict = tab.steer("R").act(Action::Mode(Mode::Make)).status();
    tab.update(Action::Make(title("Boxes")));
    tab.work(Duration::from_nanos(1));
    assert_eq!((tab.status(), tab.settle().moves()), (verdict, "R".into()));
    tab.edit(make::Action::Press(Cell::new(1, 0)))
        .edit(title("More"))
        .edit(make::Action::Drag(Cell::new(1, 3)));
    assert_eq!(tab.rows(), "S.$.E ####.");
}

#[test]
fn a_save_waits_for_the_edits_before_it() {
    let mut tab = Tab::with("S..E");
    tab.act(Action::Mode(Mode::Make)).update(Action::Choose(Cell::new(0, 1)));
    tab.act(Action::Mazes(Mazes::Save { name: "Hall".into(), replaces: false }));
    assert_eq!(tab.open_listed("Hall").rows(), "S#.E");
}

#[test]
fn a_new_maze_leaves_the_drawing_stored_and_can_be_undone() {
    let mut tab = Tab::with("S..E");
    tab.paint(1).edit(title("Mine")).edit(make::Action::Blank(3, 3));
    assert_eq!(tab.recent(), ["Mine", "Untitled", "file"]);
    assert_eq!(tab.act(Action::Undo).rows(), "S#.E");
    assert_eq!(tab.recent(), ["Mine", "file"]);
}

#[test]
fn redoing_a_new_maze_leaves_the_drawing_stored_too() {
    let mut tab = Tab::with("S..E");
    tab.paint(1)
        .edit(title("Mine"))
        .edit(make::Action::Blank(3, 3))
        .act(Action::Undo)
        .reload()
        .act(Action::Redo);
    assert_eq!(tab.rows(), "### #.# ###");
    assert_eq!(tab.open_listed("Mine").rows(), "S#.E");
}

#[test]
fn an_opening_waits_for_the_edits_before_it() {
    let mut tab = Tab::with("S..E");
    tab.edit(title("Mine")).update(Action::Choose(Cell::new(0, 1)));
    assert!(tab.has_work_at_risk());
    assert_eq!(tab.open(Open::Level(0)).open_listed("Mine").rows(), "S#.E");
}

#[test]
fn a_save_that_fails_says_so_each_time_and_costs_nothing_that_was_stored() {
    let mut tab = Tab::with(&format!("S{}E", ".".repeat(1100 * 1100)));
    tab.save_named("Hall", false);
    for col in [1, 2] {
        tab.browser.is_full.set(false);
        tab.paint(col).act(Action::Dismiss).browser.is_full.set(true);
        tab.save_named("Hall", false);
        assert!(tab.notice().contains("storage is full"));
    }
    tab.reload().browser.is_full.set(false);
    tab.act(Action::Dismiss);
    assert_eq!((tab.saved(), tab.recent()), (vec!["Hall".into()], vec!["Hall".into()]));
    assert!(tab.rows().starts_with("S##."));
}

#[test]
fn undoing_every_edit_brings_back_the_level_and_its_game() {
    let mut tab = Tab::new();
    tab.open(Open::Level(0)).steer("R");
    for _ in 0..2 {
        tab.act(Action::Mode(Mode::Make))
            .act(Action::Choose(Cell::new(1, 3)))
            .act(Action::Choose(Cell::new(2, 3)));
        assert_eq!(tab.document().level(), None);
        tab.act(Action::Undo).act(Action::Undo).steer("");
        assert_eq!((tab.document().level(), tab.moves()), (Some(0), "R".into()));
        assert_eq!(tab.recent(), ["First steps"]);
    }
}

#[test]
fn undoing_a_stroke_brings_back_a_draft_s_game() {
    let mut tab = Tab::with("S....E");
    tab.paint(4).steer("RR").paint(3).act(Action::Undo);
    assert_eq!((tab.reload().moves(), tab.recent().len()), ("RR".into(), 2));
}

#[test]
fn a_half_drawn_shape_ends_when_the_maze_shrinks() {
    let mut tab = Tab::with("S.E. .... ...a");
    tab.edit(make::Action::Tool(Tool::Line))
        .act(Action::Choose(Cell::new(1, 1)))
        .edit(make::Action::Resize(2, 3));
    assert_eq!(tab.status().headline, "Solvable in 2 moves");
    assert_eq!(tab.make.findings(tab.stage.maze()).len(), 1);
}

#[test]
fn a_download_is_named_after_the_maze() {
    let mut tab = Tab::new();
    assert_eq!(tab.open_rows("S.E", "week 2.v1.txt").document().file_stem(), "week-2.v1");
    for (name, stem) in
        [("Lesson 3.1", "Lesson-3.1"), ("../a/b?", "a-b"), ("Wait... what", "Wait-what"), ("?", "maze")]
    {
        assert_eq!(tab.edit(title(name)).document().file_stem(), stem);
    }
}

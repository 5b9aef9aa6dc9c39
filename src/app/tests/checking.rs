//! A student's log on the timeline.

use super::tab::Tab;
use crate::app::{Action, solve};
use crate::check::Grade;
use crate::maze::Cell;

const NEVER_UP: &str = "visit 1 1\nvisit 2 1\nvisit 3 1\nvisit 3 2\nvisit 3 3\nNo path";

fn checked() -> Tab {
    let mut tab = Tab::with("####### #S#...# #.#.#.# #...#E# #######");
    tab.act(Action::Solve(solve::Action::Check(NEVER_UP.into())));
    tab
}

fn person(tab: &Tab) -> Cell {
    tab.solve.timeline().unwrap().state().at
}

#[test]
fn a_log_opens_where_it_goes_wrong_and_keeps_its_step_through_a_reload() {
    let mut tab = checked();
    assert_eq!(tab.status().headline, "Your search never goes up");
    assert!(tab.solve.shows_log() && tab.solve.checked().ghost.is_some());
    assert_eq!(person(&tab), Cell::new(3, 3));
    tab.act(Action::Undo).reload().settle();
    assert!(tab.solve.shows_log());
    assert_eq!(person(&tab), Cell::new(3, 2));
    assert_eq!(tab.solve.checked().report().unwrap().grade, Grade::Fail);
}

#[test]
fn checking_leaves_the_options_as_they_were() {
    assert_eq!(checked().stage.settings, Tab::new().stage.settings);
}

//! Lines, jumps and Predict.

use super::tab::Tab;
use crate::app::solve::Action::*;
use crate::app::solve::{self, Until};
use crate::app::{Action, Open};
use crate::maze::Cell;
use crate::search::Algorithm;
use crate::storage::Settings;

const FORK: &str = "##### #S.E# #.### #####";

fn act(tab: &mut Tab, actions: impl IntoIterator<Item = solve::Action>) -> String {
    actions.into_iter().for_each(|action| _ = tab.act(Action::Solve(action)));
    tab.solve.story().unwrap().sentence
}

#[test]
fn a_maze_with_no_start_runs_from_afar_but_has_no_shortest_path() {
    let mut tab = Tab::with(".#...E");
    assert!(tab.act(Action::Solve(Shortest)).notice().contains("no start"));
    act(&mut tab, [SkipToEnd]);
    assert_eq!(tab.status().headline, "Escaped in 3 moves");
    act(tab.open(Open::Example(0)), [SkipToEnd]);
    assert!(tab.status().headline.starts_with("Escaped"));
}

#[test]
fn lines_go_back_the_way_they_came() {
    let mut tab = Tab::with(FORK);
    let mut stories = vec![act(&mut tab, [ByLine(true), Seek(0)])];
    while !tab.solve.is_at_end() {
        stories.push(act(&mut tab, [StepForward]));
    }
    assert_eq!(stories.pop().unwrap(), "the first call has returned true, so there is a way out");
    while let Some(story) = stories.pop() {
        assert_eq!(act(&mut tab, [StepBack]), story);
    }
}

#[test]
fn out_of_a_call_is_where_its_caller_has_the_answer() {
    let mut tab = Tab::with(FORK);
    act(&mut tab, [ByLine(true), Seek(1), StepForward, StepForward, StepForward, StepForward]);
    assert_eq!(
        act(&mut tab, [RunTo(Until::Out)]),
        "back in explore(1, 1): the call explore(0, 1) returned false"
    );
    assert_eq!(
        act(&mut tab, [Seek(2), RunTo(Until::Out)]),
        "back in explore(1, 1): the call explore(2, 1) returned false"
    );
    assert_eq!(
        act(&mut tab, [Seek(4), RunTo(Until::Out)]),
        "back in explore(1, 1): the call explore(1, 2) returned true"
    );
}

#[test]
fn a_jump_that_finds_nothing_stays_and_says_so() {
    let mut tab = Tab::with(FORK);
    for until in [Until::DeadEnd, Until::Cell(Cell::new(0, 0))] {
        act(&mut tab, [Seek(3), RunTo(until)]);
        assert_eq!((tab.solve.position(), tab.notice().is_empty()), (3, false));
    }
    act(&mut tab, [RunTo(Until::Cell(Cell::new(2, 1)))]);
    assert_eq!(tab.solve.position(), 2);
}

#[test]
fn every_search_can_be_predicted_to_its_end() {
    for algorithm in Algorithm::ALL {
        let mut tab = Tab::with("S..# .#.. ...E");
        let settings = Settings { algorithm, ..tab.stage.settings.clone() };
        act(tab.act(Action::Set(settings)), [Predict]);
        while let Some(question) = tab.solve.question() {
            act(&mut tab, [Place(question.cell)]);
        }
        let score = tab.solve.quiz.as_ref().unwrap().score;
        assert!(
            score.right == score.asked && score.right >= 5 && tab.solve.is_at_end(),
            "{algorithm:?} {score:?}"
        );
    }
}

#[test]
fn a_step_that_has_been_seen_is_not_scored() {
    let mut tab = Tab::with(FORK);
    act(&mut tab, [Predict, Place(Cell::new(1, 2)), StepBack, Place(Cell::new(2, 1))]);
    let score = tab.solve.quiz.as_ref().unwrap().score;
    assert_eq!((score.right, score.asked), (0, 1));
}

#[test]
fn a_finished_quiz_is_handed_on_from_its_beginning() {
    let mut tab = Tab::with(FORK);
    act(&mut tab, [Predict, SkipToEnd]);
    tab.stage.document.lesson.score = Some(Default::default());
    tab.begin_again();
    assert_eq!((tab.solve.position(), &*tab.status().headline), (1, "Where does the person go next?"));
}

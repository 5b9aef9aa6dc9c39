//! A link holds what its sender sees.

use std::time::Duration;

use super::tab::Tab;
use crate::app::{Action, Open, play, solve};
use crate::document::Mode;
use crate::job::at_once;
use crate::maze::Cell;
use crate::storage::link::Link;

const LOOP: &str = "S...E .###. .....";

fn link(sender: &mut Tab, embed: bool) -> Open {
    let fragment = sender.act(Action::Share).link.value().unwrap().as_ref().unwrap().fragment(embed);
    Open::Link(at_once(async |meter| Link::from_fragment(&fragment, meter).await).unwrap().unwrap().into())
}

/// The status, the step, the number of trails, the moves and the name.
fn seen(tab: &Tab) -> impl PartialEq + std::fmt::Debug + use<> {
    (
        tab.status(),
        tab.solve.position(),
        tab.with_scenes(&mut |scenes| scenes[0].trails.len()),
        tab.moves(),
        tab.document().name.clone(),
    )
}

#[test]
fn a_link_and_a_reload_show_what_the_sender_sees() {
    let check = |output: &str| Action::Solve(solve::Action::Check(output.into()));
    let hint = || Action::Play(play::Action::Hint);
    for actions in [
        vec![Action::Solve(solve::Action::Shortest), Action::Undo],
        vec![check("RRD")],
        vec![check("nothing")],
        vec![check("visit 0 0\nvisit 0 1\nvisit 0 2\nvisit 1 0\nvisit 2 0"), Action::Undo],
        vec![Action::Mode(Mode::Play), Action::Choose(Cell::new(1, 0))],
        vec![Action::Mode(Mode::Play), hint(), hint()],
    ] {
        let mut sender = Tab::with(LOOP);
        actions.into_iter().for_each(|action| sender.act(action).advance(Duration::from_secs(9)));
        let link = link(&mut sender, false);
        let expected = seen(&sender);
        assert_eq!(seen(Tab::new().open(link)), expected);
        assert_eq!(seen(sender.reload()), expected);
    }
}

#[test]
fn sharing_holds_the_run_still() {
    let mut tab = Tab::with(LOOP);
    tab.act(Action::Choose(Cell::new(0, 0))).act(Action::Share).advance(Duration::from_secs(9));
    assert_eq!(tab.solve.position(), 1);
}

#[test]
fn from_make_nothing_of_solve_s_start_or_answer_goes_out() {
    let mut maker = Tab::with(LOOP);
    maker
        .act(Action::Choose(Cell::new(0, 3)))
        .act(Action::Solve(solve::Action::Shortest))
        .act(Action::Mode(Mode::Make));
    let mut reader = Tab::new();
    assert!(reader.open(link(&mut maker, true)).solve.runs.is_empty());
    assert_eq!(maker.start_in_view(), None);
}

#[test]
fn a_link_that_is_opened_again_shows_the_same_and_leaves_the_game_that_was_played_from_it() {
    let mut sender = Tab::with(LOOP);
    sender.steer("R");
    let mut reader = Tab::new();
    reader.open(link(&mut sender, false)).open(link(&mut sender, false));
    assert_eq!(reader.recent().len(), 1);
    reader.steer("R").open(link(&mut sender, false));
    assert_eq!(reader.open(link(&mut sender, false)).moves(), "R");
    assert_eq!(reader.recent_mazes().iter().filter_map(|entry| entry.moves).sum::<usize>(), 3);
}

#[test]
fn a_puzzle_s_link_points_to_the_game_that_was_played_from_it() {
    let puzzle = || link(Tab::with(LOOP).steer(""), false);
    let mut reader = Tab::new();
    assert_eq!(reader.open(puzzle()).notice(), "");
    assert!(reader.steer("R").open(puzzle()).notice().contains("earlier game"));
}

#[test]
fn a_shared_footprints_game_is_still_the_exercise() {
    let link = link(Tab::new().open(Open::Footprints(5)), false);
    assert_eq!(Tab::new().open(link).steer("U").status().headline, "Outside the maze!");
}

#[test]
fn a_link_s_order_does_not_become_the_reader_s_own() {
    let mut link = Link::new(crate::testing::maze("SE"));
    link.lesson.method = Some((Default::default(), "RDLU".parse().unwrap()));
    let mut tab = Tab::new();
    let mut settings = tab.open(Open::Link(link.into())).stage.settings.clone();
    assert_eq!(settings.order.to_string(), "RDLU");
    settings.warns = false;
    let stored = tab.act(Action::Set(settings)).services.preferences.settings();
    assert_eq!((stored.warns, stored.order), (false, Default::default()));
}

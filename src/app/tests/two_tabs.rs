use super::tab::Tab;
use crate::app::{Action, Open};
use crate::document::Mode;

#[test]
fn each_tab_keeps_its_own_and_a_new_one_opens_the_latest_work() {
    let mut first = Tab::with("S.E");
    let mut second = first.beside();
    second.open_rows("S..E", "other");
    assert_eq!(
        [second.reload().rows(), first.reload().rows(), first.beside().rows()],
        ["S..E", "S.E", "S..E"]
    );
    first.steer("R");
    assert_eq!(second.beside().rows(), "S.E");
}

#[test]
fn two_games_on_one_level_are_both_kept() {
    let mut first = Tab::new();
    first.open(Open::Level(0)).steer("R");
    let mut second = first.beside();
    second.steer("R");
    assert_eq!(first.reload().moves(), "R");
    first.steer("L");
    assert!(first.notice().starts_with("Another tab has changed “First steps”"));
    assert_eq!([first.reload().moves(), second.reload().moves()], ["RL", "RR"]);
    assert_eq!(first.recent(), ["First steps"; 2]);
}

#[test]
fn a_tab_that_only_looks_overwrites_nothing_and_copies_nothing() {
    let mut idle = Tab::with("S...E");
    idle.steer("R").beside().steer("R");
    idle.act(Action::Mode(Mode::Solve)).open(Open::Example(0));
    assert_eq!(idle.notice(), "");
    assert_eq!(idle.open_listed("file").moves(), "RR");
}

#[test]
fn two_tabs_on_one_draft_lose_neither_drawing() {
    let mut first = Tab::with("S....E");
    let mut second = first.paint(1).beside();
    second.paint(2);
    assert_eq!(first.save_named("Final", false), None);
    assert_eq!([first.reload().rows(), second.reload().rows()], ["S#...E", "S##..E"]);
    assert_eq!(first.recent(), ["file"; 2]);
}

#[test]
fn saving_over_another_tab_s_change_asks_first() {
    for (agrees, names) in [(false, &["Hall", "Hall 2"][..]), (true, &["Hall"])] {
        let mut first = Tab::with("S....E");
        first.save_named("Hall", false);
        let mut second = first.beside();
        assert_eq!(first.paint(1).save_named("Hall", false), None);
        let question = second.paint(2).save_named("Hall", agrees).unwrap();
        assert!(question.starts_with("Another tab has changed “Hall”"));
        assert_eq!(first.saved(), names);
        assert_eq!(first.open_listed("Hall").rows(), if agrees { "S.#..E" } else { "S#...E" });
    }
}

#[test]
fn playing_on_a_maze_that_another_tab_replaced_does_not_bring_it_back_as_saved() {
    let mut first = Tab::with("S....E");
    first.save_named("Hall", false);
    first.beside().paint(4).save_named("Hall", false);
    first.steer("R");
    assert_eq!((first.saved(), first.recent()), (vec!["Hall".into()], vec!["Hall".into()]));
    assert_eq!(first.reload().moves(), "R");
}

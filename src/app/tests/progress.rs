use std::time::Duration;

use super::tab::Tab;
use crate::app::{Action, Mazes, Open, play};
use crate::document::{Mode, Origin};
use crate::job::at_once;
use crate::make::puzzle::{Day, Difficulty};
use crate::maze::{Cell, Heading};
use crate::play::levels::LEVELS;
use crate::storage::link::Link;

fn stars(tab: &Tab) -> usize {
    tab.play.win_card(&tab.stage).unwrap().stars.unwrap()
}

fn walk(tab: &mut Tab, row: usize, col: usize) {
    tab.act(Action::Choose(Cell::new(row, col))).advance(Duration::from_secs(9));
}

fn go_on(tab: &mut Tab) -> &mut Tab {
    let next = tab.next_game().unwrap();
    tab.open(next.open(7))
}

#[test]
fn play_opens_on_the_first_unsolved_level_unless_a_maze_was_chosen() {
    let mut tab = Tab::new();
    assert_eq!(tab.steer("").document().level(), Some(0));
    assert!(tab.recent().is_empty());
    tab.win_level(0).win_level(2).act(Action::Mode(Mode::Solve)).open(Open::Example(0));
    assert_eq!(tab.reload().steer("").document().level(), Some(1));
    // A start that was chosen there is no game yet.
    tab.open(Open::Example(0)).act(Action::Choose(Cell::new(1, 1))).act(Action::Mode(Mode::Solve));
    assert_eq!(tab.steer("").document().level(), Some(1));

    tab.act(Action::Mode(Mode::Solve));
    assert_eq!(tab.open(Open::Example(4)).steer("").document().name, "Tiny");
    assert_eq!(Tab::with("S.E").steer("").document().name, "file");
    assert_eq!(Tab::new().paint(1).steer("").document().level(), None);
}

#[test]
fn stars_go_by_par_and_the_best_win_is_kept() {
    let mut tab = Tab::new();
    let way = tab.open(Open::Level(0)).best_way();
    for (detours, now, kept) in [(3, 1, 1), (2, 2, 2), (0, 3, 3), (3, 1, 3)] {
        tab.act(Action::Play(play::Action::Restart)).steer(&("RL".repeat(detours) + &way));
        assert_eq!((stars(&tab), tab.progress.stars(0)), (now, kept), "{detours} detours");
    }
}

#[test]
fn a_level_with_costs_is_scored_by_its_cost() {
    let level = LEVELS.iter().position(|level| level.id == "muddy-boots").unwrap();
    let mut tab = Tab::new();
    tab.open(Open::Level(level)).steer("LLLLL");
    assert_eq!((stars(&tab), tab.progress.best(level).unwrap().score), (1, 19));
    assert_eq!(tab.win_level(level).progress.stars(level), 3);
}

#[test]
fn a_click_that_finds_the_way_earns_no_par_after_a_reload_a_link_or_a_backup() {
    let mut tab = Tab::new();
    walk(tab.open(Open::Level(0)), 1, 5);
    assert_eq!((tab.moves().len(), stars(tab.settle())), (16, 2));
    assert!(tab.status().detail.contains("showed some of the way"));
    assert_eq!((stars(tab.reload()), tab.progress.stars(0)), (2, 2));

    let mut other = Tab::new();
    let link = Link::to(tab.document(), Default::default());
    assert_eq!(stars(other.open(Open::Link(link.into()))), 2);
    let (backup, _) = at_once(tab.backup()).unwrap();
    assert_eq!(other.act(Action::Mazes(Mazes::Restore(backup))).progress.stars(0), 2);
}

#[test]
fn clicks_along_straight_lines_are_the_players_own_steps() {
    let mut tab = Tab::new();
    tab.open(Open::Level(0));
    for (row, col) in [(1, 3), (3, 3), (3, 1), (5, 1), (5, 5), (1, 5)] {
        walk(&mut tab, row, col);
    }
    assert_eq!(tab.progress.stars(0), 3);
}

#[test]
fn the_last_level_has_an_ending_and_leads_back_to_what_is_unsolved() {
    let mut tab = Tab::new();
    tab.win_level(0);
    assert!(!tab.play.win_card(&tab.stage).unwrap().is_ending);
    assert_eq!(go_on(&mut tab).document().level(), Some(1));
    tab.win_level(LEVELS.len() - 1);
    assert!(tab.play.win_card(&tab.stage).unwrap().is_ending);
    assert_eq!(go_on(&mut tab).document().level(), Some(1));
}

#[test]
fn a_puzzle_leads_to_another_and_only_played_ones_are_kept() {
    let mut tab = Tab::new();
    let way = tab.open(Open::Puzzle(Difficulty::Easy, 1)).open(Open::Puzzle(Difficulty::Easy, 2)).best_way();
    assert_eq!(stars(tab.steer(&way).reload()), 3);
    assert_eq!(go_on(&mut tab).document().name, "Easy puzzle 7");
    let puzzles = tab.services.store.entries(&|entry| matches!(entry.origin, Origin::Puzzle(_)));
    assert_eq!(puzzles.len(), 2);
    assert_eq!(tab.recent(), ["Easy puzzle 2"]);
}

#[test]
fn the_days_puzzle_keeps_its_game() {
    let day = Day { year: 2027, month: 1, day: 2 };
    let mut tab = Tab::new();
    let way = tab.open(Open::Daily(day)).best_way();
    tab.steer(&way[..3]).open(Open::Level(0));
    assert_eq!(tab.open(Open::Daily(day)).moves(), way[..3]);
}

#[test]
fn footprints_do_not_raise_the_par_that_stars_go_by() {
    let level = LEVELS.iter().position(|level| level.id == "toll-roads").unwrap();
    let mut tab = Tab::new();
    tab.open(Open::Level(level)).act(Action::Play(play::Action::Footprints(true)));
    let way = tab.document().game.as_ref().unwrap().hint(Default::default()).finish().unwrap().unwrap();
    tab.steer(&Heading::spell(way.moves()));
    assert_eq!((stars(&tab), tab.progress.stars(level)), (2, 2));
}

#[test]
fn a_click_on_the_board_puts_the_card_away_and_brings_it_back() {
    let mut tab = Tab::with("S.E");
    tab.steer("RR");
    for is_seen in [false, true] {
        tab.act(Action::Choose(Cell::new(0, 1)));
        assert_eq!(tab.play.win_card(&tab.stage).is_some(), is_seen);
    }
    tab.open(Open::Footprints(1)).act(Action::Play(play::Action::Hint));
    assert!(tab.play.win_card(&tab.stage).is_none());
}

#[test]
fn a_hint_that_is_followed_costs_a_star_and_a_walk_among_boxes_does_not() {
    let mut tab = Tab::with("S.E");
    assert_eq!(stars(tab.steer("R").act(Action::Play(play::Action::Hint)).steer("R")), 2);

    let mut tab = Tab::with("S## ... #$. #_.");
    walk(tab.steer(""), 1, 1);
    assert_eq!(stars(tab.steer("D")), 3);
}

#[test]
fn a_tap_beside_the_maze_counts_only_once_the_game_is_won() {
    let mut tab = Tab::with("S.E");
    tab.act(Action::Mode(Mode::Play));
    assert!(tab.tapped((1.0, 1.0)).is_none());
    let tap = tab.steer("RR").tapped((1.0, 1.0)).unwrap();
    tab.act(tap);
    assert!(tab.play.win_card(&tab.stage).is_none());
}

#[test]
fn a_shared_level_that_is_played_oneself_is_that_level() {
    let mut sender = Tab::new();
    let link = Link::to(sender.win_level(10).document(), Default::default());
    let mut friend = Tab::new();
    friend.open(Open::Link(link.into()));
    assert_eq!(friend.progress.solved(), 0);
    let way = friend.act(Action::Play(play::Action::Restart)).best_way();
    assert_eq!(friend.steer(&way).progress.stars(10), 3);

    let link = Link::to(Tab::with("S.E").steer("RR").document(), Default::default());
    friend.open(Open::Link(link.into())).act(Action::Play(play::Action::Restart));
    assert_eq!((friend.document().level(), &*friend.moves()), (None, ""));
}

use std::time::Duration;

use super::tab::Tab;
use crate::app::activity::Activity;
use crate::app::{Action, App, Mazes, Open, View, play, solve};
use crate::document::Mode;
use crate::maze::{Cell, Heading};
use crate::testing::store_room;

fn hint() -> Action {
    Action::Play(play::Action::Hint)
}

/// The fewest moves in which the first level has been won.
fn best(tab: &mut Tab) -> Option<usize> {
    tab.act(Action::Mazes(Mazes::Browse)).progress.best(0).map(|win| win.score)
}

#[test]
fn a_level_that_the_hint_plays_out_is_not_solved() {
    let mut tab = Tab::new();
    tab.open(Open::Level(0)).act(hint()).act(hint()).advance(Duration::from_secs(60));
    assert!(tab.status().headline.starts_with("Escaped"));
    assert_eq!(best(tab.reload()), None);

    let moves = tab.moves();
    assert_eq!(best(tab.act(Action::Play(play::Action::Restart)).act(Action::Undo)), None);
    assert_eq!(best(tab.act(Action::Redo).steer(&moves)), Some(moves.len()));
    // Chosen again, it begins again, which can be undone.
    assert_eq!(tab.open(Open::Level(0)).moves(), "");
    assert_eq!(tab.act(Action::Undo).moves(), moves);
}

#[test]
fn moves_that_footprints_cut_short_come_back() {
    let mut tab = Tab::with("S...E");
    let footprints = |is_on| Action::Play(play::Action::Footprints(is_on));
    assert_eq!(tab.steer("RLR").act(footprints(true)).moves(), "R");
    let refused = tab.steer("L").act(Action::Choose(Cell::new(0, 0))).act(Action::Choose(Cell::new(0, 1)));
    assert_eq!(refused.act(footprints(false)).moves(), "RLR");
}

#[test]
fn the_hints_moves_stay_its_own_through_a_restart_a_reload_and_footprints() {
    let mut tab = Tab::new();
    tab.open(Open::Level(0)).act(hint()).act(hint()).advance(Duration::from_secs(60));
    let way = tab.moves();
    tab.act(Action::Play(play::Action::Restart)).steer(&way[..1]).reload();
    assert_eq!(tab.act(Action::Undo).act(Action::Undo).moves(), way);
    assert_eq!(best(&mut tab), None);
    assert_eq!(best(tab.act(Action::Play(play::Action::Footprints(true)))), None);
}

#[test]
fn a_win_is_the_players_own_once_the_hints_moves_are_undone() {
    let mut tab = Tab::new();
    tab.open(Open::Level(0)).act(hint()).act(hint()).advance(Duration::from_secs(60));
    let way = tab.moves();
    tab.act(Action::Play(play::Action::Restart))
        .steer(&way[..2])
        .act(hint())
        .act(hint())
        .advance(Duration::ZERO);
    assert_eq!(tab.status().headline, "The hint is playing");
    assert_eq!(tab.reload().act(Action::Undo).moves(), way[..2]);
    assert_eq!(best(tab.steer(&way[2..])), Some(way.len()));
}

#[test]
fn the_players_own_walk_is_not_called_the_hints() {
    let mut tab = Tab::with("S........E");
    tab.steer("").act(hint()).act(hint()).advance(Duration::ZERO);
    tab.act(Action::Choose(Cell::new(0, 7))).advance(Duration::ZERO);
    assert_eq!((tab.moves(), tab.status().headline), ("RR".into(), "Reach the exit".into()));
}

#[test]
fn a_hint_that_is_not_the_best_says_so_and_keeps_to_its_way() {
    let mut tab = Tab::new();
    tab.open_text(&store_room().to_text(), "file").update(Action::Mode(Mode::Play));
    // Par is out of reach, so the tab is never left to settle.
    let ask = |tab: &mut Tab| {
        tab.update(hint());
        while !tab.status().headline.starts_with("Hint") {
            assert!(tab.has_work(), "{:?}", tab.status());
            tab.work(Duration::from_millis(10));
        }
        let status = tab.status();
        assert!(status.detail.contains("may not be the best"), "{status:?}");
        let moves: usize = status.detail.split(' ').find_map(|word| word.parse().ok()).unwrap();
        (Heading::STRAIGHT.into_iter().find(|way| status.headline.ends_with(way.name())).unwrap(), moves)
    };
    let (first, moves) = ask(&mut tab);
    tab.update(Action::Play(play::Action::Move(first)));
    for made in 1..moves {
        let (direction, left) = ask(&mut tab);
        assert_eq!(left, moves - made);
        tab.update(Action::Play(play::Action::Move(direction)));
    }
    assert!(tab.status().headline.starts_with("Escaped"));
}

#[test]
fn a_box_in_a_corner_is_told_before_the_rescue_is_looked_for() {
    let mut tab = Tab::new();
    tab.open_text(&store_room().to_text(), "file").update(Action::Mode(Mode::Play));
    for direction in [Heading::Right, Heading::Right, Heading::Up, Heading::Left, Heading::Left] {
        tab.update(Action::Play(play::Action::Move(direction)));
    }
    // Each of these is one batch of work.
    let App { play, stage, .. } = &mut *tab;
    (0..4).for_each(|_| play.work(Duration::ZERO, stage));
    assert_eq!(tab.status().headline, "No escape from here");
    assert_eq!(tab.play.rescue(&tab.stage), None);
}

#[test]
fn a_refused_move_does_not_hide_that_the_game_is_lost() {
    let mut tab = Tab::with("_..# S$.#");
    let status = tab.steer("RR").status();
    assert!(status.detail.contains("box will not move"), "{status:?}");
    assert!(status.headline.starts_with("No escape"), "{status:?}");
}

#[test]
fn a_file_opened_from_play_is_played_unless_it_has_no_goal() {
    let mut tab = Tab::new();
    assert_eq!(tab.steer("").open_rows("S..E", "first").mode(), Mode::Play);
    assert_eq!(tab.open_rows("##### #S..# #####", "second").mode(), Mode::Solve);
    assert_eq!(tab.open_rows("S...E", "third").mode(), Mode::Solve);
}

#[test]
fn a_hint_replaces_the_news_of_a_failed_walk() {
    let mut tab = Tab::with("S.E#");
    assert_eq!(tab.steer("").act(Action::Choose(Cell::new(0, 3))).status().headline, "You cannot walk there");
    assert_eq!(tab.act(hint()).status().headline, "Hint: go right");
}

#[test]
fn play_after_compare_shows_a_small_maze_whole() {
    let mut tab = Tab::with("S........E");
    tab.act(Action::View(View::Resize((200.0, 100.0)))).act(Action::Solve(solve::Action::ToggleCompare));
    assert!(tab.stage.camera.cell_size() < 12.0);
    assert!(tab.steer("").stage.camera.is_fitted());
}

#[test]
fn an_exit_is_seen_and_said_to_be_shut_until_the_tasks_are_done() {
    let is_shut = |tab: &Tab| tab.with_scenes(&mut |scenes| scenes[0].has_shut_exits);
    let mut tab = Tab::with("ES$_");
    assert!(!is_shut(&tab));
    let status = tab.steer("L").status();
    assert_eq!((&*status.headline, &*status.detail), ("The exit is still shut", "First cover 1 plate."));
    assert!(is_shut(&tab));
    assert!(!is_shut(tab.steer("RR")));
}

#[test]
fn the_box_that_lost_the_game_is_marked_wherever_it_is_pushed_on_to() {
    let mut tab = Tab::with("E_... ..... .S.$. ..... #####");
    let rings =
        |tab: &Tab| tab.with_scenes(&mut |scenes| Vec::from_iter(scenes[0].rings.iter().map(|ring| ring.0)));
    assert_eq!(rings(tab.steer("R")), []);
    assert_eq!(rings(tab.steer("R")), [Cell::new(2, 4)]);
    assert_eq!(rings(tab.steer("URD")), [Cell::new(3, 4)]);
    assert_eq!(tab.status().detail, "Move 2 pushed the marked box astray.");
    assert_eq!(rings(tab.act(Action::Play(play::Action::Footprints(true)))), []);
}

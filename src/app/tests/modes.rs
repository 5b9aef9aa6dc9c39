use std::time::Duration;

use super::tab::Tab;
use crate::app::{Action, Mazes, Open, play};
use crate::maze::Cell;

#[test]
fn by_default_the_person_takes_a_step_every_half_second() {
    let mut tab = Tab::with("........E");
    tab.act(Action::Choose(Cell::new(0, 0)));
    let positions = [400, 150, 400, 100].map(|ms| {
        tab.advance(Duration::from_millis(ms));
        tab.solve.position()
    });
    assert_eq!(positions, [1, 2, 2, 3]);
}

#[test]
fn a_level_that_the_hint_plays_out_is_not_solved() {
    let best = |tab: &mut Tab| tab.act(Action::Mazes(Mazes::Browse)).library.bests[0];
    let hint = || Action::Play(play::Action::Hint);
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
    tab.steer("RLR");
    assert_eq!(
        [true, false].map(|is_on| tab.act(Action::Play(play::Action::Footprints(is_on))).moves()),
        ["R", "RLR"]
    );
}

#[test]
fn zooming_keeps_the_cell_under_the_pointer() {
    let mut camera = Tab::with(&format!("SE{0} ..{0}", ".".repeat(40))).stage.camera.clone();
    let point = (200.0, 210.0);
    let cell = camera.place_under(point).map(|(col, row)| (col as usize, row as usize));
    camera.zoom(3.0, Some(point));
    assert!(
        cell.is_some() && camera.place_under(point).map(|(col, row)| (col as usize, row as usize)) == cell
    );
    camera.pan((1e9, 1e9));
    assert!(camera.window(0).contains(Cell::new(0, 0)));
}

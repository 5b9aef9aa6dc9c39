use std::time::Duration;

use super::tab::Tab;
use crate::app::{Action, View, play};
use crate::document::Mode;
use crate::maze::Cell;
use crate::play::Cue;
use crate::storage::Settings;

const EVERYTHING: &str = "S%aA1#1.$._ ########E##";
const MOVES: &str = "UURRRRRRRLD";

fn sounds(tab: &mut Tab) -> Vec<Cue> {
    MOVES.chars().filter_map(|way| tab.steer(&way.to_string()).stage.effects.sound.take()).collect()
}

fn person(tab: &Tab) -> Cell {
    tab.with_scenes(&mut |scenes| scenes[0].state.unwrap().at)
}

#[test]
fn each_deed_has_its_sound_unless_it_is_muted() {
    use Cue::*;
    assert_eq!(sounds(&mut Tab::with(EVERYTHING)), [Refusal, Coin, Key, Door, Teleport, Push, Plate, Win]);

    let mut tab = Tab::with(EVERYTHING);
    tab.act(Action::Set(Settings { is_muted: true, ..Settings::default() }));
    assert_eq!(sounds(tab.reload()), []);
}

#[test]
fn a_flourish_comes_to_rest_and_is_left_out_for_reduced_motion() {
    for (is_still, bursts) in [(false, 1), (true, 0)] {
        let mut tab = Tab::with(EVERYTHING);
        tab.act(Action::View(View::Stillness(is_still))).steer("R").advance(Duration::from_millis(200));
        assert_eq!(tab.with_scenes(&mut |scenes| scenes[0].bursts.len()), bursts);
        tab.advance(Duration::from_secs(1));
        assert!(!tab.is_moving());
    }
}

#[test]
fn a_replay_shows_the_moves_and_leaves_the_game_as_it_is() {
    let replay = || Action::Play(play::Action::Replay);
    let mut tab = Tab::with("S...E");
    assert!(!tab.steer("RRR").act(replay()).play.is_replaying());
    tab.steer("R").act(replay());
    assert_eq!(person(&tab), Cell::new(0, 0));
    tab.advance(Duration::from_millis(750));
    assert_eq!((person(&tab), tab.status().headline), (Cell::new(0, 2), "Replaying".into()));
    tab.advance(Duration::from_secs(1));
    assert_eq!((person(&tab), tab.play.is_replaying()), (Cell::new(0, 4), false));

    for stop in [replay(), Action::Choose(Cell::new(0, 1)), Action::Mode(Mode::Solve)] {
        assert!(!tab.act(replay()).act(stop).play.is_replaying());
    }
    assert_eq!(tab.steer("").act(Action::Undo).moves(), "RRR");
}

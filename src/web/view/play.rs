//! Play mode's counters and offers.

use crate::app::App;
use crate::maze::{Heading, Letter, Tile};
use crate::play::levels::LEVELS;
use crate::play::{Game, footprints};
use crate::rules::Length;
use crate::web::dom::{self, id};

/// The longest side of a maze that a phone shows whole, so that the zoom buttons can make room.
const LARGEST_SMALL_MAZE: usize = 13;

pub fn render(app: &App) {
    let play = &app.play;
    let document = app.document();
    let maze = document.maze();
    let game = document.game.as_ref();
    let is = |test: fn(&Game) -> bool| game.is_some_and(test);
    id("undo-move").enable(is(Game::can_undo));
    id("redo-move").enable(is(Game::can_redo));
    id("restart").enable(is(|game| !game.path().is_empty()));
    id("hint").enable(is(|game| !game.has_escaped()));

    let level = document.level().map(|level| format!("Level {} of {}", level + 1, LEVELS.len()));
    id("level-number").show(level.is_some()).text(&level.unwrap_or_default());
    let is_small = maze.rows().max(maze.cols()) <= LARGEST_SMALL_MAZE;
    id("app").flag("data-small-maze", is_small && app.stage.camera.is_fitted());
    id("mute").press(app.stage.settings.is_muted);

    let score = play.score(&app.stage);
    id("move-count").text(&score.map_or(0, |(length, _)| length.moves).to_string());
    id("par").text(&play.par().map_or("–".into(), Length::figure));
    id("cost-score").show(maze.is_weighted());
    id("cost-so-far").text(&score.map_or("0".into(), |(length, _)| length.figure()));
    let coins = maze.count(Tile::Coin);
    id("coin-score").show(coins > 0);
    id("coins-held").text(&format!("{}/{coins}", score.map_or(0, |(_, state)| coins - state.coins_left())));
    id("pad").flag("data-diagonals", maze.move_rules().has_diagonals());
    for button in dom::all("#pad button") {
        let direction = button.value().parse().ok().and_then(Heading::from_letter);
        button.enable(direction.is_some_and(|direction| maze.move_rules().allows(direction)));
    }
    let keys: Vec<Letter> = score.iter().flat_map(|(_, state)| state.keys.letters()).collect();
    id("key-ring").show(Letter::all().any(|letter| maze.count(Tile::Key(letter)) > 0));
    id("keys-held").list("key-template", keys.len(), &mut |index, key| {
        key.set("aria-label", &Tile::Key(keys[index]).name()).tile(&keys[index].key().to_string());
    });

    let rescue = play.rescue(&app.stage);
    let is_boxed_in = is(|game| game.is_boxed_in() && game.can_undo());
    let is_last_move = rescue.zip(game).is_some_and(|(moves, game)| moves + 1 == game.path().len());
    id("offer-undo").show(is_boxed_in);
    id("rewind").show(rescue.is_some() && !(is_boxed_in && is_last_move)).text(&match rescue {
        Some(0) | None => "Rewind to the start".into(),
        Some(moves) => format!("Rewind to move {moves}"),
    });

    id("new-start").show(game.is_some() && maze.start().is_none());
    id("footprints-text").show(document.is_exercise());
    id("footprints-board")
        .text(&game.filter(|_| document.is_exercise()).map(footprints::board).unwrap_or_default());
    id("footprints-option").show(!document.is_exercise());
    id("footprints").tick(document.has_footprints);
    id("warns").tick(app.stage.settings.warns);
}

//! The card that a win puts on the board.

use crate::app::{App, NextGame};
use crate::document::{Mode, Origin};
use crate::play::MOST_STARS;
use crate::play::levels::LEVELS;
use crate::web::dom::{Node, id};

pub fn render(app: &App) {
    let document = app.document();
    let card = app.play.win_card(&app.stage).filter(|_| app.mode() == Mode::Play && app.choosing.is_none());
    id("win").show(card.is_some());
    let Some((card, game)) = card.zip(document.game.as_ref()) else { return };

    let camera = &app.stage.camera;
    let person = camera.origin(0).1 + (game.state().at.row as f64 + 0.5) * camera.cell_size();
    id("win").flag("data-above", person > camera.canvas().1 / 2.0);
    write_stars(id("win-stars").show(card.stars.is_some()), card.stars.unwrap_or(0));
    id("win-words").text(card.words);

    id("ending").show(card.is_ending).text(&format!(
        "You have solved {} of the {} levels, and earned {}. Thank you for playing.",
        app.progress.solved(),
        LEVELS.len(),
        app.progress.spell_stars()
    ));
    id("tomorrow").show(document.origin == Origin::Daily);
    let next = app.next_game().filter(|_| !card.is_shared).map(NextGame::name);
    id("next-game").show(next.is_some()).text(next.unwrap_or_default());
    id("share-win").show(!app.services.is_embedded && !card.is_shared);
    id("try-again").show(!card.is_shared);
    id("replay").show(!card.is_shared);
    id("shared-win").show(card.is_shared);
}

pub fn write_stars(row: &Node, earned: usize) {
    row.set("aria-label", &format!("{earned} of {MOST_STARS} stars"));
    row.list("star-template", MOST_STARS, &mut |place, star| _ = star.flag("data-earned", place < earned));
}

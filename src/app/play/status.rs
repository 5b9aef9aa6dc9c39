//! What a player is told, most pressing first.

use super::state::Play;
use crate::app::stage::Stage;
use crate::app::status::{Status, Tone, capitalised, count};
use crate::document::Document;
use crate::maze::{Cell, Tile};
use crate::play::levels::LEVELS;
use crate::play::{Game, Hint, Mover, Prospect, Refused, Rescue, footprints};

const BOXED_IN: &str = "You are boxed in";

pub fn of(play: &Play, stage: &Stage) -> Status {
    let document = &stage.document;
    let Some(game) = &document.game else {
        return Status::new(Tone::Plain, "Choose a start", "Click the cell where the person should begin.");
    };
    if play.is_replaying() {
        return Status::new(Tone::Plain, "Replaying", "Make any move, or tap the board, to stop.");
    } else if game.has_escaped() {
        return won(play, document, game);
    }
    if play.mover == Mover::Hint && !play.queue.is_empty() {
        return Status::new(Tone::Plain, "The hint is playing", "Make any move to take over.");
    }
    let loss = match play.prospect(stage) {
        _ if game.is_boxed_in() && game.can_undo() => {
            Some(Status::new(Tone::Bad, BOXED_IN, "There are no moves left from here."))
        }
        Some(Prospect::Lost { rescue, by_footprints }) => {
            let mut status = lost(rescue, by_footprints);
            if let Some((number, _)) = play.ruinous_push(stage) {
                status.detail = format!("Move {number} pushed the marked box astray.");
            }
            Some(status)
        }
        _ => None,
    };
    match (refusal(play, document, game), loss) {
        // The exercise's own messages come first, as its text demands.
        (Some(refusal), Some(loss)) if document.is_exercise() => return both(refusal, loss),
        (Some(refusal), Some(loss)) => return both(loss, refusal),
        (Some(status), None) | (None, Some(status)) => return status,
        (None, None) => {}
    }
    match play.asked.hint.result() {
        Some(Ok(Some(hint))) => hinted(hint),
        Some(Ok(None)) => lost(Rescue::Unknown, false),
        Some(Err(gave_up)) => Status::gave_up(gave_up),
        None => goal(document, game),
    }
}

fn both(first: Status, second: Status) -> Status {
    let stop = if second.headline.ends_with('.') { "" } else { "." };
    Status::new(Tone::Bad, first.headline, format!("{}{stop}", second.headline))
}

/// Why the last move or walk was not made.
fn refusal(play: &Play, document: &Document, game: &Game) -> Option<Status> {
    let Some(refused) = play.asked.refused else {
        let hindrance =
            play.asked.walk.value()?.is_none().then(|| hindrance(game, play.asked.destination))?;
        return Some(Status::new(Tone::Warn, "You cannot walk there", hindrance));
    };
    let headline =
        if document.is_exercise() { footprints::message(refused).into() } else { refused.to_string() };
    Some(Status::new(Tone::Warn, headline, ""))
}

fn hinted(Hint { way, is_best }: &Hint) -> Status {
    let claim = match is_best {
        true => format!("The best way from here takes {}.", way.length),
        false => format!("This way takes {}, and may not be the best.", way.length),
    };
    Status::new(
        Tone::Good,
        format!("Hint: go {}", way.moves[0].name()),
        claim + " Ask again to see it played.",
    )
}

fn hindrance(game: &Game, destination: Cell) -> String {
    match game.maze().tile(destination) {
        Tile::Wall => "That is a wall.".into(),
        Tile::Door(letter) if !game.state().keys.has(letter) => Refused::Locked(letter).to_string(),
        _ if game.state().has_box(game.maze(), destination) => {
            "A box is there. To push it, stand beside it first.".into()
        }
        _ if game.footprints().is_some() => {
            "No path gets there without pushing a box or crossing a footprint.".into()
        }
        _ if !game.maze().move_rules().has_all_straight() => {
            format!("No path gets there by moving only {}.", game.maze().move_rules().names())
        }
        _ => "No path gets there with the keys you have and without pushing a box.".into(),
    }
}

fn won(play: &Play, document: &Document, game: &Game) -> Status {
    let moves = game.length();
    let best = if game.maze().is_weighted() { "lowest cost" } else { "fewest" };
    let mut detail = match play.par() {
        Some(par) if game.is_hinted() && document.is_exercise() && par.total() == moves.total() => {
            format!("The hint shows a shortest path: {moves}.")
        }
        Some(par) if par.total() == moves.total() => format!("That is the {best} possible."),
        Some(par) => format!("The {best} possible is {}.", par.figure()),
        None if play.par.is_running() => format!("The {best} possible is still being worked out."),
        None => format!("The {best} possible is not known: the search gave up."),
    };
    if game.is_hinted() && !document.is_exercise() {
        detail += " The hint made some of the moves: restart to win it yourself.";
    } else if play.is_guided_at_par(game) && !document.is_exercise() {
        detail += " A hint or a click showed some of the way: find it all yourself for the third star.";
    } else if document.is_exercise() && !game.is_hinted() {
        detail = format!("You took {moves}. {detail}");
    }
    Status::new(
        Tone::Good,
        if document.is_exercise() { footprints::SUCCESS.into() } else { format!("Escaped in {moves}") },
        detail,
    )
}

fn lost(rescue: Rescue, by_footprints: bool) -> Status {
    let (headline, detail) = match (rescue, by_footprints) {
        (Rescue::Impossible, true) => (
            "No escape with footprints",
            "Every way out of this maze visits some cell twice. Turn footprints off to win it.",
        ),
        (Rescue::Impossible, false) => {
            ("No escape", "This maze cannot be won from its start. Solve mode shows why.")
        }
        (_, true) => {
            ("No escape from here", "Your footprints cut you off, so the game can no longer be won.")
        }
        (_, false) => ("No escape from here", "The game can no longer be won."),
    };
    Status::new(Tone::Bad, headline, detail)
}

fn goal(document: &Document, game: &Game) -> Status {
    let tasks =
        [("cover", game.state().empty_plates(), "plate"), ("collect", game.state().coins_left(), "coin")];
    let tasks = tasks
        .iter()
        .filter(|(_, left, _)| *left > 0)
        .map(|(verb, left, noun)| format!("{verb} {}", count(*left, noun)));
    let headline = match Vec::from_iter(tasks).join(" and ") {
        tasks if game.maze().tile(game.state().at) == Tile::Exit => {
            return Status::new(Tone::Warn, "The exit is still shut", format!("First {tasks}."));
        }
        _ if document.is_exercise() => "Reach the end point".into(),
        tasks if tasks.is_empty() => "Reach the exit".into(),
        tasks if game.maze().count(Tile::Exit) == 0 => capitalised(tasks),
        tasks => capitalised(tasks) + ", then reach the exit",
    };
    let detail = match document.level() {
        _ if document.is_exercise() => {
            "No cell can be entered twice. On a keyboard, 1, 2, 3 and 4 also move up, down, left and right, and 5 is the hint."
        }
        Some(level) => LEVELS[level].lesson(),
        None if game.maze().move_rules().has_diagonals() => {
            "Move with the pad or a swipe, or choose a cell. On a keyboard, use the arrow keys, and 7, 9, 1 and 3 for diagonals."
        }
        None => "Move with the pad, a swipe or the arrow keys, or choose a cell to walk there.",
    };
    Status::new(Tone::Plain, headline, detail)
}

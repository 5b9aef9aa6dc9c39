//! The keyboard. A key that the focused control has a use for is left to it.

use web_sys::{Event, KeyboardEvent};

use super::presenting;
use crate::app::markup::Dialog;
use crate::app::{Action, App, View, make, play, solve};
use crate::document::Mode;
use crate::maze::Heading;
use crate::play::footprints;
use crate::web::runner::Page;
use crate::web::{dialogs, dom};

/// In pixels.
const PAN_STEP: f64 = 80.0;
/// For each heading, what its key of the number pad gives with Num Lock and without.
const NUMBER_PAD: [[&str; 2]; 8] = [
    ["8", "arrowup"],
    ["2", "arrowdown"],
    ["4", "arrowleft"],
    ["6", "arrowright"],
    ["7", "home"],
    ["9", "pageup"],
    ["1", "end"],
    ["3", "pagedown"],
];
const TYPING: &str = "textarea, select, input:not([type=checkbox], [type=range], [type=file])";

pub fn listen(page: &Page) {
    let board = dom::id("board");
    page.on(&board.0, "blur", |page, _: &Event| page.dispatch(Action::View(View::HideCursor)));
    page.on(&dom::document(), "keydown", move |page, event: &KeyboardEvent| {
        let key = key_name(event);
        if let Some(action) = presenting::on_key(event, &key) {
            event.prevent_default();
            return page.dispatch(action);
        }
        let is_allowed = board.has_focus() || page.read(|app| app.stage.settings.keys_anywhere) == Some(true);
        // The button that made the winning move has no more use for Enter.
        let goes_on = key == "enter"
            && dom::closest(event, "#pad, #hint, #redo-move").is_some()
            && page.read(|app| app.document().is_won()) == Some(true);
        if !is_allowed || event.alt_key() || belongs_to_control(event, &key) && !goes_on {
            return;
        }
        if key == "?" {
            return dialogs::open(page, Dialog::Help);
        }
        let Some(action) = page.read(|app| action(app, event, &key)).flatten() else { return };
        event.prevent_default();
        // A button that kept the focus through a game would take the Enter that is meant for the next level.
        let is_for_game = matches!(action, Action::Play(_) | Action::Undo | Action::Redo)
            && page.read(|app| app.mode() == Mode::Play) == Some(true);
        if is_for_game || matches!(action, Action::View(View::Cursor(_))) {
            _ = board.0.focus();
        }
        page.dispatch(action);
    });
}

/// In lower case. A Latin layout gives what it types, wherever its keys lie; any other gives what a US
/// keyboard has in that place.
fn key_name(event: &KeyboardEvent) -> String {
    // Autofill sends key events that have no key.
    let typed = js_sys::Reflect::get(event, &"key".into()).ok().and_then(|key| key.as_string());
    let typed = typed.unwrap_or_default().to_ascii_lowercase();
    // The Latin letters end where Greek begins. An input method reports "Process", and Hebrew has its
    // apostrophe on W.
    let is_other_script = typed.starts_with(|letter| letter >= '\u{370}')
        || typed == "process"
        || (typed == "'" && event.code() == "KeyW");
    if !is_other_script {
        return typed;
    }
    match event.code().as_str() {
        "Comma" => ",",
        "Period" => ".",
        "Minus" => "-",
        "Equal" => "=",
        "Slash" if event.shift_key() => "?",
        place => place.strip_prefix("Key").or(place.strip_prefix("Digit")).unwrap_or(&typed),
    }
    .to_ascii_lowercase()
}

fn belongs_to_control(event: &Event, key: &str) -> bool {
    let within = |selector| dom::closest(event, selector).is_some();
    let is_travel = key.starts_with("arrow") || matches!(key, "home" | "end");
    dom::all("dialog[open]").next().is_some()
        || within(TYPING)
        || (is_travel && within("[type=range], .calls, #listing, #console"))
        || (matches!(key, " " | "enter") && within("button, summary, a, [type=checkbox], [type=file]"))
}

fn action(app: &App, event: &KeyboardEvent, key: &str) -> Option<Action> {
    // A key that is held stops at the start, and does not go on into the attempt before a restart.
    let holds_undo = key == "z" && event.repeat() && !event.shift_key() && app.mode() == Mode::Play;
    if holds_undo && app.document().game.as_ref()?.path().is_empty() {
        return None;
    } else if event.ctrl_key() || event.meta_key() {
        return match key {
            "z" if !event.shift_key() => Some(Action::Undo),
            "z" | "y" => Some(Action::Redo),
            _ => None,
        };
    }
    let has_game = app.mode() == Mode::Play && app.document().game.is_some() && app.choosing.is_none();
    let steering = [["arrowup", "w"], ["arrowdown", "s"], ["arrowleft", "a"], ["arrowright", "d"]];
    let steered =
        Heading::STRAIGHT.into_iter().find(|&direction| steering[direction as usize].contains(&key));
    let numbered = match app.stage.maze().move_rules().has_diagonals() {
        true => Heading::ALL.into_iter().find(|&direction| NUMBER_PAD[direction as usize].contains(&key)),
        false => key.parse().ok().and_then(footprints::direction),
    };
    let numbered = numbered.filter(|_| has_game);
    if let Some(direction) = steered.or(numbered) {
        let (rows, cols) = direction.offset();
        return Some(match steered {
            Some(_) if event.shift_key() => {
                Action::View(View::Pan((-PAN_STEP * cols as f64, -PAN_STEP * rows as f64)))
            }
            _ if has_game => Action::Play(play::Action::Move(direction)),
            _ => Action::View(View::Cursor(direction)),
        });
    }
    Some(match (app.mode(), key) {
        (_, "+" | "=") => Action::View(View::ZOOM_IN),
        (_, "-") => Action::View(View::ZOOM_OUT),
        (_, "0") => Action::View(View::Fit),
        (_, "f") => Action::View(View::ToggleFollow),
        (_, "z") => Action::Undo,
        (_, "y") => Action::Redo,
        (Mode::Make, "escape") if app.make.has_anchor() => Action::Make(make::Action::Cancel),
        (_, "escape") if app.choosing.is_some() => Action::SetChoosing(None),
        (_, "enter" | " ") if app.choosing.is_some() => Action::Choose(app.stage.cursor?),
        (Mode::Solve, "escape") if app.solve.is_picking => Action::Solve(solve::Action::TogglePicking),
        (Mode::Play, "escape") if app.document().is_won() && app.stage.notice.is_none() => {
            Action::Play(play::Action::ToggleCard)
        }
        (_, "escape") => Action::Dismiss,
        (Mode::Play, "enter") if app.play.win_card(&app.stage).is_some_and(|card| card.is_shared) => {
            Action::Play(play::Action::Replay)
        }
        (Mode::Play, "enter") if app.document().is_won() => super::controls::next_game(app)?,
        (_, "enter") | (Mode::Make, " ") => Action::Choose(app.stage.cursor?),
        (Mode::Solve, " ") => Action::Solve(solve::Action::ToggleRun),
        (Mode::Solve, ",") => Action::Solve(solve::Action::StepBack),
        (Mode::Solve, ".") => Action::Solve(solve::Action::StepForward),
        (Mode::Solve, "pageup") if dom::id("board").has_focus() => Action::Solve(solve::Action::StepBack),
        (Mode::Solve, "pagedown") if dom::id("board").has_focus() => {
            Action::Solve(solve::Action::StepForward)
        }
        (Mode::Solve, "home" | "r") => Action::Solve(solve::Action::Seek(0)),
        (Mode::Solve, "end") => Action::Solve(solve::Action::SkipToEnd),
        (Mode::Play, "p") => Action::Play(play::Action::Replay),
        (Mode::Play, "m") => super::controls::toggle_sound(app),
        (Mode::Play, "r") => Action::Play(play::Action::Restart),
        (Mode::Play, "h" | "5") => Action::Play(play::Action::Hint),
        _ => return None,
    })
}

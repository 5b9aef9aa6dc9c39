//! Buttons, sliders, lists and tick boxes. The markup names what each does in a `data-` attribute.

use std::time::Duration;

use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent, MouseEvent};

use super::{forms, presenting};
use crate::app::markup::{Control, named};
use crate::app::status::Tone;
use crate::app::{Action, App, Done, Mazes, Open, RuleChange, View, make, play, program, solve};
use crate::check::Assignment;
use crate::document::{Correction, Id, Mode};
use crate::format::Meaning;
use crate::make::draft::Brush;
use crate::make::puzzle::Day;
use crate::maze::{Heading, Letter, MoveRules, RulesError};
use crate::storage::Settings;
use crate::web::dom::{self, Node};
use crate::web::runner::Page;
use crate::web::view::{PRESETS, assignment};
use crate::web::{dialogs, export, long_text};

/// On the list of a file's mazes, which a key can change without opening it.
const KEY_IS_DOWN: &str = "data-key-is-down";

pub fn listen(page: &Page) {
    let root = dom::id("app").0;
    for name in ["keydown", "keyup", "pointerdown"] {
        page.on(&root, name, move |_, event: &Event| {
            if let Some(list) = dom::closest(event, "[data-action=pick]") {
                let key = event.dyn_ref().map(KeyboardEvent::key).unwrap_or_default();
                let opens = matches!(&*key, "Enter" | " " | "Alt" | "F4")
                    || event.dyn_ref().is_some_and(KeyboardEvent::alt_key);
                list.flag(KEY_IS_DOWN, name == "keydown" && !opens);
            }
        });
    }
    page.on(&root, "click", click);
    for (name, selector) in [
        ("input", "[data-action]:is([type=range], [type=text], #cost)"),
        ("change", "[data-action]:not([type=range], [type=text], #cost)"),
    ] {
        page.on(&root, name, move |page, event: &Event| {
            dom::closest(event, selector).iter().for_each(|control| operate(page, control));
        });
    }
}

fn click(page: &Page, event: &MouseEvent) {
    page.shorten_hold(Duration::ZERO);
    let Some(button) = dom::closest(event, "button:not([aria-disabled=true])") else { return };
    if dom::closest(event, "#win").is_some() {
        leave_win_card();
    }
    if let Some(dialog) = button.get("data-dialog").and_then(|name| named(&name)) {
        return dialogs::open(page, dialog);
    } else if let Some(export) = button.get("data-export").and_then(|name| named(&name)) {
        return export::perform(page, export, button.value());
    }
    // The second half of a double click would answer the next doubt, which has moved up under the pointer.
    if event.detail() > 1 && dom::closest(event, "#doubts").is_some() {
        return;
    }
    operate(page, &button);
    // The next keys are for the game, and a button that has just hidden itself would take the focus with it.
    if button.0.offset_parent().is_none() {
        dom::focus_board();
    }
    if button.get("aria-expanded").as_deref() == Some("true") {
        _ = dom::id("program-output").0.focus();
    }
}

/// The next key is for the game. The second half of a double tap is not, though it lands on the board.
fn leave_win_card() {
    const DOUBLE_TAP_MS: u32 = 350;
    let board = dom::id("board");
    _ = board.flag("data-ignores-taps", true).0.focus();
    Timeout::new(DOUBLE_TAP_MS, move || _ = board.flag("data-ignores-taps", false)).forget();
}

fn operate(page: &Page, control: &Node) {
    let Some(name) = control.get("data-action").and_then(|name| named(&name)) else { return };
    if name == Control::Blank {
        return forms::send(page, forms::blank(page));
    } else if name == Control::Present {
        return presenting::toggle();
    }
    if name == Control::CheckOffer
        && let Some(text) = page.read(|app| app.stage.offer.as_ref().map(|offer| offer.text())).flatten()
    {
        long_text::show(&dom::id("program-output"), &text.into());
    }
    let question = || format!("{} for good?", control.get("aria-label").unwrap_or_default());
    if let Some(action) = page.read(|app| action(app, name, control)).flatten()
        && (name != Control::Delete || dialogs::confirm(&question()))
    {
        let is_choosing = matches!(action, Action::SetChoosing(Some(_)));
        page.dispatch(action);
        // The next arrow key is a move, unless arrow keys are how the user is going through the list.
        if name == Control::Pick
            && control.get(KEY_IS_DOWN).is_none()
            && page.read(|app| app.mode() == Mode::Play) == Some(true)
        {
            dom::focus_board();
        }
        // These controls can lie far below the board and the verdict, where their answer appears.
        if is_choosing
            || matches!(
                name,
                Control::TakeRival
                    | Control::TakeAlternative
                    | Control::ResetReading
                    | Control::CheckOffer
                    | Control::NewFootprints
                    | Control::NewPuzzle
                    | Control::DailyPuzzle
                    | Control::NextGame
                    | Control::Predict
                    | Control::ToCell
            )
        {
            dom::focus_board();
        } else if matches!(
            name,
            Control::Shortest
                | Control::PlayShortest
                | Control::Compare
                | Control::NewStart
                | Control::MyProgram
                | Control::RunProgram
                | Control::TryProgram
        ) {
            dom::show_answer();
        } else if matches!(name, Control::SwapEnds | Control::Dialect | Control::ExitSide) {
            dom::scroll_to_top();
        }
    }
}

fn action(app: &App, name: Control, control: &Node) -> Option<Action> {
    let value = control.value();
    let number = || value.parse::<usize>().ok();
    let settings = app.stage.settings.clone();
    let correct = |correction| Action::Open(Open::Corrected(correction));
    let rules = app.stage.maze().move_rules();
    Some(match name {
        Control::Mode => Action::Mode(named(&value)?),
        Control::Undo => Action::Undo,
        Control::Redo => Action::Redo,
        Control::Stop => Action::Stop,
        Control::Dismiss => Action::Dismiss,

        Control::ZoomIn => Action::View(View::ZOOM_IN),
        Control::ZoomOut => Action::View(View::ZOOM_OUT),
        Control::Fit => Action::View(View::Fit),
        Control::Follow => Action::View(View::ToggleFollow),

        Control::Example => Action::Open(Open::Example(number()?)),
        Control::Level => Action::Open(Open::Level(number()?)),
        Control::OpenStored => Action::Open(Open::Stored(Id(value.parse().ok()?))),
        Control::Delete => Action::Mazes(Mazes::Delete(Id(value.parse().ok()?))),
        Control::ShowMore => Action::Mazes(Mazes::ShowMore),
        Control::NewFootprints => Action::Open(Open::Footprints(forms::random_seed().into())),
        Control::NewPuzzle => Action::Open(Open::Puzzle(named(&value)?, forms::random_seed())),
        Control::DailyPuzzle => Action::Open(Open::Daily(today())),
        Control::NextGame => next_game(app)?,
        Control::Pick => Action::Open(Open::Index(number()?)),
        Control::CheckOffer => Action::CheckOffer,
        Control::OpenOffer => Action::OpenOffer,

        Control::TakeRival => correct(Correction::Rival(value)),
        Control::TakeAlternative => correct(Correction::Alternative(value)),
        Control::Confirm => Action::Confirm(value),
        Control::Dialect => correct(Correction::Dialect(named(&value)?)),
        Control::Meaning => {
            correct(Correction::Meaning(control.get("data-symbol")?, Meaning::from_value(&value)?))
        }
        Control::SwapEnds => correct(Correction::SwapEnds),
        Control::Choose => Action::SetChoosing(named(&value).filter(|&it| app.choosing != Some(it))),
        Control::StopChoosing => Action::SetChoosing(None),
        Control::ExitSide => correct(Correction::ExitSide(named(&value))),
        Control::ResetReading => correct(Correction::Reset),

        Control::Run => Action::Solve(solve::Action::ToggleRun),
        Control::StepBack => Action::Solve(solve::Action::StepBack),
        Control::StepForward => Action::Solve(solve::Action::StepForward),
        Control::Seek => Action::Solve(solve::Action::Seek(number()?)),
        Control::Skip => Action::Solve(solve::Action::SkipToEnd),
        Control::JumpToCall => Action::Solve(solve::Action::JumpToCall(number()?)),
        Control::Speed => Action::Solve(solve::Action::Speed(number()?)),
        Control::ByLine => Action::Solve(solve::Action::ByLine(value == "line")),
        Control::ToDeadEnd => Action::Solve(solve::Action::RunTo(solve::Until::DeadEnd)),
        Control::ToCell => Action::Solve(solve::Action::TogglePicking),
        Control::StepOut => Action::Solve(solve::Action::RunTo(solve::Until::Out)),
        Control::PlayShortest => Action::Solve(solve::Action::TogglePlayShortest),
        Control::Watch => Action::Solve(solve::Action::Watch),
        Control::Predict => Action::Solve(solve::Action::Predict),
        Control::Shortest => Action::Solve(solve::Action::Shortest),
        Control::Compare => Action::Solve(solve::Action::ToggleCompare),
        Control::ToggleCompared => Action::Solve(solve::Action::ToggleCompared(named(&value)?)),
        Control::ShowPath => Action::Solve(solve::Action::ShowPath(number()?)),
        Control::ToggleCheck => Action::Solve(solve::Action::ToggleCheck),

        Control::Assignment => Action::Set(Settings { assignment: assignment::chosen("check"), ..settings }),
        Control::ReadAs => Action::Solve(solve::Action::ReadAs(named(&value)?)),
        Control::OpenSmallest => {
            let file = format!("; maze-escape 1\n{}", app.solve.checked().report()?.smallest_maze()?);
            Action::Open(Open::AsMaze("Run your program on this maze".into(), file.into_bytes().into()))
        }

        Control::MyProgram => Action::Program(program::Action::Show),
        Control::RunProgram => Action::Program(program::Action::Run),
        Control::TryProgram => Action::Program(program::Action::TryTestMazes),
        Control::ExampleProgram => Action::Program(program::Action::Example),
        Control::EarlierProgram => Action::Program(program::Action::Earlier),
        Control::LeaveTestMaze => Action::Program(program::Action::Back),
        Control::ShowFault => Action::Program(program::Action::ShowFault),
        Control::ProgramTask => Action::Set(Settings {
            assignment: Assignment { task: named(&value)?, ..settings.assignment },
            ..settings
        }),
        Control::RowNumber | Control::ColumnNumber => {
            Action::Program(program::Action::Choose { is_row: name == Control::RowNumber, number: value })
        }
        Control::JumpToMoment => Action::Solve(solve::Action::JumpToMoment(number()?)),

        Control::Preset => moves(Ok(PRESETS.get(number()?)?.1)),
        Control::Allow => {
            let letters = rules.letters();
            moves(rules.with_moves(&if letters.contains(&value) {
                letters.replace(&value, "")
            } else {
                letters + &value
            }))
        }
        Control::CutsCorners => moves(Ok(rules.with_corner_cutting(control.is_ticked()))),
        Control::DiagonalCost => moves(rules.with_diagonal_cost(value.parse().unwrap_or(0.0))),
        Control::ThinWalls => Action::Rules(RuleChange::ThinWalls(control.is_ticked())),

        Control::Move => Action::Play(play::Action::Move(Heading::from_letter(value.parse().ok()?)?)),
        Control::NewStart => Action::Play(play::Action::NewStart),
        Control::Restart => Action::Play(play::Action::Restart),
        Control::Rewind => Action::Play(play::Action::Rewind),
        Control::Hint => Action::Play(play::Action::Hint),
        Control::Replay => Action::Play(play::Action::Replay),
        Control::Mute => toggle_sound(app),
        Control::Footprints => Action::Play(play::Action::Footprints(control.is_ticked())),

        Control::Brush if value != "cost" => {
            Action::Make(make::Action::Brush(Brush::of(value.bytes().next()?)))
        }
        Control::Brush | Control::Cost => cost_brush(name == Control::Cost),
        Control::Letter => Action::Make(make::Action::Letter(Letter(value.parse().ok()?))),
        Control::Tool => Action::Make(make::Action::Tool(named(&value)?)),
        Control::Title => Action::Make(make::Action::Title(value)),
        Control::Blank | Control::Generator | Control::Present => Action::Done(Done::Quietly),

        Control::Algorithm => Action::Set(Settings { algorithm: named(&value)?, ..settings }),
        Control::Order => Action::Set(settings.with_order(value.parse().ok()?)),
        Control::Language => Action::Set(Settings { language: named(&value)?, ..settings }),
        Control::ToggleCode => Action::Set(Settings { shows_code: !settings.shows_code, ..settings }),
        Control::CallsAs => Action::Set(Settings { shows_tree: value == "tree", ..settings }),
        Control::Theme => Action::Set(Settings { theme: named(&value)?, ..settings }),
        Control::MarksDeadEnds => Action::Set(Settings { marks_dead_ends: control.is_ticked(), ..settings }),
        Control::Warns => Action::Set(Settings { warns: control.is_ticked(), ..settings }),
        Control::KeysAnywhere => Action::Set(Settings { keys_anywhere: control.is_ticked(), ..settings }),
    })
}

fn moves(rules: Result<MoveRules, RulesError>) -> Action {
    match rules {
        Ok(rules) => Action::Rules(RuleChange::Moves(rules)),
        Err(RulesError::Moves) => Action::Tell(Tone::Bad, "At least one move must stay allowed.".into()),
        Err(_) => {
            Action::Tell(Tone::Bad, "The cost of a diagonal move must be a number from 0.01 to 100.".into())
        }
    }
}

/// The field may be empty for a moment while it `is_typed` in.
fn cost_brush(is_typed: bool) -> Action {
    let field = dom::id("cost");
    match field.value().parse() {
        Ok(cost @ 1..) => Action::Make(make::Action::Brush(Brush::Cost(cost))),
        _ if !is_typed => {
            field.set_value("5");
            cost_brush(true)
        }
        _ if field.value().is_empty() => Action::Dismiss,
        _ => Action::Tell(Tone::Bad, "The cost must be a whole number from 1 to 255.".into()),
    }
}

pub fn next_game(app: &App) -> Option<Action> {
    app.next_game().map(|next| Action::Open(next.open(forms::random_seed())))
}

pub fn toggle_sound(app: &App) -> Action {
    let settings = app.stage.settings.clone();
    Action::Set(Settings { is_muted: !settings.is_muted, ..settings })
}

/// By the player's own calendar.
fn today() -> Day {
    let now = js_sys::Date::new_0();
    Day { year: now.get_full_year(), month: now.get_month() + 1, day: now.get_date() }
}

//! Buttons, sliders, lists and tick boxes. The markup names what each does in a `data-` attribute.

use gloo_timers::callback::Timeout;
use web_sys::{Event, HtmlInputElement, ScrollIntoViewOptions, ScrollLogicalPosition};

use super::on;
use crate::app::opening::Open;
use crate::app::{Action, App, View, make, play, solve};
use crate::format::Meaning;
use crate::maze::{Direction, Letter};
use crate::play::levels::LEVELS;
use crate::storage::Settings;
use crate::web::dom::{self, Node};
use crate::web::names::named;
use crate::web::runner::{dispatch, read};
use crate::web::{dialogs, export, runner, view, worksheet};

pub fn listen() {
    let page = dom::id("app").0;
    on(&page, "click", click);
    on(&page, "input", |event: &Event| dom::closest(event, "[type=range]").iter().for_each(operate));
    on(&page, "change", |event: &Event| {
        dom::closest(event, "[data-action]:not([type=range])").iter().for_each(operate)
    });
    on(&dom::id("share").0, "focusin", |event: &Event| {
        dom::closest(event, "[readonly]").iter().for_each(|field| field.cast::<HtmlInputElement>().select());
    });

    on(&dom::id("share").0, "close", |_: &Event| worksheet::put_away());
    dom::all("details").for_each(|fold| {
        on(&fold.0, "toggle", |_: &Event| {
            view::note_scroll();
            runner::refresh();
        })
    });
    // What the user unfolds comes into view. It is filled in on the toggle, which follows the click.
    on(&page, "click", |event: &Event| {
        if let Some(fold) = dom::closest(event, "summary").and_then(|summary| summary.0.parent_element()) {
            let options = ScrollIntoViewOptions::new();
            options.set_block(ScrollLogicalPosition::Nearest);
            Timeout::new(30, move || fold.scroll_into_view_with_scroll_into_view_options(&options)).forget();
        }
    });
    on(&dom::id("calls-scroller").0, "scroll", |_: &Event| {
        view::note_scroll();
        runner::refresh();
    });

    let calls = dom::id("calls").0;
    for (name, lights) in
        [("pointerover", true), ("focusin", true), ("pointerleave", false), ("focusout", false)]
    {
        on(&calls, name, move |event: &Event| {
            let call: Option<usize> =
                dom::closest(event, "button").filter(|_| lights).and_then(|call| call.value().parse().ok());
            let cell =
                |app: &App| app.solve.timeline()?.calls().get(call?).map(|call| call.cell(app.stage.maze()));
            dispatch(Action::View(View::Point(read(cell).flatten())));
        });
    }
}

fn click(event: &Event) {
    let Some(button) = dom::closest(event, "button:not([aria-disabled=true])") else {
        return if is_on_backdrop(event) {
            dialogs::close()
        };
    };
    if let Some(name) = button.get("data-dialog") {
        dialogs::close();
        dialogs::open(&name);
    } else if let Some(name) = button.get("data-export") {
        export::perform(&name);
    } else if button.get("data-action").as_deref() != Some("forget") || confirms_forgetting(&button.value()) {
        operate(&button);
    }
    if button.get("data-closes").is_some() {
        dialogs::close_unless_failed();
    }
    // The next keys are for the game, and a button that has just hidden itself would take the focus with it.
    if button.0.offset_parent().is_none() && button.get("data-dialog").is_none() {
        _ = dom::id("board").0.focus();
        dom::scroll_to_top();
    }
    if button.get("aria-expanded").as_deref() == Some("true") {
        _ = dom::id("program-output").0.focus();
    }
}

fn is_on_backdrop(event: &Event) -> bool {
    let click: &web_sys::MouseEvent = wasm_bindgen::JsCast::unchecked_ref(event);
    let dialog = dom::closest(event, "dialog").filter(|dialog| event.target().as_ref() == Some(&dialog.0));
    dialog.map(|dialog| dialog.0.get_bounding_client_rect()).is_some_and(|area| {
        let (x, y) = (f64::from(click.client_x()), f64::from(click.client_y()));
        !(area.left()..area.right()).contains(&x) || !(area.top()..area.bottom()).contains(&y)
    })
}

fn confirms_forgetting(name: &str) -> bool {
    dialogs::confirm(&format!("Delete “{name}” for good?"))
}

fn operate(control: &Node) {
    let Some(name) = control.get("data-action") else { return };
    match name.as_str() {
        "blank" => super::forms::blank(),
        "generator" => runner::refresh(),
        _ => read(|app| action(app, &name, control)).flatten().into_iter().for_each(dispatch),
    }
}

fn action(app: &App, name: &str, control: &Node) -> Option<Action> {
    let value = control.value();
    let number = || value.parse::<usize>().ok();
    let settings = app.stage.settings.clone();
    Some(match name {
        "mode" => Action::Mode(named(&value)?),
        "undo" => Action::Undo,
        "redo" => Action::Redo,
        "stop" => Action::Stop,
        "dismiss" => Action::Dismiss,
        "worksheet" => Action::Worksheet,
        "forget" => Action::Forget(value),

        "zoom-in" => Action::View(View::ZOOM_IN),
        "zoom-out" => Action::View(View::ZOOM_OUT),
        "fit" => Action::View(View::Fit),
        "follow" => Action::View(View::ToggleFollow),

        "example" => Action::Open(Open::Example(number()?)),
        "level" => Action::Open(Open::Level(number()?)),
        "open-kept" => Action::Open(Open::Kept(value)),
        "before-link" => Action::Open(Open::BeforeLink),
        "new-footprints" => new_footprints(),
        "next-game" => next_game(app)?,
        "pick" => Action::Open(Open::Index(number()?)),
        "meaning" => Action::Open(Open::Meaning(control.get("data-symbol")?, Meaning::from_name(&value)?)),
        "swap-ends" => Action::Open(Open::SwapEnds),
        "choose-exit" => Action::ChooseExit(!app.is_choosing_exit),

        "run" => Action::Solve(solve::Action::ToggleRun),
        "step-back" => Action::Solve(solve::Action::StepBack),
        "step-forward" => Action::Solve(solve::Action::StepForward),
        "seek" => Action::Solve(solve::Action::Seek(number()?)),
        "skip" => Action::Solve(solve::Action::SkipToEnd),
        "jump-to-call" => Action::Solve(solve::Action::JumpToCall(number()?)),
        "speed" => Action::Solve(solve::Action::Speed(number()?)),
        "shortest" => Action::Solve(solve::Action::Shortest),
        "compare" => Action::Solve(solve::Action::ToggleCompare),
        "toggle-check" => Action::Solve(solve::Action::ToggleCheck),

        "move" => Action::Play(play::Action::Move(Direction::from_letter(value.parse().ok()?)?)),
        "new-start" => Action::Play(play::Action::NewStart),
        "restart" => Action::Play(play::Action::Restart),
        "rewind" => Action::Play(play::Action::Rewind),
        "hint" => Action::Play(play::Action::Hint),
        "footprints" => Action::Play(play::Action::Footprints(control.is_ticked())),

        "brush" => Action::Make(make::Action::Brush(value.bytes().next()?)),
        "letter" => Action::Make(make::Action::Letter(Letter(value.parse().ok()?))),
        "tool" => Action::Make(make::Action::Tool(named(&value)?)),
        "title" => Action::Make(make::Action::Title(value)),

        "algorithm" => Action::Set(Settings { algorithm: named(&value)?, ..settings }),
        "order" => Action::Set(Settings { order: value.parse().ok()?, ..settings }),
        "language" => Action::Set(Settings { language: named(&value)?, ..settings }),
        "theme" => Action::Set(Settings { theme: named(&value)?, ..settings }),
        "marks-dead-ends" => Action::Set(Settings { marks_dead_ends: control.is_ticked(), ..settings }),
        "warns" => Action::Set(Settings { warns: control.is_ticked(), ..settings }),
        "keys-anywhere" => Action::Set(Settings { keys_anywhere: control.is_ticked(), ..settings }),
        _ => return None,
    })
}

pub fn random_seed() -> u32 {
    (js_sys::Math::random() * 1e6) as u32
}

fn new_footprints() -> Action {
    Action::Open(Open::Footprints(random_seed().into()))
}

/// Another game of the exercise, the maze or level after this one, or the first level.
pub fn next_game(app: &App) -> Option<Action> {
    if app.play.is_exercise {
        return Some(new_footprints());
    }
    if let Some(index) = app.next_in_file() {
        return Some(Action::Open(Open::Index(index)));
    }
    let next = app.level().map_or(0, |level| level + 1);
    (next < LEVELS.len()).then_some(Action::Open(Open::Level(next)))
}

//! The call stack, innermost first, or the stack or queue with the next to be taken first. A long one has elements
//! only for the lines in view.

use crate::app::App;
use crate::app::markup::{Control, name};
use crate::maze::{Cell, Heading, Maze};
use crate::teach;
use crate::trace::{Discipline, Entry, Trace};
use crate::web::dom::{Node, id};

/// In pixels, as in the style sheet.
const CALL_HEIGHT: f64 = 28.0;

/// Up to this depth every call is listed.
const MOST_LISTED: usize = 50;
/// For a deeper stack: the calls in view, and some on each side for the keyboard to move to.
const WINDOW: usize = 20;
/// Browsers cap an element's height, so a deeper stack scrolls faster in place of further.
const TALLEST: f64 = 4e6;

thread_local! {
    /// How far the list is scrolled, and how much of it is in view.
    /// Asking the browser in the middle of rendering would make it lay the page out at once.
    static SCROLL: std::cell::Cell<(f64, f64)> = const { std::cell::Cell::new((0.0, 0.0)) };
}

pub fn note_scroll() {
    let list = id("calls-scroller").0;
    SCROLL.set((list.scroll_top().into(), list.client_height().into()));
}

pub fn render(app: &App) {
    let timeline = app.solve.timeline();
    let discipline =
        timeline.map_or(app.stage.settings.algorithm.discipline(), |timeline| timeline.discipline);
    // A wall follower keeps no list, and a student's log does not show a queue.
    let has_list =
        !matches!(discipline, Discipline::Walk(_)) && (discipline.is_path() || !app.solve.shows_log());
    id("calls-fold").show(has_list);
    let (title, unit, is_empty) = match discipline {
        Discipline::Recursion | Discipline::Unmarking => ("Call stack", "deep", "No call is in progress."),
        Discipline::Stack => ("Stack", "high", "The stack is empty."),
        Discipline::Queue => ("Queue", "waiting", "The queue is empty."),
        _ => ("Priority queue", "waiting", "The queue is empty."),
    };
    let open = timeline.map_or(0, |timeline| timeline.tally_now().open);
    id("calls-name").text(title);
    id("calls").set("aria-label", title);
    id("depth").text(&if open > 0 { format!("{open} {unit}") } else { String::new() });
    if !has_list || !id("calls-fold").is_open() {
        return;
    }
    let waiting = timeline.filter(|_| !discipline.is_path()).map(Trace::waiting);
    let depth = if matches!(waiting, Some(None)) { 0 } else { open };
    id("no-calls").show(depth == 0).text(match (timeline, &waiting) {
        (None, _) if discipline.is_path() => "Place the person to see the calls.",
        (None, _) => "Place the person to see it fill.",
        (_, Some(None)) => "It is listed for a search's first 262,144 states only.",
        _ => is_empty,
    });

    let height = (depth as f64 * CALL_HEIGHT).min(TALLEST);
    let (first, count, offset) = if depth <= MOST_LISTED { (0, depth, 0.0) } else { window(depth, height) };
    id("calls-extent").style("height", &format!("{}px", height as i32));
    id("calls").style("translate", &format!("0 {}px", offset as i32));
    id("calls").list("call-template", count, &mut |index, item| {
        let place = first + index;
        item.set("aria-posinset", &(place + 1).to_string()).set("aria-setsize", &depth.to_string());
        match (timeline, waiting.iter().flatten().next().and_then(|waiting| waiting.get(place))) {
            (Some(timeline), Some(entry)) => fill_waiting(&item.child(0), timeline, entry, place),
            (Some(timeline), None) => fill_call(&item.child(0), timeline, depth - 1 - place),
            (None, _) => {}
        }
    });
}

/// The first item to list, how many, and how far down they go.
fn window(depth: usize, height: f64) -> (usize, usize, f64) {
    let (scrolled, in_view) = SCROLL.get();
    let travel = height - in_view;
    let scrolled = scrolled.min(travel);
    let top = scrolled / travel * (depth as f64 - in_view / CALL_HEIGHT);
    let first = (top as usize).saturating_sub(3).min(depth - WINDOW);
    (first, WINDOW, scrolled - (top - first as f64) * CALL_HEIGHT)
}

/// Choosing a line does `control` with `value`.
fn fill(
    button: &Node,
    maze: &Maze,
    cell: Cell,
    (control, value): (Control, usize),
    [number, note]: [&str; 2],
) {
    button.set("data-action", &name(control)).set_value(&value.to_string());
    button.set("data-cell", &maze.index(cell).to_string());
    button.child(0).text(number);
    button.child(1).text(&maze.pair(cell));
    button.child(2).text(note);
}

fn fill_waiting(button: &Node, timeline: &Trace, entry: &Entry, place: usize) {
    let number = if place == 0 { "next".into() } else { (place + 1).to_string() };
    let figure = teach::waiting_figure(timeline, entry);
    fill(
        button,
        timeline.maze(),
        entry.event.cell(timeline.maze()),
        (Control::Seek, entry.made_at()),
        [&number, &figure],
    );
    button.flag("data-waits", true).child(3).show(false);
}

fn fill_call(button: &Node, timeline: &Trace, index: usize) {
    let Some(call) = teach::call(timeline, index) else { return };
    let keys: String = call.keys.letters().map(|letter| letter.key()).collect();
    let keys = if keys.is_empty() { keys } else { format!("keys {keys}") };
    fill(button, timeline.maze(), call.cell, (Control::JumpToCall, index), [&(index + 1).to_string(), &keys]);

    let directions = timeline.directions().as_slice();
    let sign = if timeline.maze().move_rules().has_diagonals() { Heading::arrow } else { Heading::letter };
    let mut spoken = Vec::new();
    let ways = button.flag("data-waits", false).child(3);
    ways.show(true).list("way-template", directions.len(), &mut |place, way| {
        let turn = turn(&call, directions[place]);
        way.text(&sign(directions[place]).to_string()).set("data-turn", turn);
        spoken.push(format!("{} {turn}", directions[place].name()));
    });
    ways.set("aria-label", &spoken.join(", "));
}

fn turn(call: &teach::Call, direction: Heading) -> &'static str {
    match call.trying {
        Some(trying) if trying == direction => "trying",
        _ if call.tried.contains(&direction) => "tried",
        _ => "to try",
    }
}

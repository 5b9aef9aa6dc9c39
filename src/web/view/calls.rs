//! The call stack, innermost first, or the stack or queue with the next to be taken first. A long one has elements
//! only for the lines in view.

use crate::app::App;
use crate::app::markup::{Control, name};
use crate::maze::{Cell, Heading, Maze};
use crate::program::Attempt;
use crate::teach::{self, LineStep};
use crate::trace::{Discipline, Entry, Trace};
use crate::web::dom::{Node, id};

/// Up to this depth every call is listed.
const MOST_LISTED: usize = 50;
/// For a deeper stack: the calls in view, and some on each side for the keyboard to move to.
const WINDOW: usize = 40;
/// Browsers cap an element's height, so a deeper stack scrolls faster in place of further.
const TALLEST: f64 = 4e6;

thread_local! {
    /// How far the list is scrolled, how much of it is in view, and the height of a line.
    /// Asking the browser in the middle of rendering would make it lay the page out at once.
    static SCROLL: std::cell::Cell<[f64; 3]> = const { std::cell::Cell::new([0.0, 0.0, 28.0]) };
}

pub fn note_scroll() {
    let list = id("calls-scroller").0;
    let line = id("calls").0.first_element_child().map(|line| line.get_bounding_client_rect().height());
    let line = line.filter(|&height| height > 0.0).unwrap_or(SCROLL.get()[2]);
    SCROLL.set([list.scroll_top().into(), list.client_height().into(), line]);
}

/// With `is_covered`, only the heading is in view.
pub fn render(app: &App, discipline: Discipline, step: Option<&LineStep>, is_covered: bool) {
    let timeline = app.solve.timeline();
    let (title, unit, is_empty) = match discipline {
        Discipline::Recursion | Discipline::Unmarking => ("Call stack", "deep", "No call is in progress."),
        Discipline::Stack => ("Stack", "high", "The stack is empty."),
        Discipline::Queue => ("Queue", "waiting", "The queue is empty."),
        _ => ("Priority queue", "waiting", "The queue is empty."),
    };
    let attempt = app.solve.attempt().zip(app.solve.moment());
    let open = match (step, attempt) {
        (Some(step), _) => step.height(),
        (_, Some((attempt, moment))) => attempt.height_at(moment),
        _ => timeline.map_or(0, |timeline| timeline.tally_now().open),
    };
    id("calls-name").show(!discipline.is_recursive()).text(title);
    id("calls").set("aria-label", title);
    id("depth").text(&if open > 0 { format!("{open} {unit}") } else { String::new() });
    if is_covered {
        return;
    }
    let waiting = timeline.filter(|_| !discipline.is_path()).map(Trace::waiting);
    let depth = if matches!(waiting, Some(None)) { 0 } else { open };
    id("no-calls").show(depth == 0).text(match (timeline, &waiting) {
        (None, _) if discipline.is_path() => "The calls in progress are listed here.",
        (None, _) => "The cells that wait are listed here.",
        (_, Some(None)) => "It is listed for a search's first 262,144 states only.",
        _ if attempt.is_some_and(|(attempt, _)| attempt.recording.calls.is_empty()) => {
            "This program has no recursion."
        }
        _ => is_empty,
    });

    let height = (depth as f64 * SCROLL.get()[2]).min(TALLEST);
    let (first, count, offset) = if depth <= MOST_LISTED { (0, depth, 0.0) } else { window(depth, height) };
    id("calls-extent")
        .style("height", &if depth <= MOST_LISTED { "auto".into() } else { format!("{}px", height as i32) });
    id("calls").style("translate", &format!("0 {}px", offset as i32));
    let own_calls = Vec::from_iter(
        attempt.iter().flat_map(|&(it, moment)| it.recording.stack(moment).skip(first).take(count)),
    );
    id("calls").list("call-template", count, &mut |index, item| {
        let place = first + index;
        item.set("aria-posinset", &(place + 1).to_string()).set("aria-setsize", &depth.to_string());
        match (timeline, waiting.iter().flatten().next().and_then(|waiting| waiting.get(place))) {
            _ if attempt.is_some() => {
                if let Some(((attempt, moment), &call)) = attempt.zip(own_calls.get(index)) {
                    fill_own_call(&item.child(0), app.stage.maze(), attempt, call, moment);
                }
            }
            (Some(timeline), Some(entry)) => fill_waiting(&item.child(0), timeline, entry, place),
            (Some(timeline), None) => {
                let returns = step.and_then(|step| step.returns).filter(|_| place == 0);
                fill_call(&item.child(0), timeline, depth - 1 - place, step);
                show_return(&item.child(0), returns.map(|value| app.stage.settings.language.truth(value)));
            }
            (None, _) => {}
        }
        let pointed = app.stage.pointed.map(|cell| app.stage.maze().index(cell).to_string());
        item.child(0).flag("data-pointed", pointed.is_some() && item.child(0).get("data-cell") == pointed);
    });
}

/// The first item to list, how many, and how far down they go.
fn window(depth: usize, height: f64) -> (usize, usize, f64) {
    let [scrolled, in_view, line] = SCROLL.get();
    let travel = height - in_view;
    let scrolled = scrolled.min(travel);
    let top = scrolled / travel * (depth as f64 - in_view / line);
    let first = (top as usize).saturating_sub(3).min(depth - WINDOW);
    (first, WINDOW, scrolled - (top - first as f64) * line)
}

/// For `data-cell`. A call can be for a cell outside the maze.
pub fn cell_key(maze: &Maze, cell: Cell) -> String {
    if maze.contains(cell) { maze.index(cell).to_string() } else { String::new() }
}

/// Choosing a line does `control` with `value`.
fn fill(
    button: &Node,
    maze: &Maze,
    cell: Cell,
    (control, value): (Control, usize),
    [number, text, note]: [&str; 3],
) {
    button.set("data-action", &name(control)).set_value(&value.to_string());
    button.set("data-cell", &cell_key(maze, cell));
    button.child(0).text(number);
    button.child(1).text(text);
    button.child(2).text(note);
}

fn fill_waiting(button: &Node, timeline: &Trace, entry: &Entry, place: usize) {
    let number = if place == 0 { "next".into() } else { (place + 1).to_string() };
    let figure = teach::waiting_figure(timeline, entry);
    let (maze, cell) = (timeline.maze(), entry.event.cell(timeline.maze()));
    fill(button, maze, cell, (Control::Seek, entry.made_at()), [&number, &maze.pair(cell), &figure]);
    show_return(button, None);
    button.flag("data-waits", true).child(3).show(false);
}

/// Of a student's program.
fn fill_own_call(button: &Node, maze: &Maze, attempt: &Attempt, index: usize, moment: usize) {
    let call = &attempt.recording.calls[index];
    let cell = attempt.visit_at(call.began).and_then(|visit| visit.cell).unwrap_or(Cell::new(usize::MAX, 0));
    fill(
        button,
        maze,
        cell,
        (Control::JumpToMoment, call.began),
        [&call.depth.to_string(), &attempt.call_text(index), ""],
    );
    button.flag("data-waits", false).child(3).show(false);
    let result = call.result.as_ref().filter(|result| result.moment == moment);
    button.child(4).text(result.map_or("", |result| &result.text)).state("data-value", call.succeeds());
}

/// It takes the place of the directions.
fn show_return(button: &Node, value: Option<&str>) {
    button
        .child(4)
        .text(value.unwrap_or_default())
        .set("data-value", &value.unwrap_or_default().to_lowercase());
    if value.is_some() {
        button.child(3).show(false);
    }
}

fn fill_call(button: &Node, timeline: &Trace, index: usize, step: Option<&LineStep>) {
    let number = (index + 1).to_string();
    if let Some(cell) = step.filter(|step| step.depth == index).and_then(|step| step.callee) {
        let target = (Control::Seek, timeline.position());
        fill(button, timeline.maze(), cell, target, [&number, &teach::call_text(timeline, cell), ""]);
        button.flag("data-waits", false).child(3).show(false);
        return;
    }
    let call = step.map_or_else(|| teach::call(timeline, index), |step| step.call(timeline, index));
    let Some(call) = call else { return };
    let keys: String = call.keys.letters().map(|letter| letter.key()).collect();
    let keys = if keys.is_empty() { keys } else { format!("keys {keys}") };
    let text = teach::call_text(timeline, call.cell);
    fill(button, timeline.maze(), call.cell, (Control::JumpToCall, index), [&number, &text, &keys]);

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

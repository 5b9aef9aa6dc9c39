//! The call stack, innermost first. A deep one has elements only for the calls in view.

use std::cell::Cell;

use crate::app::solve::Solve;
use crate::maze::Direction;
use crate::teach;
use crate::trace::{Discipline, Trace};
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
    static SCROLL: Cell<(f64, f64)> = const { Cell::new((0.0, 0.0)) };
}

pub fn note_scroll() {
    let list = id("calls-scroller").0;
    SCROLL.set((list.scroll_top().into(), list.client_height().into()));
}

pub fn render(solve: &Solve) {
    let timeline = solve.timeline();
    let depth = timeline.map_or(0, |timeline| timeline.calls().len());
    id("depth").text(&if depth > 0 { format!("{depth} deep") } else { String::new() });
    if !id("calls-fold").is_open() {
        return;
    }
    id("no-calls").show(depth == 0).text(match timeline {
        None => "Place the person to see the calls.",
        Some(timeline) if timeline.discipline != Discipline::Recursion => {
            "This search keeps a queue, and makes no calls."
        }
        Some(_) => "No call is in progress.",
    });

    let height = (depth as f64 * CALL_HEIGHT).min(TALLEST);
    let (first, count, offset) = if depth <= MOST_LISTED { (0, depth, 0.0) } else { window(depth, height) };
    id("calls-extent").style("height", &format!("{}px", height as i32));
    id("calls").style("translate", &format!("0 {}px", offset as i32)).list(
        "call-template",
        count,
        &mut |index, item| {
            item.set("aria-posinset", &(first + index + 1).to_string())
                .set("aria-setsize", &depth.to_string());
            timeline
                .into_iter()
                .for_each(|timeline| fill(&item.child(0), timeline, depth - 1 - first - index));
        },
    );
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

fn fill(button: &Node, timeline: &Trace, index: usize) {
    let Some(call) = teach::call(timeline, index) else { return };
    let keys: String = call.keys.letters().map(|letter| letter.key()).collect();
    button.set_value(&index.to_string());
    button.child(0).text(&(index + 1).to_string());
    button.child(1).text(&format!("({}, {})", call.cell.row, call.cell.col));
    button.child(2).text(&if keys.is_empty() { keys } else { format!("keys {keys}") });

    let ways = button.child(3);
    let mut spoken = Vec::new();
    for (place, direction) in (0..).zip(timeline.order.0) {
        let turn = turn(&call, direction);
        ways.child(place).text(&direction.letter().to_string()).set("data-turn", turn);
        spoken.push(format!("{} {turn}", direction.name()));
    }
    ways.set("aria-label", &spoken.join(", "));
}

fn turn(call: &teach::Call, direction: Direction) -> &'static str {
    match call.trying {
        Some(trying) if trying == direction => "trying",
        _ if call.tried.contains(&direction) => "tried",
        _ => "to try",
    }
}

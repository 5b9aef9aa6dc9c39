//! Solve mode's controls, comparison, code and result.

use super::searches::label;
use super::{assignment, check, comparison, lesson, paths, program};
use crate::app::App;
use crate::app::markup::{Control, name};
use crate::app::solve::Solve;
use crate::maze::MoveRules;
use crate::search::{Algorithm, Order};
use crate::teach;
use crate::web::dom::{self, id};

/// A larger result would make the text field slow.
const MOST_SHOWN_CELLS: usize = 200 * 200;

pub fn prepare() {
    assignment::prepare("check");
    assignment::offer_tasks("program");
    id("algorithm")
        .options(&Algorithm::ALL.map(|algorithm| (algorithm.key().into(), label(algorithm).into())));
}

/// The orders that differ under the maze's rules, and the one in use if it is none of them.
fn orders(order: Order, rules: MoveRules) {
    let list = id("order");
    if list.is_outdated(&format!("{order} {}", rules.letters())) {
        let mut choices = Order::choices(rules);
        match choices
            .iter_mut()
            .find(|other| other.within(rules).as_slice() == order.within(rules).as_slice())
        {
            Some(same) => *same = order,
            None => choices.push(order),
        }
        list.options(&Vec::from_iter(
            choices.iter().map(|order| (order.to_string(), order.within(rules).names())),
        ));
    }
    list.set_value(&order.to_string());
}

pub fn render(app: &App) {
    let solve = &app.solve;
    let settings = &app.stage.settings;
    let maze = app.stage.maze();
    transport(solve);
    stops(solve, settings.algorithm);
    views(app);
    // A gap in a thin wall has no numbers of its own.
    let start = app.stage.placed.or(maze.start()).filter(|start| !maze.has_thin_walls() || start.is_room());
    if let Some(start) = start.map(|start| maze.numbers(start)) {
        id("row").suggest(&start.row.to_string());
        id("column").suggest(&start.col.to_string());
    } else {
        id("row").suggest("");
        id("column").suggest("");
    }
    check::render(app);
    id("algorithm").set_value(&name(settings.algorithm));
    id("algorithm-field").show(!solve.is_comparing && !solve.plays_shortest());
    orders(settings.order, maze.move_rules());
    id("marks-dead-ends").tick(settings.marks_dead_ends);
    comparison::render(solve, maze);
    paths::render(app);
    lesson::render(app);
    if app.shows_program() {
        program::render(app);
    }
    if id("result-fold").is_open() {
        result(app);
    }
}

fn transport(solve: &Solve) {
    let position = solve.position();
    let length = solve.len();
    let playback = &solve.playback;
    let (icon, label) = if playback.is_running { ("pause", "Pause") } else { ("run", "Run") };
    id("run").set("data-icon", icon).set("aria-label", label);
    let line = solve.line_number();
    let has_begun = position > 0 || line.is_some_and(|(line, _)| line > 0);
    id("to-start").enable(has_begun);
    id("step-back").enable(has_begun);
    id("step-forward").enable(!solve.is_at_end());

    let mut steps = format!("Step {position} of {length}{}", if solve.is_recorded() { "" } else { "+" });
    steps.extend(line.map(|(line, _)| format!(", part {}", line + 1)));
    id("timeline").set("max", &length.to_string()).set_value(&position.to_string());
    id("step-count").text(if solve.runs.is_empty() { "Timeline" } else { &steps });
    id("speed").set_value(&playback.stop().to_string()).set("aria-valuetext", &playback.name());
    id("speed-value").text(&playback.name());
}

/// Before there is a run, they go by the `algorithm` that is chosen.
fn stops(solve: &Solve, algorithm: Algorithm) {
    let is_search = !solve.is_comparing && !solve.plays_shortest();
    let has_lines = solve.has_lines()
        || (solve.runs.is_empty() && is_search && !solve.is_check_open && algorithm == Algorithm::Backtrack);
    let discipline = solve.timeline().map_or(algorithm.discipline(), |timeline| timeline.discipline);
    id("stride").show(has_lines);
    dom::press_one(Control::ByLine, if solve.is_by_line { "line" } else { "cell" });
    id("stops").show(is_search && solve.quiz.is_none());
    let is_in_call = match solve.attempt().zip(solve.moment()) {
        Some((attempt, moment)) => attempt.recording.stack(moment).next().is_some(),
        None => solve.timeline().is_some_and(|timeline| !timeline.calls().is_empty()),
    };
    id("step-out").show(discipline.is_recursive()).enable(is_in_call && !solve.is_at_end());
    id("to-dead-end").enable(!solve.is_at_end());
    id("to-cell").press(solve.is_picking);
}

fn views(app: &App) {
    let solve = &app.solve;
    id("watch")
        .press(!app.shows_program() && !solve.is_comparing && !solve.is_check_open && solve.quiz.is_none());
    id("predict").press(solve.quiz.is_some());
    let label = if solve.plays_shortest() { "Back to the search" } else { "Step through this path" };
    id("play-shortest").show(solve.plays_shortest() || solve.playable_shortest().is_some()).text(label);
}

fn result(app: &App) {
    let maze = app.stage.maze();
    let way = app.solve.way_out();
    // The text changes only with the picture, and is slow to make.
    if !id("result").is_outdated(&format!("{} {}", app.stage.picture, way.is_some())) {
        return;
    }
    id("result").set_value(&match &way {
        Some((start, moves)) if maze.area() + moves.len() <= MOST_SHOWN_CELLS => {
            teach::result_text(maze, start, moves)
        }
        Some(_) => "The result is too large to show.\nCopy or Save gives all of it.".into(),
        None => "Once a way out is found, the maze\nwith its path appears here.".into(),
    });
    id("copy-result").enable(way.is_some());
    id("save-result").enable(way.is_some());
}

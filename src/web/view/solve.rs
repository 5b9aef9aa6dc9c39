//! Solve mode's controls, comparison, code and result.

use super::searches::label;
use super::{assignment, calls, check, comparison, paths};
use crate::app::App;
use crate::app::markup::{Control, name};
use crate::app::solve::Solve;
use crate::maze::MoveRules;
use crate::search::{Algorithm, Order};
use crate::teach::{self, Language};
use crate::web::dom::{self, id};

/// A larger result would make the text field slow.
const MOST_SHOWN_CELLS: usize = 200 * 200;

pub fn prepare() {
    assignment::prepare("check");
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
    id("algorithm-field").show(!solve.is_comparing);
    orders(settings.order, maze.move_rules());
    id("marks-dead-ends").tick(settings.marks_dead_ends);
    comparison::render(solve, maze);
    paths::render(app);
    calls::render(app);
    if id("code-fold").is_open() {
        code(app);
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
    id("to-start").enable(position > 0);
    id("step-back").enable(position > 0);
    id("step-forward").enable(!solve.is_at_end());

    let steps = format!("Step {position} of {length}{}", if solve.is_recorded() { "" } else { "+" });
    id("timeline").set("max", &length.to_string()).set_value(&position.to_string());
    id("step-count").text(if solve.runs.is_empty() { "Timeline" } else { &steps });
    id("speed").set_value(&playback.stop().to_string()).set("aria-valuetext", &playback.name());
    id("speed-name").text(&format!("Speed: {}", playback.name()));
}

fn code(app: &App) {
    let settings = &app.stage.settings;
    let run = app.solve.runs.first();
    let algorithm = run.map_or(settings.algorithm, |run| run.recorder.algorithm);
    let order = run.map_or(settings.order, |run| run.timeline.order);
    let language = settings.language.for_search(algorithm);
    let listing = teach::listing(language, algorithm, &order.within(app.stage.maze().move_rules()));
    let story = run.map(|run| run.story());
    let lit = story.as_ref().and_then(|story| story.line);
    dom::press_one(Control::Language, &name(language));
    id("language-c").show(Language::C.for_search(algorithm) == Language::C);
    id("listing").list("code-template", listing.len(), &mut |index, line| {
        let (code, own) = &listing[index];
        line.text(code).state("aria-current", lit.is_some() && lit == *own);
    });
    id("story")
        .text(story.as_ref().map_or("Place the person to see this code run.", |story| &story.sentence));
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

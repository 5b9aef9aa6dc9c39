//! Solve mode's controls, comparison, code and result.

use super::calls;
use crate::app::App;
use crate::app::markup::{Control, name};
use crate::app::solve::Solve;
use crate::search::{Order, Outcome};
use crate::teach;
use crate::web::dom::{self, id};
use crate::web::long_text;

/// A larger result would make the text field slow.
const MOST_SHOWN_CELLS: usize = 200 * 200;
/// A longer one is neither stored nor likely in a link, so it was put in the field when it was checked.
const MOST_SHOWN_OUTPUT: usize = 1 << 20;

pub fn prepare() {
    id("order").options(&Vec::from_iter(Order::all().map(|order| (order.to_string(), order.names()))));
}

pub fn render(app: &App) {
    let solve = &app.solve;
    let settings = &app.stage.settings;
    transport(solve);
    if let Some(start) = app.stage.placed.or(app.stage.maze().start()) {
        id("row").suggest(&start.row.to_string());
        id("column").suggest(&start.col.to_string());
    } else {
        id("row").suggest("");
        id("column").suggest("");
    }
    id("toggle-check").state("aria-expanded", solve.is_check_open);
    id("check").show(solve.is_check_open);
    // After a reload or from a link, the text that was checked comes back with its result.
    let output = app.document().lesson.output.as_ref().filter(|output| output.len() <= MOST_SHOWN_OUTPUT);
    let field = id("program-output");
    if field.is_outdated(&output.map(|text| format!("{} {text:p}", app.document().id.0)).unwrap_or_default())
    {
        output.into_iter().for_each(|text| long_text::show(&field, &text.as_str().into()));
    }
    id("algorithm").set_value(&name(settings.algorithm));
    id("order").set_value(&settings.order.to_string());
    id("marks-dead-ends").tick(settings.marks_dead_ends);
    comparison(solve);
    calls::render(solve);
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

fn comparison(solve: &Solve) {
    id("compare").press(solve.is_comparing);
    id("comparison").show(solve.runs.len() > 1);
    id("comparison-lines").list("comparison-template", solve.runs.len(), &mut |index, line| {
        let run = &solve.runs[index];
        let timeline = &solve.runs[index].timeline;
        let length = match timeline.outcome() {
            Some(Outcome::Escaped { moves }) => moves.len().to_string(),
            Some(Outcome::Trapped) => "none".into(),
            Some(Outcome::GaveUp { .. }) => "gave up".into(),
            None => "…".into(),
        };
        let tally = timeline.tally();
        for (column, text) in
            (0..).zip([run.name(), &tally.cells_explored.to_string(), &length, &tally.peak.to_string()])
        {
            line.child(column).text(text);
        }
    });
}

fn code(app: &App) {
    let settings = &app.stage.settings;
    let listing = teach::listing(settings.language, settings.order);
    let timeline = app.solve.timeline();
    let story = timeline.map(teach::story);
    let lit = story.as_ref().and_then(|story| story.line).map(|line| listing.lit(line));
    dom::press_one(Control::Language, &name(settings.language));
    id("listing").list("code-template", listing.lines.len(), &mut |index, line| {
        line.text(&listing.lines[index]).state("aria-current", lit == Some(index));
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
    id("result").set_value(&match way {
        Some((start, moves)) if maze.area() + moves.len() <= MOST_SHOWN_CELLS => {
            teach::result_text(maze, start, moves)
        }
        Some(_) => "The result is too large to show.\nCopy or Save gives all of it.".into(),
        None => "Once a way out is found, the maze\nwith its path appears here.".into(),
    });
    id("copy-result").enable(way.is_some());
    id("save-result").enable(way.is_some());
}

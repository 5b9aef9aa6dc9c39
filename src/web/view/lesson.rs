//! What explains the step: its sentence, the code, and the calls.

use super::{calls, tree};
use crate::app::App;
use crate::app::markup::{Control, name};
use crate::app::status::sentence;
use crate::teach::{self, Language, LineStep, Story};
use crate::trace::Discipline;
use crate::web::dom::{self, id};

/// A longer line wraps.
const COLUMNS: usize = 44;

pub fn render(app: &App) {
    let solve = &app.solve;
    let settings = &app.stage.settings;
    let is_lesson = !solve.is_comparing && !solve.is_check_open && !solve.plays_shortest();
    let is_program = app.shows_program();
    let shows_code = is_program || (is_lesson && settings.shows_code);
    id("app").flag("data-code", shows_code).flag("data-asking", solve.quiz.is_some());
    id("app").flag("data-lines", shows_code && solve.goes_by_line());
    id("lit-line").show(shows_code && solve.goes_by_line());
    id("toggle-code").show(is_lesson).text(if shows_code { "Hide code" } else { "Show code" });
    id("language").show(shows_code);
    id("code").show(shows_code);

    let story = solve.story();
    let invitation = "Each step of the search is explained here";
    // A log has its sentence under its own lines.
    let lacks_run = is_program && story.is_none();
    id("stepping").show(!lacks_run);
    id("story")
        .show(!solve.is_comparing && !solve.is_check_open && !lacks_run)
        .flag("data-waits", story.is_none());
    id("story").text(&sentence(story.as_ref().map_or(invitation, |story| &story.sentence)));
    let step = solve.line_step();
    if shows_code && !is_program {
        code(app, story.as_ref(), step.as_ref());
    }

    let discipline = match solve.timeline() {
        _ if is_program => Discipline::Recursion,
        Some(timeline) => timeline.discipline,
        None => settings.algorithm.discipline(),
    };
    // A wall follower keeps no list. A log does not show its queue, and the queue would give a prediction away.
    let has_list =
        discipline.is_recursive() || !(discipline.is_walk() || solve.shows_log() || solve.quiz.is_some());
    let shows_calls = has_list && (shows_code || solve.shows_log());
    let shows_tree = settings.shows_tree && discipline.is_recursive();
    id("calls-pane").show(shows_calls);
    id("calls-as").show(discipline.is_recursive());
    dom::press_one(Control::CallsAs, if shows_tree { "tree" } else { "stack" });
    id("calls-scroller").show(!shows_tree);
    id("tree-scroller").show(shows_tree);
    if shows_calls {
        calls::render(app, discipline, step.as_ref(), shows_tree);
    }
    if shows_calls && shows_tree {
        tree::render(app, step.as_ref());
    }
}

fn code(app: &App, story: Option<&Story>, step: Option<&LineStep>) {
    let settings = &app.stage.settings;
    let run = app.solve.runs.first();
    let algorithm = run.map_or(settings.algorithm, |run| run.recorder.algorithm);
    let order = run.map_or(settings.order, |run| run.timeline.order);
    let language = settings.language.for_search(algorithm);
    let listing = teach::listing(language, algorithm, &order.within(app.stage.maze().move_rules()));
    let lit = story.and_then(|story| story.line);
    let value = step.and_then(|step| step.value).map_or("", |value| language.truth(value));
    id("language").set_value(&name(language));
    id("language-c").flag("disabled", Language::C.for_search(algorithm) != Language::C);
    let current = listing.iter().find(|(_, own)| lit.is_some() && lit == *own);
    id("lit-line").child(0).text(current.map_or("", |(code, _)| code.trim()));
    id("lit-line").child(1).text(value).set("data-value", &value.to_lowercase());
    let height: usize = listing.iter().map(|(code, _)| code.len().div_ceil(COLUMNS)).sum();
    id("code").style("--lines", &height.to_string()).style("--columns", &COLUMNS.to_string());
    id("listing").list("code-template", listing.len(), &mut |index, line| {
        let (code, own) = &listing[index];
        let is_lit = lit.is_some() && lit == *own;
        line.state("aria-current", is_lit).child(0).text(code);
        line.child(1).text(if is_lit { value } else { "" }).set("data-value", &value.to_lowercase());
    });
}

//! "Check my output": its form, and all that was found beyond the verdict.

use super::assignment;
use crate::app::App;
use crate::app::markup::{Control, name};
use crate::app::status::{Tone, sentence};
use crate::check::{FindingKind, Form, ListKind, PRINT_A_LOG, Report};
use crate::web::dom::{self, id};
use crate::web::long_text;

/// A longer one is neither stored nor likely in a link, so it was put in the field when it was checked.
const MOST_SHOWN_OUTPUT: usize = 1 << 20;

pub fn render(app: &App) {
    let solve = &app.solve;
    id("toggle-check").state("aria-expanded", solve.is_check_open);
    id("check").show(solve.is_check_open);
    // After a reload or from a link, the text that was checked comes back with its result.
    let output = app.document().lesson.output.as_ref().filter(|output| output.len() <= MOST_SHOWN_OUTPUT);
    let field = id("program-output");
    if field.is_outdated(&output.map(|text| format!("{} {text:p}", app.document().id.0)).unwrap_or_default())
    {
        output.into_iter().for_each(|text| long_text::show(&field, &text.as_str().into()));
    }
    if solve.is_check_open {
        assignment::render("check", app.stage.settings.assignment, app.stage.maze().move_rules());
    }
    let report = solve.checked().report();
    let is_a_list = |report: &Report| matches!(report.form, Form::Coordinates | Form::Log);
    id("diagnosis").show(report.is_some_and(|report| is_a_list(report) || !report.findings.is_empty()));
    if let Some(report) = report {
        id("read-as").show(is_a_list(report));
        let kind = if report.form == Form::Log { ListKind::Log } else { ListKind::Path };
        let is_open = report.findings.first().is_some_and(|first| first.kind == FindingKind::Unclear);
        let chosen = solve.checked().assignment.read_as.or((!is_open).then_some(kind));
        dom::press_one(Control::ReadAs, &name(chosen));
        findings(app, report);
        excerpt(app);
    }
}

fn findings(app: &App, report: &Report) {
    let more = report.findings.get(1..).unwrap_or_default();
    id("more-findings").list("line-template", more.len(), &mut |index, item| {
        let tone = if more[index].kind == FindingKind::Unclear { Tone::Warn } else { Tone::Bad };
        item.set("data-tone", tone.name()).text(&more[index].message);
    });
    let advised = report.findings.iter().find(|finding| finding.advice.is_some());
    let advice = advised.and_then(|finding| finding.advice.as_deref()).unwrap_or_default();
    id("advice").text(advice);
    let language = app.stage.settings.language;
    id("print-line").show(advice == PRINT_A_LOG);
    id("print-code").text(language.print_line());
    id("print-language").set_value(&name(language));
    id("smallest").show(report.smallest_maze().is_some());
    id("smallest-maze").text(report.smallest_maze().unwrap_or_default());
}

/// The lines around the playhead's, or else around the one that is blamed.
fn excerpt(app: &App) {
    let check = app.solve.checked();
    let log = app.solve.runs.first().filter(|run| run.is_log());
    let current = log.and_then(|log| log.line());
    let blamed = check.blamed_line();
    let middle = current.filter(|_| !app.solve.is_at_end()).or(blamed).or(current).or(log.map(|_| 1));
    let lines = middle.map(|line| check.lines_around(line)).unwrap_or_default();
    id("excerpt").show(!lines.is_empty());
    id("output-lines").list("output-line-template", lines.len(), &mut |index, item| {
        let (number, text) = lines[index];
        item.state("aria-current", Some(number) == current.or(blamed))
            .flag("data-blamed", Some(number) == blamed);
        item.child(0).text(&number.to_string());
        item.child(1).text(text);
    });
    id("log-story").text(&log.map(|log| sentence(&log.story().sentence)).unwrap_or_default());
}

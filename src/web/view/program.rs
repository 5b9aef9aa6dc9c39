//! "My program": its tools and fields, the editor with its lit line, what was found, and what was printed.

use crate::app::App;
use crate::app::program::Tried;
use crate::app::status::Tone;
use crate::check::{FindingKind, Grade};
use crate::program::{Attempt, Readiness};
use crate::text::{count_line_ends, head, tail, width};
use crate::web::dom::{Node, id};

/// Of the output so far. More would make each step slow.
const MOST_SHOWN_BYTES: usize = 16 << 10;
const MOST_NUMBERED_LINES: usize = 20_000;

pub fn frame(app: &App) {
    let is_shown = app.shows_program();
    id("app").flag("data-program", is_shown);
    id("my-program").press(is_shown);
    id("show-fault").show(is_shown && app.solve.attempt().is_some_and(|it| it.fault_moment().is_some()));
}

pub fn render(app: &App) {
    let own = &app.program;
    let attempt = app.solve.attempt().map(|attempt| &**attempt);
    if id("source").is_outdated(&own.revision.to_string()) {
        id("source").set_value(&own.program().source);
        id("program-input").set_value(&own.program().input);
        id("program-arguments").set_value(&own.program().arguments);
        id("editor").0.scroll_to_with_x_and_y(0.0, 0.0);
    }
    id("program-name").text(own.program().file_name());
    id("program-task").set_value(app.stage.settings.assignment.task.key());
    id("example-program").show(own.program().is_empty());
    id("try-program").show(!own.program().is_empty());
    id("save-trace").flag("disabled", attempt.is_none());
    let earlier =
        own.current.earlier.first().map(|earlier| format!("Back to my edited {}", earlier.file_name()));
    id("earlier-program").show(earlier.is_some()).text(&earlier.unwrap_or_default());
    let left = own.left_maze.as_ref().map(|(_, name)| format!("Back to {name}"));
    id("leave-test-maze").show(left.is_some()).text(&left.unwrap_or_default());
    readiness(app);
    id("foreign").show(own.foreign.is_some());
    id("foreign-line").text(own.foreign.as_ref().map_or("", |(_, language)| language.print_line()));
    findings(attempt.filter(|_| own.foreign.is_none()), own.tried);
    editor(app, attempt);
    bearings(attempt);
    console(app.solve.console());
}

fn readiness(app: &App) {
    let (text, percent) = match app.program.readiness {
        _ if app.is_running_program() => ("", None),
        Readiness::Fetching(percent) => ("Fetching Python", Some(percent)),
        Readiness::Starting => ("Starting Python", None),
        _ => ("", None),
    };
    id("readiness").show(!text.is_empty()).child(0).text(text);
    let bar = id("readiness").child(1);
    match percent {
        Some(percent) => bar.set("value", &percent.to_string()),
        None => bar.flag("value", false),
    };
}

/// The verdict has the first.
fn findings(attempt: Option<&Attempt>, tried: Option<Tried>) {
    let is_pass = attempt.is_some_and(|attempt| attempt.grade() == Grade::Pass);
    let all = Vec::from_iter(attempt.into_iter().flat_map(Attempt::findings));
    let more = all.get(usize::from(!is_pass)..).unwrap_or_default();
    id("program-findings").list("line-template", more.len(), &mut |index, item| {
        let is_mild = is_pass || more[index].kind == FindingKind::Unclear;
        item.set("data-tone", if is_mild { Tone::Warn } else { Tone::Bad }.name()).text(&more[index].message);
    });
    let advice = all.iter().find_map(|finding| finding.advice.as_deref());
    let why = if let Some(Tried::Missed(test)) = tried { test.purpose } else { "" };
    id("program-advice").text([why, advice.unwrap_or_default()].join(" ").trim());
}

fn editor(app: &App, attempt: Option<&Attempt>) {
    let source = &app.program.program().source;
    let editor = id("editor");
    if editor.is_outdated(&format!("{:p} {}", source.as_ptr(), source.len())) {
        let count = count_line_ends(source.as_bytes()) + 1;
        let columns =
            source.lines().map(|line| width(line) + 3 * line.matches('\t').count()).max().unwrap_or(0);
        editor.style("--lines", &count.to_string()).style("--columns", &columns.to_string());
        let numbers = (1..=count.min(MOST_NUMBERED_LINES)).map(|number| format!("{number}\n"));
        id("line-numbers").text(&String::from_iter(numbers));
    }
    let is_as_run = app.program.is_as_run();
    let attempt = attempt.filter(|_| is_as_run);
    let lit =
        attempt.zip(app.solve.moment()).and_then(|(it, moment)| it.line_at(moment, app.solve.goes_by_line()));
    let blamed = attempt.and_then(Attempt::blamed_line);
    for (mark, line) in [("lit-mark", lit), ("blamed-mark", blamed)] {
        id(mark).show(line.is_some()).style("--line", &line.unwrap_or(0).to_string());
    }
    let code = lit.and_then(|line| source.lines().nth(line as usize - 1)).unwrap_or_default();
    id("lit-line").show(attempt.is_some()).child(0).text(head(code.trim(), 200));
    id("lit-line").child(1).text("");
    let followed = if lit.is_some() { "lit-mark" } else { "blamed-mark" };
    if id("source-sheet").is_outdated(&format!("{lit:?} {blamed:?}"))
        && lit.or(blamed).is_some()
        && !id("source").has_focus()
    {
        scroll_to(&editor, &id(followed));
    }
}

/// Within the editor alone, and only if the line is out of view.
fn scroll_to(editor: &Node, mark: &Node) {
    let (top, height, room) = (mark.0.offset_top(), mark.0.offset_height(), editor.0.client_height());
    if !(2 * height..=room - 3 * height).contains(&(top - editor.0.scroll_top())) {
        editor.0.set_scroll_top(top - room / 2);
    }
}

fn bearings(attempt: Option<&Attempt>) {
    let numbers = attempt.map(Attempt::numbers).unwrap_or_default();
    id("bearings").show(numbers.len() > 1);
    let solver = attempt.and_then(|attempt| attempt.solver.as_ref());
    let unchosen = solver.is_none().then(|| (String::new(), "?".into()));
    let options =
        Vec::from_iter(unchosen.into_iter().chain(numbers.iter().map(|&name| (name.into(), name.into()))));
    id("row-number").options(&options).set_value(solver.map_or("", |solver| &solver.row));
    id("column-number").options(&options).set_value(solver.map_or("", |solver| &solver.col));
}

fn console(printed: &str) {
    let console = id("console");
    if console.is_outdated(&format!("{:p} {}", printed.as_ptr(), printed.len())) {
        console.text(&as_on_screen(tail(printed, MOST_SHOWN_BYTES)));
        console.0.set_scroll_top(console.0.scroll_height());
    }
}

/// Without the codes for colours and for clearing the screen.
fn as_on_screen(printed: &str) -> String {
    let mut pieces = printed.split('\x1b');
    let first = pieces.next();
    let after_code =
        |piece| str::split_once(piece, |letter: char| letter.is_ascii_alphabetic()).map(|(_, rest)| rest);
    first.into_iter().chain(pieces.filter_map(after_code)).collect()
}

//! The table of students by mazes.

use crate::app::class::{Class, Filter, Results};
use crate::app::status::{capitalised, count};
use crate::check::Assignment;
use crate::class::{Status, Table};
use crate::maze::Cell;
use crate::web::dom::{self, Node, id};
use crate::web::view::searches::label;

const MOST_LEFT_OUT: usize = 500;
/// With more, a cell has room only for its sign.
const MOST_WORDED_MAZES: usize = 6;

pub fn render(class: &Class, results: &Results) {
    let table = &results.table;
    if id("class-results").is_outdated(&class.revision.to_string()) {
        frame(class, table);
    }
    let had_focus = dom::all("#class-rows :focus").next().is_some();
    let view = format!("{} {:?} {:?}", class.revision, results.filter, results.pages());
    if id("class-rows").is_outdated(&view) {
        page(results);
    }
    if id("class-table").is_outdated(&format!("{view} {:?}", results.chosen)) {
        mark_chosen(results, had_focus);
    }
    super::detail::render(class, results);
}

/// What is the same on every page.
fn frame(class: &Class, table: &Table) {
    let (students, mazes) = (count(table.rows.len(), "student"), count(table.mazes.len(), "maze"));
    id("class-caption").text(&format!("{students}, {mazes}. {}", terms(class)));
    id("class-table").flag("data-crowded", table.mazes.len() > MOST_WORDED_MAZES);
    let totals = table.totals();
    for status in Status::ALL {
        let number = totals.count(status);
        id("class-filters")
            .child(status as u32)
            .text(&format!("{number} {}", status.key()))
            .enable(number > 0);
    }
    let left_out = &table.unmatched;
    id("left-out").show(!left_out.is_empty()).text(&format!("{} left out", count(left_out.len(), "file")));
    id("left-out-lines").list(
        "left-out-template",
        left_out.len().min(MOST_LEFT_OUT + 1),
        &mut |index, line| {
            let more = (format!("And {} more.", left_out.len() - index), String::new());
            let (path, reason) = if index == MOST_LEFT_OUT { &more } else { &left_out[index] };
            line.child(0).text(path);
            line.child(1).text(reason);
        },
    );
    let columns = table.mazes.len();
    id("class-columns").list("column-template", 1 + columns + Status::ALL.len(), &mut |index, head| {
        let (title, note) = match index.checked_sub(1) {
            None => ("Student".into(), String::new()),
            Some(maze) if maze < columns => {
                (table.mazes[maze].clone(), format!("{} pass", table.maze_totals(maze).count(Status::Pass)))
            }
            Some(total) => (capitalised(Status::ALL[total - columns].key().into()), String::new()),
        };
        head.flag("data-total", index > columns).set("title", &title).child(0).text(&title);
        head.child(1).text(&note);
    });
}

/// What the outputs were held to.
fn terms(class: &Class) -> String {
    let Assignment { task, algorithm, order, .. } = class.assignment;
    let mut terms = format!("Task: {}.", task.label().to_lowercase());
    if let Some(algorithm) = algorithm {
        terms += &format!(" A log must be of: {}.", label(algorithm));
    }
    if let Some((order, set)) = order.zip(class.mazes.first()) {
        terms += &format!(" Trying directions: {}.", order.within(set.maze.move_rules()).names());
    }
    terms
}

fn page(results: &Results) {
    let rows = results.rows_in_view();
    id("class-rows")
        .list("student-template", rows.len(), &mut |place, line| student(&line, &results.table, rows[place]));
    let filter = results.filter;
    for status in Status::ALL {
        id("class-filters").child(status as u32).press(filter == Some(Filter::With(status)));
    }
    let shows_files = filter == Some(Filter::LeftOut);
    id("left-out").press(shows_files);
    id("left-out-list").show(shows_files);
    id("class-detail").show(!shows_files);
    id("class-scroller").show(!shows_files).0.set_scroll_top(0);
    let (page, pages) = results.pages();
    let (span, all) = results.span();
    id("class-pages").show(pages > 1);
    id("class-span").text(&format!("Students {} to {} of {all}", span.start + 1, span.end));
    id("previous-students").set_value(&page.saturating_sub(1).to_string()).enable(page > 0);
    id("next-students").set_value(&(page + 1).to_string()).enable(page + 1 < pages);
}

fn student(line: &Node, table: &Table, index: usize) {
    let row = &table.rows[index];
    let totals = row.totals();
    let mazes = row.marks.len();
    // A row holds three kinds of cell, so it is filled a kind at a time. Those that are there are used again.
    if line.is_outdated(&mazes.to_string()) {
        line.list("student-name-template", 0, &mut |_, _| {}).list(
            "student-name-template",
            1,
            &mut |_, _| {},
        );
        line.list("mark-template", 1 + mazes, &mut |_, _| {});
    }
    line.list(
        "total-template",
        1 + mazes + Status::ALL.len(),
        &mut |place, cell| match place.checked_sub(1) {
            None => _ = cell.text(&row.student).set("title", &row.student),
            Some(maze) if maze < mazes => {
                let status = row.marks[maze].status.key();
                let label = format!("{}, {}: {status}", row.student, table.mazes[maze]);
                let button = cell.child(0);
                button.set("data-status", status).set("aria-label", &label).text(status);
                button.set("value", &format!("{index} {maze}"));
            }
            Some(total) => _ = cell.text(&totals.count(Status::ALL[total - mazes]).to_string()),
        },
    );
}

/// The table is one stop for the Tab key, and the arrow keys move within it.
fn mark_chosen(results: &Results, has_focus: bool) {
    dom::all("#class-rows [tabindex='0']")
        .for_each(|old| _ = old.set("tabindex", "-1").flag("aria-current", false));
    let first = results.rows_in_view().first().map(|&row| Cell::new(row, 0));
    let Some(Cell { row, col }) = results.chosen.or(first) else { return };
    for button in dom::all(&format!("#class-rows [value='{row} {col}']")) {
        button.set("tabindex", "0").state("aria-current", results.chosen.is_some());
        if has_focus {
            _ = button.0.focus();
        }
    }
}

//! The chosen cell: why it has its grade, a few lines of its output, and its link.

use crate::app::class::{Class, Results};
use crate::web::dom::{self, id};

/// A longer link is slow to lay out, and few mail programs keep it whole.
const LONGEST_LINK: usize = 20_000;

pub fn render(class: &Class, results: &Results) {
    let chosen = results.chosen_mark();
    id("no-mark").show(chosen.is_none());
    id("mark").show(chosen.is_some());
    let feedback = class.feedback();
    id("feedback").show(feedback.is_some());
    let Some((cell, mark)) = chosen else { return };
    let table = &results.table;
    id("mark-status").set("data-status", mark.status.key()).text(mark.status.key());
    id("mark-title").text(&format!("{} on {}", table.rows[cell.row].student, table.mazes[cell.col]));
    id("mark-message").text(&mark.message);
    let finding = mark.finding.as_ref();
    id("mark-advice").text(finding.and_then(|finding| finding.advice.as_deref()).unwrap_or_default());
    let blamed = finding.and_then(|finding| finding.line);
    let is_program = feedback.is_some_and(|feedback| feedback.link.is_none());
    id("feedback-fields").show(!is_program);
    let of = if is_program && !finding.is_some_and(|it| it.is_in_source) { " of its output" } else { "" };
    let line = blamed.map(|line| format!(", line {line}{of}")).unwrap_or_default();
    id("mark-file")
        .text(&mark.file.map(|file| format!("{}{line}", class.outputs[file].path)).unwrap_or_default());
    let lines = feedback.map_or(&[][..], |feedback| &feedback.excerpt);
    id("mark-lines").show(!lines.is_empty()).list("output-line-template", lines.len(), &mut |index, item| {
        let (number, text) = &lines[index];
        item.flag("data-blamed", Some(*number) == blamed).child(0).text(&number.to_string());
        item.child(1).text(text);
    });

    if id("feedback").is_outdated(&format!("{} {cell} {}", class.revision, feedback.is_some())) {
        let address = class.feedback_address(&dom::address());
        let shown = match &address {
            Some(address) if address.len() <= LONGEST_LINK => address,
            _ => "",
        };
        let note = if address.is_some() { "Long, but ready to copy" } else { "Too long for a link" };
        id("feedback-link").set_value(shown).set("placeholder", note);
        id("copy-feedback").enable(address.is_some());
    }
}

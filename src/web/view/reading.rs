//! What the reader guessed about the open file, and the ways to put it right.

use crate::app::App;
use crate::document::{MOST_LISTED, Source};
use crate::format::{LegendEntry, Meaning};
use crate::web::dom::{Node, id};

pub fn render(app: &App) {
    let document = app.document();
    let doubts = &document.doubts;
    let panel = id("reading");
    panel.show(document.source.is_some() || !doubts.is_empty());
    id("choose-exit").press(app.is_choosing_exit);
    // The rest can be long. It changes only with the reading, or when a choice is refused or stopped.
    let reading = format!("{} {}", document.id.0, document.source.as_ref().is_some_and(Source::is_adjusted));
    if app.commands.is_waiting() {
        panel.is_outdated("");
        return;
    } else if !panel.is_outdated(&format!("{reading} {}", app.stage.notice.is_some())) {
        return;
    }

    id("doubts").list("line-template", doubts.len(), &mut |index, line| _ = line.text(&doubts[index]));
    id("file-is-gone").show(document.source.is_none());
    id("picker").show(document.source.as_ref().is_some_and(|source| source.count > 1));
    let details = id("reading-details");
    details.show(document.source.is_some());
    let Some(source) = &document.source else { return };
    if details.is_outdated(&reading) && !source.is_adjusted() {
        details.flag("open", !doubts.is_empty());
    }
    picker(source);
    id("swap-ends").enable(source.can_swap_ends);
    let legend = &source.legend;
    id("symbols").show(!legend.is_empty());
    id("symbol-lines")
        .list("symbol-template", legend.len(), &mut |index, line| symbol(&line, &legend[index]));
}

fn picker(source: &Source) {
    let option = |(index, title): &(usize, String)| {
        let place = format!("{} of {}", index + 1, source.count);
        let is_titled = !title.is_empty() && title.parse() != Ok(index + 1);
        (index.to_string(), if is_titled { format!("{place}: {title}") } else { place })
    };
    let index = source.file.options.index;
    id("maze-index")
        .options(&Vec::from_iter(source.choices.iter().map(option)))
        .set_value(&index.to_string());
    id("by-number").show(source.count > MOST_LISTED);
    id("number").set("max", &source.count.to_string()).set_value(&(index + 1).to_string());
}

fn symbol(line: &Node, entry: &LegendEntry) {
    let shown = if entry.symbol.trim().is_empty() { "space" } else { &entry.symbol };
    let choices =
        Meaning::choices(&entry.symbol).map(|meaning| (meaning.name().into(), meaning.label(&entry.symbol)));
    line.child(0).text(shown);
    line.child(1).text(&entry.count.to_string());
    let select = line.child(2).child(0);
    select.set("data-symbol", &entry.symbol).set("aria-label", &format!("Meaning of {shown}"));
    select.options(&Vec::from_iter(choices)).set_value(entry.meaning.name());
}

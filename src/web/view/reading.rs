//! What the reader guessed about the open file, and the ways to put it right.

use crate::app::App;
use crate::format::{LegendEntry, Meaning, Reading};
use crate::web::dom::{Node, id};

/// A picker lists this many mazes on each side of the open one.
const PICKER_REACH: usize = 500;

pub fn render(app: &App) {
    let (source, panel) = (&app.source, id("reading"));
    panel.show(source.file.is_some() || !source.doubts.is_empty());
    id("choose-exit").press(app.is_choosing_exit);
    // The rest can be long, and changes only with the maze, or when a choice is refused and must be undone.
    let edition = format!("{} {}", app.stage.edition, app.stage.notice.is_some());
    if panel.get("data-edition").as_ref() == Some(&edition) {
        return;
    }
    panel.set("data-edition", &edition);

    id("doubts")
        .list("line-template", source.doubts.len(), &mut |index, line| _ = line.text(&source.doubts[index]));
    id("file-is-gone").show(source.file.is_none());
    id("picker").show(source.file.as_ref().is_some_and(|file| file.reading.count > 1));
    let details = id("reading-details");
    details.show(source.file.is_some());
    let Some(file) = &source.file else { return };
    let maze = app.stage.edition.to_string();
    if details.get("data-edition").as_ref() != Some(&maze) && !file.is_adjusted() {
        details.set("data-edition", &maze);
        details.flag("open", !source.doubts.is_empty());
    }
    picker(&file.reading, file.options.index);
    id("swap-ends").enable(file.reading.can_swap_ends);
    let legend = &file.reading.legend;
    id("symbols").show(!legend.is_empty());
    id("symbol-lines")
        .list("symbol-template", legend.len(), &mut |index, line| symbol(&line, &legend[index]));
}

fn picker(reading: &Reading, index: usize) {
    let option = |index: usize| {
        let title =
            reading.titles.get(index).filter(|title| !title.is_empty() && title.parse() != Ok(index + 1));
        (
            index.to_string(),
            format!("{} of {}", index + 1, reading.count)
                + &title.map_or(String::new(), |title| format!(": {title}")),
        )
    };
    let listed = index.saturating_sub(PICKER_REACH)..reading.count.min(index + PICKER_REACH);
    id("maze-index").options(&Vec::from_iter(listed.map(option))).set_value(&index.to_string());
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

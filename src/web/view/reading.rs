//! What the reader guessed about the open file, and the ways to put it right.

use super::sentence;
use crate::app::markup::{Control, name};
use crate::app::{App, Choosing, asks_for_exit};
use crate::art;
use crate::document::{Fingerprint, MOST_LISTED, Source};
use crate::format::{Alternative, Dialect, LegendEntry, Meaning};
use crate::web::dom::{self, Node, id};

/// The names of symbols that are too small to tell apart.
const SPECKS: [(&str, &str); 5] =
    [(".", "dot"), ("·", "dot"), (",", "comma"), ("'", "quote"), ("`", "grave")];

pub fn prepare() {
    id("dialect").options(&Dialect::ALL.map(|dialect| (name(dialect), dialect.label().into())));
}

pub fn render(app: &App) {
    let document = app.document();
    let doubts = &document.doubts;
    let source = document.source.as_ref();
    let panel = id("reading");
    panel.show(source.is_some() || !doubts.is_empty());
    dom::press_one(Control::Choose, &name(app.choosing));
    let stop = if app.choosing == Some(Choosing::Exits) { "Done" } else { "Cancel" };
    id("stop-choosing").show(app.choosing.is_some()).text(stop);
    id("swap-ends").enable(app.can_swap_ends());
    // The rest can be long. It changes only with the reading, or when a choice is refused or stopped.
    let reading = (document.id, source.map(|source| &source.file), doubts, app.stage.notice.is_some());
    if app.commands.is_waiting() {
        panel.is_outdated("");
        return;
    } else if !panel.is_outdated(&Fingerprint::of(&reading).0.to_string()) {
        return;
    }

    id("doubts").list("doubt-template", doubts.len(), &mut |index, item| {
        doubt(&item, index, &doubts[index], source);
    });
    let alternatives = source.map_or(&[][..], |source| &source.alternatives);
    id("alternatives").list("alternative-template", alternatives.len(), &mut |index, item| {
        let Alternative { label, detail, .. } = &alternatives[index];
        item.child(0).set_value(label).child(0).text(label);
        item.child(0).child(1).text(detail);
    });
    // A doubt's button may be new.
    dom::press_one(Control::Choose, &name(app.choosing));
    id("file-is-gone").show(source.is_none());
    id("picker").show(source.is_some_and(|source| source.count > 1));
    // It unfolds by itself for a new maze only, so that no correction folds it under the user's hand.
    let maze = source.map(|source| (&source.file.name, source.fingerprint, source.file.options.index));
    let details = id("reading-details");
    if details.show(source.is_some()).is_outdated(&Fingerprint::of(&maze).0.to_string()) {
        details.flag("open", !doubts.is_empty());
    }
    let Some(source) = source else { return };
    picker(source);
    id("dialect-field").show(source.dialect.is_some());
    id("dialect").set_value(&name(source.dialect));
    let legend = &source.legend;
    id("symbols").show(!legend.is_empty());
    id("symbol-lines")
        .list("symbol-template", legend.len(), &mut |index, line| symbol(&line, &legend[index]));
    id("exit-side").set_value(&name(source.file.options.exit_side));
    id("reset-reading").show(source.is_corrected());
}

fn doubt(item: &Node, index: usize, text: &str, source: Option<&Source>) {
    let text_id = format!("doubt-{index}");
    sentence::write(item.child(0).set("id", &text_id), text);
    let needs_exit = asks_for_exit(text) && source.is_some();
    item.child(1).set_value(text).set("aria-describedby", &text_id).show(!needs_exit);
    item.child(2).show(needs_exit);
    let rival = source.and_then(|source| source.rival(text));
    let button = item.child(3);
    button.set_value(text).show(rival.is_some());
    if let Some(rival) = rival {
        let picture = rival.preview.to_maze().as_ref().map(art::thumbnail);
        button.child(0).0.set_inner_html(&picture.unwrap_or_default());
        sentence::write(&button.child(2), &rival.label);
    }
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
        Meaning::choices(&entry.symbol).map(|meaning| (meaning.value(), meaning.label(&entry.symbol)));
    let speck = SPECKS.iter().find(|(speck, _)| *speck == shown);
    line.child(0).child(0).text(shown);
    line.child(0).child(1).text(speck.map_or("", |(_, name)| name));
    line.child(1).text(&entry.count.to_string());
    let select = line.child(2).child(0);
    select.set("data-symbol", &entry.symbol).set("aria-label", &format!("Meaning of {shown}"));
    select.options(&Vec::from_iter(choices)).set_value(&entry.meaning.value());
}

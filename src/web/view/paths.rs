//! The list of all paths.

use crate::app::App;
use crate::maze::Heading;
use crate::rules::Way;
use crate::search::AllPaths;
use crate::web::dom::id;

/// A longer path is named by its first moves.
const MOST_SPELLED: usize = 24;

pub fn render(app: &App) {
    let paths = app.solve.paths().filter(|paths| !paths.counter.found().paths.is_empty());
    id("paths").show(paths.is_some());
    let list = id("path");
    let Some((paths, timeline)) = paths.zip(app.solve.timeline()) else {
        list.is_outdated("");
        return;
    };
    let found = paths.counter.found();
    let listed = found.paths.len();
    if list.is_outdated(&format!("{} {listed}", paths.number)) {
        let options =
            found.paths.iter().enumerate().map(|(index, way)| (index.to_string(), label(index, way)));
        let none = (
            String::new(),
            if listed == AllPaths::MOST_LISTED { "Choose one of the first 1,000" } else { "Choose one" }
                .into(),
        );
        list.options(&Vec::from_iter([none].into_iter().chain(options)));
    }
    // While the search runs, the steps go on from the last path that it found.
    let found_so_far = timeline.tally_now().paths.min(listed);
    let previous = paths.shown.unwrap_or(found_so_far).checked_sub(1);
    let next = Some(paths.shown.map_or(found_so_far, |shown| shown + 1)).filter(|&next| next < listed);
    let value = |path: Option<usize>| path.map(|path| path.to_string()).unwrap_or_default();
    list.set_value(&value(paths.shown.filter(|&shown| shown < listed)));
    for (button, path) in [("previous-path", previous), ("next-path", next)] {
        id(button).set_value(&value(path)).enable(path.is_some());
    }
}

fn label(index: usize, way: &Way) -> String {
    let spelled = Heading::show(&way.moves[..way.moves.len().min(MOST_SPELLED)]);
    format!(
        "{}. {}: {spelled}{}",
        index + 1,
        way.length,
        if way.moves.len() > MOST_SPELLED { "…" } else { "" }
    )
}

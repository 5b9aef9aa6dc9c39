//! The dialogs that offer mazes: the examples with the user's own, and the levels.

use crate::app::App;
use crate::app::library::{EXAMPLES, example};
use crate::art;
use crate::maze::Maze;
use crate::play::levels::LEVELS;
use crate::web::dom::{Node, id};

pub fn render(app: &App) {
    if id("library").is_open() {
        mazes(app);
    }
    if id("levels").is_open() {
        levels(app);
    }
}

/// Returns the card's button. Its picture is drawn the first time only.
fn card(item: &Node, action: &str, index: usize, title: &str, maze: &dyn Fn() -> Maze) -> Node {
    let button = item.child(0);
    if button.get("data-action").is_none() {
        let maze = maze();
        button.set("data-action", action).flag("data-closes", true).set_value(&index.to_string());
        button.child(0).0.set_inner_html(&art::thumbnail(&maze));
        button.child(1).text(title);
        button.child(2).text(&format!("{} × {}", maze.rows(), maze.cols()));
    }
    button
}

fn mazes(app: &App) {
    id("examples").list("card-template", EXAMPLES.len(), &mut |index, item| {
        card(&item, "example", index, EXAMPLES[index].0, &|| example(index).1);
    });
    let before_link = app.library.before_link.as_deref();
    id("before-link")
        .show(before_link.is_some())
        .text(&format!("Back to “{}”, as it was before a link opened", before_link.unwrap_or_default()));
    let names = &app.library.kept;
    id("my-mazes").list("kept-template", names.len(), &mut |index, item| {
        item.child(0).set_value(&names[index]).text(&names[index]);
        item.child(1).set_value(&names[index]).set("aria-label", &format!("Delete {}", names[index]));
    });
    id("keep-name").suggest(app.name());
}

fn levels(app: &App) {
    let (library, chapters) = (&app.library, Vec::from_iter(LEVELS.chunk_by(|a, b| a.chapter == b.chapter)));
    id("levels-solved").text(&format!(
        "{} of {} solved",
        library.bests.iter().flatten().count(),
        LEVELS.len()
    ));
    let mut first = 0;
    id("chapters").list("chapter-template", chapters.len(), &mut |chapter, section| {
        section.child(0).text(chapters[chapter][0].chapter);
        section.child(1).list("card-template", chapters[chapter].len(), &mut |place, item| {
            let (index, level) = (first + place, &chapters[chapter][place]);
            let button =
                card(&item, "level", index, &format!("{}. {}", index + 1, level.title()), &|| level.maze());
            let par = library.par(index).map_or("…".into(), |par| par.to_string());
            let best = library.bests.get(index).copied().flatten();
            button.state("data-solved", best.is_some()).state("aria-current", app.level() == Some(index));
            button
                .child(2)
                .text(&best.map_or(format!("Par {par}"), |best| format!("Solved in {best}, par {par}")));
        });
        first += chapters[chapter].len();
    });
}

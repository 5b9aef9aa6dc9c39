//! The mazes, the outputs and the assignment.

use crate::app::App;
use crate::app::class::{Pile, SetMaze};

use crate::app::status::count;
use crate::art;

use crate::document::Preview;
use crate::maze::{MoveRules, spell_size};

use crate::web::dom::{Node, id};
use crate::web::view::assignment;

const MOST_REMARKS: usize = 20;
/// A maze's picture has about this many pixels each way.
const PICTURE_SIDE: usize = 45;

pub fn prepare() {
    assignment::prepare("class");
}

pub fn render(app: &App) {
    let class = &app.class;
    id("class-grade").enable(class.lack().is_none() && !class.is_grading() && !app.commands.is_waiting());
    if !id("class-setup").is_outdated(&class.revision.to_string()) {
        return;
    }
    id("class-mazes").list("set-maze-template", class.mazes.len(), &mut |index, item| {
        maze(&item, index, &class.mazes[index]);
    });
    id("clear-mazes").show(!class.mazes.is_empty());
    id("maze-count").show(!class.mazes.is_empty()).text(&class.mazes.len().to_string());
    remarks("maze-remarks", class.remarks(Pile::Mazes));
    id("clear-outputs").show(!class.outputs.is_empty());
    id("output-count").show(!class.outputs.is_empty()).text(&count(class.outputs.len(), "file"));
    remarks("output-remarks", class.remarks(Pile::Outputs));
    let rules = class.mazes.first().map_or(MoveRules::FOUR, |set| set.maze.move_rules());
    assignment::render("class", class.assignment, rules);
    let doubted = class.mazes.iter().filter(|maze| maze.doubt().is_some()).count();
    id("class-note").text(&match class.lack() {
        Some(lack) => lack.into(),
        None if doubted > 0 => {
            format!(
                "The page had to guess how to read {}. Grades that depend on it will be unsure.",
                count(doubted, "maze")
            )
        }
        None => "Nothing leaves this browser.".into(),
    });
}

fn maze(item: &Node, index: usize, set: &SetMaze) {
    let maze = &set.maze;
    // A preview has blocks for walls, so a small maze is drawn as it is.
    let is_small = maze.rows().max(maze.cols()) <= PICTURE_SIDE;
    let shown = if is_small { Some(maze.clone()) } else { Preview::of(maze, PICTURE_SIDE).to_maze() };
    if item.is_outdated(&format!("{} {:p}", set.name, *maze.bytes())) {
        item.child(0).0.set_inner_html(&shown.as_ref().map(art::thumbnail).unwrap_or_default());
    }
    item.child(1).text(&set.name).set("title", &set.name);
    let start = if maze.start().is_none() { " · no start" } else { "" };
    item.child(2).text(&(spell_size(maze.rows(), maze.cols(), maze.has_thin_walls()) + start));
    item.child(3).set_value(&index.to_string()).set("aria-label", &format!("Remove {}", set.name));
    let guess = item.child(4);
    guess.show(!set.doubts.is_empty());
    guess.child(0).text(&Vec::from_iter(set.doubts.iter().map(|(text, _)| text.as_str())).join(" "));
    guess.child(1).set_value(&index.to_string()).set("aria-label", &format!("This is right: {}", set.name));
}

fn remarks(list: &str, lines: &[String]) {
    id(list).list("line-template", lines.len().min(MOST_REMARKS + 1), &mut |index, item| {
        match index {
            MOST_REMARKS => item.text(&format!("And {} more.", lines.len() - index)),
            _ => item.text(&lines[index]),
        };
    });
}

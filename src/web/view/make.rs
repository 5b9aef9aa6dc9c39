//! Make mode's tools, fields and review.

use crate::app::App;
use crate::app::markup::{Control, name};
use crate::make::draft::Brush;
use crate::maze::{Letter, Maze, Tile};
use crate::web::dom::{self, id};

pub fn prepare() {
    id("letter")
        .options(&Vec::from_iter(Letter::all().map(|letter| (letter.0.to_string(), letter.door().into()))));
}

pub fn render(app: &App) {
    let make = &app.make;
    let maze = app.stage.maze();
    brushes(make.brush(), maze);
    dom::press_one(Control::Tool, &name(make.tool));
    id("undo-edit").enable(app.document().draft().can_undo());
    id("redo-edit").enable(app.document().draft().can_redo());

    // A title has no spaces at its ends, but one that is being typed may.
    let title = id("title");
    if title.value().trim() != maze.title() && !make.is_editing() {
        title.set_value(maze.title());
    }
    let (rows, cols) = maze.counted_size();
    id("height").suggest(&rows.to_string());
    id("width").suggest(&cols.to_string());
    if id("with-thin-walls").is_outdated(&maze.has_thin_walls().to_string()) {
        id("with-thin-walls").tick(maze.has_thin_walls());
    }
    let is_puzzle = id("generator").value() == "puzzle";
    id("mechanics").show(is_puzzle);
    id("loops-field").show(!is_puzzle);
    id("thin-field").show(!is_puzzle);

    let findings = make.findings(maze);
    id("findings").list("line-template", findings.len(), &mut |index, line| {
        line.set("data-tone", findings[index].0.name()).text(&findings[index].1);
    });
    let resume = id("resume-draft");
    let draft = app.draft_to_resume();
    resume.show(draft.is_some());
    if let Some(draft) = draft {
        resume.set_value(&draft.id.0.to_string()).text(&format!("Back to your draft “{}”", draft.name));
    }
}

/// The key, door and one-way buttons keep the letter or the direction that was last chosen.
fn brushes(brush: Brush, maze: &Maze) {
    let symbol = |tile: Tile| char::from(tile.symbol()).to_string();
    let offer = |button: &str, tile: Tile| _ = id(button).set_value(&symbol(tile)).tile(&symbol(tile));
    let paint = if brush == Brush::Teleport { b'1' } else { brush.symbol(maze).unwrap_or_default() };
    let tile = Tile::under(paint);
    let is_cost = matches!(brush, Brush::Cost(_));
    id("cost").show(is_cost);
    id("letter").show(matches!(tile, Tile::Key(_) | Tile::Door(_)));
    id("way").show(matches!(tile, Tile::OneWay(_)));
    match tile {
        Tile::Key(letter) | Tile::Door(letter) => {
            offer("key-brush", Tile::Key(letter));
            offer("door-brush", Tile::Door(letter));
            id("letter").set_value(&letter.0.to_string());
        }
        Tile::OneWay(_) => {
            offer("one-way-brush", tile);
            id("way").set_value(&symbol(tile));
        }
        _ => {}
    }
    dom::press_one(Control::Brush, &if is_cost { "cost".into() } else { char::from(paint).to_string() });
}

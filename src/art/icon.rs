//! Small pictures for the page: one cell for a legend or a button, a whole maze for a list.

use super::board::draw;
use super::scene::{Scene, Trail, Window};
use super::svg::{svg_head, svg_shapes};
use crate::maze::{Extras, Heading, Maze};
use crate::search::DeadEnd;
use crate::trace::{Mark, Marks};

/// `name` is a symbol of the maze format or one of the words below.
pub fn icon(name: &str) -> String {
    let symbol = if let &[symbol] = name.as_bytes() { symbol } else { b'.' };
    let costs: &[u8] = if name == "cost" { &[5, 1] } else { &[] };
    let maze = Maze::new(2, vec![symbol, b'.']).with_extras(Extras { costs, ..Extras::default() });
    let mut scene = Scene::of(&maze);

    let dead_ends = match name {
        "alley" => [DeadEnd::BlindAlley; 2],
        "no-escape" => [DeadEnd::NoEscape; 2],
        "unknown" => [DeadEnd::Unknown; 2],
        _ => [DeadEnd::None; 2],
    };
    scene.dead_ends = Some(&dead_ends);

    let trail = match name {
        "exploring" => Some((Trail::Exploring, true)),
        "abandoned" => Some((Trail::Exploring, false)),
        "escaped" => Some((Trail::Escaped, true)),
        "queued" => Some((Trail::Frontier, true)),
        "expanded" => Some((Trail::Frontier, false)),
        "shortest" => Some((Trail::Shortest, true)),
        "ghost" => Some((Trail::Ghost, true)),
        "checked" => Some((Trail::Checked, true)),
        "footprint" => Some((Trail::Footprints, true)),
        "reach" => Some((Trail::Reach, true)),
        _ => None,
    };
    let mut marks = Marks::new(&maze);
    if let Some((trail, is_open)) = trail {
        for direction in [Heading::Left, Heading::Right] {
            marks.flip(0, Mark::new(direction, is_open, !is_open));
        }
        scene.trails.push((trail, &marks));
    }

    themed(&scene, &Window { rows: 0..1, cols: 0..1 })
}

/// Of a large maze it shows the top left corner, since the whole would be slow to draw and a blur to see.
pub fn thumbnail(maze: &Maze) -> String {
    const SIDE: usize = 101;
    themed(&Scene::of(maze), &Window { rows: 0..maze.rows().min(SIDE), cols: 0..maze.cols().min(SIDE) })
}

/// Colours are left to CSS variables.
fn themed(scene: &Scene, window: &Window) -> String {
    let drawing = draw(
        scene,
        window,
        if window.area() == 1 {
            40.0
        } else if window.area() <= 1000 {
            12.0
        } else {
            2.0
        },
    );
    svg_head(window, "") + &svg_shapes(&drawing, &|ink| format!("var({})", ink.variable())) + "</svg>"
}

//! What keeps a half-made maze from being whole.

use crate::maze::{Letter, Maze, Tile};

/// A sentence for each thing that the maze still needs.
pub fn missing(maze: &Maze) -> Vec<String> {
    let mut missing = Vec::new();
    if maze.start().is_none() {
        missing.push("There is no start.".into());
    }
    if !maze.has_goal() {
        missing.push("There is no exit.".into());
    }
    for teleport in (0..10).map(Tile::Teleport).filter(|&teleport| maze.count(teleport) == 1) {
        let waiting = maze.first_two(teleport.symbol());
        missing.extend(
            waiting.map(|cell| format!("The {} at {} has no twin.", teleport.name(), maze.place(cell))),
        );
    }
    for letter in Letter::all().filter(|&it| maze.count(Tile::Door(it)) > 0 && maze.count(Tile::Key(it)) == 0)
    {
        missing.push(format!("Door {} has no key {}.", letter.door(), letter.key()));
    }
    match maze.plate_count().saturating_sub(maze.box_count()) {
        0 => {}
        1 => missing.push("There are more plates than boxes: 1 box is missing.".into()),
        boxes => missing.push(format!("There are more plates than boxes: {boxes} boxes are missing.")),
    }
    missing
}

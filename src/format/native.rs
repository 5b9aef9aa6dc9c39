//! The project's own maze format.

use super::{ReadError, grid};
use crate::maze::Maze;

const HEADER: &str = "; maze-escape ";
const TITLE: &str = "; title:";

pub fn has_header(text: &str) -> bool {
    text.starts_with(HEADER)
}

pub fn read(text: &str, draft: bool) -> Result<Maze, ReadError> {
    let version = text[HEADER.len()..].lines().next().unwrap_or_default().trim();
    if version != "1" {
        let cause = format!("this is version {version} of the maze format; only version 1 can be read.");
        return Err(ReadError::at(1, HEADER.len() + 1, cause));
    }
    let title = text.lines().find_map(|line| line.strip_prefix(TITLE)).unwrap_or_default();
    Ok(grid::read(text, draft)?.with_title(title))
}

pub fn write(maze: &Maze) -> String {
    let mut text = format!("{HEADER}1\n");
    if !maze.title().is_empty() {
        text += &format!("{TITLE} {}\n", maze.title());
    }
    for row in maze.symbols().chunks(maze.cols()) {
        text += &String::from_utf8_lossy(row);
        text.push('\n');
    }
    text
}

//! A way out as text to copy or save.

use crate::maze::{Cell, Heading, Maze, Tile, symbol};
use crate::rules::State;

const LINE_WIDTH: usize = 80;

/// The maze with `S` at the start and the path drawn on its floor, a blank line, and the path as coordinates.
///
/// The path is `*`, or `@` in a maze with boxes or plates, where `*` is a box on a plate. A move through a
/// teleport lists both of its ends. Among thin walls the list has the rooms alone.
pub fn result_text(maze: &Maze, start: &State, moves: &[Heading]) -> String {
    let mark = if maze.box_count() + maze.plate_count() == 0 { b'*' } else { b'@' };
    let width = maze.cols() + 1;
    let place = |cell: Cell| cell.row * width + cell.col;
    let mut text = Vec::with_capacity(maze.rows() * width);
    for row in maze.symbols().chunks(maze.cols()) {
        text.extend_from_slice(row);
        text.push(b'\n');
    }
    if let Some(own_start) = maze.start() {
        text[place(own_start)] = maze.tile(own_start).symbol();
    }
    text[place(start.at)] = symbol::START;

    text.push(b'\n');
    let mut line_start = text.len();
    write_cell(&mut text, maze.numbers(start.at));
    let mut last = maze.numbers(start.at);
    for step in maze.rules().replay(&mut start.clone(), moves) {
        if text[place(step.entered)] == Tile::Floor.symbol() {
            text[place(step.entered)] = mark;
        }
        for cell in [step.entered].into_iter().chain(maze.twin(step.entered)) {
            let is_passed = maze.has_thin_walls() && (!cell.is_room() || maze.numbers(cell) == last);
            if is_passed {
                continue;
            }
            last = maze.numbers(cell);
            text.extend_from_slice(b" -> ");
            let gap = text.len() - 1;
            write_cell(&mut text, last);
            if text.len() - line_start + " ->".len() > LINE_WIDTH {
                text[gap] = b'\n';
                line_start = gap + 1;
            }
        }
    }
    text.push(b'\n');
    String::from_utf8(text).unwrap_or_default()
}

/// By `itoa`, because a path can have millions of cells.
fn write_cell(text: &mut Vec<u8>, cell: Cell) {
    let mut row = itoa::Buffer::new();
    let mut col = itoa::Buffer::new();
    for part in ["(", row.format(cell.row), ", ", col.format(cell.col), ")"] {
        text.extend_from_slice(part.as_bytes());
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;
    use crate::maze::Heading::Right;
    use crate::testing::maze;

    fn going_right(rows: &str, col: usize, moves: usize) -> String {
        let maze = maze(rows);
        result_text(&maze, &State::placed(&maze, Some(Cell::new(0, col))).unwrap(), &vec![Right; moves])
    }

    #[test]
    fn the_path_is_drawn_and_listed() {
        assert_eq!(
            going_right("S..1#1E", 1, 3),
            ".S*1#1E\n\n(0, 1) -> (0, 2) -> (0, 3) -> (0, 5) -> (0, 6)\n"
        );
        assert_eq!(going_right("S.$_*", 0, 2), "S@$_*\n\n(0, 0) -> (0, 1) -> (0, 2)\n");
    }

    #[test]
    fn long_lists_are_wrapped() {
        let text = going_right(&".".repeat(40), 0, 39);
        assert_eq!(text.lines().count(), 8);
        assert!(text.lines().all(|line| line.len() <= LINE_WIDTH));
    }
}

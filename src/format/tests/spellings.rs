//! A maze in the spellings of other people's files.

use crate::maze::Maze;

/// The rows, with `cells` standing for wall, floor, start and exit.
pub fn spelled(maze: &Maze, cells: [&str; 4], separator: &str) -> Vec<String> {
    let spell = |symbol: &u8| cells[b"#.SE".iter().position(|known| known == symbol).unwrap()];
    maze.symbols()
        .chunks(maze.cols())
        .map(|row| row.iter().map(spell).collect::<Vec<_>>().join(separator))
        .collect()
}

pub fn drawn(maze: &Maze, post: &str, across: &str) -> String {
    let piece =
        |(index, &symbol): (usize, &u8)| match (index / maze.cols() % 2, index % maze.cols() % 2, symbol) {
            (0, 0, _) => post.to_string(),
            (0, _, b'#') => across.into(),
            (_, 0, b'#') => "|".into(),
            (_, 0, _) => " ".into(),
            _ => " ".repeat(across.len()),
        };
    let pieces: Vec<String> = maze.symbols().iter().enumerate().map(piece).collect();
    pieces.chunks(maze.cols()).map(|row| row.concat().trim_end().to_string() + "\n").collect()
}

pub fn underscored(maze: &Maze, joint: char) -> String {
    let is_wall = |row: usize, col: usize| maze.symbols()[row * maze.cols() + col] == b'#';
    let line = |row: usize| {
        let character = |col: usize| match col % 2 {
            0 if is_wall(row, col) => '|',
            0 if col > 0
                && col + 1 < maze.cols()
                && is_wall(row + 1, col - 1)
                && is_wall(row + 1, col + 1) =>
            {
                joint
            }
            1 if is_wall(row + 1, col) => '_',
            _ => ' ',
        };
        (0..maze.cols()).map(character).chain(['\n']).collect::<String>()
    };
    format!(" {}\n{}", "_".repeat(maze.cols() - 2), String::from_iter((1..maze.rows()).step_by(2).map(line)))
}

pub fn hex(maze: &Maze, [north, east, south, west]: [u8; 4]) -> String {
    let bit =
        |row: usize, col: usize, bit| if maze.symbols()[row * maze.cols() + col] == b'#' { bit } else { 0 };
    let room = |r, c| bit(r - 1, c, north) | bit(r, c + 1, east) | bit(r + 1, c, south) | bit(r, c - 1, west);
    let line =
        |r| (1..maze.cols()).step_by(2).map(|c| format!("{:X}", room(r, c))).collect::<String>() + "\n";
    (1..maze.rows()).step_by(2).map(line).collect()
}

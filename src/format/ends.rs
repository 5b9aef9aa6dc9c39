//! The start and the exits of a file that does not mark them.

use crate::maze::{Cell, Maze, Tile, symbol};

pub fn complete(maze: Maze, doubts: &mut Vec<String>) -> Maze {
    let mut gaps = gaps(&maze);
    gaps.sort_by_key(|gap| gap.iter().map(|cell| (cell.col, cell.row)).min());
    let (start, exits) = match (maze.start(), maze.count(Tile::Exit), &gaps[..]) {
        _ if maze.plate_count() > 0 => return maze,
        (Some(_), 0, [_, ..]) => (None, gaps.concat()),
        (None, 1.., [gap]) => (Some(gap[0]), Vec::new()),
        (None, 0, [entrance, exit]) => (Some(entrance[0]), exit.clone()),
        (_, 0, _) => {
            doubts.push("The file marks no exit.".into());
            return maze;
        }
        _ => return maze,
    };
    maze.edited(|symbols| {
        start.into_iter().for_each(|cell| symbols[maze.index(cell)] = symbol::START);
        exits.into_iter().for_each(|cell| symbols[maze.index(cell)] = Tile::Exit.symbol());
    })
}

/// The runs of bare floor in the border.
fn gaps(maze: &Maze) -> Vec<Vec<Cell>> {
    let (bottom, right) = (maze.rows() - 1, maze.cols() - 1);
    let border: Vec<Cell> = (0..right)
        .map(|col| Cell::new(0, col))
        .chain((0..bottom).map(|row| Cell::new(row, right)))
        .chain((1..=right).rev().map(|col| Cell::new(bottom, col)))
        .chain((1..=bottom).rev().map(|row| Cell::new(row, 0)))
        .collect();
    let runs = border.split(|&cell| maze.symbol(cell) != Tile::Floor.symbol());
    runs.filter(|run| !run.is_empty()).map(<[_]>::to_vec).collect()
}

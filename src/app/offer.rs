//! A program's output that was given where a maze was expected, and is offered to the checker instead.

use crate::check::printout_with_path;
use crate::document::{Bytes, FileMaze, Fingerprint, PASTED};
use crate::job::Meter;
use crate::maze::{Maze, Tile};
use crate::text::decode;

/// A longer file is searched for a printout only if it has the maze's walls, so that large mazes open no slower.
const MOST_SEARCHED_BYTES: usize = 256 << 10;
/// A maze with fewer walls can turn up inside another by chance.
const FEWEST_TELLING_WALLS: usize = 20;

pub struct Offer {
    pub name: String,
    pub bytes: Bytes,
    /// Whether the reader makes a maze of it as well.
    pub is_maze_too: bool,
}

impl Offer {
    pub fn text(&self) -> String {
        decode(&self.bytes).into_owned()
    }

    pub(super) fn sentence(&self) -> String {
        let name = if self.name == PASTED { "That text" } else { &self.name };
        if self.is_maze_too {
            format!("{name} looks like a program's output: this maze, with a path.")
        } else {
            format!("{name} looks like a program's output, not a maze.")
        }
    }
}

/// Whether `bytes` show `maze` with a path. `own` is the maze's own file, and `reading` what the reader made of them.
pub(super) async fn is_printout_of(
    maze: &Maze,
    own: Option<Fingerprint>,
    bytes: &[u8],
    reading: Option<&FileMaze>,
    meter: &Meter,
) -> bool {
    // No student's program prints a picture or the maze format, which are all that have no dialect.
    let is_plainly_a_maze =
        |read: &FileMaze| read.source.dialect.is_none() || Some(read.source.fingerprint) == own;
    if reading.is_some_and(is_plainly_a_maze) {
        return false;
    }
    let read = reading.map(|read| &read.maze);
    let alike = read.filter(|read| (read.rows(), read.cols()) == (maze.rows(), maze.cols()));
    if bytes.len() > MOST_SEARCHED_BYTES && !alike.is_some_and(|read| has_same_walls(read, maze)) {
        return false;
    }
    // The marks and the lines around a printout can mislead the reader about its size, or stop it.
    printout_with_path(maze, decode(bytes).into_owned(), meter).await.is_some_and(|misfits| {
        alike.is_some() || (misfits == 0 && maze.count(Tile::Wall) >= FEWEST_TELLING_WALLS)
    })
}

fn has_same_walls(one: &Maze, other: &Maze) -> bool {
    let is_wall = |&symbol: &u8| symbol == Tile::Wall.symbol();
    one.symbols().iter().map(is_wall).eq(other.symbols().iter().map(is_wall))
}

//! A program's output that was given where a maze was expected, and is offered to the checker instead; or a
//! table of figures, which is offered as costs; or a program, to be run.

use crate::check::printout_with_path;
use crate::document::{Bytes, Document, Fingerprint};
use crate::job::{BATCH, Meter};
use crate::maze::{Maze, Tile};
use crate::text::decode;

/// A longer file is searched for a printout only if it has the maze's walls, so that large mazes open no slower.
const MOST_SEARCHED_BYTES: usize = 256 << 10;
/// A maze with fewer walls can turn up inside another by chance.
const FEWEST_TELLING_WALLS: usize = 20;

pub struct Offer {
    pub name: String,
    pub bytes: Bytes,
    pub kind: OfferKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OfferKind {
    Output,
    /// The reader makes a maze of it as well.
    OutputOrMaze,
    Costs,
    /// It is under "My program" already.
    Program,
}

impl Offer {
    pub fn text(&self) -> String {
        decode(&self.bytes).into_owned()
    }
}

/// A maze that an output could belong to.
pub(super) struct Subject {
    maze: Maze,
    /// Of its own file.
    fingerprint: Option<Fingerprint>,
}

impl Subject {
    pub fn of(document: &Document) -> Self {
        let fingerprint = document.source.as_ref().map(|source| source.fingerprint);
        Self { maze: document.maze().clone(), fingerprint }
    }

    /// Whether `bytes` show this maze with a path, which the reader cannot tell, as it does not know the maze.
    /// `reading` is what it made of them.
    pub async fn is_printed_in(&self, bytes: &[u8], reading: Option<&Document>, meter: &Meter) -> bool {
        // No student's program prints a picture or the maze format, which are all that have no dialect.
        let source = reading.and_then(|read| read.source.as_ref());
        if source
            .is_some_and(|source| source.dialect.is_none() || Some(source.fingerprint) == self.fingerprint)
        {
            return false;
        }
        let maze = &self.maze;
        // Other numbers in a grid of costs are other costs, and no marks.
        if maze.has_costs()
            && bytes.iter().all(|byte| byte.is_ascii_digit() || b" \t\r\n,;-[]".contains(byte))
        {
            return false;
        }
        let alike = reading
            .map(Document::maze)
            .filter(|read| (read.rows(), read.cols()) == (maze.rows(), maze.cols()));
        if bytes.len() > MOST_SEARCHED_BYTES {
            let Some(read) = alike else { return false };
            if !has_same_walls(read, maze, meter).await {
                return false;
            }
        }
        // The marks and the lines around a printout can mislead the reader about its size, or stop it.
        printout_with_path(maze, decode(bytes).into_owned(), meter).await.is_some_and(|misfits| {
            alike.is_some() || (misfits == 0 && maze.count(Tile::Wall) >= FEWEST_TELLING_WALLS)
        })
    }
}

pub(super) async fn has_same_walls(one: &Maze, other: &Maze, meter: &Meter) -> bool {
    let is_wall = |&symbol: &u8| symbol == Tile::Wall.symbol();
    for (one, other) in one.symbols().chunks(BATCH).zip(other.symbols().chunks(BATCH)) {
        if one.iter().map(is_wall).ne(other.iter().map(is_wall)) {
            return false;
        }
        meter.spend(BATCH / 4).await;
    }
    true
}

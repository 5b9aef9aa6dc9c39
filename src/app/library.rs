//! The Mazes dialog: the bundled examples, and how many of the user's mazes it shows.

use crate::document::{Document, Origin};
use crate::maze::Maze;
use crate::search::{Algorithm, Order};

pub struct Example {
    pub name: &'static str,
    text: &'static str,
    /// The search that it is there to show.
    pub algorithm: Option<Algorithm>,
}

macro_rules! examples {
    ($($name:literal: $file:literal $(by $algorithm:ident)?,)+) => {
        &[$(Example {
            name: $name,
            text: include_str!(concat!("../../www/examples/", $file)),
            algorithm: [$(Some(Algorithm::$algorithm),)? None][0],
        },)+]
    };
}

pub static EXAMPLES: &[Example] = examples! {
    "Classic": "classic.txt",
    "Sealed room": "sealed-room.txt",
    "Large": "large.txt",
    "C array": "array.c",
    "Tiny": "tiny.txt" by Backtrack,
    "Side streets": "side-streets.txt" by Backtrack,
    "Courtyard": "courtyard.txt" by Stack,
    "Ripples": "ripples.txt" by Bfs,
    "The marsh": "marsh.txt" by Dijkstra,
    "Open country": "open-country.txt" by AStar,
    "The bay": "bay.txt" by Greedy,
    "Hedges": "hedges.txt" by LeftHand,
    "The island": "island.txt" by RightHand,
    "City blocks": "city-blocks.txt" by AllPaths,
    "Loose change": "loose-change.txt" by AStar,
};

/// How many more of the user's mazes a list shows at a time.
const PAGE: usize = 40;
const FIRST_RECENT: usize = 12;

pub fn example(index: usize) -> Document {
    let Example { name, text, algorithm } = EXAMPLES[index];
    let maze = Maze::parse(text).expect("the examples are mazes").with_title(name);
    let mut document = Document::new(maze, Origin::Example, "");
    if let Some(algorithm) = algorithm {
        document.lesson.start = document.maze().start();
        document.lesson.method = Some((algorithm, Order::default()));
    }
    document
}

#[derive(Default)]
pub struct Library {
    /// How many more of the user's mazes they have asked to see.
    more_shown: usize,
}

impl Library {
    pub(super) fn show_more(&mut self) {
        self.more_shown += PAGE;
    }

    pub fn recent_shown(&self) -> usize {
        FIRST_RECENT + self.more_shown
    }

    pub fn saved_shown(&self) -> usize {
        2 * PAGE + self.more_shown
    }
}

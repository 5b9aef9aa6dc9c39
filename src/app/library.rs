//! The mazes on offer: the examples, the levels with their pars, and the user's own.

use std::time::Duration;

use super::App;
use super::task::Task;
use crate::job::Budget;
use crate::maze::Maze;
use crate::play::levels::LEVELS;
use crate::rules::State;
use crate::search::{Found, Planner};
use crate::storage::Slot;

/// A name and a file for each.
pub const EXAMPLES: [(&str, &str); 4] = [
    ("Classic", include_str!("../../www/examples/classic.txt")),
    ("Sealed room", include_str!("../../www/examples/sealed-room.txt")),
    ("Large", include_str!("../../www/examples/large.txt")),
    ("C array", include_str!("../../www/examples/array.c")),
];

pub fn example(index: usize) -> (&'static str, Maze) {
    let (name, text) = EXAMPLES[index];
    (name, Maze::parse(text).expect("the examples are mazes").with_title(name))
}

#[derive(Default)]
pub struct Library {
    /// The names in "My mazes".
    pub kept: Vec<String>,
    /// The name of the maze that a link last displaced.
    pub before_link: Option<String>,
    /// For each level, the fewest moves in which the user has won it.
    pub bests: Vec<Option<usize>>,
    pars: Vec<Task<Found>>,
}

impl Library {
    pub fn par(&self, level: usize) -> Option<usize> {
        self.pars.get(level)?.value()?.as_ref().map(Vec::len)
    }

    pub(super) fn has_work(&self) -> bool {
        self.pars.iter().any(Task::is_running)
    }

    pub(super) fn work(&mut self, slice: Duration) {
        _ = self.pars.iter_mut().any(|par| par.work(slice));
    }
}

impl App {
    pub(super) fn browse(&mut self) {
        self.keep_draft();
        self.library.kept = self.kept_names();
        self.library.before_link = self.keeper.store.session(Slot::BeforeLink).map(|session| session.name);
        self.library.bests = LEVELS.iter().map(|level| self.keeper.store.best(level.id)).collect();
        if self.library.pars.is_empty() {
            let solve = |maze: Maze| match State::placed(&maze, None) {
                Ok(start) => Task::Running(Planner::new(maze).shortest(start, Budget::default())),
                Err(_) => Task::Idle,
            };
            self.library.pars = LEVELS.iter().map(|level| solve(level.maze())).collect();
        }
    }
}

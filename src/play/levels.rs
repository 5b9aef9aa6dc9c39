//! The bundled levels, in the order in which they are meant to be played.
//!
//! Each is a file in `www/levels`, in the maze format, with a title and a `lesson` comment.

use crate::maze::Maze;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Level {
    /// The file's name. Players' progress is stored under it, so it never changes.
    pub id: &'static str,
    pub chapter: &'static str,
    text: &'static str,
}

macro_rules! levels {
    ($($chapter:literal: $($id:literal),+;)+) => {
        &[$($(Level { id: $id, chapter: $chapter, text: include_str!(concat!("../../www/levels/", $id, ".txt")) },)+)+]
    };
}

/// A chapter's levels stand together.
pub static LEVELS: &[Level] = levels! {
    "Corridors": "first-steps", "the-long-way-round", "two-ways-out";
    "Keys and doors": "locked-in", "master-key", "two-towers", "the-caretaker";
    "One-way cells": "with-the-flow", "old-town", "crosswinds", "whirlpool";
    "Teleports": "islands", "there-and-back", "ring-roads", "switchboard";
    "Boxes": "step-aside", "three-in-a-row", "dead-weight", "the-lumber-room", "no-way-out", "tight-fit";
    "Mixtures": "round-and-round", "undertow", "four-wings", "against-the-current", "special-delivery",
        "behind-its-back";
    "The great escape": "night-watch", "all-together", "the-last-door";
};

impl Level {
    pub fn title(&self) -> &'static str {
        self.comment("; title: ")
    }

    /// One sentence on what the level teaches.
    pub fn lesson(&self) -> &'static str {
        self.comment("; lesson: ")
    }

    pub fn maze(&self) -> Maze {
        Maze::parse(self.text).expect("a test reads every level")
    }

    fn comment(&self, label: &str) -> &'static str {
        self.text.lines().find_map(|line| line.strip_prefix(label)).unwrap_or_default()
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;
    use crate::job::Budget;
    use crate::maze::Heading;
    use crate::rules::State;
    use crate::search::Planner;
    use crate::testing::{escapes_by, fewest_moves, successor};

    /// A level may be added anywhere, but none of these may go or be renamed.
    const STORED_IDS: &str = "first-steps the-long-way-round two-ways-out locked-in master-key two-towers
        the-caretaker with-the-flow old-town crosswinds whirlpool islands there-and-back ring-roads switchboard
        step-aside three-in-a-row dead-weight the-lumber-room no-way-out tight-fit round-and-round undertow
        four-wings against-the-current special-delivery behind-its-back night-watch all-together the-last-door";

    #[test]
    fn each_stored_id_names_one_level() {
        for id in STORED_IDS.split_whitespace() {
            assert_eq!(LEVELS.iter().filter(|level| level.id == id).count(), 1, "{id}");
        }
        let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/www/levels")).unwrap();
        assert_eq!(files.count(), LEVELS.len());
    }

    #[test]
    fn each_level_has_its_words_and_suits_a_phone() {
        for level in LEVELS {
            let maze = level.maze();
            assert!(!level.title().is_empty() && level.title() == maze.title(), "{}", level.id);
            assert!(level.lesson().ends_with(['.', '?']), "{}", level.id);
            assert!(maze.rows() <= 11 && maze.cols() <= 13, "{}", level.id);
        }
    }

    #[test]
    fn each_level_is_solved_with_little_work() {
        for level in LEVELS {
            let maze = level.maze();
            let start = State::placed(&maze, None).unwrap();
            let mut job = Planner::new(maze.clone()).shortest(start.clone(), Budget::default());
            let best = (0..250).find_map(|_| job.resume(4096)).flatten().expect(level.id);
            assert!(escapes_by(&maze, &start, &best.moves), "{}", level.id);
            assert_eq!(Some(best.moves.len()), fewest_moves(&maze, &start), "{}", level.id);
        }
    }

    #[test]
    fn a_push_within_ten_moves_can_lose_each_level_with_boxes() {
        for level in LEVELS.iter().filter(|level| level.maze().box_count() > 0) {
            let maze = level.maze();
            let loses = |state: &State| fewest_moves(&maze, state).is_none();
            let mut states = vec![State::placed(&maze, None).unwrap()];
            let is_found = (0..10).any(|_| {
                let mut next = Vec::new();
                for (state, way) in states.iter().flat_map(|state| Heading::STRAIGHT.map(|way| (state, way)))
                {
                    let Some(after) = successor(&maze, state, way).filter(|after| !next.contains(after))
                    else {
                        continue;
                    };
                    if after.changes() != state.changes() && loses(&after) && !loses(state) {
                        return true;
                    }
                    next.push(after);
                }
                states = next;
                false
            });
            assert!(is_found, "{}", level.id);
        }
    }
}

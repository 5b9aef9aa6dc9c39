//! The bundled levels, in the order in which they are meant to be played.
//!
//! Each is a file in `www/levels`, in the maze format, with a title and a `lesson` comment.

use crate::maze::Maze;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Level {
    /// The file's name. Players' progress is stored under it, so it never changes.
    pub id: &'static str,
    pub chapter: &'static str,
    /// The fewest moves, or the least cost where the cells have costs.
    pub par: usize,
    text: &'static str,
}

macro_rules! levels {
    ($($chapter:literal: $($id:literal $par:literal),+;)+) => {
        &[$($(Level {
            id: $id,
            chapter: $chapter,
            par: $par,
            text: include_str!(concat!("../../www/levels/", $id, ".txt")),
        },)+)+]
    };
}

/// Each id with its par. A chapter's levels stand together.
pub static LEVELS: &[Level] = levels! {
    "First escapes":
        "first-steps" 16, "locked-in" 14, "step-aside" 9, "with-the-flow" 10,
        "islands" 8, "pocket-money" 18, "dead-weight" 12, "muddy-boots" 13,
        "master-key" 33, "no-way-out" 36;
    "Second thoughts":
        "two-ways-out" 16, "there-and-back" 14, "three-in-a-row" 11, "old-town" 26,
        "the-long-way-round" 28, "two-towers" 68, "paper-round" 39, "the-lumber-room" 25,
        "ring-roads" 24, "crosswinds" 30;
    "Twists and turns":
        "round-and-round" 64, "tight-fit" 65, "the-fens" 52, "the-caretaker" 72,
        "against-the-current" 50, "whirlpool" 46, "switchboard" 31, "special-delivery" 56,
        "undertow" 33, "heavy-going" 55;
    "The great escape":
        "four-wings" 72, "behind-its-back" 54, "toll-roads" 50, "musical-chairs" 58,
        "night-watch" 70, "clean-sweep" 62, "all-together" 53, "the-counting-house" 75,
        "the-loading-bay" 84, "the-last-door" 92;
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
    use crate::testing::reference::Position;
    use crate::testing::{fewest_moves, successor};

    /// A level may be added anywhere, but none of these may go or be renamed.
    const STORED_IDS: &str = "first-steps the-long-way-round two-ways-out locked-in master-key two-towers
        the-caretaker with-the-flow old-town crosswinds whirlpool islands there-and-back ring-roads switchboard
        step-aside three-in-a-row dead-weight the-lumber-room no-way-out tight-fit round-and-round undertow
        four-wings against-the-current special-delivery behind-its-back night-watch all-together the-last-door
        pocket-money muddy-boots paper-round the-fens toll-roads musical-chairs clean-sweep heavy-going
        the-loading-bay the-counting-house";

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
    fn each_level_is_solved_at_its_par_with_little_work_and_no_way_is_better() {
        for level in LEVELS {
            let maze = level.maze();
            let start = State::placed(&maze, None).unwrap();
            let mut job = Planner::new(maze.clone()).shortest(start.clone(), Budget::default());
            let best = (0..250).find_map(|_| job.resume(4096)).flatten().expect(level.id);
            let (reference, par) = (Position::start(&maze), Some(level.par as f64));
            assert_eq!(reference.escapes_by(&maze, &best.moves), par, "{}", level.id);
            assert_eq!(reference.least_cost(&maze, false), par, "{}", level.id);
        }
    }

    #[test]
    fn the_first_ten_have_every_mechanic() {
        let mazes = Vec::from_iter(LEVELS[..10].iter().map(Level::maze));
        for symbol in *b"aA$_>1%" {
            assert!(mazes.iter().any(|maze| maze.symbols().contains(&symbol)), "{}", char::from(symbol));
        }
        assert!(mazes.iter().any(Maze::has_costs));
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

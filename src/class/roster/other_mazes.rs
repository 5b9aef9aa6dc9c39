//! With one maze a path need not name it. But beside `ann_wide`, `ann_tall` is Ann's for some other maze.

use std::ops::Range;

use hashbrown::{HashMap, HashSet};

use super::claim::{Claim, around};
use crate::check::TEST_MAZES;
use crate::class::names::{maze_key, phrases};
use crate::job::Meter;

pub struct OtherMazes(Keys);

impl OtherMazes {
    /// A word beside a student's name may be another's surname, as in `ann-lee`. So it is a maze only if a test maze
    /// has that name, or if two students have it.
    pub async fn among(claims: &[Claim<'_>], meter: &Meter) -> Self {
        let named = claims.iter().filter(|claim| claim.maze.is_some());
        let students = Keys::new(named.flat_map(|claim| &claim.pieces).map(|piece| maze_key(piece)));
        let mut first_with = HashMap::new();
        let mut mazes = Vec::new();
        for claim in claims.iter().filter(|claim| claim.maze.is_none()) {
            meter.spend(4 * claim.pieces.iter().map(|piece| piece.len()).sum::<usize>()).await;
            let (mut names, mut rest, mut is_loose) = (Vec::new(), String::new(), false);
            for (depth, piece) in claim.pieces.iter().enumerate() {
                let Some(span) = students.find(piece) else {
                    rest += &maze_key(piece);
                    continue;
                };
                let name = maze_key(&piece[span.clone()]);
                // In a student's own folder the word may be what the whole class calls its output.
                is_loose |= depth >= claim.folders && !names.contains(&name);
                names.push(name);
                rest.extend(around(piece, &span).map(maze_key));
            }
            let is_test_maze = !names.is_empty() && TEST_MAZES.iter().any(|test| maze_key(test.name) == rest);
            if is_test_maze || is_loose && *first_with.entry(rest.clone()).or_insert(names.clone()) != names {
                mazes.push(rest);
            }
        }
        Self(Keys::new(mazes.into_iter()))
    }

    pub fn have(&self, claim: &Claim) -> bool {
        claim.maze.is_none() && claim.pieces.iter().any(|piece| self.0.find(piece).is_some())
    }
}

struct Keys {
    all: HashSet<String>,
    longest: usize,
}

impl Keys {
    fn new(keys: impl Iterator<Item = String>) -> Self {
        let all: HashSet<_> = keys.collect();
        Self { longest: all.iter().map(String::len).max().unwrap_or(0), all }
    }

    /// Where `piece` has the longest of them.
    fn find(&self, piece: &str) -> Option<Range<usize>> {
        let mut found = 0..0;
        phrases(piece, self.longest, |key, span| {
            if span.len() > found.len() && self.all.contains(key) {
                found = span;
            }
        });
        Some(found).filter(|span| !span.is_empty())
    }
}

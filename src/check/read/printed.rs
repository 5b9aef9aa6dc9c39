//! All that is found in an output.

use super::claims::Claims;
use super::lists::Lists;
use super::moves::Moves;
use super::output::{cleaned, ends_in_crash};
use super::pairs::{Pair, pairs};
use super::printout::{Printout, take_printouts};
use crate::job::Meter;
use crate::maze::Maze;

pub struct Printed {
    pub printouts: Vec<Printout>,
    pub lists: Lists,
    pub moves: Moves,
    pub claims: Claims,
    /// The first cell that is named at all.
    pub first_pair: Option<Pair>,
    pub has_crashed: bool,
}

impl Printed {
    /// With `has_many`, many paths are expected.
    pub async fn read(maze: &Maze, text: String, has_many: bool, meter: &Meter) -> Self {
        let has_diagonals = maze.move_rules().has_diagonals();
        let has_crashed = ends_in_crash(&text);
        let mut text = cleaned(text, meter).await;
        let printouts = take_printouts(maze, &mut text, has_many, meter).await;
        let moves = Moves::of(&text, has_diagonals, meter).await;
        let claims = Claims::of(&text, meter).await;
        let pairs = pairs(&text, meter).await;
        drop(text);
        let lists = Lists::of(&pairs, has_diagonals, has_many, meter).await;
        Self { printouts, lists, moves, claims, first_pair: pairs.first().copied(), has_crashed }
    }
}

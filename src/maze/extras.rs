//! What a maze has besides its symbols. It follows them in one run of bytes, so whatever stores, sends, hashes
//! or compares a maze's bytes has all of it, and a maze with every default is its symbols alone.
//!
//! The bytes are part of the stored format: a zero, 1 for thin walls or else 0, the move rules, and any costs.

use super::move_rules::MoveRules;
use super::tile::Tile;

const HEAD: usize = 12;

/// The most bytes that a maze of `area` cells has.
pub const fn most_bytes(area: usize) -> usize {
    2 * area + HEAD
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Extras<'a> {
    pub rules: MoveRules,
    /// Whether the even rows and columns are drawn as lines between rooms. It takes odd sides of 3 or more,
    /// and no diagonals, which would lead from doorway to doorway.
    pub has_thin_walls: bool,
    /// For each cell, what it costs to enter. Empty if all cost 1.
    pub costs: &'a [u8],
}

impl<'a> Extras<'a> {
    /// A maze's bytes. Equal mazes get equal bytes: a wall has no cost, and what is default is left out.
    pub fn after(self, cols: usize, mut symbols: Vec<u8>) -> Vec<u8> {
        let area = symbols.len();
        let has_thin_walls = self.keeps_thin_walls(area / cols, cols);
        let cost = |(&cost, &symbol): (&u8, &u8)| if symbol == Tile::Wall.symbol() { 1 } else { cost };
        let mut costs = Vec::from_iter(self.costs.iter().zip(&symbols).map(cost));
        if costs.iter().all(|&cost| cost == 1) {
            costs.clear();
        }
        if has_thin_walls || self.rules != MoveRules::FOUR || !costs.is_empty() {
            symbols.reserve_exact(HEAD + costs.len());
            symbols.extend([0, has_thin_walls.into()]);
            symbols.extend(self.rules.to_bytes());
            symbols.extend(costs);
        }
        symbols
    }

    fn keeps_thin_walls(self, rows: usize, cols: usize) -> bool {
        self.has_thin_walls && !self.rules.has_diagonals() && fits_thin_walls(rows, cols)
    }

    /// The symbols and the rest. `None` unless they fit together.
    pub(super) fn split(cols: usize, bytes: &'a [u8]) -> Option<(&'a [u8], Self)> {
        let (symbols, rest) = bytes.split_at(memchr::memchr(0, bytes).unwrap_or(bytes.len()));
        let rows = symbols.len().checked_div(cols).filter(|rows| rows * cols == symbols.len())?;
        if rest.is_empty() {
            return Some((symbols, Self::default()));
        }
        let (&[_, walls, ref rules @ ..], costs) = rest.split_first_chunk::<HEAD>()?;
        let extras = Self { rules: MoveRules::from_bytes(*rules)?, has_thin_walls: walls == 1, costs };
        let is_whole = [0, symbols.len()].contains(&costs.len()) && memchr::memchr(0, costs).is_none();
        (is_whole && (walls == 0 || extras.keeps_thin_walls(rows, cols))).then_some((symbols, extras))
    }

    /// The costs within the `bytes` of a maze of `area` cells.
    #[inline(always)]
    pub(super) fn costs_in(bytes: &[u8], area: usize) -> &[u8] {
        bytes.get(area + HEAD..).unwrap_or(&[])
    }
}

pub fn fits_thin_walls(rows: usize, cols: usize) -> bool {
    [rows, cols].iter().all(|&side| side >= 3 && side % 2 == 1)
}

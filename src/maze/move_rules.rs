//! The rules in which courses differ: which moves there are, and what a diagonal may do and costs.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::heading::Heading;

/// Searches add costs as whole numbers, which these bounds keep from vanishing or overflowing.
const DIAGONAL_COSTS: RangeInclusive<f64> = 0.01..=100.0;
const STRAIGHT: u8 = 0x0f;

/// Which moves a maze allows. By default: up, down, left and right.
///
/// ```
/// use maze_escape::{Budget, Maze, MoveRules};
///
/// let rules = MoveRules::new("UDLR7913")?.with_diagonal_cost(1.5)?;
/// let maze = Maze::parse("; maze-escape 1\nS..\n..E")?.with_rules(rules);
/// assert_eq!(maze.best_way(None, Budget::default())?.way().map(|way| way.cost()), Some(2.5));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Spelled", try_from = "Spelled")]
pub struct MoveRules {
    /// A bit for each heading.
    allowed: u8,
    cuts_corners: bool,
    /// The bits of an `f64`, which has no `Eq`.
    diagonal_cost: u64,
}

/// A rule that cannot be. Its message names the field.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// There is no move, or one is unknown or repeated.
    #[error("`moves` must be one or more of U, D, L, R, 7, 9, 1 and 3, each at most once.")]
    Moves,
    /// It is too small, too large or no number.
    #[error("`diagonalCost` must be a number from 0.01 to 100.")]
    DiagonalCost,
}

impl MoveRules {
    pub(crate) const FOUR: Self = Self::of(STRAIGHT);
    pub(crate) const EIGHT: Self = Self::of(u8::MAX);
    pub(crate) const RIGHT_AND_DOWN: Self = Self::of(1 << Heading::Right as u8 | 1 << Heading::Down as u8);
    /// Those for which the Moving AI benchmarks publish their lengths.
    pub(crate) const OCTILE: Self =
        Self { cuts_corners: false, diagonal_cost: std::f64::consts::SQRT_2.to_bits(), ..Self::EIGHT };

    const fn of(allowed: u8) -> Self {
        Self { allowed, cuts_corners: true, diagonal_cost: 1_f64.to_bits() }
    }

    /// Allows the moves with these [letters](Heading::letter), in any order. A diagonal cuts corners and costs no more.
    pub fn new(moves: &str) -> Result<Self, RulesError> {
        let add = |allowed: u8, letter: char| {
            Some(allowed | 1 << Heading::from_letter(letter)? as u8).filter(|&more| more != allowed)
        };
        moves.chars().try_fold(0, add).filter(|&allowed| allowed != 0).map(Self::of).ok_or(RulesError::Moves)
    }

    /// With `false`, a diagonal move needs both cells beside it to be no wall. Without diagonals it changes nothing.
    #[must_use]
    pub fn with_corner_cutting(self, is_allowed: bool) -> Self {
        Self { cuts_corners: is_allowed || !self.has_diagonals(), ..self }
    }

    /// Multiplies the cost of a diagonal move by `factor`. Without diagonals it changes nothing.
    pub fn with_diagonal_cost(self, factor: f64) -> Result<Self, RulesError> {
        if !DIAGONAL_COSTS.contains(&factor) {
            return Err(RulesError::DiagonalCost);
        }
        Ok(if self.has_diagonals() { Self { diagonal_cost: factor.to_bits(), ..self } } else { self })
    }

    /// The same rules for diagonals, with other moves.
    pub(crate) fn with_moves(self, moves: &str) -> Result<Self, RulesError> {
        Self::new(moves)?.with_corner_cutting(self.cuts_corners).with_diagonal_cost(self.diagonal_cost())
    }

    /// Whether this move may be made.
    #[inline(always)]
    pub fn allows(self, heading: Heading) -> bool {
        self.allowed >> heading as u8 & 1 == 1
    }

    /// Whether a diagonal move may pass a wall's corner.
    #[inline(always)]
    pub fn cuts_corners(self) -> bool {
        self.cuts_corners
    }

    /// What the cost of a diagonal move is multiplied by.
    #[inline(always)]
    pub fn diagonal_cost(self) -> f64 {
        f64::from_bits(self.diagonal_cost)
    }

    pub(crate) fn headings(self) -> impl Iterator<Item = Heading> {
        Heading::ALL.into_iter().filter(move |&heading| self.allows(heading))
    }

    pub(crate) fn letters(self) -> String {
        self.headings().map(Heading::letter).collect()
    }

    #[inline(always)]
    pub(crate) fn has_diagonals(self) -> bool {
        self.allowed > STRAIGHT
    }

    pub(crate) fn has_all_straight(self) -> bool {
        self.allowed & STRAIGHT == STRAIGHT
    }

    /// Whether every move has its opposite.
    pub(crate) fn is_reversible(self) -> bool {
        self.headings().all(|heading| self.allows(heading.opposite()))
    }

    /// It completes "moving …".
    pub(crate) fn names(self) -> String {
        let names = Vec::from_iter(self.headings().map(Heading::name));
        match &names[..] {
            _ if self.allowed == u8::MAX => "up, down, left, right or diagonally".into(),
            [others @ .., last] if !others.is_empty() => format!("{} or {last}", others.join(", ")),
            _ => names.concat(),
        }
    }

    pub(super) fn to_bytes(self) -> [u8; 10] {
        let [a, b, c, d, e, f, g, h] = self.diagonal_cost.to_le_bytes();
        [self.allowed, self.cuts_corners.into(), a, b, c, d, e, f, g, h]
    }

    pub(super) fn from_bytes([allowed, cuts_corners, cost @ ..]: [u8; 10]) -> Option<Self> {
        let rules = Self::of(allowed).with_corner_cutting(cuts_corners == 1);
        rules.with_diagonal_cost(f64::from_le_bytes(cost)).ok().filter(|_| allowed != 0)
    }
}

impl Default for MoveRules {
    fn default() -> Self {
        Self::FOUR
    }
}

/// The stored form. The cost is text, because JSON need not give a number back to the last bit.
#[derive(Serialize, Deserialize)]
struct Spelled(String, bool, String);

impl From<MoveRules> for Spelled {
    fn from(rules: MoveRules) -> Self {
        Self(rules.letters(), rules.cuts_corners, rules.diagonal_cost().to_string())
    }
}

impl TryFrom<Spelled> for MoveRules {
    type Error = RulesError;

    fn try_from(Spelled(moves, cuts_corners, cost): Spelled) -> Result<Self, RulesError> {
        Self::new(&moves)?.with_corner_cutting(cuts_corners).with_diagonal_cost(cost.parse().unwrap_or(0.0))
    }
}

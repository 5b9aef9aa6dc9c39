//! All that can speak for or against a reading, what each weighs, and the ranking.
//!
//! Other files decide what a text shows, but none holds a weight. Ten points are about what it takes to be sure.

use std::cmp::Reverse;

/// A runner-up that is less than this far behind is a doubt.
pub const CLOSE: i32 = 10;
/// What a walk over the floor shows cannot bring a candidate close from further behind than this.
pub const WITHIN_A_WALK: i32 = 30;
/// Nor can all that the ends show.
pub const FAR: i32 = 45;

/// How much a piece of text has the shape of a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    Line,
    Small,
    /// An array of triples, as colours and moves with a name are.
    Narrow,
    Full,
}

/// What a symbol's shape or its custom suggests, from floor to wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Look {
    Empty,
    Light,
    Zero,
    Neutral,
    One,
    /// A star or a plus is a path about as often as it is a wall.
    Thin,
    Heavy,
    Solid,
}

impl Look {
    fn points(self) -> i32 {
        [-12, -5, -2, 0, 1, 3, 5, 15][self as usize]
    }
}

/// How firmly a file says something.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Firmness {
    /// Numbers with no name, or half a legend.
    #[default]
    Hint,
    /// What the program beside the maze does.
    Habit,
    Statement,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Evidence {
    // Which text is the maze.
    Shape(Shape),
    /// It is a literal in source code, or a level by the rules of the Sokoban format.
    WellFormed,
    /// Its name or its place is that of a table of moves, a solution, a message or a docstring.
    OtherPurpose,
    /// Lines that were taken for rows have brackets or quotes in them.
    HoldsCode,

    // How its cells are written.
    /// The whole grid keeps the dialect's pattern, which chance would not.
    KeepsPattern,
    /// It has Sokoban's symbols, but nothing to push or not as many boxes as plates.
    OddLevel {
        is_solved: bool,
    },

    // Which symbol is wall, and which floor.
    AsWall(Look),
    AsFloor(Look),
    NoWall,
    NoFloor,
    /// This many hundredths of the cells are neither.
    Unexplained(usize),
    /// The border has so much more wall than the inside that chance would take this many bits of luck.
    Enclosed(usize),
    /// Rooms and posts take turns.
    Rooms,
    /// This many hundredths of the cells are wall, not counting a wall around them.
    Walls(usize),
    Confirmed(Firmness),
    Contradicted(Firmness),
    /// The largest connected part has this many hundredths of the floor.
    Connected(usize),

    // What the other symbols are. A number is a place in a list of customs, from 0.
    CustomaryPair(usize),
    CustomaryMark,
    LikelyMark(usize),
    EntranceAndExit,
    Mechanics,
    /// The second choice where custom gives a first: for a symbol that is left over, or for which end is which.
    Misfit,
    /// The cells that short rows lack are taken for blanks.
    Stripped {
        is_side_open: bool,
    },

    // Where the ends are.
    /// The file marks them or says where they are, or its gaps do.
    BothEnds,
    OneEnd,
    Corners {
        lead_somewhere: bool,
    },
    /// Pairs of numbers beside the maze, which may be for anything, lie on its floor.
    UnnamedCells,
    /// They fit, but custom prefers others.
    UnusualEnds,
    /// An end has wall on every side.
    ShutIn,
    /// Coordinates count from another number, or name the axes in another order, than is to be expected.
    UnusualCount(Firmness),
    /// No way of counting puts the file's coordinates on open cells.
    EndsOnWall(Firmness),
    /// A maze with no escape is ordinary too, so this is little, unless the way joins two far gaps.
    Way {
        joins_gaps: bool,
    },
}

impl Evidence {
    fn points(self) -> i32 {
        let by = |firmness: Firmness, points: [i32; 3]| points[firmness as usize];
        let at_most = |number: usize, most: usize| number.min(most) as i32;
        match self {
            Self::Shape(shape) => 12 * shape as i32,
            Self::WellFormed => 4,
            Self::OtherPurpose => -26,
            Self::HoldsCode => -33,

            Self::KeepsPattern => 30,
            Self::OddLevel { is_solved } => [12, -2][usize::from(is_solved)],

            Self::AsWall(look) => look.points(),
            Self::AsFloor(look) => -look.points(),
            Self::NoWall => -6,
            Self::NoFloor => -4,
            Self::Unexplained(share) => -at_most(share, 100),
            Self::Enclosed(bits) => at_most(bits, 20) + at_most(bits.saturating_sub(20) / 3, 10),
            Self::Rooms => 20,
            Self::Walls(share) => -at_most(share.saturating_sub(55) / 2, 15),
            Self::Confirmed(firmness) => by(firmness, [3, 9, 25]),
            Self::Contradicted(firmness) => -by(firmness, [3, 9, 25]),
            Self::Connected(share) => (at_most(share, 100) - 100) / 8,

            Self::CustomaryPair(place) => 40 - at_most(place, 8),
            Self::CustomaryMark => 14,
            Self::LikelyMark(place) => 7 - at_most(place / 3, 6),
            Self::EntranceAndExit => 8,
            Self::Mechanics => 45,
            Self::Misfit => -4,
            Self::Stripped { is_side_open } => [-1, 12][usize::from(is_side_open)],

            Self::BothEnds => 12,
            Self::OneEnd => 0,
            Self::Corners { lead_somewhere } => [9, 12][usize::from(lead_somewhere)],
            Self::UnnamedCells => 8,
            Self::UnusualEnds => 1,
            Self::ShutIn => -5,
            Self::UnusualCount(firmness) => -by(firmness, [2, 14, 20]),
            Self::EndsOnWall(firmness) => -by(firmness, [22, 26, 34]),
            Self::Way { joins_gaps } => [7, 12][usize::from(joins_gaps)],
        }
    }

    /// Whether it only tells what mazes are mostly like. That can choose a reading, but not make it sure.
    fn is_circumstantial(self) -> bool {
        matches!(
            self,
            Self::Walls(_)
                | Self::Connected(_)
                | Self::Corners { .. }
                | Self::UnnamedCells
                | Self::ShutIn
                | Self::Way { joins_gaps: false }
        )
    }
}

/// Something that a file could mean, with the reasons to think so.
#[derive(Clone, Debug)]
pub struct Offer<T> {
    pub value: T,
    pub evidence: Vec<Evidence>,
}

impl<T> Offer<T> {
    pub fn new(value: T, evidence: impl IntoIterator<Item = Evidence>) -> Self {
        Self { value, evidence: evidence.into_iter().collect() }
    }

    /// Another value, for these reasons and `more`.
    pub fn extended<U>(&self, value: U, more: impl IntoIterator<Item = Evidence>) -> Offer<U> {
        Offer::new(value, self.evidence.iter().copied().chain(more))
    }

    pub fn score(&self) -> i32 {
        self.evidence.iter().map(|evidence| evidence.points()).sum()
    }

    /// Whether this one is so far ahead that the `other` is no cause for doubt.
    pub fn is_clear_of(&self, other: &Self) -> bool {
        let firm = |offer: &Self| -> i32 {
            offer
                .evidence
                .iter()
                .filter(|evidence| !evidence.is_circumstantial())
                .map(|evidence| evidence.points())
                .sum()
        };
        // However well a reading looks, it is not sure against what the file says.
        let is_denied = |offer: &Self| {
            [Firmness::Habit, Firmness::Statement]
                .iter()
                .any(|&firmness| offer.evidence.contains(&Evidence::Contradicted(firmness)))
        };
        (self.score() - other.score()).min(firm(self) - firm(other)) >= CLOSE
            && (!is_denied(self) || is_denied(other))
    }
}

/// Sorts the best first, and of equals the earlier. Drops those that are `reach` or more behind.
pub fn rank<T>(offers: &mut Vec<Offer<T>>, reach: i32) {
    offers.sort_by_key(|offer| Reverse(offer.score()));
    let best = offers.first().map_or(0, Offer::score);
    offers.retain(|offer| best - offer.score() < reach);
}

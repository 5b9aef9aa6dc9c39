//! The eight ways from a cell to its neighbours.

/// A move: straight or diagonal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Heading {
    /// Towards row 0.
    Up,
    /// Away from row 0.
    Down,
    /// Towards column 0.
    Left,
    /// Away from column 0.
    Right,
    /// Up and left at once.
    UpLeft,
    /// Up and right at once.
    UpRight,
    /// Down and left at once.
    DownLeft,
    /// Down and right at once.
    DownRight,
}

use Heading::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};

impl Heading {
    /// In the order of their discriminants, so `ALL[heading as usize] == heading`.
    pub(crate) const ALL: [Self; 8] = [Up, Down, Left, Right, UpLeft, UpRight, DownLeft, DownRight];
    pub(crate) const STRAIGHT: [Self; 4] = [Up, Down, Left, Right];

    /// `U`, `D`, `L` or `R`, or for a diagonal its digit on a number pad: `7`, `9`, `1` or `3`.
    pub fn letter(self) -> char {
        char::from(b"UDLR7913"[self as usize])
    }

    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|heading| heading.letter() == letter)
    }

    /// The moves as one letter each.
    pub(crate) fn spell(moves: &[Self]) -> String {
        // Bytes are collected several times faster than characters.
        String::from_utf8(moves.iter().map(|heading| heading.letter() as u8).collect())
            .expect("the letters are ASCII")
    }

    /// The moves for people, to whom a digit is no direction: letters, or arrows if any is diagonal.
    pub(crate) fn show(moves: &[Self]) -> String {
        let has_diagonal = moves.iter().any(|heading| heading.is_diagonal());
        if has_diagonal { moves.iter().map(|heading| heading.arrow()).collect() } else { Self::spell(moves) }
    }

    pub(crate) fn arrow(self) -> char {
        ['↑', '↓', '←', '→', '↖', '↗', '↙', '↘'][self as usize]
    }

    pub(crate) fn name(self) -> &'static str {
        ["up", "down", "left", "right", "up-left", "up-right", "down-left", "down-right"][self as usize]
    }

    #[inline(always)]
    pub(crate) fn is_diagonal(self) -> bool {
        self as u8 >= UpLeft as u8
    }

    /// Its vertical and its horizontal part. Both parts of a straight move are the move itself.
    #[inline(always)]
    pub(crate) fn parts(self) -> [Self; 2] {
        match self {
            UpLeft => [Up, Left],
            UpRight => [Up, Right],
            DownLeft => [Down, Left],
            DownRight => [Down, Right],
            straight => [straight; 2],
        }
    }

    #[inline(always)]
    pub(crate) fn opposite(self) -> Self {
        const OPPOSITES: &[Heading; 8] = &[Down, Up, Right, Left, DownRight, DownLeft, UpRight, UpLeft];
        OPPOSITES[self as usize]
    }

    /// A quarter turn clockwise.
    pub(crate) fn to_the_right(self) -> Self {
        [Right, Left, Up, Down, UpRight, DownRight, UpLeft, DownLeft][self as usize]
    }

    /// The change in row and in column.
    #[inline(always)]
    pub(crate) fn offset(self) -> (isize, isize) {
        const OFFSETS: &[(isize, isize); 8] =
            &[(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)];
        OFFSETS[self as usize]
    }
}

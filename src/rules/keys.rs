//! The set of keys held.

use crate::maze::Letter;

/// One bit a letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Keys(pub u32);

impl Keys {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self((1 << 26) - 1);

    pub fn has(self, letter: Letter) -> bool {
        self.0 >> letter.0 & 1 == 1
    }

    pub fn with(self, letter: Letter) -> Self {
        Self(self.0 | 1 << letter.0)
    }

    pub fn without(self, letter: Letter) -> Self {
        Self(self.0 & !(1 << letter.0))
    }

    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn letters(self) -> impl Iterator<Item = Letter> {
        Letter::all().filter(move |&letter| self.has(letter))
    }
}

//! The text between a file's mazes.

use crate::format::block::Block;
use crate::text::{head, tail};

/// How far from a maze its notes are looked for.
const REACH: usize = 1 << 14;

pub struct Surroundings<'a> {
    pub text: &'a str,
    pub blocks: &'a [Block],
}

impl<'a> Surroundings<'a> {
    pub fn before(&self, index: usize) -> &'a str {
        let start = index.checked_sub(1).map_or(0, |previous| self.blocks[previous].span.end);
        tail(&self.text[start..self.blocks[index].span.start], REACH)
    }

    pub fn after(&self, index: usize) -> &'a str {
        let end = self.blocks.get(index + 1).map_or(self.text.len(), |next| next.span.start);
        head(&self.text[self.blocks[index].span.end..end], REACH)
    }
}

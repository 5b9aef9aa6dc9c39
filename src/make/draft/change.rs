//! The difference between two mazes, small enough to keep for ever.

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec;

use crate::maze::Maze;

/// Turns either of two mazes into the other.
///
/// It holds the exclusive or of their symbols, which is zero wherever they agree and so deflates to almost
/// nothing. The smaller maze counts as padded with zeros.
pub struct Change {
    /// The maze that the next `flip` gives, but for its symbols.
    cols: usize,
    area: usize,
    title: String,
    /// Where the difference begins.
    first: usize,
    difference: Box<[u8]>,
}

impl Change {
    /// The way back from `after` to `before`, unless they are equal.
    pub fn between(before: &Maze, after: &Maze) -> Option<Self> {
        const BLOCK: usize = 1024;
        const FASTEST: u8 = 1;
        if before == after {
            return None;
        }
        let (longer, shorter) = if before.area() > after.area() { (before, after) } else { (after, before) };
        let mut difference = longer.symbols().to_vec();
        mix(&mut difference, shorter.symbols());
        let differs = |block: &[u8]| block != &[0; BLOCK][..block.len()];
        let first = difference.chunks(BLOCK).position(differs).unwrap_or(0) * BLOCK;
        let end = difference.chunks(BLOCK).rposition(differs).map_or(0, |last| (last + 1) * BLOCK);
        let difference = compress_to_vec(&difference[first..end.min(longer.area())], FASTEST).into();
        Some(Self {
            cols: before.cols(),
            area: before.area(),
            title: before.title().into(),
            first,
            difference,
        })
    }

    /// Makes `maze` the other one, and becomes the way back.
    pub fn flip(&mut self, maze: &mut Maze) {
        let mut symbols = maze.symbols().to_vec();
        symbols.resize(self.area.max(maze.area()), 0);
        mix(&mut symbols[self.first..], &decompress_to_vec(&self.difference).unwrap_or_default());
        symbols.truncate(self.area);
        symbols.shrink_to_fit();
        let other = Maze::new(self.cols, symbols).with_title(&self.title);
        (self.cols, self.area, self.title) = (maze.cols(), maze.area(), maze.title().into());
        *maze = other;
    }

    #[cfg(all(test, not(target_arch = "wasm32")))]
    pub fn bytes(&self) -> usize {
        size_of::<Self>() + self.title.len() + self.difference.len()
    }
}

fn mix(symbols: &mut [u8], others: &[u8]) {
    symbols.iter_mut().zip(others).for_each(|(symbol, other)| *symbol ^= other);
}

//! The difference between two mazes, small enough to keep for ever. Its fields are part of the stored format.

use std::rc::Rc;
use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use serde::{Deserialize, Serialize};

use crate::job::Meter;
use crate::maze::{MAX_CELLS, Maze, most_bytes};

/// The cells that are compared and deflated at a time.
const BLOCK: usize = 1 << 14;

/// Turns either of two mazes into the other.
///
/// It holds the exclusive or of their bytes, which is zero wherever they agree and so deflates to almost
/// nothing. The smaller maze counts as padded with zeros.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Change {
    /// The maze that `apply` gives, but for its bytes.
    cols: usize,
    /// The number of its bytes.
    area: usize,
    title: String,
    /// The number of each block that differs, and its difference, deflated and in base64.
    blocks: Rc<[(usize, String)]>,
    /// Whether the two are different mazes altogether, and not one before and after an edit.
    #[serde(default)]
    pub is_replacement: bool,
}

impl Change {
    /// The way back from `after` to `before`, unless they are equal.
    pub async fn between(before: &Maze, after: &Maze, meter: &Meter) -> Option<Self> {
        const FASTEST: u8 = 1;
        let mut blocks = Vec::new();
        let is_shared = Arc::ptr_eq(before.bytes(), after.bytes());
        let cells = if is_shared { 0 } else { before.bytes().len().max(after.bytes().len()) };
        for number in 0..cells.div_ceil(BLOCK) {
            let old = before.bytes().chunks(BLOCK).nth(number).unwrap_or(&[]);
            let new = after.bytes().chunks(BLOCK).nth(number).unwrap_or(&[]);
            if old != new {
                let mut difference = old.to_vec();
                difference.resize(old.len().max(new.len()), 0);
                mix(&mut difference, new);
                blocks.push((number, BASE64.encode(compress_to_vec(&difference, FASTEST))));
                meter.spend(BLOCK).await;
            }
            meter.spend(BLOCK / 16).await;
        }
        let differs = !blocks.is_empty() || before.cols() != after.cols() || before.title() != after.title();
        let change = Self { blocks: blocks.into(), ..Self::default() };
        differs.then(|| change.back_to(before))
    }

    fn back_to(&self, maze: &Maze) -> Self {
        Self { cols: maze.cols(), area: maze.bytes().len(), title: maze.title().into(), ..self.clone() }
    }

    /// The other maze, and the way back from it. `None` if the change was damaged while it was stored.
    pub async fn apply(&self, maze: &Maze, meter: &Meter) -> Option<(Maze, Self)> {
        if self.blocks.is_empty() && self.cols == maze.cols() {
            return Some((maze.clone().with_title(&self.title), self.back_to(maze)));
        }
        let mut symbols = maze.bytes().to_vec();
        symbols.resize(self.area.clamp(symbols.len(), most_bytes(MAX_CELLS)), 0);
        for (number, deflated) in self.blocks.iter() {
            let difference = decompress_to_vec_with_limit(&BASE64.decode(deflated).ok()?, BLOCK).ok()?;
            mix(symbols.chunks_mut(BLOCK).nth(*number)?, &difference);
            meter.spend(BLOCK / 4).await;
        }
        symbols.truncate(self.area);
        symbols.shrink_to_fit();
        let other = Maze::build(self.cols, Arc::new(symbols), meter).await?;
        Some((other.with_title(&self.title), self.back_to(maze)))
    }

    /// About how much it takes to store.
    pub fn bytes(&self) -> usize {
        let blocks: usize = self.blocks.iter().map(|(_, deflated)| deflated.len() + 10).sum();
        size_of::<Self>() + self.title.len() + blocks
    }
}

fn mix(symbols: &mut [u8], others: &[u8]) {
    for (symbol, other) in symbols.iter_mut().zip(others) {
        *symbol ^= other;
    }
}

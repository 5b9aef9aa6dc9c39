//! A state that the search has met, just after a push or a new key.

use crate::maze::Heading;
use crate::search::layouts::Layout;

/// The start's number. It is the only node of its layout then, so 0 can also end a list of siblings.
pub const ROOT: u32 = 0;

#[derive(Clone, Copy)]
pub struct PushNode {
    pub layout: Layout,
    pub at: u32,
    pub moves: u32,
    pub parent: u32,
    /// The node made before this one with the same layout.
    pub sibling: u32,
    /// The direction of the turn that led here.
    pub direction: Heading,
    /// Expanded in full, or overtaken.
    pub is_done: bool,
    /// How often it has been walked from.
    pub walks: u8,
    /// The size of the patterns that its rank allows for.
    pub judged_by: u8,
}

impl PushNode {
    pub fn new(layout: Layout, at: u32, direction: Heading) -> Self {
        Self {
            layout,
            at,
            moves: 0,
            parent: ROOT,
            sibling: ROOT,
            direction,
            is_done: false,
            walks: 0,
            judged_by: 0,
        }
    }
}

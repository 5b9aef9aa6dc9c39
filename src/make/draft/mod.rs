//! A maze being drawn, with unlimited undo. Half-made is a normal state.

mod brush;
mod change;
mod editing;
mod missing;
mod shape;
mod size;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use brush::Brush;
pub use editing::{Draft, DraftError, Edit, History, with_exit_moved};
pub use missing::missing;
pub use shape::Shape;

//! Source code: the arrays in it, and what the program around one says about it.

mod arrays;
mod cells;
mod comparisons;
mod constants;
mod list;
mod places;
mod row;
mod scan;
mod tokens;
mod writes;

pub use arrays::find;
pub use comparisons::compared_symbols;
pub use constants::Coordinate;
pub use places::{Place, Places};
pub use tokens::Program;
pub use writes::{declaration, written_cells};

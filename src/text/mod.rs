//! Lines, tokens, fields and grids of symbols, for the file reader and the checker alike.

mod decode;
mod fields;
mod grid;
mod lexer;
mod lines;
mod literal;
mod symbols;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use decode::decode;
pub use fields::Splitter;
pub use grid::Grid;
pub use lexer::{Lexer, Syntax, Token};
pub use lines::{
    between, capitalised, count_line_ends, head, is_among, is_invisible, lines, offset, tail, width,
};
pub use literal::{first_string, unescape};
pub use symbols::{BLANK, PAD, Symbol, Symbols, WALL};

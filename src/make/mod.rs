//! Drawing, generating and reviewing mazes.

pub mod draft;
pub mod generate;
pub mod puzzle;
pub mod review;

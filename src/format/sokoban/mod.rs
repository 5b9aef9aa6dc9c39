//! Sokoban: collections in the `.sok` format and in XML, and one level's symbols.

mod collection;
mod level;
mod run_lengths;
mod xml;

pub use collection::find;
pub use level::offer;
pub use xml::find as find_in_xml;

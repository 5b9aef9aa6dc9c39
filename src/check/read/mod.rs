//! The first stage: the parts of an output, whatever they may mean.

mod claims;
mod figures;
mod line;
mod lists;
mod moves;
mod output;
mod pairs;
mod printed;
mod printout;
mod remarks;
mod rows;
mod spelling;
mod table;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod verdicts;
mod words;

pub use claims::{Claim, Says};
pub use figures::{Figure, Measure};
pub use moves::{Gap, Moves, WrittenMove};
pub use output::cleaned;
pub use pairs::{Pair, pairs};
pub use printed::Printed;
pub use printout::{Printout, take_printouts};
pub use words::{Label, Tag};

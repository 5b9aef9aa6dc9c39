//! Runs a student's program on a maze. It limits time and output, and is no sandbox.

mod ending;
mod flags;
pub mod interrupt;
#[cfg(target_os = "linux")]
mod orphans;
mod pipes;
mod process;
mod tree;

pub use ending::Ending;
pub use flags::Program;
pub use interrupt::Interrupted;
pub use process::Run;

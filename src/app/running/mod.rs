//! Running programs: the user's own under "My program", and a class's. A run that has ended is on Solve's timeline.

mod acting;
mod class;
mod own_maze;
mod runs;
mod status;

pub use own_maze::is_likely_maze;

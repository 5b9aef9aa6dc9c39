//! The second stage: what each part of an output means in this maze. Rival meanings are weighed by the evidence,
//! and one that stays as likely is kept, so that the grade can say whether it matters.

mod adjacency;
mod answer;
mod cells;
mod cover;
mod drawing;
mod drawn;
mod family;
mod fit;
mod graph;
mod log;
mod moves;
mod parts;
mod recursion;
mod rerun;
mod rooms;
mod route;
mod search;
mod signs;
mod walk;

pub use answer::{Answer, Flaw};
pub use drawing::MarkedMaze;
pub use family::Family;
pub use fit::{Departure, End, Entry, Fit, Role, fit};
pub use graph::{BlindSpot, Graph};
pub use parts::answers;
pub use search::Search;

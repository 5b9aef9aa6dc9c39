//! The searches, as a list offers them.

use crate::search::Algorithm;

pub fn label(algorithm: Algorithm) -> &'static str {
    match algorithm {
        Algorithm::Stack => "Stack, marking a cell when pushed",
        Algorithm::StackPopped => "Stack, marking a cell when popped",
        Algorithm::Bfs => "Breadth-first, with a queue",
        Algorithm::Greedy => "Greedy best-first",
        Algorithm::LeftHand => "Left hand on the wall",
        Algorithm::RightHand => "Right hand on the wall",
        _ => algorithm.name(),
    }
}

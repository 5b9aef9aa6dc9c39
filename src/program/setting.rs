//! What a run is held to, and when its answer may be about another maze than ours.

use std::sync::Arc;

use super::causes::Evidence;
use super::runner::MazeFile;
use crate::check::{MazeDoubt, Request};
use crate::rules::State;

#[derive(Clone)]
pub struct Setting {
    pub request: Request,
    pub file: Arc<Vec<u8>>,
    /// Whether the maze is in the program's source or in its input, so that it need not be read.
    pub is_maze_at_hand: bool,
    /// How the file differs from the maze, as a sentence.
    pub difference: Option<&'static str>,
}

impl Setting {
    pub fn new(request: Request, file: &MazeFile) -> Self {
        let request = Request { start: file.added_start.or(request.start), ..request };
        Self { request, file: Arc::clone(&file.bytes), is_maze_at_hand: false, difference: None }
    }

    /// Where the file does not say where the start is, the program does.
    pub(super) fn request_for(&self, Evidence { visits, maze, .. }: Evidence) -> Request {
        let mut request = self.request.clone();
        if request.start.or(maze.start()).is_none()
            || request.doubt.is_some_and(|doubt| doubt != MazeDoubt::Walls)
        {
            let own = visits.all.first().and_then(|first| first.cell);
            request.start = own.filter(|&cell| State::placed(maze, Some(cell)).is_ok()).or(request.start);
        }
        request
    }

    pub(super) fn is_maze_known(&self, evidence: Evidence) -> bool {
        evidence.recording.has_read_maze() || self.is_maze_at_hand
    }

    /// Why an answer that is wrong for our maze may be right for the program's.
    pub(super) fn excuse(&self, evidence: Evidence, rests_on_all_cells: bool) -> Option<&'static str> {
        let Evidence { recording, visits, maze } = evidence;
        let roots = visits.all.iter().filter(|visit| visit.from.is_none() && visit.goes_on).count();
        let begins_elsewhere =
            self.request_for(evidence).start.zip(maze.start()).is_some_and(|(own, ours)| own != ours);
        if recording.files_read > 1 || (roots > 1 && self.is_maze_at_hand) {
            Some(
                "The program seems to solve several mazes, and the page judges it on one. Run it on one at a time.",
            )
        } else if begins_elsewhere && rests_on_all_cells {
            Some(
                "The program does not start where the page guessed, so the page may have misread the maze. Check its guesses.",
            )
        } else {
            self.difference.filter(|_| recording.has_read_maze())
        }
    }
}

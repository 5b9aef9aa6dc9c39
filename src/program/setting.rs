//! What a run is held to, and when its answer may be about another maze than ours.

use std::sync::Arc;

use super::causes::Evidence;
use super::runner::MazeFile;
use crate::check::{MazeDoubt, Request};
use crate::maze::{Cell, Tile};
use crate::rules::State;

const FEWEST_TELLING_CELLS: usize = 3;

#[derive(Clone)]
pub struct Setting {
    pub request: Request,
    pub file: Arc<Vec<u8>>,
    added_start: Option<Cell>,
    /// If not, the maze's start is only what the reader made of the program's code.
    pub is_start_marked: bool,
    /// Whether its file has only a symbol for wall and one for floor.
    pub has_two_symbols: bool,
    /// Whether the maze is in the program's source or in its input, so that it need not be read.
    pub is_maze_at_hand: bool,
    /// How the file differs from the maze, as a sentence.
    pub difference: Option<&'static str>,
}

impl Setting {
    pub fn new(request: Request, file: &MazeFile) -> Self {
        Self {
            request,
            file: Arc::clone(&file.bytes),
            added_start: file.added_start,
            is_start_marked: true,
            has_two_symbols: false,
            is_maze_at_hand: false,
            difference: None,
        }
    }

    /// Where the file does not say where the start is, the program does.
    pub(super) fn request_for(&self, Evidence { recording, visits, maze }: Evidence) -> Request {
        let mut request = self.request.clone();
        request.start = self.added_start.filter(|_| recording.has_read_maze());
        if request.start.or(maze.start()).is_none()
            || !self.is_start_marked
            || request.doubt.is_some_and(|doubt| doubt != MazeDoubt::Walls)
        {
            let own = visits.all.first().and_then(|first| first.cell);
            request.start = own.filter(|&cell| State::placed(maze, Some(cell)).is_ok()).or(request.start);
        }
        // A search that goes only over our floor, and fails short of our exit, is right or wrong wherever its own is.
        let entered = visits.all.iter().filter(|visit| visit.goes_on);
        let is_borne_out = (self.has_two_symbols || request.doubt == Some(MazeDoubt::Ends))
            && entered.clone().count() >= FEWEST_TELLING_CELLS
            && entered.clone().all(|visit| visit.is_open(maze))
            && !visits
                .all
                .iter()
                .any(|visit| visit.is_on(maze, Tile::Exit) || recording.calls[visit.call].succeeds())
            && visits.all[0].cell == maze.start()
            && recording.calls[visits.all[0].call].returns_false();
        request.doubt.take_if(|_| is_borne_out);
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
        } else if begins_elsewhere && rests_on_all_cells && self.request.doubt.is_some() {
            Some(
                "The program does not start where the page guessed, so the page may have misread the maze. Check its guesses.",
            )
        } else {
            self.difference.filter(|_| recording.has_read_maze())
        }
    }
}

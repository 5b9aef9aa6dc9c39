//! What a link holds: what its sender sees.

use crate::document::{Document, Id, Lesson, Mode, Origin};
use crate::job::Meter;
use crate::maze::{Heading, Maze};
use crate::play::{Game, Mover, footprints};
use crate::rules::State;
use crate::search::{Algorithm, Order};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub maze: Maze,
    /// What the sender calls it, if that is not its title.
    pub name: String,
    pub mode: Mode,
    /// In Play its start is the game's. That is in the maze, but may be a cell where nobody can stand.
    pub lesson: Lesson,
    pub moves: Vec<Heading>,
    pub footprints: bool,
    pub hinted: bool,
    /// Whether the player was shown some of the way.
    pub guided: bool,
    /// Whether to show only the board and its playback controls.
    pub embed: bool,
}

/// Why a link cannot be written or read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("This maze is too large for a link, which holds up to 500,000 characters. Share it as a file.")]
    TooLarge,
    #[error("This link is cut off: its end is missing. Copy the whole link, or ask for it again.")]
    CutOff,
    #[error("This link is damaged: it has changed since it was made. Ask for it again.")]
    Damaged,
    #[error(
        "This link uses version {0}, and this page reads only versions 1 and 2. Reload the page to update it."
    )]
    Newer(usize),
    #[error(
        "This link cannot be opened: it is over the limits of 500,000 characters \
         and 16,777,216 cells (4096×4096)."
    )]
    PastLimits,
}

impl Link {
    /// A link to `maze` with every default.
    pub fn new(maze: Maze) -> Self {
        Self {
            maze,
            name: String::new(),
            mode: Mode::Solve,
            lesson: Lesson { method: Some(Default::default()), ..Lesson::default() },
            moves: Vec::new(),
            footprints: false,
            hinted: false,
            guided: false,
            embed: false,
        }
    }

    /// It holds only what the document's mode shows, so a puzzle from Make does not bring its answer.
    pub fn to(document: &Document, method: (Algorithm, Order)) -> Self {
        let mut link = Self::new(document.maze().clone());
        if document.name != link.maze.title() {
            link.name = document.name.clone();
        }
        link.mode = document.mode;
        link.footprints = document.has_footprints;
        match (document.mode, &document.game) {
            (Mode::Solve, _) => link.lesson = document.lesson.clone(),
            (Mode::Play, Some(game)) => {
                link.lesson.start = Some(game.start().at);
                link.moves = game.moves();
                link.hinted = game.is_hinted();
                link.guided = game.has_moves_by(Mover::Guided);
            }
            _ => {}
        }
        link.lesson.method = Some(method);
        link
    }

    pub async fn into_document(self, meter: &Meter) -> Result<Document, LinkError> {
        let is_exercise = self.footprints && footprints::is_board(&self.maze);
        let origin = if is_exercise { Origin::Footprints } else { Origin::Link };
        let mut document = Document::new(self.maze, origin, "Shared maze");
        if !self.name.is_empty() {
            document.rename(&self.name);
        }
        document.id = Id::of(&(document.id, &document.name, self.moves.len()));
        document.mode = self.mode;
        document.lesson = self.lesson;
        document.has_footprints = self.footprints;
        if self.mode == Mode::Play
            && let Ok(start) = State::placed(document.maze(), document.lesson.start)
        {
            let mut game = Game::new(document.planner().clone(), start, self.footprints);
            let mover = Mover::of(self.hinted, self.guided);
            for direction in self.moves {
                game.step_by(direction, mover).or(Err(LinkError::Damaged))?;
                meter.spend(2).await;
            }
            document.game = Some(game);
            document.lesson.start = None;
        }
        Ok(document)
    }
}

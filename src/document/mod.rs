//! The open maze with all that belongs to it. The page shows one document at a time, and stores each whole.

mod correction;
mod id;
mod preview;
mod source;
mod view;

use std::cell::OnceCell;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use correction::Correction;
pub use id::{Fingerprint, Id};
pub use preview::Preview;
pub use source::{Bytes, File, FileMaze, MOST_LISTED, PASTED, ReadFile, Refusal, Source};
pub use view::{COMPARABLE, Lesson, Mode, Score};

use crate::check::MazeDoubt;
use crate::make::draft::Draft;
use crate::make::puzzle::Difficulty;
use crate::maze::Maze;
use crate::play::Game;
use crate::play::levels::LEVELS;
use crate::search::Planner;

const LONGEST_NAME: usize = 200;

/// Where a maze's cells came from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    Example,
    /// The bundled level with this id.
    Level(String),
    /// From "New puzzle".
    Puzzle(Difficulty),
    /// The puzzle of some day.
    Daily,
    /// The Footprints exercise.
    Footprints,
    /// A file, or pasted text.
    File,
    Link,
    Generated,
    Drawn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SaveState {
    AsOpened,
    /// Only a draft's maze ever changes. Editing any other document begins a draft of it.
    Draft,
    /// In "My mazes".
    Saved,
}

pub struct Document {
    pub id: Id,
    pub name: String,
    pub origin: Origin,
    pub save_state: SaveState,
    /// The id and name of the saved maze that a draft began as.
    pub draft_of: Option<(Id, String)>,
    pub source: Option<Source>,
    /// What the reader guessed, as it worded that, less what the user has confirmed.
    pub doubts: Vec<String>,
    pub mode: Mode,
    pub lesson: Lesson,
    /// `None` until the player has a start.
    pub game: Option<Game>,
    pub has_footprints: bool,
    draft: Draft,
    planner: Planner,
    cells: OnceCell<Fingerprint>,
}

impl Document {
    /// It is named by the maze's title, or else by `label`.
    ///
    /// Its id follows from what it is, so a level or a file that is opened again finds its game.
    pub fn new(maze: Maze, origin: Origin, label: &str) -> Self {
        let name = name(&maze, label);
        let cells = Fingerprint::of_bytes(maze.bytes());
        Self {
            id: Id::of(&(&origin, &name, maze.cols(), cells)),
            name,
            has_footprints: origin == Origin::Footprints,
            origin,
            save_state: SaveState::AsOpened,
            draft_of: None,
            source: None,
            doubts: Vec::new(),
            mode: Mode::Solve,
            lesson: Lesson::default(),
            game: None,
            draft: Draft::new(maze.clone()),
            planner: Planner::new(maze),
            cells: cells.into(),
        }
    }

    /// What is still a guess about the maze's file.
    pub fn maze_doubt(&self) -> Option<MazeDoubt> {
        let kind_of =
            |doubt: &String| self.source.as_ref().map_or(MazeDoubt::Cells, |source| source.kind_of(doubt));
        self.doubts
            .iter()
            .map(kind_of)
            .reduce(MazeDoubt::and)
            .or(self.lesson.doubt.filter(|_| self.origin == Origin::Link))
    }

    pub fn of_level(index: usize) -> Self {
        let level = &LEVELS[index];
        Self::to_play(level.maze(), Origin::Level(level.id.into()))
    }

    pub fn to_play(maze: Maze, origin: Origin) -> Self {
        Self { mode: Mode::Play, ..Self::new(maze, origin, "") }
    }

    pub fn of_file(FileMaze { maze, doubts, source }: FileMaze) -> Self {
        let file = &source.file;
        let mut document = Self::new(maze, Origin::File, &file.name);
        // In a collection, a title is often only a number.
        if source.count > 1 && !document.maze().title().is_empty() {
            document.name = format!("{}: {}", file.name, document.name);
        }
        let id = Id::of(&(document.id, source.fingerprint, file.options.index));
        Self { id, doubts, source: Some(source), ..document }
    }

    pub fn maze(&self) -> &Maze {
        self.draft.maze()
    }

    pub fn rename(&mut self, name: &str) {
        self.name = name.chars().take(LONGEST_NAME).collect();
    }

    /// The user says that this guess is right.
    pub fn confirm(&mut self, doubt: String) {
        let Some(index) = self.doubts.iter().position(|other| *other == doubt) else { return };
        self.doubts.remove(index);
        if let Some(source) = &mut self.source {
            source.file.confirmed.push(doubt);
        }
    }

    /// Of the maze's bytes: its symbols, costs and rules.
    pub fn cells(&self) -> Fingerprint {
        *self.cells.get_or_init(|| Fingerprint::of_bytes(self.maze().bytes()))
    }

    /// The maze with the edits that can be undone and redone.
    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    pub fn planner(&self) -> &Planner {
        &self.planner
    }

    /// Its name as one that every file system takes, without the ending of the file that it came from.
    pub fn file_stem(&self) -> String {
        let is_file_name = self.maze().title().is_empty();
        let name = self.name.rsplit_once('.').filter(|_| is_file_name).map_or(&*self.name, |(stem, _)| stem);
        let words = name.split(|c: char| !c.is_alphanumeric() && c != '.').map(|word| word.trim_matches('.'));
        let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
        if words.is_empty() { "maze".into() } else { words.join("-").chars().take(60).collect() }
    }

    /// Its place among the levels.
    pub fn level(&self) -> Option<usize> {
        let Origin::Level(id) = &self.origin else { return None };
        LEVELS.iter().position(|level| level.id == id)
    }

    pub fn is_exercise(&self) -> bool {
        self.origin == Origin::Footprints
    }

    /// Whether there are moves to undo or to redo.
    pub fn is_played(&self) -> bool {
        self.game.as_ref().is_some_and(|game| game.can_undo() || game.can_redo())
    }

    pub fn is_won(&self) -> bool {
        self.game.as_ref().is_some_and(Game::has_escaped)
    }

    /// Whether `maze` is this one but for its title, judged without a look at the cells.
    pub fn has_cells_of(&self, maze: &Maze) -> bool {
        Arc::ptr_eq(self.maze().bytes(), maze.bytes()) && self.maze().cols() == maze.cols()
    }

    /// Goes on as a draft under another id, so that what is stored under this one stays as it is.
    pub fn fork(&mut self, id: Id) {
        if self.save_state == SaveState::Saved {
            self.draft_of = Some((self.id, self.name.clone()));
        }
        self.id = id;
        self.save_state = SaveState::Draft;
    }

    /// A generated or a blank maze has taken the place of the old one, and is nobody's work yet.
    pub fn become_new(&mut self, origin: Origin) {
        self.name = name(self.maze(), "");
        self.origin = origin;
        self.save_state = SaveState::AsOpened;
        self.draft_of = None;
    }

    /// Takes the result of an edit. What belonged to the old cells goes with them.
    pub fn set_draft(&mut self, draft: Draft) {
        let maze = draft.maze();
        if maze.title() != self.maze().title() {
            self.name = name(maze, "");
        }
        if !self.has_cells_of(maze) {
            self.planner = Planner::new(maze.clone());
            self.cells = OnceCell::new();
            self.origin = Origin::Drawn;
            self.source = None;
            self.doubts.clear();
            self.lesson = Lesson::default();
            self.game = None;
            self.has_footprints = false;
        }
        self.draft = draft;
    }
}

fn name(maze: &Maze, label: &str) -> String {
    [maze.title(), label]
        .into_iter()
        .find(|name| !name.is_empty())
        .unwrap_or("Untitled")
        .chars()
        .take(LONGEST_NAME)
        .collect()
}

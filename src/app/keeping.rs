//! What the page stores, and when. A drawing goes into "My mazes" as it is made, so nothing is ever unsaved.

use super::App;
use super::opening::Source;
use super::status::Tone;
use crate::keep::link::{self, Mode};
use crate::keep::{Origin, Session, Settings, Store};
use crate::maze::{Cell, Direction, Maze};

/// Packing more cells than this would hold up the page, and soon fill the storage.
const MOST_STORED_CELLS: usize = 1024 * 1024;
const DRAFT: &str = " (draft)";

#[derive(Default)]
pub struct Keeper {
    pub(super) store: Store,
    /// The name of the last drawing kept.
    pub last_draft: Option<String>,
    pub(super) has_unkept_draft: bool,
    /// Mazes in "My mazes" that are too large to store.
    unstored: Vec<(String, Maze)>,
    /// The open maze, once it has been packed.
    packed: Option<Option<String>>,
    /// What this tab last saw under the open maze's name.
    known: Option<String>,
    /// Only changes are written, so that an idle tab does not undo another's.
    saved: (Settings, Option<Session>),
    has_noted_win: bool,
}

impl Keeper {
    pub fn new(mut store: Store) -> Self {
        Self { saved: (store.settings(), None), store, ..Self::default() }
    }

    pub(super) fn note_new_maze(&mut self) {
        self.packed = None;
    }

    /// Settings that came with a link are not the user's own, and are not stored.
    pub(super) fn pass_over(&mut self, settings: &Settings) {
        self.saved.0 = settings.clone();
    }

    fn pack(&mut self, maze: &Maze) -> Option<String> {
        let pack = || (maze.area() <= MOST_STORED_CELLS).then(|| link::pack(maze, usize::MAX).ok()).flatten();
        self.packed.get_or_insert_with(pack).clone()
    }

    pub(super) fn names(&self) -> Vec<String> {
        self.unstored.iter().map(|(name, _)| name.clone()).chain(self.store.maze_names()).collect()
    }
}

impl App {
    /// Writes what has changed.
    pub fn save(&mut self) {
        self.keep_draft();
        let session = self.session();
        let Keeper { store, saved, .. } = &mut self.keeper;
        if saved.0 != self.stage.settings {
            saved.0 = self.stage.settings.clone();
            store.set_settings(&saved.0);
        }
        if saved.1.as_ref() != Some(&session) {
            store.set_session(saved.1.insert(session));
        }
        self.report_trouble();
    }

    fn session(&mut self) -> Session {
        let game = self.play.game.as_ref();
        Session {
            maze: self.keeper.pack(self.stage.maze()),
            name: self.source.name.clone(),
            origin: self.source.origin.clone(),
            doubts: self.source.doubts.clone(),
            mode: self.mode,
            start: game.map(|game| (game.start().at.row, game.start().at.col)),
            footprints: self.play.has_footprints,
            moves: game.map(|game| Direction::spell(&game.moves())).unwrap_or_default(),
        }
    }

    pub(super) fn restore(&mut self) {
        let Some(session) = self.keeper.store.session() else { return };
        let Session { maze, name, origin, doubts, mode, start, footprints, moves } = session.clone();
        let Some(packed) = maze else {
            return self
                .stage
                .tell(Tone::Plain, "The maze that was open is too large for the browser to keep.");
        };
        let Ok(maze) = link::unpack(&packed) else { return self.keeper.store.set_session_aside() };
        self.replace(maze, Source { name, origin, doubts, file: None }, Mode::Solve);
        (self.mode, self.play.has_footprints) = (mode, footprints);
        if let Some((row, col)) = start {
            let moves: Vec<_> = moves.chars().map_while(Direction::from_letter).collect();
            self.play.begin(Cell::new(row, col), &moves, &mut self.stage);
        }
        self.keeper.has_noted_win = true;
        (self.keeper.known, self.keeper.saved.1) = (Some(packed), Some(session));
    }

    pub(super) fn keep_draft(&mut self) {
        if self.keeper.has_unkept_draft {
            let name = match &self.source.origin {
                Origin::Kept(name) if name.contains(DRAFT) => name.clone(),
                _ => format!("{}{DRAFT}", self.name()),
            };
            self.keeper.last_draft = Some(self.shelve(&name));
        }
    }

    pub(super) fn keep(&mut self, name: &str) {
        let name = Some(name.trim()).filter(|name| !name.is_empty()).unwrap_or(self.name()).to_string();
        self.keep_draft();
        let draft = self.keeper.last_draft.take_if(|draft| self.source.origin == Origin::Kept(draft.clone()));
        let name = self.shelve(&name);
        // The draft makes way only once the named maze is safe.
        if !self.has_work_at_risk() {
            draft.iter().filter(|&draft| *draft != name).for_each(|draft| self.forget(draft));
            self.stage.tell(Tone::Good, format!("Saved in My mazes as “{name}”."));
        } else if self.stage.notice.is_none() {
            self.stage.tell(
                Tone::Warn,
                format!("“{name}” is in My mazes, which may last only until the page closes."),
            );
        }
        self.browse();
    }

    /// Puts the open maze in "My mazes", and returns the name that it got.
    fn shelve(&mut self, name: &str) -> String {
        let (keeper, maze) = (&mut self.keeper, self.stage.maze());
        let is_own = self.source.origin == Origin::Kept(name.into());
        let name = match keeper.pack(maze) {
            Some(packed) => {
                let known = keeper.known.replace(packed.clone());
                keeper.store.keep_maze(name, &packed, known.as_deref().filter(|_| is_own))
            }
            None if is_own && keeper.unstored.iter().any(|(other, _)| other == name) => {
                keeper
                    .unstored
                    .iter_mut()
                    .filter(|(other, _)| other == name)
                    .for_each(|kept| kept.1 = maze.clone());
                name.into()
            }
            None => {
                let name =
                    Store::free_name(name, &mut |name| keeper.names().iter().any(|other| other == name));
                keeper.unstored.push((name.clone(), maze.clone()));
                let why = "This maze is too large for the browser to keep once the page closes. Share saves it as a file.";
                self.stage.tell(Tone::Warn, why);
                name
            }
        };
        keeper.has_unkept_draft = false;
        if !matches!(self.source.origin, Origin::Level(_) | Origin::Footprints) {
            self.source.origin = Origin::Kept(name.clone());
        }
        name
    }

    pub(super) fn open_kept(&mut self, name: String) {
        self.keep_draft();
        let packed = self.keeper.store.maze(&name);
        let unstored =
            self.keeper.unstored.iter().find(|(other, _)| *other == name).map(|(_, maze)| maze.clone());
        let Some(maze) = unstored.or_else(|| link::unpack(packed.as_ref()?).ok()) else {
            return self
                .stage
                .tell(Tone::Bad, format!("“{name}” was not opened: it is damaged, or no longer there."));
        };
        let mode = if name.contains(DRAFT) { Mode::Make } else { self.mode };
        self.replace(
            maze,
            Source::of(Origin::Kept(name.clone()), name.split(DRAFT).next().unwrap_or_default()),
            mode,
        );
        self.keeper.known = packed;
    }

    pub(super) fn forget(&mut self, name: &str) {
        self.keeper.store.forget_maze(name);
        self.keeper.unstored.retain(|(other, _)| other != name);
        self.keeper.last_draft.take_if(|draft| draft == name);
        self.browse();
    }

    /// Whether closing the page would lose a maze.
    pub fn has_work_at_risk(&self) -> bool {
        self.keeper.store.has_maze_at_risk() || !self.keeper.unstored.is_empty()
    }

    pub(super) fn note_win(&mut self) {
        let won = self.play.game.as_ref().filter(|game| game.has_escaped() && !self.play.was_shown);
        let is_noted = std::mem::replace(&mut self.keeper.has_noted_win, won.is_some());
        if let (Some(game), Origin::Level(id), false) = (won, &self.source.origin, is_noted) {
            self.keeper.store.note_win(id, game.path().len());
        }
    }

    pub(super) fn report_trouble(&mut self) {
        if self.stage.notice.is_none() {
            self.keeper
                .store
                .take_trouble()
                .into_iter()
                .for_each(|trouble| self.stage.tell(Tone::Warn, trouble));
        }
    }
}

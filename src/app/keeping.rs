//! What outlives the page: the settings, the open maze with its game, and solved levels.

use super::App;
use super::opening::Source;
use super::status::Tone;
use crate::maze::{Cell, Direction};
use crate::storage::link::{self, Mode};
use crate::storage::{Origin, Session, Settings, Slot, Store};

/// Packing more cells than this would hold up the page, and soon fill the storage.
const MOST_STORED_CELLS: usize = 1024 * 1024;

#[derive(Default)]
pub struct Keeper {
    pub(super) store: Store,
    /// The packed maze of one edition of the stage.
    packed: Option<(u64, Option<String>)>,
    /// Only a change is written, so that an idle tab does not undo another's.
    saved: Option<Session>,
    has_noted_win: bool,
}

impl Keeper {
    pub fn new(store: Store) -> Self {
        Self { store, ..Self::default() }
    }

    /// Stores what the user chose, but not an algorithm or an order that a link brought.
    pub(super) fn note_settings(&mut self, before: &Settings, after: &Settings) {
        let own = self.store.settings();
        let algorithm = if after.algorithm == before.algorithm { own.algorithm } else { after.algorithm };
        let order = if after.order == before.order { own.order } else { after.order };
        self.store.set_settings(&Settings { algorithm, order, ..after.clone() });
    }
}

impl App {
    /// Writes what has changed.
    pub fn save(&mut self) {
        self.keep_draft();
        let session = self.session();
        if self.keeper.saved.as_ref() != Some(&session) {
            self.keeper.store.set_session(Slot::Open, self.keeper.saved.insert(session));
        }
        self.report_trouble();
    }

    /// The open maze, or `None` if it is too large to store.
    pub(super) fn packed(&mut self) -> Option<String> {
        let (maze, edition) = (self.stage.maze(), self.stage.edition);
        self.keeper.packed.take_if(|(packed, _)| *packed != edition);
        let pack = || (maze.area() <= MOST_STORED_CELLS).then(|| link::pack(maze, usize::MAX).ok()).flatten();
        self.keeper.packed.get_or_insert_with(|| (edition, pack())).1.clone()
    }

    pub(super) fn warn_if_too_large(&mut self) {
        if self.stage.maze().area() > MOST_STORED_CELLS {
            let why = "This maze is too large for the browser to keep once the page closes. Share saves it as a file.";
            self.stage.tell(Tone::Warn, why);
        }
    }

    fn session(&mut self) -> Session {
        let (maze, game) = (self.packed(), self.play.game.as_ref());
        Session {
            maze,
            name: self.name().into(),
            origin: self.source.origin.clone(),
            doubts: self.source.doubts.clone(),
            mode: self.mode,
            start: game.map(|game| (game.start().at.row, game.start().at.col)),
            footprints: self.play.has_footprints,
            moves: game.map(|game| Direction::spell(&game.moves())).unwrap_or_default(),
            hinted: self.play.was_shown,
            search: self
                .solve
                .timeline()
                .map(|timeline| (timeline.start().at.row, timeline.start().at.col, self.solve.position())),
            compare: self.solve.is_comparing,
        }
    }

    /// A link opens unasked, perhaps in a new tab, so what it displaces can be taken up again.
    pub(super) fn shelter_from_link(&mut self) {
        let is_unsaved = self.source.origin == Origin::Unsaved;
        self.my_mazes.has_unkept_draft |= is_unsaved;
        self.keep_draft();
        let session = self.session();
        let is_in_play =
            self.play.game.as_ref().is_some_and(|game| !game.path().is_empty() && !game.has_escaped());
        let is_sheltered = is_in_play && session.maze.is_some();
        if is_sheltered {
            self.keeper.store.set_session(Slot::BeforeLink, &session);
        }
        if (is_sheltered || is_unsaved) && self.stage.notice.is_none() {
            self.stage.tell(Tone::Plain, format!("“{}” is kept under Mazes, as you left it.", session.name));
        }
    }

    pub(super) fn restore(&mut self, slot: Slot) {
        let Some(session) = self.keeper.store.session(slot) else { return };
        let Session { maze, name, origin, doubts, mode, start, footprints, moves, hinted, search, compare } =
            session.clone();
        let Some(packed) = maze else {
            return self
                .stage
                .tell(Tone::Plain, format!("“{name}” was too large for the browser to keep open."));
        };
        let Ok(maze) = link::unpack(&packed) else { return self.keeper.store.set_session_aside(slot) };
        self.replace(maze, Source { name, origin, doubts, file: None }, Mode::Solve);
        (self.play.has_footprints, self.solve.is_comparing) = (footprints, compare);
        if let Some((row, col, step)) = search {
            self.solve.resume(Cell::new(row, col), step, &mut self.stage);
        }
        if let Some((row, col)) = start {
            let moves: Vec<_> = moves.chars().map_while(Direction::from_letter).collect();
            self.play.begin(Cell::new(row, col), &moves, &mut self.stage);
        }
        (self.play.was_shown, self.keeper.has_noted_win) = (hinted, true);
        self.my_mazes.known = Some(packed);
        self.keeper.saved = Some(session).filter(|_| slot == Slot::Open);
        self.enter(mode);
    }

    pub(super) fn note_win(&mut self) {
        let won = self.play.game.as_ref().filter(|game| game.has_escaped() && !self.play.was_shown);
        let is_noted = std::mem::replace(&mut self.keeper.has_noted_win, won.is_some());
        if let (Some(game), Origin::Level(id), false) = (won, &self.source.origin, is_noted) {
            self.keeper.store.note_win(id, game.path().len());
        }
    }

    pub(super) fn report_trouble(&mut self) {
        if self.stage.notice.is_none()
            && let Some(trouble) = self.keeper.store.take_trouble()
        {
            self.stage.tell(Tone::Warn, trouble);
        }
    }
}

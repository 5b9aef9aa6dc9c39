//! Version 1 had its mazes in `localStorage`. They become documents, and are removed once those are written.

use serde::Deserialize;

use super::error::StorageError;
use super::packing::unpack_maze;
use super::preferences::Preferences;
use super::record::Record;
use super::store::Store;
use crate::document::{Document, Id, Mode, Origin, SaveState};
use crate::job::Meter;
use crate::maze::{Cell, Heading, Maze};
use crate::play::{Game, Mover};
use crate::rules::State;

const SAVED: &str = "maze:";
/// The older first.
const SESSIONS: [&str; 2] = ["session-before-link", "session"];

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum OldOrigin {
    Other,
    Unsaved,
    Level(String),
    Footprints,
    Kept(String),
}

#[derive(Deserialize)]
struct Session {
    /// `None` if it was too large.
    maze: Option<String>,
    name: String,
    origin: OldOrigin,
    doubts: Vec<String>,
    mode: Mode,
    start: Option<(usize, usize)>,
    footprints: bool,
    moves: String,
    hinted: bool,
    /// The row and column where it began, and its step.
    search: Option<(usize, usize, usize)>,
    compare: bool,
}

/// Returns the id of the document that was open.
pub async fn migrate(old: &mut Preferences, store: &Store, meter: &Meter) -> Option<Id> {
    let mut moved = Vec::new();
    let mut documents = Vec::new();
    for key in old.keys() {
        if let Some(name) = key.strip_prefix(SAVED)
            && let Some(packed) = old.read::<String>(&key)
            && let Some(maze) = unpack(&packed, &key, old, meter).await
        {
            documents.push(saved(name, maze));
            moved.push(key);
        }
    }
    let mut open = None;
    for key in SESSIONS {
        if let Some(session) = old.read::<Session>(key)
            && let Some(packed) = &session.maze
            && let Some(maze) = unpack(packed, key, old, meter).await
        {
            let document = resumed(session, maze, &mut documents);
            open = Some(documents.len());
            documents.push(document);
            moved.push(key.into());
        }
    }
    let ids: Vec<_> =
        documents.iter().map(|it| store.import(Record::of(it), None).unwrap_or(it.id)).collect();
    if !moved.is_empty() && matches!(store.flush().await, (conflicts, None) if conflicts.is_empty()) {
        moved.iter().for_each(|key| old.remove(key));
    }
    open.map(|index| ids[index])
}

async fn unpack(packed: &str, key: &str, old: &mut Preferences, meter: &Meter) -> Option<Maze> {
    unpack_maze(packed, meter).await.map_err(|_| old.set_aside(key, StorageError::Damaged)).ok()
}

/// A draft could not be told from a maze that was saved under such a name, so all count as saved.
fn saved(name: &str, maze: Maze) -> Document {
    let may_be_draft = name.contains(" (draft)");
    let mut document =
        Document::new(if may_be_draft { maze } else { maze.with_title(name) }, Origin::Drawn, name);
    document.mode = if may_be_draft { Mode::Make } else { Mode::Solve };
    document.id = Id::of(&(document.id, name));
    document.name = name.into();
    document.save_state = SaveState::Saved;
    document
}

/// If the session is a saved maze, it is taken out of `saved`.
fn resumed(session: Session, maze: Maze, saved: &mut Vec<Document>) -> Document {
    let is_same = |other: &Document| {
        matches!(&session.origin, OldOrigin::Kept(name) if *name == other.name)
            && other.save_state == SaveState::Saved
            && other.game.is_none()
            && other.maze().cols() == maze.cols()
            && other.maze().symbols() == maze.symbols()
    };
    let same = saved.iter().position(is_same).map(|index| saved.remove(index));
    let origin = match session.origin {
        OldOrigin::Level(id) => Origin::Level(id),
        OldOrigin::Footprints => Origin::Footprints,
        OldOrigin::Other => Origin::File,
        OldOrigin::Unsaved | OldOrigin::Kept(_) => Origin::Drawn,
    };
    let mut document = same.unwrap_or_else(|| Document::new(maze.clone(), origin, &session.name));
    document.doubts = session.doubts;
    document.mode = session.mode;
    document.has_footprints = session.footprints;
    document.lesson.is_comparing = session.compare;
    if let Some((row, col, step)) = session.search {
        document.lesson.start = Some(Cell::new(row, col));
        document.lesson.step = step;
    }
    let start = session.start.and_then(|(row, col)| State::placed(&maze, Some(Cell::new(row, col))).ok());
    let moves: Vec<_> = session
        .moves
        .chars()
        .map_while(Heading::from_letter)
        .map(|way| (way, Mover::of(session.hinted, false)))
        .collect();
    document.game =
        start.map(|start| Game::restored(document.planner().clone(), start, session.footprints, &moves));
    document
}

//! A document as it is stored, and the way back.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::entry::Entry;
use super::error::StorageError;
use super::moves::Moves;
use crate::document::{Bytes, Document, Fingerprint, Id, Lesson, Mode, Source};
use crate::job::Meter;
use crate::make::draft::{self, Draft};
use crate::maze::Maze;

/// These are written again with every move, so they must stay small. Older edits can be undone until a reload.
const MOST_EDIT_BYTES: usize = 512 << 10;
const MOST_OUTPUT_BYTES: usize = 1 << 20;

#[derive(Clone)]
pub struct Record {
    pub entry: Entry,
    /// `Details` as JSON.
    pub details: Bytes,
    /// The maze's bytes.
    pub symbols: Bytes,
    pub file: Option<Bytes>,
}

/// Its fields are part of the stored format.
#[derive(Serialize, Deserialize)]
struct Details {
    title: String,
    draft_of: Option<(Id, String)>,
    source: Option<Source>,
    doubts: Vec<String>,
    mode: Mode,
    lesson: Lesson,
    game: Option<Moves>,
    has_footprints: bool,
    is_hinted: bool,
    edits: draft::History,
}

impl Record {
    pub fn of(document: &Document) -> Self {
        let maze = document.maze();
        let mut details = Details {
            title: maze.title().into(),
            draft_of: document.draft_of.clone(),
            source: document.source.clone(),
            doubts: document.doubts.clone(),
            mode: document.mode,
            lesson: document.lesson.clone(),
            game: document.game.as_ref().map(Moves::of),
            has_footprints: document.has_footprints,
            is_hinted: document.game.as_ref().is_some_and(|game| game.is_hinted()),
            edits: document.draft().history(MOST_EDIT_BYTES),
        };
        details.lesson.output.take_if(|output| output.len() > MOST_OUTPUT_BYTES);
        let played = details.game.as_ref().filter(|_| document.is_played()).map(Moves::fingerprint);
        let work = (document.cells(), maze.cols(), &document.name, document.save_state, played);
        Self {
            entry: Entry::new(document, Fingerprint::of(&work)),
            details: Arc::new(serde_json::to_vec(&details).expect("plain data")),
            symbols: Arc::clone(maze.bytes()),
            file: document.source.as_ref().map(|source| Arc::clone(&source.file.bytes)),
        }
    }

    pub(super) fn source_in(details: &[u8]) -> Option<Source> {
        serde_json::from_slice::<Details>(details).ok()?.source
    }

    /// Whether they differ in nothing but the time.
    pub fn is_like(&self, other: &Self) -> bool {
        let key = |entry: &Entry| (entry.id, entry.revision);
        key(&self.entry) == key(&other.entry) && self.details == other.details
    }

    /// Checks every part, so that no half of a document is ever shown.
    pub async fn to_document(&self, meter: &Meter) -> Result<Document, StorageError> {
        let maze = Maze::build(self.entry.cols, Arc::clone(&self.symbols), meter).await;
        self.to_document_on(maze.ok_or(StorageError::Damaged)?, meter).await.ok_or(StorageError::Damaged)
    }

    /// For a caller that has the maze already.
    pub async fn to_document_on(&self, maze: Maze, meter: &Meter) -> Option<Document> {
        let entry = &self.entry;
        let details: Details = serde_json::from_slice(&self.details).ok()?;
        let maze = maze.with_title(&details.title);
        let mut document = Document::new(maze.clone(), entry.origin.clone(), "");
        if document.cells() != entry.cells {
            return None;
        }
        document.set_draft(Draft::with_history(maze, details.edits));
        document.id = entry.id;
        document.name = entry.name.clone();
        document.save_state = entry.save_state;
        document.draft_of = details.draft_of;
        document.source = details.source.zip(self.file.clone()).map(|(mut source, bytes)| {
            source.file.bytes = bytes;
            source
        });
        document.doubts = details.doubts;
        document.mode = details.mode;
        document.lesson = details.lesson;
        document.has_footprints = details.has_footprints;
        if let Some(moves) = details.game.map(|moves| moves.or_flagged(details.is_hinted)) {
            document.game = Some(moves.replay(document.planner(), document.has_footprints, meter).await?);
        }
        Some(document)
    }
}

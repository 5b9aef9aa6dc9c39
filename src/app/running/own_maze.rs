//! The maze that a program has with it.

use crate::app::recall;
use crate::document::{Document, File, Fingerprint, ReadFile};
use crate::format::Dialect;
use crate::job::Meter;
use crate::program::{Attempt, Program, Recording};
use crate::storage::Store;

/// Of the mazes in one source.
const MOST_TRIED: usize = 8;

/// The maze in the program's source, or else in its input. Of several, the one that the calls fit best.
pub(super) async fn maze_at_hand(
    program: &Program,
    recording: Option<&Recording>,
    read: ReadFile,
    store: &Store,
    meter: &Meter,
) -> Option<Document> {
    for (name, text) in [(program.file_name(), &*program.source), ("Input", &program.input)] {
        let mut file = File { name: name.into(), bytes: text.as_bytes().to_vec().into(), ..File::default() };
        let fingerprint = Fingerprint::of_bytes(&file.bytes);
        let mut best = None;
        while file.options.index < if recording.is_some() { MOST_TRIED } else { 1 }
            && let Ok(document) = recall::read_maze(file.clone(), fingerprint, read, store, meter).await
        {
            file.options.index += 1;
            if !is_likely_maze(&document) {
                continue;
            }
            let mut fit = None;
            if let Some(recording) = recording {
                fit = Attempt::fit(recording, document.maze(), meter).await;
            }
            if best.as_ref().is_none_or(|(best, _)| fit > *best) {
                best = Some((fit, document));
            }
        }
        if best.is_some() {
            return best.map(|(_, document)| document);
        }
    }
    None
}

/// The reader makes what it can of a file that is said to be a maze, even of a list of directions or of code.
pub fn is_likely_maze(document: &Document) -> bool {
    let maze = document.maze();
    let is_array = document.source.as_ref().is_some_and(|source| source.dialect == Some(Dialect::Array));
    let symbols = document.source.as_ref().map_or(0, |source| source.legend.len());
    maze.rows().min(maze.cols()) >= 3 && (is_array || symbols <= 8)
}

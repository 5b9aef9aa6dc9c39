//! The sentences that say what became of the files of one drop, pick or paste.

use super::offer::OfferKind;
use crate::document::{Document, PASTED};

const MOST_NAMED: usize = 10;
/// In the reader's refusal of a text in which it found nothing. The place that comes before is only line 1.
pub(super) const NO_MAZE: &str = "there is no maze here: ";

pub(super) fn opened(document: &Document) -> String {
    let how = if has_corrections(document) { ", with your earlier corrections" } else { "" };
    format!("Opened “{}”{how}.", document.name)
}

/// Whether it differs from the reader's own guess, which would surprise a user who has forgotten why.
pub(super) fn has_corrections(document: &Document) -> bool {
    document.source.as_ref().is_some_and(|source| source.file.overrules_reader())
}

pub(super) fn kept(names: &[String]) -> String {
    format!("{} {} under Mazes.", subject(names), if names.len() == 1 { "is" } else { "are" })
}

pub fn refused(names: &[String], cause: &str) -> String {
    let (was, holds) = if names.len() == 1 { ("was", "holds") } else { ("were", "hold") };
    match cause.split_once(NO_MAZE) {
        Some((_, lack)) => format!("{} {holds} no maze: {lack}", subject(names)),
        None => format!("{} {was} not opened. {cause}", subject(names)),
    }
}

pub(super) fn offered(name: &str, kind: OfferKind) -> String {
    let what = match kind {
        OfferKind::Output => "looks like a program's output, not a maze",
        OfferKind::OutputOrMaze => "looks like a program's output: this maze, with a path",
        OfferKind::Program => "is a Python program, and is now under “My program”",
        OfferKind::Costs => "is a table of numbers, not a grid of walls and floor",
    };
    format!("{} {what}.", subject(&[name.into()]))
}

/// As in "“a”, “b” and “c”". The quotes show where a name ends, as it may hold any words.
fn subject(names: &[String]) -> String {
    let quoted = Vec::from_iter(names.iter().map(|name| format!("“{name}”")));
    match &quoted[..] {
        _ if names == [PASTED] => "The pasted text".into(),
        _ if names.len() > MOST_NAMED + 1 => {
            format!("{} and {} more", quoted[..MOST_NAMED].join(", "), names.len() - MOST_NAMED)
        }
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => quoted.concat(),
    }
}

//! Whose a file is that fits no cell. A student who handed in nothing else still has a row.

use hashbrown::HashSet;

use super::claim::{Claim, MazeNames, around};
use crate::class::lms;
use crate::class::names::{student_key, without_fillers};

/// Folders of a project or of a course, which are nobody's.
const WORK_FOLDERS: &str = "src source code build target lib include doc docs test tests starter handout";

pub struct Owners<'a> {
    mazes: &'a MazeNames,
    /// The keys of what the outputs call their students.
    known: HashSet<String>,
}

impl<'a> Owners<'a> {
    pub fn new(mazes: &'a MazeNames, outputs: &[Claim]) -> Self {
        let pieces = outputs.iter().flat_map(|claim| &claim.pieces);
        Self { mazes, known: pieces.map(|piece| student_key(piece)).collect() }
    }

    /// `parts` are the folders below the top, and then the file's name.
    pub fn claim<'p>(&self, file: usize, parts: &[&'p str]) -> Option<Claim<'p>> {
        let (mut pieces, id) = match parts.iter().find_map(|part| lms::submission(part)) {
            Some(submission) => (vec![submission.student], submission.id),
            None => (parts.split_last()?.1.iter().filter_map(|folder| self.name_in(folder)).collect(), ""),
        };
        pieces.dedup_by_key(|piece| student_key(piece));
        (!pieces.is_empty()).then(|| Claim { file, folders: pieces.len(), pieces, id, ..Claim::default() })
    }

    /// `ann_maze1` is Ann's if there is an Ann, but `Bob Tall` may be a whole name.
    pub fn name_in<'p>(&self, folder: &'p str) -> Option<&'p str> {
        let is_known = |name: &str| self.known.contains(&student_key(name));
        if is_known(folder) {
            return Some(folder);
        }
        let rest = match self.mazes.find(folder).last() {
            Some((_, span)) => around(folder, span).into_iter().find(|piece| !piece.is_empty())?,
            None => folder,
        };
        let is_work = WORK_FOLDERS.split(' ').any(|name| name.eq_ignore_ascii_case(rest));
        (!is_work && !without_fillers(rest).is_empty()).then(|| if is_known(rest) { rest } else { folder })
    }
}

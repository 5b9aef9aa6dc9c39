//! Several files that claim one cell.

use hashbrown::HashSet;

use super::files::ClassFile;
use super::maze::ClassMaze;
use super::roster::Unmatched;
use super::table::Mark;
use super::test_set::test_maze_in;
use crate::job::Meter;
use crate::text::{decode, lines};

/// A message lists no more paths than this.
const MAX_LISTED: usize = 4;

/// Takes out of `claim` the files that give way to another, and gives them back with the reason.
pub async fn narrow(
    claim: &mut Vec<usize>,
    maze: &ClassMaze,
    files: &[ClassFile],
    vague: &HashSet<usize>,
    meter: &Meter,
) -> Vec<(usize, Unmatched)> {
    let mut left_out = Vec::new();
    if claim.len() < 2 {
        return left_out;
    }
    let mut copies = HashSet::new();
    for &file in &*claim {
        let Ok(text) = files[file].text(meter).await else { continue };
        meter.spend((text.len() + maze.file.len()) / 8).await;
        if is_copy(&text, maze) {
            copies.insert(file);
        }
    }
    for (weak, reason) in [(&copies, Unmatched::CopyOfMaze), (vague, Unmatched::Vague)] {
        if !claim.iter().all(|file| weak.contains(file)) {
            left_out.extend(claim.extract_if(.., |file| weak.contains(&*file)).map(|file| (file, reason)));
        }
    }
    left_out
}

/// It goes by the text, because the maze with a way drawn in it may read as the same maze.
fn is_copy(text: &str, set: &ClassMaze) -> bool {
    fn rows(text: &str) -> impl Iterator<Item = &[u8]> {
        lines(text).map(|line| line.trim_end().as_bytes()).filter(|line| !line.is_empty())
    }
    let maze = set.request.planner.maze();
    rows(text).eq(maze.symbols().chunks(maze.cols()))
        || !set.file.is_empty() && rows(text).eq(rows(&decode(&set.file)))
        || test_maze_in(&set.name, text.as_bytes()).is_some()
}

pub fn undecided(claim: &[usize], paths: &[&str]) -> Mark {
    let listed: Vec<_> = claim.iter().take(MAX_LISTED).map(|&file| paths[file]).collect();
    let more = if claim.len() > MAX_LISTED { ", …" } else { "" };
    let count = claim.len();
    Mark::unsure(format!("{count} files fit this cell, so none was graded: {}{more}", listed.join(", ")))
}

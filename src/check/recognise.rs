//! Knows the outputs that the file reader cannot: a printout of the open maze, which is a maze as well, and a
//! path in one of the many spellings that only the checker reads.

use hashbrown::HashSet;

use super::drawing::MarkedMaze;
use super::metered::any;
use super::{moves, output, pairs, printout};
use crate::job::Meter;
use crate::maze::{Maze, Tile};
use crate::text::decode;

const SAMPLE_BYTES: usize = 4096;
/// Source code names directions and coordinates too, but with far more text around each.
const MOST_BYTES_A_STEP: usize = 60;

/// If `text` shows `maze` with a path drawn in it or listed beside it: how many of its walls differ there.
pub async fn printout_with_path(maze: &Maze, text: String, meter: &Meter) -> Option<usize> {
    let mut text = output::without_colours(text, meter).await;
    let printout = printout::take(maze, &mut text, meter).await?;
    let misfits = printout.misfits;
    let drawing = MarkedMaze::new(maze, printout, meter).await;
    (has_drawn_path(&drawing) || has_listed_path(text.trim(), meter).await).then_some(misfits)
}

/// Whether a file that is no maze goes from cell to cell.
pub async fn is_walk(bytes: &[u8], meter: &Meter) -> bool {
    let sample = decode(&bytes[..bytes.len().min(SAMPLE_BYTES)]);
    let text = output::without_colours(sample.into_owned(), meter).await;
    let pairs = pairs::pairs(&text, meter).await;
    let steps = pairs.windows(2).filter(|two| two[0].distance(&two[1]) == 1);
    let reached: HashSet<_> = steps.map(|two| (two[1].row, two[1].col)).collect();
    // The numbers of a damaged array pair up too, but two symbols make only four cells.
    reached.len() > 4 && 3 * reached.len() >= pairs.len() && pairs.len() * MOST_BYTES_A_STEP >= text.len()
}

fn has_drawn_path(drawing: &MarkedMaze) -> bool {
    // A maze of 0 for wall and 1 for floor looks like such a table once a wall is added to it.
    if drawing.printout.is_path_table && 4 * drawing.marks() > 3 * drawing.maze.count(Tile::Floor) {
        return false;
    }
    // One mark is more likely an end that was moved.
    drawing.marks() > 1 || (drawing.marks() == 1 && drawing.markings().iter().any(|it| it.touches_exit()))
}

async fn has_listed_path(text: &str, meter: &Meter) -> bool {
    let is_dense = |steps: usize| steps > 1 && steps * MOST_BYTES_A_STEP >= text.len();
    if is_dense(moves::moves(text, meter).await.len()) {
        return true;
    }
    // Two cells may be a start and an exit.
    let pairs = pairs::pairs(text, meter).await;
    let walks = pairs.windows(3).map(|three| three.windows(2).all(|two| two[0].distance(&two[1]) == 1));
    is_dense(pairs.len()) && any(walks, meter).await
}

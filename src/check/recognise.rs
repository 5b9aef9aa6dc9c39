//! Knows the outputs that the file reader cannot: a printout of the open maze, which is a maze as well, and a
//! path in one of the many spellings that only the checker reads.

use hashbrown::HashSet;

use super::interpret::MarkedMaze;
use super::metered::any;
use super::read::{Moves, cleaned, pairs, take_printouts};
use crate::job::Meter;
use crate::maze::{Heading, Maze, Tile};
use crate::text::{decode, head, lines};

const SAMPLE_BYTES: usize = 4096;
/// Source code names directions and coordinates too, but with far more text around each.
const MOST_BYTES_A_STEP: usize = 60;

/// If `text` shows `maze` with a path drawn in it or listed beside it: how many of its walls differ there.
pub async fn printout_with_path(maze: &Maze, text: String, meter: &Meter) -> Option<usize> {
    let mut text = cleaned(text, meter).await;
    let printouts = take_printouts(maze, &mut text, false, meter).await;
    let printout = printouts.iter().max_by_key(|printout| printout.variety > 1)?;
    let misfits = printout.misfits;
    let drawing = MarkedMaze::new(maze, printout, None, meter).await;
    (has_drawn_path(&drawing, meter).await || has_listed_path(text.trim(), meter).await).then_some(misfits)
}

/// Whether a file that is no maze lists a path, as cells or as moves.
pub async fn lists_path(bytes: &[u8], meter: &Meter) -> bool {
    let sample = decode(&bytes[..bytes.len().min(SAMPLE_BYTES)]);
    let text = cleaned(sample.into_owned(), meter).await;
    // Markup and packed bytes have letters and numbers enough to spell a path by chance.
    let is_markup = ["</", "/>", "<svg", "{\\rtf", "%PDF"].iter().any(|mark| text.contains(mark));
    if is_markup || text.contains(|c| matches!(c, '\x01'..='\x06')) {
        return false;
    }
    let pairs = pairs(&text, meter).await;
    let steps = pairs.windows(2).filter(|two| two[0].distance(&two[1], false) == 1);
    let reached: HashSet<_> = steps.map(|two| (two[1].row, two[1].col)).collect();
    // The numbers of a damaged array pair up too, but two symbols make only four cells.
    let lists_cells = reached.len() > 4 && 3 * reached.len() >= pairs.len() && is_dense(pairs.len(), &text);
    lists_cells || lists_moves(&text, meter).await
}

async fn has_drawn_path(drawing: &MarkedMaze<'_>, meter: &Meter) -> bool {
    // A maze of 0 for wall and 1 for floor looks like such a table once a wall is added to it.
    // With few walls, so does any other of its size.
    let is_like_a_maze =
        4 * drawing.marks() > 3 * drawing.maze.count(Tile::Floor) || drawing.maze.count(Tile::Wall) < 8;
    if drawing.printout.is_path_table && is_like_a_maze {
        return false;
    }
    drawing.has_trail(meter).await
}

async fn has_listed_path(text: &str, meter: &Meter) -> bool {
    if lists_moves(text, meter).await {
        return true;
    }
    let pairs = pairs(text, meter).await;
    // Two cells may be a start and an exit, and the ones and zeros of another array pair up too.
    let walks = pairs.windows(3).map(|three| {
        three.windows(2).all(|two| two[0].distance(&two[1], false) == 1)
            && three.iter().any(|cell| cell.row.max(cell.col) > 1)
    });
    is_dense(pairs.len(), text) && any(walks, meter).await
}

fn is_dense(steps: usize, text: &str) -> bool {
    steps > 1 && steps * MOST_BYTES_A_STEP >= text.len()
}

/// Whether the moves that the checker finds are meant as a path. It finds some in most mazes and programs too.
async fn lists_moves(text: &str, meter: &Meter) -> bool {
    let moves = Moves::of(text, false, meter).await.all;
    let uses = |way| moves.iter().filter(|it| it.direction == way).count();
    let names_each_way =
        moves.len() <= 8 && Heading::STRAIGHT.into_iter().all(|way| 4 * uses(way) == moves.len());
    let are_ends = moves.len() == 2 && text.contains('S') && text.contains('E');
    let sample = head(text, SAMPLE_BYTES);
    let is_program = [");", "};", "];", "def ", "#include", "\\n"].iter().any(|code| sample.contains(code));
    // W is for wall as well as for west, unless the word is written out.
    let is_row = |line: &&str| {
        line.matches(['#', '█']).count() > 1 || (line.matches('W').count() > 1 && !line.contains(['T', 't']))
    };
    let is_drawn = lines(sample).filter(is_row).count() > 2;
    is_dense(moves.len(), text) && !(names_each_way || are_ends || is_program || is_drawn)
}

//! The lines that searches and paths leave. Each differs from the others in shape as well as in colour:
//! beads while exploring, crosses when abandoned, and a solid band for the way out.

use super::drawing::{MIDDLE, Path, Point, UNIT};
use super::easel::Easel;
use super::ink::Ink;
use super::scene::Trail;
use super::sprites;
use crate::maze::{Cell, Heading};
use crate::trace::{Mark, Marks};

/// How far from the middle a second path runs, so that it lies beside the first.
const ASIDE: i32 = 29;

/// The part that lies under the walls.
pub(super) fn shade(easel: &mut Easel, trail: Trail, marks: &Marks) {
    let maze = easel.scene.maze;
    match trail {
        Trail::Reach => easel.tint(Ink::Reach, |cell| marks.get(maze.index(cell)).any(Mark::OPEN)),
        Trail::Frontier => easel.tint(Ink::Reach, |cell| marks.get(maze.index(cell)).any(Mark::CLOSED)),
        _ => {}
    }
}

pub(super) fn trace(easel: &mut Easel, trail: Trail, marks: &Marks) {
    let maze = easel.scene.maze;
    let mark = |cell: Cell| marks.get(maze.index(cell));
    let is_open = |cell: Cell| mark(cell).any(Mark::OPEN);
    // Small cells get wider lines in place of the marks that could not be seen.
    let width = |detailed: i32| if easel.is_detailed { detailed } else { detailed * 3 / 2 + 25 };
    let thin = width(7);
    let medium = width(14);
    let wide = width(34);

    if matches!(trail, Trail::Exploring | Trail::Escaped) {
        easel.drawing.stroke(&links(easel, marks, Mark::CLOSED, MIDDLE), Ink::Abandoned, thin);
        if easel.is_detailed {
            let crosses = easel.corners(|cell| mark(cell).any(Mark::CLOSED) && !is_open(cell));
            easel.drawing.stamp(sprites::CROSS, &crosses);
        }
    }
    match trail {
        Trail::Exploring => {
            let line = links(easel, marks, Mark::OPEN, MIDDLE);
            let arriving =
                easel.scene.motion.filter(|motion| !motion.is_undone).map(|motion| motion.step.entered);
            let beads = easel.corners(|cell| easel.is_detailed && is_open(cell) && Some(cell) != arriving);
            beaded(easel, &line, medium, &beads);
        }
        Trail::Escaped => easel.drawing.stroke(&links(easel, marks, Mark::OPEN, MIDDLE), Ink::Escaped, wide),
        Trail::Frontier => {
            let tree = easel.best_links().unwrap_or_else(|| links(easel, marks, Mark::ANY, MIDDLE));
            easel.drawing.stroke(&tree, Ink::Expanded, 7);
            beaded(easel, &Path::default(), 0, &easel.corners(is_open));
        }
        Trail::Shortest | Trail::Checked => {
            let (ink, aside) =
                if trail == Trail::Shortest { (Ink::Shortest, ASIDE) } else { (Ink::Checked, -ASIDE) };
            let line =
                links(easel, marks, Mark::OPEN, MIDDLE + if easel.is_detailed { aside } else { aside / 2 });
            easel.drawing.stroke(&line, ink, if easel.is_detailed { 12 } else { thin });
        }
        Trail::Ghost => easel.drawing.stroke(
            &dashes(easel, marks),
            Ink::Shortest,
            if easel.is_detailed { 10 } else { thin },
        ),
        Trail::Footprints => easel.drawing.stamp(sprites::FOOTPRINT, &easel.corners(is_open)),
        Trail::Reach => {}
    }
}

/// Yellow on a light floor needs a dark edge to be seen.
fn beaded(easel: &mut Easel, line: &Path, width: i32, corners: &[Point]) {
    for (ink, edge) in [(Ink::ExploringEdge, if easel.is_detailed { 4 } else { 12 }), (Ink::Exploring, 0)] {
        let mut beads = Path::default();
        corners.iter().for_each(|&(x, y)| beads.circle((x + MIDDLE, y + MIDDLE), 19 + edge));
        easel.drawing.stroke(line, ink, width + 2 * edge);
        easel.drawing.fill(&beads, ink);
    }
}

/// A line into each cell from each side that `half` of its mark names, `inset` from the top left.
fn links(easel: &Easel, marks: &Marks, half: Mark, inset: i32) -> Path {
    let maze = easel.scene.maze;
    let window = easel.window;
    let growing =
        easel.scene.motion.filter(|motion| !motion.is_undone && half == Mark::OPEN && inset == MIDDLE);
    let mut path = Path::default();
    for cell in window.cells().filter(|&cell| marks.get(maze.index(cell)).any(half)) {
        for direction in marks.get(maze.index(cell)).directions(half) {
            let length = match growing {
                Some(motion) if motion.step.entered == cell && motion.step.direction == direction => {
                    (motion.progress * f64::from(UNIT)) as i32
                }
                _ => UNIT,
            };
            let (x, y) = window.corner(cell);
            let (rows, cols) = direction.offset();
            let along = |by: i32| (x + inset + cols as i32 * by, y + inset + rows as i32 * by);
            path.line(along(-UNIT), along(length - UNIT));
        }
    }
    path
}

/// The open marks as a broken line.
fn dashes(easel: &Easel, marks: &Marks) -> Path {
    let maze = easel.scene.maze;
    let mut path = Path::default();
    for cell in easel.window.cells() {
        let (x, y) = easel.window.corner(cell);
        for (rows, cols) in marks.get(maze.index(cell)).directions(Mark::OPEN).map(Heading::offset) {
            let back = |by: i32| (x + MIDDLE - cols as i32 * by, y + MIDDLE - rows as i32 * by);
            path.line(back(UNIT * 7 / 10), back(UNIT / 2));
            path.line(back(UNIT / 5), back(0));
        }
    }
    path
}

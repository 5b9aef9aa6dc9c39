//! The places in a screenshot where a maze may stand: connected ink with a wall on four sides and a margin.

use std::ops::Range;

use super::ink::{DARK, LIGHT};
use super::lattice::PixelBox;
use crate::text::Grid;

/// Only the largest pieces of each ink count. The rest are letters and specks.
const MOST_PIECES: usize = 100;
const SHORTEST_SIDE: usize = 7;
/// A letter or an icon can pass for a maze, but is less than this share of the picture's longer side.
const SMALLEST_SHARE: usize = 32;
const FILLED: u8 = 2;

pub struct Part {
    pub wall: u8,
    pub bounds: PixelBox,
    /// With the margin that is the maze's own, in which an arrow may stand.
    pub surround: PixelBox,
}

pub fn area([rows, cols]: &PixelBox) -> usize {
    rows.len() * cols.len()
}

pub fn overlap(one: &PixelBox, other: &PixelBox) -> bool {
    one.iter().zip(other).all(|(one, other)| one.start < other.end && other.start < one.end)
}

fn encloses(outer: &PixelBox, inner: &PixelBox) -> bool {
    outer.iter().zip(inner).all(|(outer, inner)| outer.start + 1 < inner.start && inner.end + 1 < outer.end)
}

fn union(one: &PixelBox, other: &PixelBox) -> PixelBox {
    [0, 1].map(|axis| one[axis].start.min(other[axis].start)..one[axis].end.max(other[axis].end))
}

/// The smallest first. Shades up to `level` are dark.
pub fn find(shades: &Grid, level: u8) -> Vec<Part> {
    let mut parts = Vec::new();
    for (wall, pieces) in [DARK, LIGHT].into_iter().zip(pieces(shades, level)) {
        let is_wall = |shade: u8| u8::from(shade > level) == wall;
        let is_large = |[rows, cols]: &PixelBox| {
            rows.len().max(cols.len()) * SMALLEST_SHARE >= shades.rows().max(shades.cols)
        };
        let walled = groups(&pieces)
            .into_iter()
            .filter(|bounds| is_large(bounds) && is_walled(shades, bounds, &is_wall));
        parts.extend(walled.map(|bounds| Part { wall, surround: surround(shades, &bounds), bounds }));
    }
    parts.sort_by_key(|part| area(&part.bounds));
    parts
}

/// The boxes of the largest connected pieces: the dark ones, then the light.
fn pieces(shades: &Grid, level: u8) -> [Vec<PixelBox>; 2] {
    let mut inks = Grid {
        cols: shades.cols,
        cells: shades.cells.iter().map(|&shade| u8::from(shade > level)).collect(),
    };
    let mut pieces = [Vec::new(), Vec::new()];
    let mut pending = Vec::new();
    for index in 0..inks.cells.len() {
        let Some(pieces) = pieces.get_mut(usize::from(inks.cells[index])) else { continue };
        let piece = fill(&mut inks, index, &mut pending);
        let size = |[rows, cols]: &PixelBox| rows.len() + cols.len();
        let rank = pieces.partition_point(|other| size(other) >= size(&piece));
        if rank < MOST_PIECES && size(&piece) > SHORTEST_SIDE {
            pieces.insert(rank, piece);
            pieces.truncate(MOST_PIECES);
        }
    }
    pieces
}

/// Fills the piece at `first` a run at a time, and gives its box.
fn fill(inks: &mut Grid, first: usize, pending: &mut Vec<u32>) -> PixelBox {
    let ink = inks.cells[first];
    let width = inks.cols;
    let height = inks.rows();
    let mut bounds = [first / width, first % width].map(|at| at..at + 1);
    pending.push(first as u32);
    while let Some(index) = pending.pop() {
        let y = index as usize / width;
        let x = index as usize % width;
        let line = &mut inks.cells[y * width..][..width];
        if line[x] != ink {
            continue;
        }
        let left = line[..x].iter().rposition(|&other| other != ink).map_or(0, |at| at + 1);
        let right = line[x..].iter().position(|&other| other != ink).map_or(width, |at| x + at);
        line[left..right].fill(FILLED);
        bounds = union(&bounds, &[y..y + 1, left..right]);
        for start in [y.wrapping_sub(1), y + 1].into_iter().filter(|&y| y < height).map(|y| y * width) {
            let mut was_ink = false;
            for index in start + left..start + right {
                let is_ink = inks.cells[index] == ink;
                if is_ink && !was_ink {
                    pending.push(index as u32);
                }
                was_ink = is_ink;
            }
        }
    }
    bounds
}

/// Gaps part a maze's walls into pieces that interlock, or that face each other across a straight corridor.
/// A frame only encloses them.
fn groups(pieces: &[PixelBox]) -> Vec<PixelBox> {
    let mut groups: Vec<PixelBox> = Vec::new();
    for piece in pieces {
        let mut group = piece.clone();
        for other in pieces.iter().chain(pieces) {
            if overlap(other, &group) && !encloses(other, &group) {
                group = union(&group, other);
            }
        }
        if !groups.contains(&group) {
            groups.push(group);
        }
    }
    for first in 0..groups.len() {
        let one = groups[first].clone();
        let faces = |other: &&PixelBox| {
            let is_level = |axis: usize| {
                one[axis].start.abs_diff(other[axis].start) + one[axis].end.abs_diff(other[axis].end) <= 2
            };
            let is_near = area(&union(&one, other)) <= 2 * (area(&one) + area(other));
            !overlap(&one, other) && (is_level(0) || is_level(1)) && is_near
        };
        let pair = groups.iter().find(faces).map(|other| union(&one, other));
        groups.extend(pair.filter(|pair| !groups.contains(pair)));
    }
    groups.retain(|group| group.iter().all(|side| side.len() >= SHORTEST_SIDE));
    groups
}

/// The shades of the line that is `out` pixels beyond a side, if the picture has it. Sides are top, bottom, left, right.
fn line(shades: &Grid, bounds: &PixelBox, side: usize, out: isize) -> Option<Vec<u8>> {
    let axis = side / 2;
    let Range { start, end } = bounds[axis];
    let at = if side.is_multiple_of(2) {
        start.checked_add_signed(-out)
    } else {
        (end - 1).checked_add_signed(out)
    };
    let at = at.filter(|&at| at < [shades.rows(), shades.cols][axis])?;
    let index = |along: usize| if axis == 0 { at * shades.cols + along } else { along * shades.cols + at };
    Some(bounds[1 - axis].clone().map(|along| shades.cells[index(along)]).collect())
}

/// In hundredths.
fn share(line: &[u8], is_counted: &dyn Fn(u8) -> bool) -> usize {
    line.iter().filter(|&&shade| is_counted(shade)).count() * 100 / line.len()
}

fn is_walled(shades: &Grid, bounds: &PixelBox, is_wall: &dyn Fn(u8) -> bool) -> bool {
    (0..4).all(|side| {
        let walls = |out| line(shades, bounds, side, out).map_or(0, |line| share(&line, is_wall));
        // Specks and blur make the outermost lines ragged.
        walls(1) < 20 && (-3..=0).any(|out| walls(out) >= 60)
    })
}

/// The box grown on each side until the shade of the ground changes.
fn surround(shades: &Grid, bounds: &PixelBox) -> PixelBox {
    let most = bounds[0].len().max(bounds[1].len()) as isize / 4;
    let [top, bottom, left, right] = [0, 1, 2, 3].map(|side| {
        let mut lines = (1..=most).map_while(|out| line(shades, bounds, side, out)).peekable();
        // The first line may be the wall's blurred edge.
        let blurred = usize::from(lines.next().is_some());
        let ground = lines.peek().map_or(0, |line| {
            let mut line = line.clone();
            line.sort_unstable();
            line[line.len() / 2]
        });
        blurred + lines.take_while(|line| share(line, &|shade| shade.abs_diff(ground) < 12) >= 50).count()
    });
    [bounds[0].start - top..bounds[0].end + bottom, bounds[1].start - left..bounds[1].end + right]
}

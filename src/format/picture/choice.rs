//! Which part of a picture is the maze.

use std::cmp::Reverse;

use super::candidate::Candidate;
use super::ink::{self, Inked};
use super::parts::{self, area, overlap};
use crate::format::doubt::Doubt;
use crate::format::error::ReadError;
use crate::text::Grid;

/// Tried when the picture's own level shows no maze: for pale walls on a white page, and for dark on dark.
const OTHER_LEVELS: [u8; 2] = [208, 72];
/// The parts that are read at one level have together at most this many times the picture's pixels.
const MOST_PASSES: usize = 3;
/// More corners than a window with its bars and panels has.
const FRAME_CORNERS: usize = 24;

/// The best reading, and the doubt if another came close.
pub fn choose(picture: &[[u8; 4]], width: usize) -> Result<(Candidate, Option<Doubt>), ReadError> {
    let pixels = ink::classify(picture, width, &[0..picture.len() / width, 0..width]);
    let whole = match Candidate::of_whole(&pixels) {
        Ok(whole) if whole.is_plain() => return Ok((whole, None)),
        whole => whole,
    };
    let Inked { shades, level, inks } = pixels;
    drop(inks);
    let shades = Grid { cols: width, cells: shades };
    let mut found = Vec::new();
    for level in [level].into_iter().chain(OTHER_LEVELS) {
        found.extend(read_parts(picture, &shades, level));
        if found.iter().any(Candidate::is_clean) {
            break;
        }
    }
    // Of two readings of the same maze, the part's is the one that knows its margin.
    match whole {
        Ok(whole) if !found.iter().any(|part| part.is_clean() && is_same(part, &whole)) => found.push(whole),
        Err(error) if found.is_empty() => return Err(error),
        _ => {}
    }
    found.sort_by_key(|candidate| Reverse(area(&candidate.bounds)));
    Ok(best(found))
}

fn read_parts(picture: &[[u8; 4]], shades: &Grid, level: u8) -> Vec<Candidate> {
    let mut allowance = MOST_PASSES * picture.len();
    let mut found = Vec::new();
    for part in parts::find(shades, level) {
        let Some(left) = allowance.checked_sub(area(&part.surround)) else { continue };
        allowance = left;
        found.extend(Candidate::of_part(picture, shades.cols, &part));
    }
    found
}

fn is_same(one: &Candidate, other: &Candidate) -> bool {
    let size = |candidate: &Candidate| (candidate.wall, candidate.grid.cols, candidate.grid.rows());
    size(one) == size(other) && overlap(&one.bounds, &other.bounds)
}

/// `found` has the largest first, and is not empty.
fn best(mut found: Vec<Candidate>) -> (Candidate, Option<Doubt>) {
    let Some(mut best) = found.iter().position(Candidate::is_clean) else {
        let flaws =
            |one: &Candidate| (one.is_uneven, one.unclear as u64 * 1000 / one.grid.cells.len() as u64);
        let least_bad = (0..found.len()).min_by_key(|&index| flaws(&found[index])).unwrap_or(0);
        return (found.swap_remove(least_bad), None);
    };
    let mut doubt = None;
    for (index, inner) in found.iter().enumerate().skip(best + 1) {
        let outer = &found[best];
        if inner.is_clean() && is_frame(outer, inner) {
            // A wall with a gap, or at one corridor's distance, may as well be the maze's own.
            let has_gap = outer.wall == inner.wall && outer.gaps > 0 && !outer.is_ink_guessed;
            let is_near =
                outer.grid.rows() == inner.grid.rows() + 4 && outer.grid.cols == inner.grid.cols + 4;
            if has_gap || is_near || outer.corners > inner.corners + FRAME_CORNERS {
                doubt = Some(Doubt::Frame);
            }
            best = index;
        }
    }
    let chosen = &found[best];
    for (index, other) in found.iter().enumerate().filter(|(_, other)| !other.is_uneven) {
        if !overlap(&other.bounds, &chosen.bounds) && other.corners * 4 >= chosen.corners {
            doubt = Some(Doubt::SeveralInPicture);
        } else if index < best && other.corners > 2 * chosen.corners + FRAME_CORNERS {
            // It may be an island in a maze that is less clear.
            doubt = Some(Doubt::Frame);
        }
    }
    (found.swap_remove(best), doubt)
}

/// Whether `outer` is little more than `inner` with something around it.
fn is_frame(outer: &Candidate, inner: &Candidate) -> bool {
    let is_its_floor = inner.wall != outer.wall
        && (!inner.is_surely_wall() || !outer.is_ink_guessed && outer.grid.rows() <= inner.grid.rows() + 2);
    overlap(&outer.bounds, &inner.bounds)
        && !is_its_floor
        && (inner.corners + FRAME_CORNERS) * 4 >= outer.corners * 3
        && inner.corners * 2 >= outer.corners
}

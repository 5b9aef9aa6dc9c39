//! Which part of a picture is the maze.

use std::cmp::Reverse;

use super::candidate::{Candidate, no_grid};
use super::ink::{self, Inked};
use super::parts::{self, area, overlap};
use crate::format::doubt::Doubt;
use crate::format::error::ReadError;
use crate::text::Grid;

/// Tried when the picture's own level shows no maze: for pale walls on a white page, and for dark on dark.
const OTHER_LEVELS: [u8; 2] = [208, 72];
/// The parts that are read at one level have together at most this many times the picture's pixels.
const MOST_PASSES: usize = 5;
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
        // What has no way in may be the frame round a maze that shows only at another level.
        if found.iter().any(|part| part.is_clean() && (part.gaps > 0 || part.has_marks())) {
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
    Some(best(found)).filter(|(best, _)| !best.is_lost).ok_or_else(no_grid)
}

fn read_parts(picture: &[[u8; 4]], shades: &Grid, level: u8) -> Vec<Candidate> {
    let mut allowance = MOST_PASSES * picture.len();
    let mut found = Vec::new();
    // From the inside out, so that it is a frame that goes unread, and not the maze within it.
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
        let least_bad = (0..found.len()).min_by_key(|&index| found[index].flaws()).unwrap_or(0);
        return (found.swap_remove(least_bad), None);
    };
    let mut doubt = None;
    for (index, inner) in found.iter().enumerate().skip(best + 1) {
        let outer = &found[best];
        if inner.is_clean() && !is_same(outer, inner) && is_frame(outer, inner) {
            if may_be_its_own(outer, inner) {
                doubt = Some(Doubt::Frame);
            }
            best = index;
        }
    }
    let chosen = &found[best];
    let shorter = |candidate: &Candidate| candidate.bounds[0].len().min(candidate.bounds[1].len());
    for (index, other) in found.iter().enumerate() {
        // A toolbar or a panel of text has no outer wall, and an icon has no way in and out.
        let is_panel =
            !other.is_part && other.is_ink_guessed && chosen.gaps == 2 && chosen.corners >= FRAME_CORNERS;
        // The cells of an uneven one say nothing, but what is chosen may be an icon beside it.
        let is_rival = match other.is_uneven || other.is_lost {
            true => !is_panel && shorter(other) > shorter(chosen),
            false => other.corners * 4 >= chosen.corners && shorter(other) * 4 >= shorter(chosen),
        };
        if is_rival && !overlap(&other.bounds, &chosen.bounds) {
            doubt = Some(Doubt::SeveralInPicture);
        } else if index < best
            && !other.is_clean()
            && (is_fragment(chosen, other) || is_island(chosen, other))
        {
            doubt = Some(Doubt::Frame);
        }
    }
    (found.swap_remove(best), doubt)
}

/// Whether `outer` is little more than `inner` with something around it.
fn is_frame(outer: &Candidate, inner: &Candidate) -> bool {
    // The gaps part a maze's walls in two, and one half alone can look whole.
    if is_fragment(inner, outer) && (1..=inner.gaps.max(2)).contains(&outer.gaps) {
        return false;
    }
    let fills_it = outer.grid.rows() <= inner.grid.rows() + 2 && outer.grid.cols <= inner.grid.cols + 2;
    let is_its_floor =
        inner.wall != outer.wall && (!inner.is_surely_wall() || !outer.is_ink_guessed && fills_it);
    let has_most_corners =
        (inner.corners + FRAME_CORNERS) * 4 >= outer.corners * 3 && inner.corners * 2 >= outer.corners;
    // A frame hides from `outer` that the lines are ruling, and so each block has corners there.
    let has_its_ruling = inner.is_ruled && !outer.is_ruled && outer.gaps == 0;
    overlap(&outer.bounds, &inner.bounds) && (has_most_corners && !is_its_floor || has_its_ruling)
}

/// Whether the frame that `outer` has round `inner` may as well be a part of the maze.
fn may_be_its_own(outer: &Candidate, inner: &Candidate) -> bool {
    let has_own_ends = inner.gaps == 2 && !outer.has_marks();
    // The edge of a toolbar or a panel runs past the maze, and so is no part with four walls.
    let is_bar =
        inner.gaps == 2 && !outer.is_part && distances(inner, outer).iter().any(|&distance| distance <= 1);
    let has_gap = outer.wall == inner.wall && outer.gaps > 0 && !outer.is_ink_guessed;
    let is_a_corridor_away =
        outer.grid.rows() == inner.grid.rows() + 4 && outer.grid.cols == inner.grid.cols + 4;
    has_gap && !is_bar
        || is_a_corridor_away && !has_own_ends && !inner.is_ink_guessed
        || outer.corners > inner.corners + FRAME_CORNERS && !inner.is_ruled
}

/// The pixels between the two on each of the four sides.
fn distances(inner: &Candidate, outer: &Candidate) -> Vec<usize> {
    let sides = inner.bounds.iter().zip(&outer.bounds);
    sides
        .flat_map(|(inner, outer)| [inner.start.abs_diff(outer.start), inner.end.abs_diff(outer.end)])
        .collect()
}

/// Whether `inner` may be the one clear corner of `outer`. A frame keeps its distance on every side.
fn is_fragment(inner: &Candidate, outer: &Candidate) -> bool {
    let distances = distances(inner, outer);
    let room = 2 * inner.bounds[0].len() / inner.grid.rows();
    outer.is_part
        && outer.wall == inner.wall
        && overlap(&outer.bounds, &inner.bounds)
        && distances.iter().any(|&distance| distance <= 1)
        && distances.iter().any(|&distance| distance * 4 >= room * 3)
}

/// Whether `inner` may stand in the middle of a maze that is less clear.
fn is_island(inner: &Candidate, outer: &Candidate) -> bool {
    (!outer.is_uneven || inner.gaps > 2)
        && !inner.is_ruled
        && outer.corners > 2 * inner.corners + FRAME_CORNERS
}

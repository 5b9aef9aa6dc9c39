//! Judges one path: as cells, as moves or drawn.

use super::case::Case;
use super::problem::{Mistake, Problem, Unclear, What};
use crate::check::fault::{Fault, FaultKind, Form};
use crate::check::interpret::{Answer, Flaw};
use crate::maze::{Cell, Maze, Tile};

pub fn judge_path(case: &Case, path: &Answer) -> Option<Problem> {
    let mistake = |mistake| What::Mistake { mistake, is_other: false };
    // Then the cells that it shows are those that it tried.
    let says_no_way = case.says(false).is_some();
    let (what, cell) = match (path.flaw, path.fault) {
        (Some(Flaw::LoggedMoves), _) if says_no_way => return None,
        (Some(Flaw::LoggedMoves), _) => (What::Unclear(Unclear::LoggedMoves), None),
        (Some(Flaw::Backwards), fault) => {
            (What::Backwards(fault), Some(fault.map_or(path.end, |fault| fault.cell)))
        }
        (Some(Flaw::OtherWalls), None) => (What::Unclear(Unclear::OtherWalls), None),
        (Some(Flaw::DeadEnds(..)), _) if says_no_way && case.is_trapped() => return None,
        (Some(Flaw::DeadEnds(..)), _) if says_no_way && path.escapes => {
            (mistake(Mistake::PassesExit), Some(path.end))
        }
        (Some(Flaw::DeadEnds(count, cell)), _) => (mistake(Mistake::KeepsDeadEnds(count)), Some(cell)),
        (_, Some(fault)) if says_no_way && fault.kind == FaultKind::BreaksOff => return None,
        (_, Some(fault)) if wraps_round(case.maze(), path, fault) => {
            (mistake(Mistake::WrapsRound), Some(path.end))
        }
        (_, Some(fault)) => (What::BadStep(fault), Some(fault.cell)),
        (Some(Flaw::GoesOn(fault)), _) => {
            (What::GoesOn(fault), Some(fault.map_or(path.end, |fault| fault.cell)))
        }
        (Some(Flaw::MarkOnWall(cell)), _) => (What::MarkOnWall, Some(cell)),
        (Some(Flaw::PointsAway(cell)), _) => (What::PointsAway, Some(cell)),
        (Some(Flaw::Tangled), _) => (What::Unclear(Unclear::Tangled), None),

        (None, None) if path.escapes && says_no_way && path.form == Form::Coordinates => {
            (mistake(Mistake::PassesExit), Some(path.end))
        }
        (None, None) if path.escapes || says_no_way => return None,
        // What follows may say no, in words that were not understood.
        (None, None) if case.is_trapped() && case.says(true).is_none() && case.last_line > path.lines[1] => {
            (What::Unclear(Unclear::NoVerdict), None)
        }
        (None, None) => (What::StopsShort, Some(path.end)),
    };
    Some(Problem { what, line: Some(path.blamed_line), cell, is_in_rooms: path.is_in_rooms })
}

/// Whether it steps off the top or the left onto a cell that is open on the far side, as Python's index -1 does.
fn wraps_round(maze: &Maze, path: &Answer, fault: Fault) -> bool {
    let to = match fault.kind {
        FaultKind::LeavesMaze(way) if path.form == Form::Coordinates => fault.cell.toward(way),
        _ => return false,
    };
    is_wrapped(maze, to)
}

pub fn is_wrapped(maze: &Maze, cell: Cell) -> bool {
    let wrap = |at: usize, size: usize| if at == usize::MAX { size - 1 } else { at };
    let far = Cell::new(wrap(cell.row, maze.rows()), wrap(cell.col, maze.cols()));
    far != cell && maze.tile(far) != Tile::Wall
}

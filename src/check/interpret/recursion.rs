//! Holds a log of cells against the recursive search, in each order of directions.

use std::time::Duration;

use super::answer::Answer;
use crate::check::fault::{EntryKind, Fault, FaultKind, Form, LogMatch, Note};
use crate::check::metered::collect;
use crate::check::question::CheckError;
use crate::check::read::{Pair, Tag};
use crate::job::Meter;
use crate::maze::{Cell, Maze, Tile};
use crate::rules::State;
use crate::search::{Algorithm, Order, Recorder, Verdict};
use crate::teach::{next_turn, turn};
use crate::trace::{Event, Mark, Trace};

pub struct VisitLog<'a> {
    pub cells: &'a [Cell],
    /// The words and the line of each cell.
    pub pairs: &'a [Pair],
    /// Whether the program prints a cell before it tests for a wall.
    pub names_walls: bool,
}

/// How much a log prints besides each call's cell.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Detail {
    Calls,
    /// Also the cells that it backs out of, or back to.
    Retreats,
    /// Also the neighbours that it looks at and does not enter.
    Looks,
}

/// The order that explains the most, `preferred` if others do no better.
pub async fn walk_recursion(
    maze: &Maze,
    start: &State,
    log: &VisitLog<'_>,
    preferred: Order,
    meter: &Meter,
) -> Result<Answer, CheckError> {
    // Where a cell can be entered twice, a call can be mistaken for more detail, so less is tried first.
    let details = if maze.has_plain_cells() {
        &[Detail::Looks][..]
    } else {
        &[Detail::Calls, Detail::Retreats, Detail::Looks]
    };
    let mut best = Answer::new(Form::Log, None);
    for order in [preferred]
        .into_iter()
        .chain(Order::choices(maze.move_rules()).into_iter().filter(|&order| order != preferred))
    {
        for &detail in details {
            let (recorder, trace) = Recorder::start(maze, start.clone(), Algorithm::Backtrack, order);
            meter.spend(maze.area() / 64).await;
            let mut comparison = Comparison { recorder, trace, detail, turn: 0, meter };
            let walk = comparison.hold_against(log).await?;
            let is_explained = walk.fault.is_none();
            if best.log.is_none() || is_explained || walk.explained > best.explained {
                best = walk;
            }
            if is_explained {
                return Ok(best);
            }
        }
    }
    Ok(best)
}

struct Comparison<'a> {
    recorder: Recorder,
    trace: Trace,
    detail: Detail,
    /// How many directions the innermost call is known to have tried.
    turn: usize,
    meter: &'a Meter,
}

impl Comparison<'_> {
    async fn hold_against(&mut self, log: &VisitLog<'_>) -> Result<Answer, CheckError> {
        let mut walk = Answer::new(Form::Log, Some(self.trace.start().clone()));

        self.advance();
        for (index, &cell) in log.cells.iter().enumerate() {
            if self.has_escaped() && !self.is_at(cell) {
                break;
            } else if !self.explains(log, index).await {
                walk.fault = Some(self.departure(index + 1, cell, &log.pairs[index]));
                break;
            }
            walk.explained += 1;
            self.meter.spend(4).await;
        }

        let is_explained = walk.fault.is_none();
        let step = (self.trace.position() + usize::from(!is_explained)).min(self.trace.len());
        walk.log = Some(LogMatch { order: self.trace.order, is_explained, step });
        walk.moves =
            collect(self.trace.calls().iter().skip(1).map(|call| call.direction()), self.meter).await;
        walk.end = self.trace.state().at;
        walk.escapes = self.has_escaped();
        walk.finish(walk.explained < log.cells.len());
        if is_explained && !walk.escapes {
            while self.next().is_some_and(Event::closes) {
                self.trace.seek(self.trace.position() + 1);
                self.meter.spend(1).await;
            }
            let next = self.next().map(|next| next.cell(self.trace.maze()));
            walk.notes.extend(next.map(Note::LogStopsBefore));
            walk.is_whole = next.is_none();
        }
        match self.trace.outcome() {
            Some(Verdict::GaveUp { .. }) => Err(CheckError::TooLong),
            _ => Ok(walk),
        }
    }

    /// Plays the search up to where a program would print an entry, or else up to its next call.
    async fn explains(&mut self, log: &VisitLog<'_>, index: usize) -> bool {
        let cell = log.cells[index];
        let is_retreat = matches!(log.pairs[index].words.tag, Tag::Retreat | Tag::Pop);
        let is_repeat = index > 0 && cell == log.cells[index - 1];
        // "Trying (0, 1)", then "(0, 1) failed". In a maze that is not plain, the second could be a call.
        if is_repeat && self.trace.maze().has_plain_cells() && !self.is_at(cell) {
            return true;
        }
        loop {
            let next = self.next();
            let goes_deeper = next.is_some_and(|next| !next.closes());
            let is_fresh = self.trace.event(self.trace.position()).is_some_and(|last| !last.closes());
            let is_here = cell == self.trace.state().at && !self.trace.calls().is_empty();
            let names_this_call = match (is_retreat, self.detail) {
                (true, _) => self.is_at(cell) && !(is_fresh && goes_deeper),
                (false, Detail::Calls) => is_here && is_fresh && !is_repeat,
                // With keys or boxes, a cell named again after its neighbours is a new call.
                (false, Detail::Looks) if !self.trace.maze().has_plain_cells() => is_here && self.turn == 0,
                (false, _) => is_here,
            };
            if names_this_call
                || ((log.names_walls || !is_retreat) && self.looks_at(cell, next, log.names_walls))
            {
                return true;
            }
            let Some(next) = next else { return false };
            if goes_deeper && (is_retreat || !self.names(next, cell)) {
                return false;
            }
            self.advance();
            if goes_deeper {
                return true;
            }
            self.meter.spend(1).await;
        }
    }

    /// Whether the innermost call passes over `cell` before `next` happens. Each look counts only once.
    fn looks_at(&mut self, cell: Cell, next: Option<Event>, names_walls: bool) -> bool {
        let order = self.trace.directions().as_slice();
        let at = self.trace.state().at;
        let Some(next) = next.filter(|_| self.detail == Detail::Looks) else { return false };
        let until = if next.closes() { order.len() } else { turn(order, next.direction()) };
        let look = (self.turn..until).find(|&turn| at.toward(order[turn]) == cell);
        let is_legal =
            |&turn: &usize| self.trace.maze().rules().try_move(self.trace.state(), order[turn]).is_ok();
        let look = look.filter(|turn| names_walls || is_legal(turn));
        look.map(|turn| self.turn = turn + 1).is_some()
    }

    fn departure(&mut self, step: usize, cell: Cell, pair: &Pair) -> Fault {
        let next = self.next();
        let maze = self.trace.maze();
        let at = self.trace.state().at;
        let was_entered =
            || cell == self.trace.start().at || self.trace.marks().get(maze.index(cell)) != Mark(0);
        let entry = match maze.tile(cell) {
            _ if !maze.contains(cell) => EntryKind::Outside,
            Tile::Wall => EntryKind::Wall,
            _ if matches!(pair.words.tag, Tag::Retreat | Tag::Pop) => EntryKind::Retreat,
            _ if was_entered() => EntryKind::Revisit,
            _ => EntryKind::Visit,
        };
        let instead = next.map(|next| (at, next.direction(), next.cell(maze)));
        let kind = FaultKind::Departs { line: pair.line, cell, entry, instead };
        Fault { step, cell: if maze.contains(cell) { cell } else { at }, kind }
    }

    fn next(&mut self) -> Option<Event> {
        const AHEAD: usize = 64;
        let step = self.trace.position() + 1;
        if self.trace.len() < step && self.trace.outcome().is_none() {
            self.recorder.record(&mut self.trace, step + AHEAD, Duration::MAX);
        }
        self.trace.event(step)
    }

    fn advance(&mut self) {
        if let Some(event) = self.next() {
            self.trace.seek(self.trace.position() + 1);
            self.turn = next_turn(self.trace.directions().as_slice(), event);
        }
    }

    /// A call made through a teleport goes by either end.
    fn names(&self, call: Event, cell: Cell) -> bool {
        let maze = self.trace.maze();
        cell == call.cell(maze) || cell == maze.cell(call.index())
    }

    fn is_at(&self, cell: Cell) -> bool {
        self.trace.calls().last().is_some_and(|&call| self.names(call, cell))
    }

    fn has_escaped(&self) -> bool {
        self.trace.maze().rules().has_escaped(self.trace.state())
    }
}

//! A log as a trace, so that a student can step through their own run, and see where a sound one parts from it.

use std::collections::VecDeque;

use hashbrown::{HashMap, HashSet};

use super::grade::Grade;
use super::interpret::{Entry, Family, Graph, Role, Search};
use super::report::Report;
use crate::job::Meter;
use crate::maze::{Cell, Heading, Maze};
use crate::rules::{Move, Order, State, Way};
use crate::search::Algorithm;
use crate::trace::{Discipline, Event, Mark, Marks, StepKind, Trace, Verdict};

/// A search that goes round for ever is shown for this many visits more.
const ROUNDS: usize = 200;
/// These keep a replay well within the time and the memory of its check.
const MOST_ENTRIES: usize = 500_000;
const MOST_GHOST_STEPS: usize = 200_000;

pub struct Replay {
    pub trace: Trace,
    /// Of our searches, the one that is most like it.
    pub algorithm: Algorithm,
    /// The output's line for each step.
    pub lines: Vec<u32>,
    /// The last step that the blamed line makes.
    pub wrong_step: Option<usize>,
    pub ghost: Option<Ghost>,
}

/// What a sound search does from where the log goes wrong.
pub struct Ghost {
    /// The last step that the two share.
    pub step: usize,
    pub marks: Marks,
}

impl Replay {
    /// `None` unless the report is about a log among plain cells. `order` is the assignment's.
    pub async fn of(maze: &Maze, report: &Report, order: Option<Order>, meter: &Meter) -> Option<Self> {
        let search = report.search.as_deref().filter(|search| search.entries.len() <= MOST_ENTRIES)?;
        let start = report.start.as_ref()?;
        let graph = Graph { maze, start, is_in_rooms: search.is_in_rooms, blind_spot: None };
        let family = search.best().family;
        let algorithm = family.algorithms().first().copied().unwrap_or(Algorithm::Bfs);
        let fitting = report
            .fits
            .iter()
            .find(|fit| fit.algorithm == algorithm)
            .and_then(|fit| fit.orders.first().copied());
        let order = order.or(report.log.map(|log| log.order)).or(fitting).unwrap_or_default();
        let mut player = Player::new(graph, family == Family::Depth, order, search.entries.first()?.line);
        // A log that stops early parts from the search after its last line, and any other at the line that is blamed.
        let blamed =
            report.findings.first().and_then(|finding| finding.line).filter(|_| report.grade == Grade::Fail);
        let last = search.entries.last()?;
        let stops = search.best().departure.is_none() && search.circles.is_none() && !search.is_whole();
        let mut parts_at = blamed.filter(|&line| line <= last.line && !stops);
        let mut ghost = None;
        let mut rounds = 0;
        for &entry in &search.entries {
            if parts_at.take_if(|line| entry.line >= *line).is_some() {
                ghost = player.ghost(meter).await;
            }
            rounds += usize::from(search.circles.is_some_and(|first| first.line <= entry.line));
            if rounds > ROUNDS || !player.take(entry, rounds > 0, search, meter).await {
                break;
            }
        }
        if report.grade == Grade::Fail && ghost.is_none() {
            ghost = player.ghost(meter).await;
        }
        let Player { mut trace, lines, .. } = player;
        trace.end(match report.escapes {
            true => Verdict::Escaped(Way::along(maze, start.at, report.moves.clone(), meter).await),
            false => Verdict::GaveUp { reason: "the log ends here".into() },
        });
        let wrong_step = blamed.filter(|_| !stops).map(|line| lines.partition_point(|&other| other <= line));
        Some(Self { trace, algorithm, lines, wrong_step, ghost })
    }
}

struct Player<'a> {
    graph: Graph<'a>,
    order: Order,
    trace: Trace,
    lines: Vec<u32>,
    /// For recursion the calls in progress, and otherwise all the visits. Each has the way that led to it.
    open: Vec<(Cell, Heading)>,
    /// Each visited cell's place in `open` at the time.
    visited: HashMap<Cell, usize>,
}

impl<'a> Player<'a> {
    fn new(graph: Graph<'a>, is_recursive: bool, order: Order, line: u32) -> Self {
        let discipline = if is_recursive { Discipline::Recursion } else { Discipline::Queue };
        let trace = Trace::new(graph.maze, State::clone(graph.start), discipline, order);
        let first = graph.first();
        let mut player = Self {
            graph,
            order,
            trace,
            lines: Vec::new(),
            open: vec![(first, Heading::Up)],
            visited: [(first, 0)].into(),
        };
        player.arrive(Event::root(StepKind::Enter, graph.maze, graph.start.at), line);
        player.moves(graph.start.at, graph.way_in(), 1, line);
        player
    }

    fn push(&mut self, event: Event, line: u32) {
        self.trace.push(event);
        self.lines.push(line);
    }

    fn arrive(&mut self, event: Event, line: u32) {
        if self.trace.discipline.is_path() {
            return self.push(event, line);
        }
        self.push(event.then(StepKind::Queue), line);
        self.push(event.then(StepKind::Expand), line);
    }

    fn moves(&mut self, from: Cell, way: Option<Heading>, count: usize, line: u32) {
        for step in way.into_iter().flat_map(|way| steps(from, way).take(count)) {
            self.arrive(Event::new(StepKind::Enter, self.graph.maze, step), line);
        }
    }

    /// Ends the calls after the first `depth`.
    async fn retreat(&mut self, depth: usize, line: u32, meter: &Meter) {
        while let Some((cell, way)) = self.open.last().copied().filter(|_| self.open.len() > depth.max(1)) {
            self.open.pop();
            for back in steps(cell.toward(way), way.opposite()).take(self.graph.stride()) {
                self.push(
                    Event::new(StepKind::Retreat, self.graph.maze, Move { direction: way, ..back }),
                    line,
                );
            }
            meter.spend(2).await;
        }
    }

    fn depth_of(&self, cell: Cell) -> Option<usize> {
        self.visited
            .get(&cell)
            .copied()
            .filter(|&depth| self.open.get(depth).is_some_and(|open| open.0 == cell))
    }

    /// Plays an entry, and says whether the run can go on. With `repeats`, a visited cell is entered again.
    async fn take(&mut self, entry: Entry, repeats: bool, search: &Search, meter: &Meter) -> bool {
        meter.tick(4, || 64 * self.visited.len()).await;
        let is_recursive = self.trace.discipline.is_path();
        let Entry { cell, line, role } = entry;
        if self.visited.contains_key(&cell) && !(repeats && role == Role::Visit) {
            let is_retreat =
                matches!(role, Role::Leaves | Role::ReturnsTo) && is_recursive && !search.has_looks;
            if let Some(depth) = self
                .depth_of(cell)
                .filter(|_| is_retreat && !self.graph.is_goal(self.open[self.open.len() - 1].0))
            {
                self.retreat(depth + usize::from(role == Role::ReturnsTo), line, meter).await;
            }
            return true;
        }
        let sources = self.graph.maze.move_rules().headings().filter_map(|way| {
            let from = self.graph.beside(cell, way.opposite());
            Some((self.depth_of(from).filter(|_| self.graph.step(from, way).is_some())?, way))
        });
        let Some((depth, way)) = (if is_recursive { sources.max() } else { sources.min() }) else {
            return search.has_looks || self.visited.contains_key(&cell);
        };
        if is_recursive {
            self.retreat(depth + 1, line, meter).await;
        }
        self.moves(self.open[depth].0, Some(way), self.graph.stride(), line);
        self.visited.insert(cell, self.open.len());
        self.open.push((cell, way));
        true
    }

    /// `None` if a sound search would do no more either.
    async fn ghost(&self, meter: &Meter) -> Option<Ghost> {
        let graph = self.graph;
        let order = self.order.within(graph.maze.move_rules());
        let is_recursive = self.trace.discipline.is_path();
        let mut seen = HashSet::<Cell>::from_iter(self.visited.keys().copied());
        let mut open = VecDeque::from_iter(self.open.iter().map(|open| open.0));
        let mut marks = Marks::new(graph.maze);
        let mut is_over = graph.maze.exits().take(16).any(|exit| seen.contains(&exit));
        while let Some(&from) = if is_recursive { open.back() } else { open.front() }.filter(|_| !is_over) {
            let is_new = |&way: &Heading| graph.step(from, way).is_some_and(|(to, _)| !seen.contains(&to));
            if let Some(way) = order.as_slice().iter().copied().find(is_new) {
                for step in steps(from, way).take(graph.stride()) {
                    marks.add(graph.maze.index(step.entered), Mark::new(way, true, false));
                }
                let to = graph.beside(from, way);
                seen.insert(to);
                open.push_back(to);
                is_over = graph.is_goal(to) || seen.len() > self.visited.len() + MOST_GHOST_STEPS;
            } else if is_recursive {
                open.pop_back();
            } else {
                open.pop_front();
            }
            meter.tick(8, || 64 * seen.len()).await;
        }
        (seen.len() > self.visited.len()).then(|| Ghost { step: self.trace.len(), marks })
    }
}

/// The moves straight on from a cell.
fn steps(from: Cell, direction: Heading) -> impl Iterator<Item = Move> {
    let cells = std::iter::successors(Some(from.toward(direction)), move |cell| Some(cell.toward(direction)));
    cells.map(move |entered| Move { direction, entered, pushes: false, picks_up: false })
}

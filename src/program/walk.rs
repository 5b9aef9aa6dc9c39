//! A run as a `Trace`, and the moment of each of its steps. As in our own recursion, a call that fails at once makes no
//! step, and is seen only line by line.

use hashbrown::HashSet;

use super::recording::{Ending, Happening, Recording};
use super::visits::{Visit, Visits};
use crate::check::{Replay, Report};
use crate::job::Meter;
use crate::maze::{Cell, Heading, Maze, Tile};
use crate::rules::{Keys, Move, Order, State, Way};
use crate::trace::{Discipline, Event, StepKind, Trace, Verdict};

#[derive(Default)]
pub struct Walk {
    /// For each step from 1. They never go back.
    pub moments: Vec<usize>,
    /// For each visit, how many of the trace's calls are in progress during it.
    pub depths: Vec<usize>,
}

/// Where the search first gets out.
#[derive(Clone, Copy)]
pub struct Escape {
    pub visit: usize,
    /// For a search that sees the exit from the cell beside it.
    pub last_move: Option<Heading>,
}

impl Escape {
    pub fn find(recording: &Recording, visits: &Visits, maze: &Maze) -> Option<Self> {
        if let Some(visit) = visits.all.iter().position(|visit| visit.is_on(maze, Tile::Exit)) {
            return Some(Self { visit, last_move: None });
        }
        let results = visits.all.iter().enumerate().filter_map(|(index, visit)| {
            let result = recording.calls[visit.call].result.as_ref()?;
            (result.is_success != Some(false)).then_some((result.moment, index))
        });
        let (_, visit) = results.min()?;
        let cell = visits.all[visit].cell.filter(|_| visits.all[visit].is_open(maze))?;
        let way = maze.move_rules().headings().find(|&way| maze.tile(cell.toward(way)) == Tile::Exit)?;
        Some(Self { visit, last_move: Some(way) })
    }

    /// Whether the first call reports failure all the same.
    pub fn is_denied(self, recording: &Recording, visits: &Visits) -> bool {
        let [root, own] =
            [visits.way_to(self.visit)[0], &visits.all[self.visit]].map(|it| &recording.calls[it.call]);
        root.returns_false()
            || (own.succeeds() && root.result.as_ref().is_some_and(|it| it.is_success == Some(false)))
    }

    /// Whether the search ends there, and does not deny it.
    fn is_final(self, recording: &Recording, visits: &Visits) -> bool {
        let call = |visit: &Visit| &recording.calls[visit.call];
        let own = call(&visits.all[self.visit]);
        let since =
            own.result.as_ref().filter(|_| self.last_move.is_some()).map_or(own.began, |it| it.moment);
        !visits.way_to(self.visit).into_iter().any(|visit| call(visit).returns_false())
            && !visits.all.iter().any(|visit| visit.goes_on && call(visit).began >= since)
            && !recording.lacks_calls
    }
}

struct Writer<'a> {
    maze: &'a Maze,
    trace: Trace,
    moments: Vec<usize>,
    /// The events of the trace's calls in progress.
    open: Vec<Event>,
}

impl<'a> Writer<'a> {
    fn new(maze: &'a Maze, start: Option<Cell>) -> Self {
        let start =
            start.or(maze.start()).or_else(|| maze.find(|symbol| symbol != Tile::Wall.symbol()).next());
        let state = State::new(maze, start.unwrap_or_default(), Keys::NONE);
        let trace = Trace::new(maze, state, Discipline::Recursion, Order::default());
        Self { maze, trace, moments: Vec::new(), open: Vec::new() }
    }

    fn enter(&mut self, event: Event, moment: usize) {
        self.trace.push(event);
        self.moments.push(moment);
        self.open.push(event);
    }

    fn step(&mut self, direction: Heading, moment: usize) {
        let Some(from) = self.open.last().map(|event| self.maze.cell(event.index())) else { return };
        let step = Move { direction, entered: from.toward(direction), pushes: false, picks_up: false };
        if self.maze.contains(step.entered)
            && (self.maze.move_rules().has_diagonals() || !direction.is_diagonal())
        {
            self.enter(Event::new(StepKind::Enter, self.maze, step), moment);
        } else {
            self.appear(step.entered, moment);
        }
    }

    /// With no line to it.
    fn appear(&mut self, cell: Cell, moment: usize) {
        if self.maze.contains(cell) {
            self.enter(Event::root(StepKind::Enter, self.maze, cell), moment);
        }
    }

    /// Between rooms, a move is two steps.
    fn go_to(&mut self, to: Cell, moment: usize) {
        let from = self.open.last().map(|event| self.maze.cell(event.index()));
        let leads = |&(way, steps): &(Heading, usize)| {
            from.map(|at| (0..steps).fold(at, |at, _| at.toward(way))) == Some(to)
        };
        let moves = Heading::ALL.map(|way| (way, 1)).into_iter().chain(Heading::STRAIGHT.map(|way| (way, 2)));
        match { moves }.find(leads) {
            Some((way, steps)) => (0..steps).for_each(|_| self.step(way, moment)),
            None if from == Some(to) => {}
            None => self.appear(to, moment),
        }
    }

    fn retreat(&mut self, depth: usize, moment: usize) {
        while let Some(event) = self.open.last().copied().filter(|_| self.open.len() > depth) {
            self.open.pop();
            self.trace.push(event.then(StepKind::Retreat));
            self.moments.push(moment);
        }
    }

    async fn finish(mut self, has_escaped: bool, meter: &Meter) -> (Trace, Vec<usize>) {
        let start = self.trace.start().at;
        let arrivals =
            self.open.iter().skip(1).map(|event| event.arrival(self.maze).map(|step| step.direction));
        let is_from_start = self.open.first().is_some_and(|first| first.index() == self.maze.index(start));
        let moves = arrivals.collect::<Option<Vec<_>>>().filter(|_| has_escaped && is_from_start);
        self.trace.end(match moves.filter(|_| self.maze.has_plain_cells()) {
            Some(moves) => Verdict::Escaped(Way::along(self.maze, start, moves, meter).await),
            None => Verdict::GaveUp { reason: "the program ends here".into() },
        });
        (self.trace, self.moments)
    }
}

impl Walk {
    pub async fn of_calls(
        recording: &Recording,
        visits: &Visits,
        maze: &Maze,
        meter: &Meter,
    ) -> (Trace, Self) {
        let escape =
            Escape::find(recording, visits, maze).filter(|escape| escape.is_final(recording, visits));
        let mut writer = Writer::new(maze, visits.all.iter().find_map(|visit| visit.cell));
        let mut depths = Vec::<usize>::new();
        let mut entered = HashSet::new();
        let mut has_escaped = false;
        for (moment, now) in recording.moments.iter().enumerate() {
            meter.spend(2).await;
            let Some(index) = now.call.and_then(|call| visits.of_call(call)) else { continue };
            let visit = &visits.all[index];
            let outer = visit.from.map_or(0, |from| depths[from]);
            let way_out = escape.filter(|escape| escape.visit == index).map(|escape| escape.last_move);
            match (now.what, way_out) {
                (Happening::Call, _) if has_escaped => depths.push(outer),
                (Happening::Call, _) => {
                    // A crash is shown where it happens.
                    let is_last = recording.ending != Ending::Finished && index + 1 == visits.all.len();
                    if let Some(cell) = visit.cell {
                        let is_new =
                            visit.is_open(maze) && (entered.insert(cell) || visit.is_on(maze, Tile::Exit));
                        if is_new
                            || visit.goes_on
                            || (is_last && recording.calls[visit.call].result.is_none())
                        {
                            writer.go_to(cell, moment);
                        }
                    }
                    depths.push(writer.open.len());
                    has_escaped = way_out == Some(None);
                }
                (Happening::Return, Some(Some(last_move))) => {
                    writer.step(last_move, moment);
                    has_escaped = true;
                }
                (Happening::Return, _) if !has_escaped => writer.retreat(outer, moment),
                _ => {}
            }
        }
        let (trace, moments) = writer.finish(has_escaped, meter).await;
        (trace, Self { moments, depths })
    }

    /// For a program with no solver: its log, as it is printed, or else its path, after its last line.
    pub async fn of_output(
        recording: &Recording,
        report: Option<&Report>,
        maze: &Maze,
        meter: &Meter,
    ) -> (Trace, Self) {
        if let Some(report) = report
            && let Some(Replay { trace, lines, .. }) = Replay::of(maze, report, None, meter).await
        {
            let printed = recording.line_moments();
            let mut moment = 0;
            let moments = lines.iter().map(|&line| {
                moment = moment.max(printed.get((line as usize).wrapping_sub(1)).copied().unwrap_or(0));
                moment
            });
            return (trace, Self { moments: moments.collect(), ..Self::default() });
        }
        let start = report.and_then(|report| Some(report.start.as_ref()?.at));
        let mut writer = Writer::new(maze, start);
        if let Some((start, report)) = start.zip(report).filter(|(_, report)| !report.moves.is_empty()) {
            writer.appear(start, recording.last_moment());
            for step in maze.rules().replay(&mut writer.trace.start().clone(), &report.moves) {
                writer.enter(Event::new(StepKind::Enter, maze, step), recording.last_moment());
                meter.spend(2).await;
            }
        }
        let (trace, moments) = writer.finish(report.is_some_and(|report| report.escapes), meter).await;
        (trace, Self { moments, ..Self::default() })
    }
}

//! The bugs that a program's calls show, each at its line.

use hashbrown::HashSet;

use super::recording::{Happening, Recording};
use super::story::call_text;
use super::visits::{Visit, Visits};
use super::walk::Escape;
use crate::check::{Finding, FindingKind, Mistake};
use crate::maze::{Cell, Heading, Maze, Tile};

/// A finding, and the moment that shows it.
#[derive(Clone)]
pub struct Fault {
    pub finding: Finding,
    pub moment: Option<usize>,
}

#[derive(Clone, Copy)]
pub struct Evidence<'a> {
    pub recording: &'a Recording,
    pub visits: &'a Visits,
    pub maze: &'a Maze,
}

impl<'a> Evidence<'a> {
    pub fn visit_at(self, moment: usize) -> Option<&'a Visit> {
        self.visits.during(self.recording.moments[moment].call)
    }

    pub fn text(self, visit: &Visit) -> String {
        call_text(self.recording, visit.call)
    }

    /// At the moment's line and cell. A call outside the maze has the cell from which it left.
    pub fn at(self, moment: usize, finding: Finding) -> Fault {
        let now = self.recording.moments[moment];
        let line = match now.call {
            Some(call) if now.what == Happening::Call => self.recording.calls[call].line,
            _ => now.line,
        };
        let way = self.visits.around(now.call).map(|visit| self.visits.way_to(visit)).unwrap_or_default();
        let cell = way.into_iter().rev().find_map(|visit| visit.cell);
        let finding =
            Finding { line: Some(line).filter(|&line| line > 0), is_in_source: line > 0, cell, ..finding };
        Fault { finding, moment: Some(moment) }
    }

    fn at_call(self, visit: &Visit, finding: Finding) -> Fault {
        self.at(self.recording.calls[visit.call].began, finding)
    }

    pub fn at_return(self, visit: &Visit, finding: Finding) -> Fault {
        let call = &self.recording.calls[visit.call];
        self.at(call.result.as_ref().map_or(call.began, |result| result.moment), finding)
    }

    /// The first index that wraps round, and whether the search acts on one.
    pub fn wrap(self) -> Option<(Fault, bool)> {
        let is_outside = |visit: &Visit| visit.numbers.0 < 0 || visit.numbers.1 < 0;
        let acts = |visit: &&Visit| {
            is_outside(visit) && (visit.goes_on || self.recording.calls[visit.call].succeeds())
        };
        let acted = self.visits.all.iter().find(acts);
        let since = acted.map_or(0, |visit| self.recording.calls[visit.call].began);
        let wraps = self.recording.moments.iter().enumerate().filter_map(|(moment, now)| match now.what {
            Happening::Wrap(index) => Some((moment, index, now.line)),
            _ => None,
        });
        // The tracer sees only some ways to write an index, but the call shows it too.
        let of_call = acted
            .map(|it| (since, it.numbers.0.min(it.numbers.1) as i32, self.recording.calls[it.call].line));
        let (moment, index, line) =
            wraps.clone().find(|&(moment, ..)| moment >= since).or(wraps.clone().next()).or(of_call)?;
        let place =
            self.visit_at(moment).map(|visit| format!(", in {},", self.text(visit))).unwrap_or_default();
        let message = format!(
            "Line {line}{place} uses the index {index}. That is no error in Python: it wraps round to the far side \
             of the maze."
        );
        let finding = Finding { kind: FindingKind::OutOfRange, ..Mistake::WrapsRound.finding(message) };
        Some((self.at(moment, finding), acted.is_some()))
    }

    /// For a run that ended with most of its calls in progress going over the same cells.
    pub fn circle(self) -> Option<Fault> {
        let last = self.visits.around(self.recording.moments[self.recording.last_moment()].call);
        let way = self.visits.way_to(last.or(self.visits.all.len().checked_sub(1))?);
        let mut seen = HashSet::new();
        let again = Vec::from_iter(way.iter().filter(|visit| !seen.insert(visit.numbers)));
        let first = again.first().filter(|_| 2 * again.len() > way.len())?;
        let line = self.recording.calls[first.call].line;
        let message = format!(
            "Line {line} calls {} while a call for {} is still in progress, so the recursion never ends.",
            self.text(first),
            first.place(self.maze)
        );
        Some(self.at_call(first, Mistake::NoVisitedSet.finding(message)))
    }

    /// For a program that reports no way out.
    pub fn lost_exit(self) -> Option<Fault> {
        let escape = Escape::find(self.recording, self.visits, self.maze)?;
        let way = self.visits.way_to(escape.visit);
        let call = |visit: &Visit| &self.recording.calls[visit.call];
        let result = |visit: &Visit| call(visit).result.as_ref().map_or("nothing", |result| &result.text);
        let loses = way.iter().rposition(|visit| !call(visit).succeeds())?;
        let finding = |message| Mistake::PassesExit.finding(message);
        Some(match way.get(loses + 1) {
            Some(inner) => {
                let message = format!(
                    "Line {} calls {}, which returns {}. But its caller does not pass that on, and returns {}.",
                    call(inner).line,
                    self.text(inner),
                    result(inner),
                    result(way[loses])
                );
                let mut fault = self.at_return(inner, finding(message));
                fault.finding.line = Some(call(inner).line);
                fault
            }
            None => {
                let message = format!(
                    "The call {} is at the exit, but returns {}.",
                    self.text(way[loses]),
                    result(way[loses])
                );
                self.at_return(way[loses], finding(message))
            }
        })
    }

    /// At the last call that returns while a cell beside it is still to be tried. The `finding` says why it does.
    pub fn overlooked(self, finding: Finding) -> Option<Fault> {
        let Self { visits, maze, .. } = self;
        let entered = visits.all.iter().filter(|visit| visit.goes_on || visit.is_open(maze));
        let tried = HashSet::<_>::from_iter(entered.clone().filter_map(|visit| visit.cell));
        let (visit, way) = entered
            .rev()
            .filter(|visit| visit.goes_on || finding.kind != FindingKind::FirstBranchOnly)
            .find_map(|visit| {
                let from = visit.cell?;
                let leads_on = |&way: &Heading| {
                    let to = from.toward(way);
                    maze.contains(to) && maze.tile(to) != Tile::Wall && !tried.contains(&to)
                };
                let is_doorway =
                    |way: &Heading| tried.contains(&from.toward(*way).toward(*way)) && maze.has_thin_walls();
                Some((visit, maze.move_rules().headings().filter(|way| !is_doorway(way)).find(leads_on)?))
            })?;
        let message = format!(
            "The call {} returns without going {}, where the way is open.",
            self.text(visit),
            way.name()
        );
        let mut fault = self.at_return(visit, Finding { message, ..finding });
        // The line of its last `return` is not what is wrong with any other.
        if fault.finding.kind != FindingKind::FirstBranchOnly {
            fault.finding = Finding { line: None, is_in_source: false, ..fault.finding };
        }
        Some(fault)
    }

    /// Each call makes one other at most, and returns as soon as that has.
    pub fn first_branch_only(self) -> Option<Fault> {
        const MOST_MOMENTS: usize = 3;
        let Self { recording, visits, .. } = self;
        let end = |visit: &Visit| Some(recording.calls[visit.call].result.as_ref()?.moment);
        let is_passed_on = |(outer, pair): (usize, &[Visit])| {
            let between =
                end(&pair[1]).zip(end(&pair[0])).and_then(|(from, to)| recording.moments.get(from + 1..=to));
            let line = recording.calls[pair[1].call].line;
            pair[1].from == Some(outer)
                && between
                    .is_some_and(|it| it.len() <= MOST_MOMENTS && it.iter().all(|moment| moment.line >= line))
        };
        let is_so = visits.all.len() > 1
            && !recording.lacks_lines
            && visits.all.windows(2).enumerate().all(is_passed_on);
        is_so.then(|| self.overlooked(Mistake::FirstBranchOnly.finding(String::new())))?
    }

    pub fn wrong_start(self, start: Cell) -> Option<Fault> {
        let first = self.visits.all.first().filter(|it| !it.is_on(self.maze, Tile::Exit))?;
        // A start in the outer wall is often stepped over.
        if first.goes_on && first.cell.is_some_and(|cell| cell.distance(start) <= 1)
            || first.cell == Some(start)
        {
            return None;
        }
        let message = format!(
            "The first call is {}, but the start is at {}.",
            self.text(first),
            self.maze.place(start)
        );
        let advice =
            Some("Find the start in the maze that you read, and mind which number is the row.".into());
        let habit = Some("begins in the wrong place".into());
        Some(self.at_call(first, Finding { advice, habit, ..Finding::new(FindingKind::WrongStart, message) }))
    }

    /// A drawing in which every open cell has one mark looks like a bare maze, unless one knows the maze's `file`.
    pub fn marks_everywhere(self, drawing: &str, file: &[u8]) -> Option<Fault> {
        let Self { recording, visits, maze } = self;
        let open = maze.area() - maze.count(Tile::Wall);
        let entered =
            HashSet::<_>::from_iter(visits.all.iter().filter(|it| it.is_open(maze)).map(|it| it.cell));
        let dead_ends =
            entered.len().checked_sub(visits.way_to(Escape::find(recording, visits, maze)?.visit).len())?;
        // The ends may keep their symbols, and a heading may have the letter.
        let fills = |text: &[u8], mark: u8| memchr::memchr_iter(mark, text).count().abs_diff(open) <= 2;
        let mut marks = (b'A'..=b'Z').chain(b'a'..=b'z').chain(*b"*+@");
        let is_so = dead_ends > 0
            && entered.len() + 1 >= open
            && marks.any(|mark| fills(drawing.as_bytes(), mark) && !fills(file, mark));
        let message =
            format!("Its drawing marks every open cell as the path, though it backed out of {dead_ends}.");
        is_so.then(|| Fault { finding: Mistake::KeepsDeadEnds(dead_ends).finding(message), moment: None })
    }

    pub fn wall(self) -> Option<Fault> {
        let visit = self
            .visits
            .all
            .iter()
            .find(|it| it.goes_on && it.from.is_some() && it.is_on(self.maze, Tile::Wall))?;
        let message =
            format!("The call {} is in a wall, and the search goes on from there.", self.text(visit));
        let advice =
            Some("Test for a wall before you go on, with the symbol that your maze file has for one.".into());
        let habit = Some("walks through walls".into());
        Some(self.at_call(visit, Finding { advice, habit, ..Finding::new(FindingKind::Wall, message) }))
    }
}

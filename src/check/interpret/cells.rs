//! Decides what a list of cells is: a path or a log, from the start or from the exit, and how it is numbered.

use hashbrown::HashSet;

use super::adjacency::{follows, neighbours};
use super::answer::{Answer, Flaw, Numbering};
use super::family::Family;
use super::fit::End;
use super::log::walk_log;
use super::recursion::VisitLog;
use super::rooms;
use super::signs::Signs;
use super::walk::{walk_cells, walk_moves};
use crate::check::assignment::ListKind;
use crate::check::fault::{Fault, FaultKind, Form, Note};
use crate::check::metered::collect;
use crate::check::question::{CheckError, Question};
use crate::check::read::{Label, Pair};
use crate::job::Meter;
use crate::maze::{Cell, Maze, Tile};
use crate::rules::State;

impl Numbering {
    /// The plainest first.
    pub const ALL: [Self; 4] = [
        Self { is_swapped: false, counts_from_one: false },
        Self { is_swapped: false, counts_from_one: true },
        Self { is_swapped: true, counts_from_one: false },
        Self { is_swapped: true, counts_from_one: true },
    ];

    fn cell(self, pair: &Pair) -> Cell {
        let [row, col] =
            [pair.row, pair.col].map(|number| (number - i32::from(self.counts_from_one)) as usize);
        if self.is_swapped { Cell::new(col, row) } else { Cell::new(row, col) }
    }
}

pub struct CellList<'a> {
    pub question: &'a Question,
    /// Not empty.
    pub pairs: &'a [Pair],
    /// What the user says it is, and whether that goes before its own words, since there is no other list.
    pub read_as: Option<ListKind>,
    pub is_alone: bool,
    /// What the lines around it suggest, if its own words say nothing.
    pub likely: Option<ListKind>,
    pub meter: &'a Meter,
}

impl CellList<'_> {
    /// Takes the first of the `numberings`, unless another explains much more.
    pub async fn answer(&self, numberings: &[Numbering]) -> Result<Answer, CheckError> {
        let mut best = Answer::new(Form::Coordinates, None);
        for (index, &numbering) in numberings.iter().enumerate() {
            let numbers = collect(self.pairs.iter().map(|pair| numbering.cell(pair)), self.meter).await;
            let mut answer = self.weigh(&numbers, false).await?;
            if self.maze().has_thin_walls() && !answer.is_whole {
                answer = answer.or_better(self.weigh(&numbers, true).await?);
            }
            if index == 0 || answer.beats(&best) {
                best = Answer { numbering, ..answer };
                best.rival.iter_mut().for_each(|rival| rival.numbering = numbering);
            }
            if best.is_whole {
                break;
            }
        }
        Ok(if best.is_whole { best } else { self.as_offsets().await.unwrap_or(best) })
    }

    /// For a list such as `(1, 0), (1, 0), (0, -1)`, which has the moves and not the cells.
    async fn as_offsets(&self) -> Option<Answer> {
        let start = self.question.start.as_ref().filter(|_| self.pairs.len() > 1)?;
        let way = |rows: i32, cols: i32| {
            neighbours(self.maze()).iter().copied().find(|way| way.offset() == (rows as isize, cols as isize))
        };
        let moves = collect(
            self.pairs.iter().map_while(|pair| way(pair.row, pair.col).zip(way(pair.col, pair.row))),
            self.meter,
        )
        .await;
        if moves.len() < self.pairs.len() {
            return None;
        }
        let row_first =
            walk_moves(self.maze(), start.clone(), &mut moves.iter().map(|it| it.0), self.meter).await;
        let swapped =
            walk_moves(self.maze(), start.clone(), &mut moves.iter().map(|it| it.1), self.meter).await;
        let mut answer = row_first.or_better(Answer { numbering: Numbering::ALL[2], ..swapped });
        answer.locate(self.pairs.len(), &|index| self.pairs[index].line);
        Some(answer).filter(|answer| answer.is_whole || self.pairs.len() > 3)
    }

    fn maze(&self) -> &Maze {
        self.question.planner.maze()
    }

    /// Reads it as a path and as a log, and keeps the one that its words and its shape speak for.
    async fn weigh(&self, numbers: &[Cell], is_in_rooms: bool) -> Result<Answer, CheckError> {
        let Self { question, pairs, meter, .. } = *self;
        let maze = self.maze();
        let signs = Signs::of(maze, numbers, is_in_rooms, pairs, meter).await;
        let said = self.read_as.filter(|_| self.is_alone || !(signs.says_log() || signs.says_path()));
        let said = said
            .or(signs.says_log().then_some(ListKind::Log))
            .or(signs.says_path().then_some(ListKind::Path));
        let is_surely_log =
            said == Some(ListKind::Log) || (said.is_none() && signs.looks_like_log() && signs.jumps() > 1);
        let mut path = self.as_path(numbers, is_in_rooms, !is_surely_log).await;
        path.is_meant = said.is_some()
            || ((signs.says_at || pairs[0].is_listed) && path.explained > usize::from(!signs.says_at))
            || path.is_whole
            || (signs.cells > 2 && signs.gaps < signs.cells / 2);
        // In a plain maze only a search turns back. Elsewhere paths do too, and a teleport can hide a search's jump.
        let may_be_log = !path.is_whole || (signs.turns_back && maze.has_plain_cells() && said.is_none());
        path.may_be_piece = said.is_none()
            && pairs[0].words.digest > 1
            && pairs[0].is_listed
            && !path.is_whole
            && path.fault.is_none_or(|fault| fault.step == 0);
        let is_placed = path.fault.is_none_or(|fault| fault.step > 0);
        let Some(start) = path.start.clone().filter(|_| is_placed && !path.is_reversed) else {
            return Ok(Answer { form: if is_surely_log { Form::Log } else { path.form }, ..path });
        };
        if !may_be_log && said != Some(ListKind::Log) {
            return Ok(path);
        }

        let cell = |&number: &Cell| if is_in_rooms { maze.cell_numbered(number) } else { number };
        let cells = collect(numbers.iter().map(cell), meter).await;
        let visits = VisitLog { cells: &cells, pairs, names_walls: signs.names_walls() };
        let mut log = walk_log(question, &start, &visits, is_in_rooms, meter).await?;
        log.locate(pairs.len(), &|index| pairs[index].line);
        log.is_meant = path.is_meant;
        // A path from which the dead ends were never removed is a perfect log.
        if log.is_whole && path.fault.is_some() && signs.resumptions > 0 {
            self.blame_dead_ends(&mut path, &log, &cells).await;
            path.explained = path.explained.max(log.explained);
        }
        Ok(self.choose(path, log, said, &signs))
    }

    /// `said` is what the user or the list's own words call it.
    fn choose(&self, mut path: Answer, mut log: Answer, said: Option<ListKind>, signs: &Signs) -> Answer {
        let circles = log.search.as_ref().is_some_and(|search| search.circles.is_some());
        // No slip in a path looks like a queue at work, or names many walls.
        let may_be_path = !signs.names_walls() && (signs.jumps() < 2 || is_recursive(&log));
        let is_ambiguous = log.is_whole && may_be_path && !path.is_whole;
        let is_unbroken = signs.jumps() == 0 && !signs.turns_back && path.fault.is_none();
        let with_rival = |answer: Answer, rival: Answer, is_likely: bool| Answer {
            rival: is_likely.then(|| Box::new(rival)),
            ..answer
        };
        match said.or(self.likely.filter(|_| is_ambiguous)) {
            Some(ListKind::Path) => path,
            _ if circles && !path.is_whole => log,
            // A walk that is legal is a way out, whatever chose its steps.
            _ if path.is_whole && !log.is_whole && self.read_as.is_none() => {
                path.notes.extend(log.fault.map(Note::FaultAsLog));
                Answer { log: log.log, ..path }
            }
            Some(ListKind::Log) => log,
            None if log.is_whole && !is_unbroken => {
                let is_likely = may_be_path && (path.is_whole || !signs.says_at);
                log.notes.extend(path.fault.filter(|_| is_likely).map(Note::FaultAsPath));
                with_rival(log, path, is_likely)
            }
            None if signs.says_at && path.fault.is_none() => log,
            None if log.is_whole => with_rival(path, log, !signs.is_one_line),
            None if signs.looks_like_log() || (signs.turns_back && log.explained > path.explained) => log,
            None => path,
        }
    }

    async fn as_path(&self, numbers: &[Cell], is_in_rooms: bool, may_be_reversed: bool) -> Answer {
        let Self { question, pairs, meter, .. } = *self;
        let maze = self.maze();
        let mut cells = match is_in_rooms {
            true => rooms::cells_through(maze, numbers, meter).await,
            false => collect(numbers.iter().copied(), meter).await,
        };
        let is_reversed = may_be_reversed && is_exit_first(maze, question.start.as_ref(), &cells);
        if is_reversed {
            cells = collect(cells.into_iter().rev(), meter).await;
        }
        let last = cells[cells.len() - 1];
        cells.extend(rooms::way_out(maze, last).filter(|_| is_in_rooms).map(|way| last.toward(way)));
        let mut path = match start_for(maze, question.start.as_ref(), cells[0]) {
            Ok(start) => walk_cells(maze, start, &cells, meter).await,
            Err(fault) => {
                Answer { fault: Some(fault), ..Answer::new(Form::Coordinates, question.start.clone()) }
            }
        };
        if is_in_rooms {
            path.explained = path.explained.div_ceil(2);
        }
        path.is_reversed = is_reversed;
        path.is_in_rooms = is_in_rooms;
        path.locate(pairs.len(), &|index| pairs[index].line);
        path
    }

    /// Blames the first cell of `path` that is not on the way which the same `cells` give as a `log`.
    async fn blame_dead_ends(&self, path: &mut Answer, log: &Answer, cells: &[Cell]) {
        let moves = log.search.as_ref().map_or(&log.moves, |search| &search.best().way);
        let is_trapped = log.search.as_ref().is_some_and(|search| search.best().end == End::Exhausted);
        let Some(mut state) = log.start.clone() else { return };
        let mut on_way = HashSet::<Cell>::from_iter([state.at]);
        for step in self.maze().rules().replay(&mut state, if is_trapped { &[] } else { moves }) {
            on_way.extend([step.entered, step.end(self.maze())]);
            self.meter.spend(2).await;
        }
        let strays =
            collect((0..cells.len()).filter(|&index| !on_way.contains(&cells[index])), self.meter).await;
        if let Some(&first) = strays.first().filter(|&&first| self.maze().contains(cells[first])) {
            path.flaw = Some(Flaw::DeadEnds(strays.len(), cells[first]));
            path.blamed_line = self.pairs[first].line;
            path.notes.extend((self.pairs[0].words.label == Label::Path).then_some(Note::DeadEndsLeftIn));
        }
    }
}

fn is_recursive(log: &Answer) -> bool {
    log.search.as_ref().map_or(log.log.is_some(), |search| search.best().family == Family::Depth)
}

/// The state that a list goes from, if it can begin with `first`.
fn start_for(maze: &Maze, placed: Option<&State>, first: Cell) -> Result<State, Fault> {
    let kind = match placed {
        Some(start) if follows(maze, start.at, first) => return Ok(start.clone()),
        Some(start) => FaultKind::BeginsElsewhere { first, start: start.at },
        None => match State::placed(maze, Some(first)) {
            Ok(start) => return Ok(start),
            Err(_) if maze.contains(first) => FaultKind::BeginsWhereNobodyStands,
            Err(_) => FaultKind::BeginsOutside(first),
        },
    };
    let cell = if maze.contains(first) { first } else { placed.map(|start| start.at).unwrap_or_default() };
    Err(Fault { step: 0, cell, kind })
}

/// Recursion that prints as it returns gives the path backwards.
fn is_exit_first(maze: &Maze, start: Option<&State>, cells: &[Cell]) -> bool {
    let likeness_to_start = |cell: Cell| match start {
        Some(start) if cell == start.at => 3,
        _ if maze.tile(cell) == Tile::Exit => 0,
        Some(start) if follows(maze, start.at, cell) => 2,
        _ => 1,
    };
    likeness_to_start(cells[0]) < likeness_to_start(cells[cells.len() - 1]).min(2)
}

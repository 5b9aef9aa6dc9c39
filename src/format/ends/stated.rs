//! The ends that a file gives as coordinates, in each way of counting that puts them on open cells.

use super::frame::Frame;
use super::statement::Statement;
use super::view::{Ends, FLOOR, View};
use crate::format::doubt::Doubt;
use crate::format::evidence::{Evidence, Firmness, Offer};
use crate::format::meaning::Meaning;
use crate::format::notes::Notes;
use crate::format::raw::Unit;
use crate::format::source::{Coordinate, Place};
use crate::maze::Cell;

/// At least one.
pub fn offers(view: &View, notes: &Notes, unit: Unit) -> Vec<Offer<Ends>> {
    let scale = if unit == Unit::Cells { 1 } else { 2 };
    let frame = Frame { view, scale, rows: view.grid.rows() / scale, cols: view.grid.cols / scale };
    let mut offers = by_statement(&frame, notes, unit);
    let by_pairs = frame.completed_by_pairs(&offers[0], notes);
    offers.splice(..0, by_pairs);
    offers
}

fn by_statement(frame: &Frame, notes: &Notes, unit: Unit) -> Vec<Offer<Ends>> {
    let view = frame.view;
    let is_marked = [view.start.is_some(), view.exit.is_some()];
    let nothing = |doubt: Option<Doubt>, evidence: Option<Evidence>| {
        vec![Offer::new(Ends { doubts: Vec::from_iter(doubt), ..Ends::default() }, evidence)]
    };
    // With both ends marked and the size right, other numbers, such as a time limit, change nothing.
    if is_marked == [true; 2] && notes.numbers.windows(2).any(|pair| frame.is_size(pair[0], pair[1])) {
        return nothing(None, None);
    }
    let unused = Doubt::UnusedNumbers { numbers: notes.numbers.clone(), rows: frame.rows, cols: frame.cols };
    let Some(mut statement) = Statement::of(frame, notes) else { return nothing(Some(unused), None) };
    if unit == Unit::RoomsXFirst && statement.order != Firmness::Statement {
        (statement.is_column_first, statement.order) = (true, Firmness::Statement);
    }
    if !statement.is_bare {
        statement.places = [0, 1].map(|end| statement.places[end].filter(|_| !is_marked[end]));
    }
    if statement.places == [None; 2] {
        return nothing(None, None);
    }
    let base = if unit == Unit::RoomsXFirst { (0, Firmness::Statement) } else { notes.base };
    let offers = frame.placings(&statement, base);
    if !offers.is_empty() {
        return offers;
    }
    let are_both_given = statement.places.iter().all(Option::is_some);
    if are_both_given
        && !statement.is_bare
        && let Some(offer) = frame.with_one_end(&statement, base)
    {
        return vec![offer];
    }
    // A variable begins as 0 until the program has found the start.
    let is_placeholder = statement.places.iter().flatten().all(|place| *place == [Coordinate::Number(0); 2]);
    match statement.is_bare {
        true => nothing(Some(unused), are_both_given.then_some(Evidence::EndsOnWall(Firmness::Hint))),
        false if is_placeholder => nothing(None, None),
        false => nothing(
            Some(Doubt::UnusedCoordinates),
            Some(Evidence::EndsOnWall(if are_both_given { Firmness::Statement } else { Firmness::Hint })),
        ),
    }
}

impl Frame<'_> {
    /// The ends that `stated` lacks, if the text has just as many other pairs of numbers that lie on floor.
    fn completed_by_pairs(&self, stated: &Offer<Ends>, notes: &Notes) -> Option<Offer<Ends>> {
        let ends = &stated.value;
        let start = self.view.start.or(ends.start);
        let exit = self.view.exit.or(ends.exits.first().map(|&index| index as usize));
        let index = |&place: &Place| self.index(place, notes.base.0, notes.places.is_column_first);
        let mut cells = Vec::new();
        for cell in notes.pairs.iter().filter_map(index).filter(|&cell| self.view.at(cell) == FLOOR) {
            if ![start, exit].contains(&Some(cell)) && !cells.contains(&cell) && cells.len() < 3 {
                cells.push(cell);
            }
        }
        let (start, exits) = match (start, exit, &cells[..]) {
            (None, None, &[start, exit]) => (Some(start), vec![exit as u32]),
            // Beside a mark in the grid, a pair is more likely for something else.
            _ if self.view.start.or(self.view.exit).is_some() => return None,
            (None, Some(_), &[start]) => (Some(start), ends.exits.clone()),
            (Some(_), None, &[exit]) => (ends.start, vec![exit as u32]),
            _ => return None,
        };
        let ends = Ends { start, exits, doubts: vec![Doubt::UnnamedCells], ..Ends::default() };

        Some(stated.extended(ends, [Evidence::UnnamedCells]))
    }

    /// For two ends of which only one lies on an open cell.
    fn with_one_end(&self, statement: &Statement, (base, _): (usize, Firmness)) -> Option<Offer<Ends>> {
        let [start, exit] = statement.places.map(|place| self.index(place?, base, statement.is_column_first));
        let lost = if start.is_some() { Meaning::Exit } else { exit.map(|_| Meaning::Start)? };
        let exits = Vec::from_iter(exit.map(|index| index as u32));
        let ends = Ends { start, exits, doubts: vec![Doubt::UnusedEnd(lost)], ..Ends::default() };
        Some(Offer::new(ends, [Evidence::EndsOnWall(Firmness::Hint)]))
    }

    /// Each way of counting that puts all the places on open cells, the likeliest first.
    fn placings(
        &self,
        statement: &Statement,
        (usual_base, base_firmness): (usize, Firmness),
    ) -> Vec<Offer<Ends>> {
        let View { grid, start, exit, .. } = *self.view;
        let mut offers: Vec<Offer<Ends>> = Vec::new();
        let mut base_firmness = base_firmness;
        for (is_other_base, is_flipped) in [(false, false), (false, true), (true, false), (true, true)] {
            let index = |place| {
                self.index(
                    place,
                    usual_base ^ usize::from(is_other_base),
                    statement.is_column_first != is_flipped,
                )
            };
            let ends = statement.places.map(|place| place.and_then(index));
            let more_exits: Vec<usize> =
                statement.more_exits.iter().filter_map(|&place| index(place)).collect();
            let all_fit = more_exits.len() == statement.more_exits.len()
                && ends.map(|end| end.is_some()) == statement.places.map(|place| place.is_some());
            if !all_fit || is_flipped && statement.order == Firmness::Statement {
                continue;
            }
            let ends = [
                ends[0].filter(|&index| start.is_none() && self.view.at(index) == FLOOR),
                ends[1].filter(|&index| exit.is_none() && self.view.at(index) == FLOOR),
            ];
            // An end in the border is no accident, so it rules out another base.
            if !is_other_base
                && base_firmness == Firmness::Hint
                && ends.iter().flatten().any(|&index| grid.is_on_border(index))
            {
                base_firmness = Firmness::Habit;
            }
            let evidence = [is_other_base.then_some(base_firmness), is_flipped.then_some(statement.order)];
            let evidence = evidence.into_iter().flatten().map(Evidence::UnusualCount);
            let (ends, which) =
                if statement.is_bare { self.which_is_which(statement, ends) } else { (ends, None) };
            let cells = ends.into_iter().flatten().map(|index| grid.cell(index)).collect();
            let ambiguous = Some(Doubt::AmbiguousCoordinates(cells)).filter(|_| ends != [None; 2]);
            let is_unexpected = is_other_base || is_flipped && statement.order != Firmness::Hint;
            let doubt = ambiguous.clone().filter(|_| is_unexpected).or(which.clone());
            let placed = |[start, exit]: [Option<usize>; 2]| Ends {
                start,
                exits: exit
                    .iter()
                    .chain(exit.and(Some(&more_exits)).into_iter().flatten())
                    .map(|&index| index as u32)
                    .collect(),
                doubts: Vec::from_iter(
                    doubt.clone().or(statement.is_contested.then_some(Doubt::ContestedEnds)),
                ),
                if_close: ambiguous.clone(),
                ..Ends::default()
            };
            let offer = Offer::new(placed(ends), evidence);
            let reversed = which
                .filter(|_| ends.iter().all(Option::is_some))
                .map(|_| offer.extended(placed([ends[1], ends[0]]), [Evidence::Misfit]));
            offers.extend([offer].into_iter().chain(reversed));
        }
        offers
    }

    /// Bare numbers as the start and the exit, with a doubt if they may as well be the other way round.
    fn which_is_which(
        &self,
        statement: &Statement,
        ends: [Option<usize>; 2],
    ) -> ([Option<usize>; 2], Option<Doubt>) {
        let grid = self.view.grid;
        let first = statement.places[0].or(statement.places[1]).unwrap_or([Coordinate::Number(0); 2]);
        let numbers @ [row, col] = first.map(|coordinate| coordinate.along(0).unwrap_or(0));
        let taken_for = |end| Some(Doubt::NumbersTakenFor { numbers, end });
        match ends {
            _ if self.view.start.or(self.view.exit).is_some() => (ends, None),
            // Files that give the width first but rows before columns give the exit first, as in Carrano's textbook.
            [Some(first), Some(second)]
                if grid.is_on_border(first)
                    && statement.is_column_first
                    && row != col
                    && grid.cell(first) == Cell::new(row, col) =>
            {
                ([Some(second), Some(first)], taken_for(Meaning::Exit))
            }
            [Some(first), Some(second)] if !grid.is_on_border(first) || grid.is_on_border(second) => {
                (ends, None)
            }
            [Some(_), _] => (ends, taken_for(Meaning::Start)),
            [None, _] => (ends, taken_for(Meaning::Exit)),
        }
    }
}

//! From the grids that the dialects offer to one reading, with its doubts and their rivals.

use super::alternatives;
use super::candidate::{self, complete};
use super::doubt::Doubt;
use super::ends;
use super::error::ReadError;
use super::evidence::{CLOSE, Offer, rank};
use super::legend::Tally;
use super::meaning::Meaning;
use super::notes::Notes;
use super::questions::{Question, Ranking};
use super::raw::{RawMaze, Unit};
use super::reading::{ReadOptions, Reading, Rival};
use crate::maze::{Extras, Maze};

/// `grids` has at least one. `refuse` places an error.
pub fn choose(
    mut grids: Vec<Offer<RawMaze>>,
    notes: &Notes,
    options: &ReadOptions,
    refuse: &dyn Fn(String) -> ReadError,
) -> Result<Reading, ReadError> {
    rank(&mut grids, CLOSE);
    let tally = Tally::new(&grids[0].value);
    if options.leaves_symbols() && options.dialect.is_none() && tally.raw.known.is_empty() {
        tally.check_spread().map_err(|cause| refuse(cause).perhaps_costs(alternatives::are_costs(&tally)))?;
    }
    let (mut reading, mut questions) = interpret(&tally, notes, options)?;
    if let Some((taken, other)) = tally.raw.dialect.zip(grids.get(1).and_then(|other| other.value.dialect)) {
        let options = ReadOptions { index: options.index, dialect: Some(other), ..ReadOptions::default() };
        questions.insert(
            0,
            Question { doubt: Doubt::Dialect(taken), rival: Some((other.label().into(), options)) },
        );
    }
    for Question { doubt, rival } in questions {
        if let Some((label, options)) = rival
            // It is read in full, so that its picture is what the user gets.
            && let Ok((Reading { maze, .. }, _)) = match doubt {
                Doubt::Dialect(_) => interpret(&Tally::new(&grids[1].value), notes, &options),
                _ => interpret(&tally, notes, &options),
            }
            && maze != reading.maze
        {
            reading.rivals.push(Rival { doubt: reading.doubts.len(), label, options, maze });
        }
        reading.doubts.push(doubt);
    }
    reading.alternatives = alternatives::offers(&tally, &reading.legend, options);
    Ok(reading)
}

/// The best reading of one grid, and what there is to ask about it.
fn interpret(
    tally: &Tally,
    notes: &Notes,
    options: &ReadOptions,
) -> Result<(Reading, Vec<Question>), ReadError> {
    let chosen = match options.numbers_are_costs {
        true => &alternatives::costs(tally, &options.legend)?,
        false => &options.legend,
    };
    let candidates = candidate::ranked(tally, notes, chosen)?;
    let ranking = Ranking { tally, options, candidates: &candidates };
    let best = &candidates[0].value;
    let mut grid = best.grid(tally);
    let could_swap = ends::can_swap(&grid);
    ends::adjust(&mut grid, options)?;

    let is_chosen = |name: &str| options.legend.iter().any(|(chosen, _)| chosen == name);
    let is_open =
        |doubt: &&Doubt| !(matches!(doubt, Doubt::UnevenSokoban { .. }) && is_chosen("$") && is_chosen("."));
    let mut questions: Vec<Question> =
        tally.raw.doubts.iter().filter(is_open).cloned().map(Question::from).collect();
    questions.extend(ranking.about_symbols());
    if best.starts(tally) > 1 && options.start.is_none() {
        questions.push(Doubt::SeveralStarts(best.starts(tally)).into());
    }
    if options.start.is_some() || options.replaces_exits() || options.swap_ends && could_swap {
        questions.extend(complete(&mut grid).into_iter().map(Question::from));
        let is_about_exit = |doubt: &Doubt| *doubt != Doubt::OppositeCorner(Meaning::Start);
        let was_guessed = !best.ends.exits.is_empty() && best.ends.doubts.iter().any(is_about_exit);
        if was_guessed && !options.replaces_exits() && !options.swap_ends {
            questions.push(Doubt::GuessedExit.into());
        }
    } else {
        questions.extend(tally.raw.ends_doubt.clone().map(Question::from));
        questions.extend(ranking.about_ends());
    }
    let has_lines = tally.raw.unit != Unit::Cells || tally.raw.has_thin_lines;
    let extras = Extras {
        rules: options.rules.unwrap_or_default(),
        has_thin_walls: options.has_thin_walls.unwrap_or(has_lines),
        costs: &best.costs(tally),
    };
    let maze = Maze::new(grid.cols, extras.after(grid.cols, grid.cells));
    let reading = Reading { dialect: tally.raw.dialect, legend: best.entries(tally), ..maze.into() };
    Ok((reading, questions))
}

//! The flags that say how a maze's file is read, and reading it by them.

use std::path::Path;

use anyhow::{Context, Result, anyhow};

use super::{files, terminal, values};
use crate::check::MazeDoubt;
use crate::class::test_maze_in;
use crate::format::{self, Dialect, MAX_FILE_BYTES, Meaning, ReadError, ReadOptions, Reading, Side};
use crate::maze::{Cell, MoveRules};

#[derive(clap::Args)]
#[command(next_help_heading = "Reading the maze")]
pub struct Reader {
    /// Which of the file's mazes, from 0
    #[arg(long, value_name = "N")]
    index: Option<usize>,
    /// What a symbol means, such as 1=wall or ~=5 for a cost; once for each symbol
    #[arg(long, value_name = "SYMBOL=MEANING", value_parser = values::legend_entry, allow_hyphen_values = true)]
    legend: Vec<(String, Meaning)>,
    /// Read the other numbers as costs, and as walls if they are below 1
    #[arg(long)]
    costs: bool,
    /// How the cells are written
    #[arg(long, value_parser = values::one_of(Dialect::ALL))]
    dialect: Option<Dialect>,
    /// Start here
    #[arg(long, value_name = "ROW,COL", value_parser = values::cell)]
    start: Option<Cell>,
    /// An exit in place of the file's; once for each exit
    #[arg(long, value_name = "ROW,COL", value_parser = values::cell)]
    exit: Vec<Cell>,
    /// Make each open cell of this side an exit
    #[arg(long, value_name = "SIDE", value_parser = values::one_of([Side::Top, Side::Bottom, Side::Left, Side::Right]))]
    exit_side: Option<Side>,
    /// Make the start the exit, and the exit the start
    #[arg(long)]
    swap_ends: bool,
    /// The moves allowed: UDLR, and 7913 for the diagonals as on a number pad
    #[arg(long, value_name = "LETTERS")]
    moves: Option<String>,
    /// Forbid a diagonal move past a wall's corner
    #[arg(long)]
    no_corner_cutting: bool,
    /// What the cost of a diagonal move is multiplied by
    #[arg(long, value_name = "FACTOR")]
    diagonal_cost: Option<f64>,
    /// Confirm the reader's guesses, so that they make no grade unsure
    #[arg(long)]
    accept_reading: bool,
}

impl Reader {
    /// The file's bytes, and the maze in them.
    pub fn open(&self, path: &Path) -> Result<(Vec<u8>, Reading)> {
        let bytes = files::read(path, MAX_FILE_BYTES)?;
        let reading = self.read(&files::label(path), &bytes)?;
        Ok((bytes, reading))
    }

    /// Tells the doubts, unless the reading is accepted: then it has none.
    pub fn read(&self, label: &str, bytes: &[u8]) -> Result<Reading> {
        let options = self.options();
        let mut reading = match test_maze_in(label, bytes).filter(|_| options == ReadOptions::default()) {
            Some(maze) => maze.into(),
            None => format::read(bytes, &options).map_err(reworded).with_context(|| label.to_owned())?,
        };
        reading.maze = reading.maze.with_rules(self.rules(reading.maze.move_rules())?);
        if self.index.is_none() && reading.count > 1 {
            let count = reading.count;
            terminal::tell(&format!(
                "note: {label}: This is the first of {count} mazes. --index picks another."
            ));
        }
        if self.accept_reading {
            reading.doubts.clear();
        }
        for doubt in &reading.doubts {
            terminal::tell(&format!("doubt: {label}: {doubt}"));
        }
        Ok(reading)
    }

    fn options(&self) -> ReadOptions {
        ReadOptions {
            index: self.index.unwrap_or(0),
            dialect: self.dialect,
            legend: self.legend.clone(),
            numbers_are_costs: self.costs,
            swap_ends: self.swap_ends,
            start: self.start,
            exits: self.exit.clone(),
            exit_side: self.exit_side,
            ..ReadOptions::default()
        }
    }

    /// `own`, with the rules that are given in their place.
    fn rules(&self, own: MoveRules) -> Result<MoveRules> {
        let rules = self.moves.as_ref().map_or(Ok(own), |moves| own.with_moves(moves)).map_err(|_| {
            anyhow!("--moves must be one or more of U, D, L, R, 7, 9, 1 and 3, each at most once.")
        })?;
        rules
            .with_corner_cutting(own.cuts_corners() && !self.no_corner_cutting)
            .with_diagonal_cost(self.diagonal_cost.unwrap_or(own.diagonal_cost()))
            .map_err(|_| anyhow!("--diagonal-cost must be a number from 0.01 to 100."))
    }
}

/// Says what to do about doubts that can make a grade unsure.
pub fn advise_on(doubt: Option<MazeDoubt>) {
    if doubt.is_some() {
        terminal::tell(
            "note: A doubt can make a grade unsure. See the reading with `maze-escape convert`; then correct it \
             with --legend, --start or --exit, or confirm it with --accept-reading.",
        );
    }
}

/// The reader's advice is about the page's controls.
fn reworded(error: ReadError) -> anyhow::Error {
    if error.is_output() {
        anyhow!("This is a path or a log that a program printed, not a maze.")
    } else if error.may_be_costs() {
        anyhow!("{error} If its numbers are costs, give --costs.")
    } else {
        error.into()
    }
}

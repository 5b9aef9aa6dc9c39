//! What the maze format holds besides the title and the rows: the rules, the wall style and the costs.

use super::error::{ReadError, quote};
use crate::maze::{Maze, MoveRules, RulesError, Tile};
use crate::text::Grid;

/// The names of settings, as `setting` gives them.
pub const COSTS: &str = "costs";
const NAMES: [&str; 4] = ["moves", "cutscorners", "diagonalcost", "walls"];

/// The name and the value in a comment such as `; diagonalCost: 1.5`. The name is its letters, in lower case.
pub fn setting(line: &str) -> Option<(String, &str)> {
    let (name, value) = line.strip_prefix(';')?.split_once(':').filter(|(name, _)| name.len() < 32)?;
    Some((name.to_ascii_lowercase().replace([' ', '\t', '-', '_'], ""), value.trim()))
}

/// The first value given for each of `NAMES`.
#[derive(Default)]
pub struct Settings<'a>([Option<&'a str>; NAMES.len()]);

impl<'a> Settings<'a> {
    pub fn note(&mut self, line: &'a str) {
        if let Some((name, value)) = setting(line)
            && let Some(place) = NAMES.iter().position(|known| *known == name)
        {
            self.0[place].get_or_insert(value);
        }
    }

    /// To version 1 this is a comment, so it is never an error.
    pub fn has_thin_walls(&self) -> bool {
        self.0[3].is_some_and(|value| value.eq_ignore_ascii_case("thin"))
    }

    /// `text` is the file, for the place of an error.
    pub fn rules(&self, text: &str) -> Result<MoveRules, ReadError> {
        let [moves, cuts_corners, diagonal_cost, _] = self.0;
        let at = |value: &'a str| move |error: RulesError| ReadError::within(text, value, error.to_string());
        let mut rules = MoveRules::FOUR;
        if let Some(moves) = moves {
            rules = MoveRules::new(moves).map_err(at(moves))?;
        }
        if let Some(flag) = cuts_corners {
            let refusal = |_| ReadError::within(text, flag, "`cutsCorners` must be true or false.");
            rules = rules.with_corner_cutting(flag.to_ascii_lowercase().parse().map_err(refusal)?);
        }
        if let Some(factor) = diagonal_cost {
            rules = rules.with_diagonal_cost(factor.parse().unwrap_or(0.0)).map_err(at(factor))?;
        }
        match [cuts_corners, diagonal_cost].into_iter().flatten().next().filter(|_| !rules.has_diagonals()) {
            Some(value) => {
                Err(ReadError::within(text, value, "this is a rule for diagonals, but `moves` has none."))
            }
            None => Ok(rules),
        }
    }
}

/// `lines` begin with the one that announces the costs, or are none.
pub fn read_costs<'a>(
    text: &str,
    mut lines: impl Iterator<Item = &'a str>,
    grid: &Grid,
) -> Result<Vec<u8>, ReadError> {
    let Some(heading) = lines.next() else { return Ok(Vec::new()) };
    let fault = |piece: &str, cause: String| Err(ReadError::within(text, piece, cause));
    let mut costs = Vec::with_capacity(grid.cells.len());
    for row in lines.filter(|line| !line.starts_with(';') && !line.trim().is_empty()) {
        let first = costs.len();
        let Some(symbols) = grid.cells.get(first..first + grid.cols) else {
            return fault(row, format!("`costs` has more rows than the maze, which has {}.", grid.rows()));
        };
        let mut words = row.split_ascii_whitespace();
        for (&symbol, word) in symbols.iter().zip(&mut words) {
            match word.parse() {
                _ if symbol == Tile::Wall.symbol() && matches!(word, "#" | "0") => costs.push(1),
                Ok(cost @ 1..) => costs.push(cost),
                _ => {
                    return fault(
                        word,
                        format!("`costs` must be whole numbers from 1 to 255, not {}.", quote(word)),
                    );
                }
            }
        }
        let count = costs.len() - first + words.count();
        if count != grid.cols {
            return fault(
                row,
                format!("this row of `costs` has {count} numbers, but the maze has {} columns.", grid.cols),
            );
        }
    }
    if costs.len() < grid.cells.len() {
        let cause =
            format!("`costs` has {} rows, but the maze has {}.", costs.len() / grid.cols, grid.rows());
        return fault(heading, cause);
    }
    Ok(costs)
}

pub fn write_settings(maze: &Maze, text: &mut String) {
    let rules = maze.move_rules();
    for (name, value, is_default) in [
        ("moves", &*rules.letters(), rules == MoveRules::FOUR),
        ("cutsCorners", "false", rules.cuts_corners()),
        ("diagonalCost", &rules.diagonal_cost().to_string(), rules.diagonal_cost() == 1.0),
        ("walls", "thin", !maze.has_thin_walls()),
    ] {
        if !is_default {
            *text += &format!("; {name}: {value}\n");
        }
    }
}

pub fn write_costs(maze: &Maze, text: &mut String) {
    if maze.has_costs() {
        *text += &format!("; {COSTS}:\n");
    }
    let mut number = itoa::Buffer::new();
    for (index, (&cost, &symbol)) in maze.costs().iter().zip(maze.symbols()).enumerate() {
        *text += if symbol == Tile::Wall.symbol() { "#" } else { number.format(cost) };
        text.push(if (index + 1) % maze.cols() == 0 { '\n' } else { ' ' });
    }
}

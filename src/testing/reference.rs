//! The rules written again, as plainly as can be and with nothing taken from `Rules`.

use std::collections::BTreeSet;

use crate::maze::{Cell, Heading, Maze};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub at: Cell,
    keys: BTreeSet<u8>,
    boxes: BTreeSet<Cell>,
    /// Those still on the board.
    coins: BTreeSet<Cell>,
}

fn symbol(maze: &Maze, cell: Cell) -> u8 {
    if maze.contains(cell) { maze.symbol(cell) } else { b'#' }
}

fn arrow(symbol: u8) -> Option<(isize, isize)> {
    Some([(-1, 0), (1, 0), (0, -1), (0, 1)][b"^v<>".iter().position(|&arrow| arrow == symbol)?])
}

fn is_key(symbol: u8) -> bool {
    symbol.is_ascii_lowercase() && symbol != b'v'
}

fn is_door(symbol: u8) -> bool {
    symbol.is_ascii_uppercase() && !b"SE".contains(&symbol)
}

impl Position {
    pub fn placed(maze: &Maze, at: Cell) -> Self {
        Self {
            at,
            keys: Some(symbol(maze, at)).into_iter().filter(|&symbol| is_key(symbol)).collect(),
            boxes: maze.find(|symbol| b"$*".contains(&symbol)).collect(),
            coins: maze.find(|symbol| symbol == b'%').filter(|&coin| coin != at).collect(),
        }
    }

    pub fn start(maze: &Maze) -> Self {
        Self::placed(maze, maze.start().unwrap())
    }

    pub fn has_escaped(&self, maze: &Maze) -> bool {
        let has = |symbols: &'static [u8]| maze.find(move |symbol| symbols.contains(&symbol));
        let is_at_end =
            if has(b"E").count() > 0 { symbol(maze, self.at) == b'E' } else { has(b"_*+%").count() > 0 };
        is_at_end && self.coins.is_empty() && has(b"_*+").all(|plate| self.boxes.contains(&plate))
    }

    /// The position after a legal move, and the move's cost.
    pub fn after(&self, maze: &Maze, heading: Heading) -> Option<(Self, f64)> {
        let rules = maze.move_rules();
        let (rows, cols) = heading.offset();
        let shifted = |cell: Cell, rows, cols| {
            Cell::new(cell.row.wrapping_add_signed(rows), cell.col.wrapping_add_signed(cols))
        };
        let to = shifted(self.at, rows, cols);
        let entered = symbol(maze, to);
        let is_diagonal = rows != 0 && cols != 0;
        let beside = [shifted(self.at, rows, 0), shifted(self.at, 0, cols)];
        let is_refused = !rules.allows(heading)
            || entered == b'#'
            || (is_diagonal
                && !rules.cuts_corners()
                && beside.iter().any(|&cell| symbol(maze, cell) == b'#'))
            || arrow(symbol(maze, self.at)).is_some_and(|arrow| arrow != (rows, cols))
            || arrow(entered).is_some_and(|arrow| arrow.0 * rows + arrow.1 * cols < 0)
            || (is_door(entered) && !self.keys.contains(&entered.to_ascii_lowercase()));
        if is_refused {
            return None;
        }
        let mut next = self.clone();
        if next.boxes.remove(&to) {
            let beyond = shifted(to, rows, cols);
            let bears = match symbol(maze, beyond) {
                b'%' => !self.coins.contains(&beyond),
                letter if is_key(letter) || is_door(letter) => {
                    self.keys.contains(&letter.to_ascii_lowercase())
                }
                other => b".S$_*+".contains(&other),
            };
            if is_diagonal || !bears || !next.boxes.insert(beyond) {
                return None;
            }
        }
        next.coins.remove(&to);
        next.keys.extend(Some(entered).filter(|&symbol| is_key(symbol)));
        next.at = maze
            .find(|other| other == entered && entered.is_ascii_digit())
            .find(|&twin| twin != to)
            .unwrap_or(to);
        Some((next, f64::from(maze.cost(to)) * if is_diagonal { rules.diagonal_cost() } else { 1.0 }))
    }

    /// In `order`.
    pub fn successors(&self, maze: &Maze, order: &[Heading]) -> Vec<(Heading, Self, f64)> {
        order.iter().filter_map(|&way| self.after(maze, way).map(|(next, cost)| (way, next, cost))).collect()
    }

    /// By the `pathfinding` crate. With `counts_moves`, every move costs 1.
    pub fn least_cost(&self, maze: &Maze, counts_moves: bool) -> Option<f64> {
        let quarters = |cost: f64| if counts_moves { 4 } else { (4.0 * cost) as u64 };
        let successors = |position: &Self| {
            position
                .successors(maze, &Heading::ALL)
                .into_iter()
                .map(move |(_, next, cost)| (next, quarters(cost)))
        };
        let (_, cost) =
            pathfinding::directed::dijkstra::dijkstra(self, successors, |end| end.has_escaped(maze))?;
        Some(cost as f64 / 4.0)
    }

    /// The cost of `moves`, if all are legal and the last one, and no earlier one, escapes.
    pub fn escapes_by(&self, maze: &Maze, moves: &[Heading]) -> Option<f64> {
        let (end, cost) = moves.iter().try_fold((self.clone(), 0.0), |(position, so_far), &heading| {
            let (next, cost) = position.after(maze, heading).filter(|_| !position.has_escaped(maze))?;
            Some((next, so_far + cost))
        })?;
        end.has_escaped(maze).then_some(cost)
    }
}

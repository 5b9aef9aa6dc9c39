//! Works out which of a picture's symbols are the path.

use super::path::{Walk, walk_moves};
use super::picture::Picture;
use super::route::{Route, route};
use super::{CheckError, Fault, Form};
use crate::job::Meter;
use crate::maze::{Cell, Direction, Maze, Tile, symbol};
use crate::rules::State;
use crate::search::Order;

/// Symbols that draw one path between them.
const STROKES: &[u8] = b"^v<>-|+UDLR";
const STARTS: &[u8] = b"SsPA@";

pub struct Drawing<'a> {
    maze: &'a Maze,
    picture: Picture,
    uses: Vec<Use>,
    floor: Option<u8>,
    /// The cell that a symbol of its own marks as the start.
    start: Option<Cell>,
}

/// How a symbol is used on the cells that are floor or wall in the maze.
#[derive(Clone, Copy, Default)]
struct Use {
    count: usize,
    /// Its cells that do not lead on both ways. A path has few; floor and dead ends have many.
    loose_ends: usize,
    last_loose_end: Option<Cell>,
    touches_exit: bool,
}

/// The cells that show any of some symbols, taken as the path.
pub struct Trail<'a> {
    drawing: &'a Drawing<'a>,
    symbols: [bool; 256],
}

impl<'a> Drawing<'a> {
    pub async fn new(maze: &'a Maze, picture: Picture, meter: &Meter) -> Self {
        let mut drawing = Self { maze, picture, uses: vec![Use::default(); 256], floor: None, start: None };
        let mut starts = [None; STARTS.len()];
        for row in 0..maze.rows() {
            for cell in (0..maze.cols()).map(|col| Cell::new(row, col)) {
                let shown = drawing.shown(cell);
                if let Some(rank) =
                    STARTS.iter().position(|&start| start == shown && start != maze.symbol(cell))
                {
                    starts[rank] = Some(cell);
                }
                if drawing.is_bare(cell) && !(drawing.picture.walls[usize::from(shown)]) {
                    drawing.count(cell);
                }
            }
            meter.spend(maze.cols()).await;
        }
        // A lone "@" is a start only beside other marks.
        let in_use = drawing.symbols().len();
        let is_lone =
            |symbol: u8| drawing.uses[usize::from(symbol)].count <= 1 && (symbol != b'@' || in_use > 2);
        if let Some((&symbol, cell)) =
            STARTS.iter().zip(starts).find(|&(&symbol, cell)| cell.is_some() && is_lone(symbol))
        {
            (drawing.start, drawing.uses[usize::from(symbol)]) = (cell, Use::default());
        }
        drawing.floor = drawing.guess_floor();
        if let Some(floor) = drawing.floor {
            drawing.uses[usize::from(floor)] = Use::default();
        }
        drawing
    }

    /// How many cells have something drawn on them.
    pub fn marks(&self) -> usize {
        self.uses.iter().map(|used| used.count).sum()
    }

    /// Follows each symbol that could be the path, and gives the walk that makes the most sense.
    pub async fn follow(&self, start: Option<&State>, meter: &Meter) -> Result<Walk, CheckError> {
        let mut best = None;
        for trail in self.trails() {
            let Some(start) = start.cloned().or_else(|| State::placed(self.maze, trail.start()).ok()) else {
                continue;
            };
            let walk = trail.follow(start, meter).await;
            let touches_exit = trail.uses().any(|used| used.touches_exit);
            let rank = (walk.escapes, walk.is_whole, touches_exit, walk.moves.len());
            if best.as_ref().is_none_or(|(best, _)| rank > *best) {
                best = Some((rank, walk));
            }
        }
        let (_, mut walk) =
            best.filter(|(_, walk)| walk.escapes || self.marks() > 0).ok_or(CheckError::NothingDrawn)?;
        if self.picture.misfits > usize::from(walk.fault.is_some()) {
            walk.notes.push("The walls in the drawing are not all where this maze has them.".into());
        }
        Ok(walk)
    }

    fn shown(&self, cell: Cell) -> u8 {
        self.picture.symbols[self.maze.index(cell)]
    }

    /// Whether the maze has nothing here that a program would keep showing under its path.
    fn is_bare(&self, cell: Cell) -> bool {
        matches!(self.maze.symbol(cell), b'.' | b'#')
            || (self.maze.symbol(cell) == symbol::START
                && self.shown(cell) != symbol::START
                && self.is_like_a_neighbour(cell))
    }

    fn is_like_a_neighbour(&self, cell: Cell) -> bool {
        self.neighbours(cell).any(|next| self.shown(next) == self.shown(cell))
    }

    fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        Direction::ALL.into_iter().map(move |way| cell.toward(way)).filter(|&next| self.maze.contains(next))
    }

    fn count(&mut self, cell: Cell) {
        let (mut links, mut touches_exit) = (0, false);
        for next in self.neighbours(cell) {
            links += usize::from(
                self.shown(next) == self.shown(cell) || !matches!(self.maze.symbol(next), b'.' | b'#'),
            );
            touches_exit |= self.maze.tile(next) == Tile::Exit;
        }
        let shown = self.shown(cell);
        let used = &mut self.uses[usize::from(shown)];
        used.count += 1;
        used.touches_exit |= touches_exit;
        if links < 2 && self.maze.symbol(cell) != symbol::START {
            used.loose_ends += 1;
            used.last_loose_end = Some(cell);
        }
    }

    fn symbols(&self) -> Vec<u8> {
        (0..=255).filter(|&symbol| self.uses[usize::from(symbol)].count > 0).collect()
    }

    fn guess_floor(&self) -> Option<u8> {
        if self.picture.is_path_table {
            return Some(b'0');
        }
        let symbols = self.symbols();
        let is_numeric = (b'0'..=b'9').any(|digit| self.picture.walls[usize::from(digit)]);
        let usual: &[u8] = if is_numeric { b" 01." } else { b" .-_" };
        let loosest = || {
            let unmarked =
                symbols.iter().filter(|symbol| !b"*@".contains(symbol) && !STROKES.contains(symbol));
            unmarked.max_by_key(|&&symbol| {
                (self.uses[usize::from(symbol)].loose_ends, self.uses[usize::from(symbol)].count)
            })
        };
        usual.iter().find(|symbol| symbols.contains(symbol)).or_else(loosest).copied()
    }

    /// Each of a few symbols; arrows together; or many symbols together, as when the steps are numbered.
    fn trails(&self) -> Vec<Trail<'_>> {
        let all = self.symbols();
        let (strokes, others): (Vec<u8>, Vec<u8>) = all.iter().partition(|symbol| STROKES.contains(symbol));
        let mut sets: Vec<&[u8]> = all.chunks(1).filter(|_| others.len() <= 3).collect();
        sets.extend((strokes.len() > 1).then_some(&strokes[..]));
        sets.extend((others.len() > 2 || sets.is_empty()).then_some(&all[..]));
        let trail = |set: &[u8]| Trail {
            drawing: self,
            symbols: std::array::from_fn(|symbol| set.contains(&(symbol as u8))),
        };
        sets.into_iter().map(trail).collect()
    }
}

impl Trail<'_> {
    pub fn is_marked(&self, cell: Cell) -> bool {
        self.drawing.maze.contains(cell)
            && self.drawing.is_bare(cell)
            && self.symbols[usize::from(self.drawing.shown(cell))]
    }

    /// Whether the path may pass here: on a mark, or on something that a program would not draw over.
    pub fn allows(&self, cell: Cell) -> bool {
        let Drawing { maze, floor, picture, start, .. } = self.drawing;
        let is_empty = |shown: u8| {
            Some(shown) == *floor || (b" .".contains(&shown) && !self.symbols[usize::from(shown)])
        };
        let is_kept = |cell: Cell| {
            maze.tile(cell) == Tile::Exit
                || Some(cell) == *start
                || (maze.contains(cell) && !self.drawing.is_bare(cell) && !is_empty(self.drawing.shown(cell)))
        };
        let is_on = |cell| self.is_marked(cell) || is_kept(cell);
        // Between thin walls only the rooms are marked.
        let joins = |way: Direction| is_on(cell.toward(way)) && is_on(cell.toward(way.opposite()));
        let has_thin_walls = picture.walls[usize::from(b'|')];
        is_on(cell)
            || (has_thin_walls
                && (cell.row + cell.col) % 2 == 1
                && (joins(Direction::Up) || joins(Direction::Left)))
    }

    fn uses(&self) -> impl Iterator<Item = &Use> {
        self.drawing.uses.iter().zip(self.symbols).filter_map(|(used, is_in)| is_in.then_some(used))
    }

    /// Where the path begins, for a maze that does not say.
    fn start(&self) -> Option<Cell> {
        self.drawing.start.or_else(|| self.uses().find_map(|used| used.last_loose_end))
    }

    async fn follow(&self, start: State, meter: &Meter) -> Walk {
        let maze = self.drawing.maze;
        let marks: usize = self.uses().map(|used| used.count).sum();
        let mut best: Route = route(maze, self, &start, None, meter).await;
        // Where the path runs beside itself, the shortest way through it cuts corners. If recursion drew it,
        // the same recursion finds it again.
        for order in Order::all().filter(|_| maze.box_count() == 0) {
            if !best.escapes || best.marks_passed == marks {
                break;
            }
            let other = route(maze, self, &start, Some(order), meter).await;
            if other.marks_passed == marks {
                best = other;
            }
        }
        let mut walk = walk_moves(maze, start, &best.moves, meter).await;
        let missed = marks - best.marks_passed;
        (walk.form, walk.is_whole) = (Form::Drawing, walk.escapes && missed == 0);
        if walk.escapes && missed > 0 {
            let cells = if missed == 1 { "cell is" } else { "cells are" };
            walk.notes.push(format!(
                "The shortest way through the marks was taken; {missed} marked {cells} not on it."
            ));
        } else if !walk.escapes && walk.fault.is_none() && best.marks_reached < marks {
            let step = walk.moves.len() + 1;
            walk.fault = Some(Fault {
                step,
                cell: walk.end,
                why: format!("step {step} is missing: the drawn path breaks off at {}", walk.end),
            });
        }
        walk
    }
}

//! A maze being drawn, with unlimited undo. Half-made is a normal state.

mod brush;
mod change;
mod shape;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use brush::Brush;
use change::Change;
pub use shape::Shape;

use crate::maze::{Cell, Letter, MAX_CELLS, Maze, Tile};

/// Why an edit is refused. It changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DraftError {
    #[error("All ten pairs of teleports are placed: paint over one to free its digit.")]
    NoFreeTeleport,
    #[error("A maze needs at least one row and one column.")]
    TooSmall,
    #[error("A maze of that size is larger than the limit of 16,777,216 cells (4096×4096).")]
    TooLarge,
}

pub struct Draft {
    maze: Maze,
    stroke: Option<Stroke>,
    done: Vec<Change>,
    undone: Vec<Change>,
}

/// Painting that is not yet a step of the history.
struct Stroke {
    before: Maze,
    /// The start or teleport being dragged, and the maze without it, so that it leaves no track.
    dragged: Option<(Brush, Maze)>,
}

impl Draft {
    pub fn new(maze: Maze) -> Self {
        Self { maze, stroke: None, done: Vec::new(), undone: Vec::new() }
    }

    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// Paints those of `cells` that are in the maze. All calls up to `end_stroke` make one step of undo.
    ///
    /// The start and a teleport go only on the stroke's last cell.
    pub fn paint(&mut self, brush: Brush, cells: impl IntoIterator<Item = Cell>) -> Result<(), DraftError> {
        self.paint_cells(brush, &mut cells.into_iter())
    }

    fn paint_cells(&mut self, brush: Brush, cells: &mut dyn Iterator<Item = Cell>) -> Result<(), DraftError> {
        let stroke = self.stroke.get_or_insert_with(|| Stroke { before: self.maze.clone(), dragged: None });
        let dragged = stroke.dragged.as_ref().filter(|(dragged, _)| *dragged == brush);
        let base = dragged.map_or(&self.maze, |(_, without)| without).clone();
        let paint = brush.symbol(&base).ok_or(DraftError::NoFreeTeleport)?;
        let indices = cells.filter(|&cell| base.contains(cell)).map(|cell| base.index(cell));
        let blended = |index: usize| brush::blend(base.symbols()[index], paint);
        if !brush.is_single() {
            // Most calls of a drag stay on cells that are painted already, and a new maze is costly.
            let mut changed = indices.filter(|&index| blended(index) != base.symbols()[index]).peekable();
            if changed.peek().is_some() {
                self.maze = base.edited(|symbols| changed.for_each(|index| symbols[index] = blended(index)));
            }
            stroke.dragged = None;
        } else if let Some(index) = indices.last() {
            self.maze = base.edited(|symbols| match (brush, base.start(), Tile::under(symbols[index])) {
                (Brush::Teleport, _, Tile::Teleport(_)) => {}
                (Brush::Start, Some(old), _) => {
                    symbols[base.index(old)] = base.tile(old).symbol();
                    symbols[index] = blended(index);
                }
                _ => symbols[index] = blended(index),
            });
            stroke.dragged = Some((brush, base));
        }
        Ok(())
    }

    /// Ends the stroke, as any edit but `paint` does too. One that changed nothing is no step.
    pub fn end_stroke(&mut self) {
        if let Some(stroke) = self.stroke.take() {
            self.remember(&stroke.before);
        }
    }

    /// Keeps the top left corner. New cells are floor, or wall on the border; an outer wall moves outward.
    pub fn resize(&mut self, rows: usize, cols: usize) -> Result<(), DraftError> {
        let mut symbols = walled(rows, cols)?;
        let old = &self.maze;
        let is_wall = |row, col| old.tile(Cell::new(row, col)) == Tile::Wall;
        let moves_down = rows > old.rows() && (0..old.cols()).all(|col| is_wall(old.rows() - 1, col));
        let moves_right = cols > old.cols() && (0..old.rows()).all(|row| is_wall(row, old.cols() - 1));
        let (kept_rows, kept) =
            (old.rows() - usize::from(moves_down), cols.min(old.cols() - usize::from(moves_right)));
        for (new, old) in symbols.chunks_mut(cols).zip(old.symbols().chunks(old.cols())).take(kept_rows) {
            new[..kept].copy_from_slice(&old[..kept]);
        }
        self.replace(Maze::new(cols, symbols).with_title(self.maze.title()));
        Ok(())
    }

    /// Begins again with floor inside a wall, and no title.
    pub fn clear(&mut self, rows: usize, cols: usize) -> Result<(), DraftError> {
        self.replace(Maze::new(cols, walled(rows, cols)?));
        Ok(())
    }

    pub fn set_title(&mut self, title: &str) {
        self.replace(self.maze.clone().with_title(title));
    }

    /// Takes another maze, as one step of undo.
    pub fn replace(&mut self, maze: Maze) {
        self.end_stroke();
        let before = std::mem::replace(&mut self.maze, maze);
        self.remember(&before);
    }

    fn remember(&mut self, before: &Maze) {
        if let Some(change) = Change::between(before, &self.maze) {
            self.done.push(change);
            self.undone.clear();
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty() || self.is_mid_change()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty() && !self.is_mid_change()
    }

    fn is_mid_change(&self) -> bool {
        self.stroke.as_ref().is_some_and(|stroke| stroke.before != self.maze)
    }

    /// Returns whether there was a step to undo.
    pub fn undo(&mut self) -> bool {
        self.end_stroke();
        flip(&mut self.maze, &mut self.done, &mut self.undone)
    }

    /// Returns whether there was a step to redo.
    pub fn redo(&mut self) -> bool {
        self.end_stroke();
        flip(&mut self.maze, &mut self.undone, &mut self.done)
    }

    /// A sentence for each thing that the maze still needs.
    pub fn missing(&self) -> Vec<String> {
        let maze = &self.maze;
        let mut missing = Vec::new();
        if maze.start().is_none() {
            missing.push("There is no start.".into());
        }
        // Plates alone make a Sokoban puzzle.
        if maze.count(Tile::Exit) + maze.plate_count() == 0 {
            missing.push("There is no exit.".into());
        }
        for teleport in (0..10).map(Tile::Teleport).filter(|&teleport| maze.count(teleport) == 1) {
            let waiting = maze.first_two(teleport.symbol());
            missing.extend(waiting.map(|cell| format!("The {} at {cell} has no twin.", teleport.name())));
        }
        for letter in
            Letter::all().filter(|&it| maze.count(Tile::Door(it)) > 0 && maze.count(Tile::Key(it)) == 0)
        {
            missing.push(format!("Door {} has no key {}.", letter.door(), letter.key()));
        }
        match maze.plate_count().saturating_sub(maze.box_count()) {
            0 => {}
            1 => missing.push("There are more plates than boxes: 1 box is missing.".into()),
            boxes => missing.push(format!("There are more plates than boxes: {boxes} boxes are missing.")),
        }
        missing
    }
}

/// Applies the last change of `from`, and moves it to `to`.
fn flip(maze: &mut Maze, from: &mut Vec<Change>, to: &mut Vec<Change>) -> bool {
    let Some(mut change) = from.pop() else { return false };
    change.flip(maze);
    to.push(change);
    true
}

/// The symbols of floor inside a wall.
fn walled(rows: usize, cols: usize) -> Result<Vec<u8>, DraftError> {
    let mut symbols = match rows.saturating_mul(cols) {
        0 => return Err(DraftError::TooSmall),
        area @ ..=MAX_CELLS => vec![Tile::Wall.symbol(); area],
        _ => return Err(DraftError::TooLarge),
    };
    for row in symbols.chunks_mut(cols).take(rows - 1).skip(1) {
        row[1..cols.max(2) - 1].fill(Tile::Floor.symbol());
    }
    Ok(symbols)
}

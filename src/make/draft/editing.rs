//! The edits, and the history that takes them back. Each is a job, because a maze can have millions of cells.

use std::borrow::Cow;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::brush::{Brush, blend};
use super::change::Change;
use super::shape::Shape;
use super::size::{SizeError, resized, walled};
use crate::job::{Budget, Job, Meter};
use crate::maze::{Cell, Extras, MAX_CELLS, Maze, MoveRules, Tile};

#[derive(Clone, Debug)]
pub enum Edit {
    /// Paints `shape` from each corner to the next, as far as it lies in the maze. The start and a teleport go
    /// only on the last corner.
    Paint {
        brush: Brush,
        shape: Shape,
        corners: Vec<Cell>,
    },
    /// Takes the exit from the first cell, and puts it on the second.
    MoveExit(Cell, Cell),
    Rules(MoveRules),
    ThinWalls(bool),
    Title(String),
    /// Painting, or typing a title, is one step of undo up to this or any other kind of edit.
    EndStroke,
    /// To this many rows and columns, keeping the top left corner.
    Resize(usize, usize),
    /// Begins again with floor inside a wall, and no title. The rules and the wall style stay.
    Clear(usize, usize),
    Replace(Maze),
    Undo,
    Redo,
}

/// Why an edit is refused. It changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DraftError {
    #[error("All ten pairs of teleports are placed: paint over one to free its digit.")]
    NoFreeTeleport,
    #[error(transparent)]
    Size(#[from] SizeError),
    #[error("The saved copy of that step is damaged, so it cannot be undone or redone.")]
    DamagedHistory,
}

/// The steps that can be undone and redone, the nearest last. Its fields are part of the stored format.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct History {
    pub done: Vec<Change>,
    pub undone: Vec<Change>,
}

#[derive(Clone)]
pub struct Draft {
    maze: Maze,
    stroke: Option<Stroke>,
    history: History,
}

/// Painting or typing that is not yet a step of the history.
#[derive(Clone)]
struct Stroke {
    before: Maze,
    is_typing: bool,
    /// The start or teleport being dragged, and the maze without it, so that it leaves no track.
    dragged: Option<(Brush, Maze)>,
}

impl Draft {
    pub fn new(maze: Maze) -> Self {
        Self::with_history(maze, History::default())
    }

    pub fn with_history(maze: Maze, history: History) -> Self {
        Self { maze, stroke: None, history }
    }

    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    pub fn can_undo(&self) -> bool {
        !self.history.done.is_empty() || self.is_mid_change()
    }

    pub fn can_redo(&self) -> bool {
        !self.history.undone.is_empty() && !self.is_mid_change()
    }

    /// Whether `edit` would bring another maze altogether.
    pub fn is_replaced_by(&self, edit: &Edit) -> bool {
        let nearest =
            |steps: &[Change]| !self.is_mid_change() && steps.last().is_some_and(|step| step.is_replacement);
        match edit {
            Edit::Undo => nearest(&self.history.done),
            Edit::Redo => nearest(&self.history.undone),
            edit => matches!(edit, Edit::Clear(..) | Edit::Replace(_)),
        }
    }

    fn is_mid_change(&self) -> bool {
        self.stroke.as_ref().is_some_and(|stroke| stroke.before != self.maze)
    }

    /// The history as if the stroke had ended, with the nearest steps that fit in `bytes` each way.
    ///
    /// It is empty in the middle of a stroke that is too large to end at once.
    pub fn history(&self, bytes: usize) -> History {
        let ended = self.edited(Edit::EndStroke).resume(MAX_CELLS / 8).and_then(Result::ok);
        let mut history = ended.map(|draft| draft.history).unwrap_or_default();
        for steps in [&mut history.done, &mut history.undone] {
            let mut total = 0;
            let first_too_many = steps.iter().rposition(|step| {
                total += step.bytes();
                total > bytes
            });
            steps.drain(..first_too_many.map_or(0, |index| index + 1));
        }
        history
    }

    /// The draft after `edit`. This one stays as it is, so stopping the job loses nothing.
    pub fn edited(&self, edit: Edit) -> Job<Result<Self, DraftError>> {
        let mut draft = self.clone();
        Job::new(Budget::UNLIMITED, async move |meter| draft.apply(edit, &meter).await.map(|()| draft))
    }

    async fn apply(&mut self, edit: Edit, meter: &Meter) -> Result<(), DraftError> {
        let is_replacement = self.is_replaced_by(&edit);
        let is_typing = matches!(edit, Edit::Title(_));
        let is_stroke = is_typing || matches!(edit, Edit::Paint { .. });
        if let Some(ended) = self.stroke.take_if(|stroke| !is_stroke || stroke.is_typing != is_typing) {
            self.remember(&ended.before, false, meter).await;
        }
        let before = self.maze.clone();
        if is_stroke && self.stroke.is_none() {
            self.stroke = Some(Stroke { before: before.clone(), is_typing, dragged: None });
        }
        self.maze = match edit {
            Edit::Paint { brush, shape, corners } => self.painted(brush, shape, &corners, meter).await?,
            Edit::Title(title) => before.clone().with_title(&title),
            Edit::MoveExit(from, to) => with_exit_moved(&before, from, to),
            Edit::Rules(rules) => before.with_rules(rules),
            Edit::ThinWalls(has_thin_walls) => before.with_thin_walls(has_thin_walls),
            Edit::Resize(rows, cols) => {
                let (symbols, costs) = resized(&before, rows, cols)?;
                with_cells(&before, cols, symbols, &costs, meter).await
            }
            Edit::Clear(rows, cols) => {
                with_cells(&before, cols, walled(&before, rows, cols)?, &[], meter).await.with_title("")
            }
            Edit::Replace(maze) => maze,
            Edit::EndStroke => return Ok(()),
            Edit::Undo => {
                return travel(&mut self.maze, &mut self.history.done, &mut self.history.undone, meter).await;
            }
            Edit::Redo => {
                return travel(&mut self.maze, &mut self.history.undone, &mut self.history.done, meter).await;
            }
        };
        if !is_stroke {
            self.remember(&before, is_replacement, meter).await;
        }
        Ok(())
    }

    /// An edit that changed nothing is no step.
    async fn remember(&mut self, before: &Maze, is_replacement: bool, meter: &Meter) {
        if let Some(mut change) = Change::between(before, &self.maze, meter).await {
            change.is_replacement = is_replacement;
            self.history.done.push(change);
            self.history.undone.clear();
        }
    }

    async fn painted(
        &mut self,
        brush: Brush,
        shape: Shape,
        corners: &[Cell],
        meter: &Meter,
    ) -> Result<Maze, DraftError> {
        let last =
            corners.iter().copied().rfind(|&cell| self.maze.contains(cell) && brush.suits(&self.maze, cell));
        if brush.is_single() && last.is_none() {
            return Ok(self.maze.clone());
        }
        let dragged = self.stroke.as_mut().and_then(|stroke| stroke.dragged.take());
        let base =
            dragged.filter(|(dragged, _)| *dragged == brush).map_or(self.maze.clone(), |(_, base)| base);
        let paint = brush.symbol(&base).ok_or(DraftError::NoFreeTeleport)?;
        // Shared until the first cell changes: most of a drag stays on cells that are painted already.
        let mut symbols = Cow::Borrowed(base.symbols());
        let mut costs = Cow::Borrowed(base.costs());
        if !brush.is_single() {
            for (row, cols) in corners.windows(2).flat_map(|ends| shape.runs(ends[0], ends[1])) {
                let cells = cols.clone().map(|col| Cell::new(row, col));
                for cell in cells.filter(|&cell| base.contains(cell) && brush.suits(&base, cell)) {
                    let index = base.index(cell);
                    let old = base.symbol(cell);
                    let (symbol, cost) = match brush {
                        Brush::Cost(cost) if old != Tile::Wall.symbol() => (old, cost),
                        Brush::Cost(_) => continue,
                        Brush::Floor => (paint, 1),
                        _ => (blend(old, paint), base.cost(cell)),
                    };
                    if symbol != old {
                        symbols.to_mut()[index] = symbol;
                    }
                    if cost != base.cost(cell) {
                        costs.to_mut().resize(base.area(), 1);
                        costs.to_mut()[index] = cost;
                    }
                }
                meter.spend(cols.len()).await;
            }
        } else if let Some(cell) = last {
            let symbols = symbols.to_mut();
            if let Some(old) = base.start().filter(|_| brush == Brush::Start) {
                symbols[base.index(old)] = base.tile(old).symbol();
            }
            if brush == Brush::Start || !matches!(base.tile(cell), Tile::Teleport(_)) {
                symbols[base.index(cell)] = blend(base.symbol(cell), paint);
            }
        }
        if let Some(stroke) = self.stroke.as_mut().filter(|_| brush.is_single()) {
            stroke.dragged = Some((brush, base.clone()));
        }
        if matches!((&symbols, &costs), (Cow::Borrowed(_), Cow::Borrowed(_))) {
            return Ok(base.clone());
        }
        Ok(with_cells(&base, base.cols(), symbols.into_owned(), &costs, meter).await)
    }
}

/// Applies the last change of `from`, and puts the way back on `to`.
async fn travel(
    maze: &mut Maze,
    from: &mut Vec<Change>,
    to: &mut Vec<Change>,
    meter: &Meter,
) -> Result<(), DraftError> {
    if let Some(change) = from.pop() {
        let (other, way_back) = change.apply(maze, meter).await.ok_or(DraftError::DamagedHistory)?;
        *maze = other;
        to.push(way_back);
    }
    Ok(())
}

/// A maze with the title, the rules and the wall style of `old`.
async fn with_cells(old: &Maze, cols: usize, symbols: Vec<u8>, costs: &[u8], meter: &Meter) -> Maze {
    let bytes = Extras { costs, ..old.extras() }.after(cols, symbols);
    let maze = Maze::build(cols, Arc::new(bytes), meter).await;
    maze.expect("no edit adds a second start or a third end to a teleport").with_title(old.title())
}

pub fn with_exit_moved(maze: &Maze, from: Cell, to: Cell) -> Maze {
    maze.edited(|symbols| {
        symbols[maze.index(from)] = Tile::Floor.symbol();
        symbols[maze.index(to)] = Tile::Exit.symbol();
    })
}

//! Presses and drags become edits, which are made in turn, in slices.

use std::collections::VecDeque;
use std::time::Duration;

use super::findings;
use crate::app::activity::Activity;
use crate::app::stage::Stage;
use crate::app::status::{Status, Tone};
use crate::app::task::{Busy, Task};
use crate::art::{Ink, Scene};
use crate::job::{Budget, Job};
use crate::make::draft::{Brush, Draft, DraftError, Edit, Shape};
use crate::make::generate::{Recipe, generate};
use crate::make::puzzle::{PuzzleRecipe, puzzle};
use crate::make::review::Review;
use crate::maze::{Cell, Letter, Maze};

/// A review runs after every stroke, so it must not keep the processor busy for long.
const REVIEW_BUDGET: Budget = Budget::time(Duration::from_secs(3));

#[derive(Clone, Copy, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Tool {
    #[default]
    Pencil,
    Line,
    Outline,
    Filled,
    Pan,
}

impl Tool {
    fn shape(self) -> Option<Shape> {
        match self {
            Self::Line => Some(Shape::Line),
            Self::Outline => Some(Shape::Outline),
            Self::Filled => Some(Shape::Filled),
            Self::Pencil | Self::Pan => None,
        }
    }
}

pub enum Action {
    Brush(Brush),
    Letter(Letter),
    Tool(Tool),
    Press(Cell),
    Drag(Cell),
    Release,
    Cancel,
    Title(String),
    /// Rows and columns.
    Resize(usize, usize),
    Blank(usize, usize),
    /// And whether its walls are to be thin.
    Generate(Recipe, bool),
    Puzzle(PuzzleRecipe),
}

/// The result of one edit, for the document to take.
pub struct Edited {
    pub draft: Draft,
    pub edit: Edit,
}

#[derive(Default)]
pub struct Make {
    pub tool: Tool,
    brush: Option<Brush>,
    /// Where a shape would end now.
    pub pointed: Option<Cell>,
    /// Where a shape began, or where the pencil last was.
    anchor: Option<Cell>,
    /// Whether the press in progress is the first click of a shape, should it turn out not to be a drag.
    is_first_click: bool,
    /// The first is the one that `editing` is at.
    edits: VecDeque<Edit>,
    editing: Task<Result<Draft, DraftError>>,
    /// `None` until it is begun for the cells on the board.
    review: Option<Review>,
    generating: Task<Maze>,
    coming_title: String,
    coming_has_thin_walls: bool,
}

impl Make {
    pub fn brush(&self) -> Brush {
        self.brush.unwrap_or(Brush::Wall)
    }

    pub fn has_anchor(&self) -> bool {
        self.anchor.is_some()
    }

    pub fn is_editing(&self) -> bool {
        !self.edits.is_empty()
    }

    /// What is missing, what is spare, and whether a player can get stuck.
    pub fn findings(&self, maze: &Maze) -> Vec<(Tone, String)> {
        findings::lines(maze, self.review.as_ref())
    }

    /// Another maze has been opened. The maker keeps the brush and the tool.
    pub fn put_down(&mut self) {
        *self = Self { tool: self.tool, brush: self.brush, ..Self::default() };
    }

    pub fn forget_review(&mut self) {
        self.review = None;
    }

    pub fn enter(&mut self) {
        self.anchor = None;
    }

    pub fn update(&mut self, action: Action, stage: &mut Stage) {
        match action {
            Action::Brush(brush) => {
                self.brush = Some(brush);
                self.tool = Some(self.tool).filter(|&tool| tool != Tool::Pan).unwrap_or_default();
            }
            Action::Letter(letter) => {
                let is_door = matches!(self.brush(), Brush::Door(_));
                self.brush = Some(if is_door { Brush::Door(letter) } else { Brush::Key(letter) });
            }
            Action::Tool(tool) => {
                self.tool = tool;
                self.anchor = None;
            }
            Action::Press(cell) => {
                self.is_first_click = self.anchor.is_none();
                self.anchor.get_or_insert(cell);
                self.drag(cell);
            }
            Action::Drag(cell) if self.anchor == Some(cell) => self.pointed = Some(cell),
            Action::Drag(cell) => self.drag(cell),
            Action::Cancel if self.tool.shape().is_some() => self.anchor = None,
            Action::Release | Action::Cancel => self.release(),
            Action::Title(title) => self.edits.push_back(Edit::Title(title)),
            Action::Resize(rows, cols) => self.interrupt(Edit::Resize(rows, cols)),
            Action::Blank(rows, cols) => self.interrupt(Edit::Clear(rows, cols)),
            Action::Generate(recipe, has_thin_walls) => {
                self.await_maze(
                    stage.accept(generate(recipe)),
                    &format!("{:?}", recipe.algorithm),
                    recipe.seed,
                );
                self.coming_has_thin_walls = has_thin_walls;
            }
            Action::Puzzle(recipe) => self.await_maze(stage.accept(puzzle(&recipe)), "Puzzle", recipe.seed),
        }
    }

    fn await_maze(&mut self, job: Option<Job<Maze>>, name: &str, seed: u32) {
        self.generating = job.map_or(Task::Idle, Task::Running);
        self.coming_title = format!("{name}, seed {seed}");
        self.coming_has_thin_walls = false;
    }

    /// Whatever was begun or pointed at belonged to the maze as it was.
    pub fn interrupt(&mut self, edit: Edit) {
        self.anchor = None;
        self.pointed = None;
        self.edits.push_back(edit);
    }

    /// The pencil paints as it goes, and joins up the cells that a quick hand skips.
    fn drag(&mut self, to: Cell) {
        self.pointed = Some(to);
        let Some(from) = self.anchor.filter(|_| self.tool.shape().is_none()) else { return };
        self.anchor = Some(to);
        // On a large maze the hand outruns the edits, so those that wait are made as one.
        let is_waiting = self.edits.len() > 1;
        match self.edits.back_mut() {
            Some(Edit::Paint { corners, .. }) if is_waiting && corners.last() == Some(&from) => {
                corners.push(to)
            }
            _ => self.paint(Shape::Line, from, to),
        }
    }

    fn release(&mut self) {
        let Some(from) = self.anchor else { return };
        let to = self.pointed.unwrap_or(from);
        match self.tool.shape() {
            Some(_) if self.is_first_click && from == to => return,
            Some(shape) => self.paint(shape, from, to),
            None => {}
        }
        self.anchor = None;
        self.edits.push_back(Edit::EndStroke);
    }

    fn paint(&mut self, shape: Shape, from: Cell, to: Cell) {
        self.edits.push_back(Edit::Paint { brush: self.brush(), shape, corners: vec![from, to] });
    }

    /// Works on the next edit for about `slice`.
    pub fn edit_for(&mut self, slice: Duration, stage: &mut Stage) -> Option<Edited> {
        if self.editing.is_idle() {
            self.editing = Task::Running(stage.document.draft().edited(self.edits.front()?.clone()));
        }
        self.editing.work(slice);
        let result = self.editing.take()?;
        let edit = self.edits.pop_front()?;
        if let (Edit::EndStroke, Some(cell)) =
            (&edit, self.pointed.filter(|&cell| stage.maze().contains(cell)))
        {
            stage.spoken = Scene::of(stage.maze()).describe(cell);
        }
        Some(Edited { draft: stage.accept(result.ok()?)?, edit })
    }
}

impl Activity for Make {
    fn choose(&mut self, cell: Cell, stage: &mut Stage) {
        if self.tool != Tool::Pan {
            self.update(Action::Press(cell), stage);
            self.release();
        }
    }

    fn undo(&mut self, _: &mut Stage) {
        self.interrupt(Edit::Undo);
    }

    fn redo(&mut self, _: &mut Stage) {
        self.interrupt(Edit::Redo);
    }

    fn has_work(&self) -> bool {
        // A stroke in progress would only throw the review away.
        let is_drawing = self.anchor.is_some() && self.tool.shape().is_none();
        self.generating.is_running() || (!is_drawing && self.review.as_ref().is_none_or(|it| !it.is_done()))
    }

    fn work(&mut self, slice: Duration, stage: &mut Stage) {
        if !self.generating.work(slice) {
            self.review
                .get_or_insert_with(|| Review::new(stage.document.planner(), REVIEW_BUDGET))
                .run_for(slice);
        } else if let Some(maze) = self.generating.take().and_then(|result| stage.accept(result)) {
            self.interrupt(Edit::Replace(
                maze.with_thin_walls(self.coming_has_thin_walls).with_title(&self.coming_title),
            ));
        }
    }

    fn busy(&self) -> Option<Busy> {
        self.editing.busy("Drawing").or_else(|| self.generating.busy("Generating"))
    }

    fn stop(&mut self) {
        self.generating = Task::Idle;
        self.editing = Task::Idle;
        self.edits.clear();
    }

    fn scenes<'a>(&'a self, stage: &'a Stage) -> Vec<Scene<'a>> {
        let mut scene = Scene::of(stage.maze());
        if let Some((shape, from)) = self.tool.shape().zip(self.anchor) {
            let outline = if shape == Shape::Filled { Shape::Outline } else { shape };
            let cells = outline.cells(from, self.pointed.unwrap_or(from));
            let cells = cells.filter(|&cell| self.brush().suits(stage.maze(), cell));
            scene.rings.extend(cells.map(|cell| (cell, Ink::Accent)));
        }
        vec![scene]
    }

    fn status(&self, stage: &Stage) -> Status {
        if self.generating.is_running() {
            Status::new(Tone::Plain, "Generating", "")
        } else if self.anchor.is_some() && self.tool.shape().is_some() {
            Status::new(Tone::Plain, "Choose the other end", "Drag or click there. Escape cancels.")
        } else {
            findings::verdict(stage.maze(), self.review.as_ref())
        }
    }
}

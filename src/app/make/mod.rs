//! Make mode: a draft of the open maze, the tools that paint it, and its review.

mod findings;

use std::time::Duration;

use super::activity::Activity;
use super::stage::Stage;
use super::status::Status;
use super::task::{Busy, Task};
use crate::art::{Ink, Scene};
use crate::job::{Budget, Job};
use crate::make::draft::{Brush, Draft, DraftError, Shape};
use crate::make::generate::{Recipe, generate};
use crate::make::puzzle::{PuzzleRecipe, puzzle};
use crate::make::review::Review;
use crate::maze::{Cell, Letter, Maze, Tile, symbol};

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
    /// By its symbol in the maze format.
    Brush(u8),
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
    Generate(Recipe),
    Puzzle(PuzzleRecipe),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Edit {
    Drawn,
    /// By a blank or a generated maze, which is nobody's work yet.
    Replaced,
}

#[derive(Default)]
pub struct Make {
    pub tool: Tool,
    brush: Option<u8>,
    pub draft: Option<Draft>,
    /// Where a shape would end now.
    pub pointed: Option<Cell>,
    /// Where a shape began, or where the pencil last was.
    anchor: Option<Cell>,
    /// Whether the press in progress is the first click of a shape, should it turn out not to be a drag.
    is_first_click: bool,
    missing: Vec<String>,
    review: Option<Review>,
    generating: Task<Maze>,
    coming_title: String,
    edit: Option<Edit>,
}

impl Make {
    /// The symbol that the brush paints.
    pub fn brush(&self) -> u8 {
        self.brush.unwrap_or(Tile::Wall.symbol())
    }

    pub fn is_generating(&self) -> bool {
        self.generating.is_running()
    }

    pub fn has_anchor(&self) -> bool {
        self.anchor.is_some()
    }

    /// How the maze on the stage has changed since the last call.
    pub fn take_edit(&mut self) -> Option<Edit> {
        self.edit.take()
    }

    /// Another maze has been opened. The maker keeps the brush and the tool.
    pub fn put_down(&mut self) {
        *self = Self { tool: self.tool, brush: self.brush, ..Self::default() };
    }

    pub fn enter(&mut self, stage: &Stage) {
        self.anchor = None;
        if self.draft.is_none() {
            self.draft = Some(Draft::new(stage.maze().clone()));
            self.start_review(stage);
        }
    }

    pub fn update(&mut self, action: Action, stage: &mut Stage) {
        match action {
            Action::Brush(symbol) => {
                self.brush = Some(symbol);
                self.tool = Some(self.tool).filter(|&tool| tool != Tool::Pan).unwrap_or_default();
            }
            Action::Letter(letter) => {
                let is_door = matches!(Tile::under(self.brush()), Tile::Door(_));
                self.brush = Some(if is_door { Tile::Door(letter) } else { Tile::Key(letter) }.symbol());
            }
            Action::Tool(tool) => (self.tool, self.anchor) = (tool, None),
            Action::Press(cell) => {
                self.is_first_click = self.anchor.is_none();
                self.anchor.get_or_insert(cell);
                self.drag(cell, stage);
            }
            Action::Drag(cell) if self.anchor == Some(cell) => self.pointed = Some(cell),
            Action::Drag(cell) => self.drag(cell, stage),
            Action::Release => self.release(stage),
            Action::Cancel if self.tool.shape().is_some() => self.anchor = None,
            Action::Cancel => self.release(stage),
            Action::Title(title) => self.edit(Edit::Drawn, stage, &|draft| draft.set_title(&title)),
            Action::Resize(rows, cols) => {
                self.try_edit(Edit::Drawn, stage, &|draft| draft.resize(rows, cols))
            }
            Action::Blank(rows, cols) => {
                self.try_edit(Edit::Replaced, stage, &|draft| draft.clear(rows, cols))
            }
            Action::Generate(recipe) => {
                self.await_maze(
                    stage.accept(generate(recipe)),
                    &format!("{:?}", recipe.algorithm),
                    recipe.seed,
                );
            }
            Action::Puzzle(recipe) => self.await_maze(stage.accept(puzzle(&recipe)), "Puzzle", recipe.seed),
        }
    }

    fn await_maze(&mut self, job: Option<Job<Maze>>, name: &str, seed: u32) {
        self.generating = job.map_or(Task::Idle, Task::Running);
        self.coming_title = format!("{name}, seed {seed}");
    }

    /// The pencil paints as it goes, and joins up the cells that a quick hand skips.
    fn drag(&mut self, to: Cell, stage: &mut Stage) {
        self.pointed = Some(to);
        if let Some(from) = self.anchor.filter(|_| self.tool.shape().is_none()) {
            self.paint(Shape::Line, from, to, stage);
            self.anchor = Some(to);
        }
    }

    fn release(&mut self, stage: &mut Stage) {
        let Some((from, to)) = self.anchor.map(|from| (from, self.pointed.unwrap_or(from))) else { return };
        match self.tool.shape() {
            Some(_) if self.is_first_click && from == to => return,
            Some(shape) => self.paint(shape, from, to, stage),
            None => {}
        }
        self.anchor = None;
        self.draft.iter_mut().for_each(Draft::end_stroke);
        stage.spoken = Scene::of(stage.maze()).describe(to);
    }

    fn paint(&mut self, shape: Shape, from: Cell, to: Cell, stage: &mut Stage) {
        let brush = match (self.brush(), Tile::under(self.brush())) {
            (symbol::START, _) => Brush::Start,
            (symbol::BOX, _) => Brush::Box,
            (_, Tile::Wall) => Brush::Wall,
            (_, Tile::Floor) => Brush::Floor,
            (_, Tile::Exit) => Brush::Exit,
            (_, Tile::Plate) => Brush::Plate,
            (_, Tile::OneWay(direction)) => Brush::OneWay(direction),
            (_, Tile::Teleport(_)) => Brush::Teleport,
            (_, Tile::Key(letter)) => Brush::Key(letter),
            (_, Tile::Door(letter)) => Brush::Door(letter),
        };
        self.try_edit(Edit::Drawn, stage, &|draft| draft.paint(brush, shape.cells(from, to)));
    }

    fn edit(&mut self, edit: Edit, stage: &mut Stage, change: &dyn Fn(&mut Draft)) {
        self.try_edit(edit, stage, &|draft| {
            change(draft);
            Ok(())
        });
    }

    /// Changes the draft, and puts the result on the stage.
    fn try_edit(
        &mut self,
        edit: Edit,
        stage: &mut Stage,
        change: &dyn Fn(&mut Draft) -> Result<(), DraftError>,
    ) {
        let Some(draft) = &mut self.draft else { return };
        stage.accept(change(draft));
        if draft.maze() != stage.maze() {
            stage.set_maze(draft.maze().clone());
            // Whatever was begun or pointed at belonged to the maze as it was.
            (self.edit, self.anchor, self.pointed) = (Some(edit), None, None);
            self.start_review(stage);
        }
    }

    fn start_review(&mut self, stage: &Stage) {
        self.missing = self.draft.iter().flat_map(Draft::missing).collect();
        self.review = Some(Review::new(&stage.planner, REVIEW_BUDGET));
    }
}

impl Activity for Make {
    fn choose(&mut self, cell: Cell, stage: &mut Stage) {
        if self.tool != Tool::Pan {
            self.update(Action::Press(cell), stage);
            self.release(stage);
        }
    }

    fn undo(&mut self, stage: &mut Stage) {
        self.edit(Edit::Drawn, stage, &|draft| _ = draft.undo());
    }

    fn redo(&mut self, stage: &mut Stage) {
        self.edit(Edit::Drawn, stage, &|draft| _ = draft.redo());
    }

    fn has_work(&self) -> bool {
        // A stroke in progress would only throw the review away.
        let is_drawing = self.anchor.is_some() && self.tool.shape().is_none();
        self.is_generating() || (!is_drawing && self.review.as_ref().is_some_and(|review| !review.is_done()))
    }

    fn work(&mut self, slice: Duration, stage: &mut Stage) {
        if !self.generating.work(slice) {
            self.review.iter_mut().for_each(|review| review.run_for(slice));
        } else if let Some(Ok(maze)) = self.generating.take() {
            let maze = maze.with_title(&self.coming_title);
            self.edit(Edit::Replaced, stage, &|draft| draft.replace(maze.clone()));
        }
    }

    fn busy(&self) -> Option<Busy> {
        self.generating.busy("Generating")
    }

    fn stop(&mut self) {
        self.generating = Task::Idle;
    }

    fn scenes<'a>(&'a self, stage: &'a Stage) -> Vec<Scene<'a>> {
        let mut scene = Scene::of(stage.maze());
        if let Some((shape, from)) = self.tool.shape().zip(self.anchor) {
            let outline = if shape == Shape::Filled { Shape::Outline } else { shape };
            scene
                .rings
                .extend(outline.cells(from, self.pointed.unwrap_or(from)).map(|cell| (cell, Ink::Accent)));
        }
        vec![scene]
    }

    fn status(&self, _: &Stage) -> Status {
        self.verdict()
    }
}

//! Which cell a pointer means, and what dragging it does.

use super::action::Action;
use super::camera::Point;
use super::make::Tool;
use super::play;
use super::state::App;
use crate::document::Mode;
use crate::make::draft::Brush;
use crate::maze::{Cell, Heading, Tile};

/// In pixels. Ends are pinned on at twice this size, however small their cells.
const GRIP: f64 = 11.0;

/// What dragging on the board does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Drag {
    Pan,
    Swipe,
    Paint,
    /// Moves the start or an exit, which is on this cell.
    End(Cell),
}

impl App {
    pub fn drag(&self, from: Point, is_touch: bool) -> Drag {
        match self.mode() {
            _ if self.choosing.is_some() => Drag::Pan,
            Mode::Solve if self.solve.awaits_cell() || self.shows_program() => Drag::Pan,
            Mode::Solve => self.end_at(from).map_or(Drag::Pan, Drag::End),
            Mode::Play if is_touch && self.document().game.is_some() => Drag::Swipe,
            Mode::Make if self.make.tool != Tool::Pan => Drag::Paint,
            _ => Drag::Pan,
        }
    }

    fn end_at(&self, point: Point) -> Option<Cell> {
        let maze = self.stage.maze();
        let (col, row) = self.stage.camera.place_under(point)?;
        let is_near = |end: &Cell| {
            let gap = (end.row as f64 + 0.5 - row).abs().max((end.col as f64 + 0.5 - col).abs());
            gap * self.stage.camera.cell_size() <= GRIP
        };
        let under = self.cell_at(point).filter(|&cell| self.is_end(cell));
        under.or_else(|| {
            self.start_on_board().into_iter().chain(maze.first_two(Tile::Exit.symbol())).find(is_near)
        })
    }

    /// Whether the cell can be dragged.
    pub fn is_end(&self, cell: Cell) -> bool {
        self.mode() == Mode::Solve
            && !self.solve.awaits_cell()
            && !self.shows_program()
            && (self.start_on_board() == Some(cell) || self.stage.maze().tile(cell) == Tile::Exit)
    }

    /// A win's card is put away, and brought back, by a tap beside the maze too.
    pub fn tapped(&self, point: Point) -> Option<Action> {
        let is_won = self.mode() == Mode::Play && self.choosing.is_none() && self.document().is_won();
        self.cell_at(point).map(Action::Choose).or(is_won.then_some(Action::Play(play::Action::ToggleCard)))
    }

    pub fn cell_at(&self, point: Point) -> Option<Cell> {
        self.stage.camera.place_under(point).map(|place| self.cell_meant(place))
    }

    /// For a drag, which may leave the maze.
    pub fn cell_nearest(&self, point: Point) -> Cell {
        self.cell_meant(self.stage.camera.place_nearest(point))
    }

    /// Among thin walls, the nearest cell that can be meant: mostly a room, but for some brushes a wall's place.
    fn cell_meant(&self, (col, row): Point) -> Cell {
        let maze = self.stage.maze();
        let cell = Cell::new(row as usize, col as usize);
        if !maze.has_thin_walls() {
            return cell;
        }
        let is_meant = |&cell: &Cell| match self.mode() {
            _ if !maze.contains(cell) => false,
            _ if self.choosing.is_some() => Brush::Exit.suits(maze, cell),
            Mode::Make => self.make.brush().suits(maze, cell),
            _ => cell.is_room() || maze.tile(cell) == Tile::Exit || maze.start() == Some(cell),
        };
        let gap = |cell: &Cell| (cell.row as f64 + 0.5 - row).hypot(cell.col as f64 + 0.5 - col);
        let around = Heading::ALL.into_iter().map(|way| cell.toward(way)).chain([cell]);
        around.filter(is_meant).min_by(|one, other| gap(one).total_cmp(&gap(other))).unwrap_or(cell)
    }

    /// The move nearest to a swipe by so many pixels. It is diagonal only if the maze allows that one.
    pub fn swiped(&self, (x, y): Point) -> Heading {
        let rules = self.stage.maze().move_rules();
        let closeness = |way: &Heading| {
            let (rows, cols) = way.offset();
            (x * cols as f64 + y * rows as f64) / (rows as f64).hypot(cols as f64)
        };
        let ways = Heading::ALL.into_iter().filter(|&way| !way.is_diagonal() || rules.allows(way));
        ways.max_by(|one, other| closeness(one).total_cmp(&closeness(other))).unwrap_or(Heading::Up)
    }
}

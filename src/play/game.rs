//! The moves of one game, and the history that takes them back.

use super::Refused;
use crate::maze::{Direction, Maze};
use crate::rules::{Move, State, try_move};
use crate::search::Planner;
use crate::trace::{Mark, Marks};

/// What an undo or a redo did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Made(Move),
    TakenBack(Move),
    /// A restart or a rewind, or the way back from one: there is no single move to show.
    Jumped,
}

/// One thing that the player did, which one undo takes back.
enum Act {
    Step(Move),
    /// The moves that it took back, in the order in which they were made.
    Rewind(Box<[Move]>),
}

pub struct Game {
    planner: Planner,
    start: State,
    state: State,
    /// From `start` to `state`.
    path: Vec<Move>,
    footprints: Option<Marks>,
    done: Vec<Act>,
    undone: Vec<Act>,
}

impl Game {
    pub fn new(planner: Planner, start: State, footprints: bool) -> Self {
        let footprints = footprints.then(|| Marks::new(planner.maze()));
        let (path, done, undone) = (Vec::new(), Vec::new(), Vec::new());
        let mut game = Self { planner, state: start.clone(), start, path, footprints, done, undone };
        game.flip_footprint();
        game
    }

    /// A game after `moves`, or after those before the first that is refused.
    pub fn restored(planner: Planner, start: State, footprints: bool, moves: &[Direction]) -> Self {
        let mut game = Self::new(planner, start, footprints);
        _ = moves.iter().try_for_each(|&direction| game.step(direction).map(drop));
        game
    }

    pub fn planner(&self) -> &Planner {
        &self.planner
    }

    pub fn maze(&self) -> &Maze {
        self.planner.maze()
    }

    pub fn start(&self) -> &State {
        &self.start
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    /// The moves from the start to here.
    pub fn path(&self) -> &[Move] {
        &self.path
    }

    /// The directions of `path`, which `restored` takes.
    pub fn moves(&self) -> Vec<Direction> {
        self.path.iter().map(|step| step.direction).collect()
    }

    /// With footprints on, an open mark on each cell where the person has stood.
    pub fn footprints(&self) -> Option<&Marks> {
        self.footprints.as_ref()
    }

    pub fn has_escaped(&self) -> bool {
        self.state.has_escaped(self.maze())
    }

    /// Whether the game is not won and every move is refused.
    pub fn is_boxed_in(&self) -> bool {
        !self.has_escaped() && Direction::ALL.iter().all(|&direction| self.try_step(direction).is_err())
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Makes a move. A refused one changes nothing, not even what can be redone.
    pub fn step(&mut self, direction: Direction) -> Result<Move, Refused> {
        let step = self.try_step(direction)?;
        self.begin(Act::Step(step));
        Ok(step)
    }

    /// Goes back to just after move number `moves`. Returns whether that changed anything.
    pub fn rewind(&mut self, moves: usize) -> bool {
        let is_earlier = moves < self.path.len();
        if is_earlier {
            self.begin(Act::Rewind(self.path[moves..].into()));
        }
        is_earlier
    }

    pub fn restart(&mut self) -> bool {
        self.rewind(0)
    }

    pub fn undo(&mut self) -> Option<Change> {
        let act = self.done.pop()?;
        let change = match &act {
            &Act::Step(step) => {
                self.retreat(step);
                Change::TakenBack(step)
            }
            Act::Rewind(steps) => {
                steps.iter().for_each(|&step| self.advance(step));
                Change::Jumped
            }
        };
        self.undone.push(act);
        Some(change)
    }

    pub fn redo(&mut self) -> Option<Change> {
        self.undone.pop().map(|act| self.perform(act))
    }

    fn try_step(&self, direction: Direction) -> Result<Move, Refused> {
        let maze = self.maze();
        if self.has_escaped() {
            return Err(Refused::Finished);
        }
        let step = try_move(maze, &self.state, direction)?;
        match &self.footprints {
            Some(marks) if marks.get(maze.index(step.end(maze))).any(Mark::OPEN) => Err(Refused::Visited),
            _ => Ok(step),
        }
    }

    fn begin(&mut self, act: Act) {
        self.undone.clear();
        self.perform(act);
    }

    fn perform(&mut self, act: Act) -> Change {
        let change = match &act {
            &Act::Step(step) => {
                self.advance(step);
                Change::Made(step)
            }
            Act::Rewind(steps) => {
                steps.iter().rev().for_each(|&step| self.retreat(step));
                Change::Jumped
            }
        };
        self.done.push(act);
        change
    }

    fn advance(&mut self, step: Move) {
        self.state.apply(self.planner.maze(), step);
        self.path.push(step);
        self.flip_footprint();
    }

    fn retreat(&mut self, step: Move) {
        self.flip_footprint();
        self.path.pop();
        self.state.revert(self.planner.maze(), step);
    }

    /// Leaves or lifts the footprint under the person.
    fn flip_footprint(&mut self) {
        let direction = self.path.last().map_or(Direction::Down, |step| step.direction);
        if let Some(marks) = &mut self.footprints {
            marks.flip(self.planner.maze().index(self.state.at), Mark::new(direction, true, false));
        }
    }
}

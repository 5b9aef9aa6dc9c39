//! The moves of one game, and the history that takes them back.

use super::refused::Refused;
use crate::job::{Budget, Job};
use crate::maze::{Heading, Maze};
use crate::rules::{Length, Move, State};
use crate::search::{Planner, layout_work};
use crate::trace::{Mark, Marks};

/// What an undo or a redo did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Made(Move),
    TakenBack(Move),
    /// A restart or a rewind, or the way back from one: there is no single move to show.
    Jumped,
}

/// Who chose a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mover {
    #[default]
    Player,
    /// The player, who was shown the way: by a hint, or by the search for a cell that was clicked.
    Guided,
    /// The hint, playing by itself.
    Hint,
}

impl Mover {
    /// From what is stored of a move. The hint counts for more than guidance.
    pub fn of(is_hinted: bool, is_guided: bool) -> Self {
        match (is_hinted, is_guided) {
            (true, _) => Self::Hint,
            (_, true) => Self::Guided,
            _ => Self::Player,
        }
    }
}

/// One thing that the player did, which one undo takes back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    Move(Heading, Mover),
    /// A restart or a rewind, and how many moves it took back.
    Rewind(usize),
}

impl Act {
    fn moves(self) -> usize {
        if let Self::Rewind(moves) = self { moves } else { 1 }
    }
}

pub struct Game {
    planner: Planner,
    start: State,
    state: State,
    /// From `start` to `state`.
    path: Vec<Move>,
    /// Who chose each move of `path`.
    movers: Vec<Mover>,
    /// How many of them each `Mover` chose.
    credits: [usize; 3],
    length: Length,
    footprints: Option<Marks>,
    /// Oldest first. The first `done` are in force, and the rest can be redone.
    acts: Vec<Act>,
    done: usize,
    /// The moves that the rewinds in force took back, in the order in which they went.
    rewound: Vec<(Move, Mover)>,
}

impl Game {
    pub fn new(planner: Planner, start: State, footprints: bool) -> Self {
        let mut game = Self {
            footprints: footprints.then(|| Marks::new(planner.maze())),
            length: Length::new(planner.maze()),
            planner,
            state: start.clone(),
            start,
            path: Vec::new(),
            movers: Vec::new(),
            credits: [0; 3],
            acts: Vec::new(),
            done: 0,
            rewound: Vec::new(),
        };
        game.flip_footprint();
        game
    }

    /// A new game, after the `acts` and the number `undone` of an earlier one. `None` unless they are all legal.
    pub fn replay(mut self, acts: Vec<Act>, undone: usize) -> Job<Option<Self>> {
        Job::new(Budget::UNLIMITED, async move |meter| {
            self.done = acts.len().checked_sub(undone)?;
            // Each move is rewound once at most, so the work is linear.
            for &act in &acts {
                if matches!(act, Act::Rewind(moves) if !(1..=self.path.len()).contains(&moves)) {
                    return None;
                }
                for _ in 0..act.moves() {
                    self.forward(act)?;
                    meter.spend(layout_work(&self.state)).await;
                }
            }
            for &act in acts[self.done..].iter().rev() {
                for _ in 0..act.moves() {
                    self.backward(act)?;
                    meter.spend(layout_work(&self.state)).await;
                }
            }
            self.acts = acts;
            Some(self)
        })
    }

    /// All that the player did and has not since replaced, oldest first.
    pub fn acts(&self) -> &[Act] {
        &self.acts
    }

    /// How many of the last `acts` are undone, and can be redone.
    pub fn undone(&self) -> usize {
        self.acts.len() - self.done
    }

    /// A game after `moves`, or after those before the first that is refused.
    pub fn restored(planner: Planner, start: State, footprints: bool, moves: &[(Heading, Mover)]) -> Self {
        let mut game = Self::new(planner, start, footprints);
        _ = moves.iter().try_for_each(|&(direction, mover)| game.step_by(direction, mover).map(drop));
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

    /// Of `path`.
    pub fn length(&self) -> Length {
        self.length
    }

    /// The directions of `path`.
    pub fn moves(&self) -> Vec<Heading> {
        self.path.iter().map(|step| step.direction).collect()
    }

    /// `moves` with who chose each, which `restored` takes.
    pub fn credited_moves(&self) -> Vec<(Heading, Mover)> {
        self.path.iter().map(|step| step.direction).zip(self.movers.iter().copied()).collect()
    }

    /// Whether `mover` chose any move of `path`.
    pub fn has_moves_by(&self, mover: Mover) -> bool {
        self.credits[mover as usize] > 0
    }

    /// Whether the hint did, so that a win is not the player's own.
    pub fn is_hinted(&self) -> bool {
        self.has_moves_by(Mover::Hint)
    }

    /// With footprints on, an open mark on each cell where the person has stood.
    pub fn footprints(&self) -> Option<&Marks> {
        self.footprints.as_ref()
    }

    pub fn has_escaped(&self) -> bool {
        self.maze().rules().has_escaped(&self.state)
    }

    /// Whether the game is not won and every move is refused.
    pub fn is_boxed_in(&self) -> bool {
        !self.has_escaped()
            && self.maze().rules().directions().iter().all(|&direction| self.try_step(direction).is_err())
    }

    pub fn can_undo(&self) -> bool {
        self.done > 0
    }

    pub fn can_redo(&self) -> bool {
        self.undone() > 0
    }

    /// Makes a move. A refused one changes nothing, not even what can be redone.
    pub fn step(&mut self, direction: Heading) -> Result<Move, Refused> {
        self.step_by(direction, Mover::Player)
    }

    pub fn step_by(&mut self, direction: Heading, mover: Mover) -> Result<Move, Refused> {
        let step = self.try_step(direction)?;
        self.begin(Act::Move(direction, mover));
        Ok(step)
    }

    /// Goes back to just after move number `moves`. Returns whether that changed anything.
    pub fn rewind(&mut self, moves: usize) -> bool {
        let is_earlier = moves < self.path.len();
        if is_earlier {
            self.begin(Act::Rewind(self.path.len() - moves));
        }
        is_earlier
    }

    pub fn restart(&mut self) -> bool {
        self.rewind(0)
    }

    pub fn undo(&mut self) -> Option<Change> {
        self.done = self.done.checked_sub(1)?;
        let act = self.acts[self.done];
        let last = (0..act.moves()).fold(None, |_, _| self.backward(act))?;
        Some(if matches!(act, Act::Move(..)) { Change::TakenBack(last) } else { Change::Jumped })
    }

    pub fn redo(&mut self) -> Option<Change> {
        let act = *self.acts.get(self.done)?;
        self.done += 1;
        let last = (0..act.moves()).fold(None, |_, _| self.forward(act))?;
        Some(if matches!(act, Act::Move(..)) { Change::Made(last) } else { Change::Jumped })
    }

    fn try_step(&self, direction: Heading) -> Result<Move, Refused> {
        let maze = self.maze();
        if self.has_escaped() {
            return Err(Refused::Finished);
        }
        let step = maze.rules().try_move(&self.state, direction)?;
        match &self.footprints {
            Some(marks) if marks.get(maze.index(step.end(maze))).any(Mark::OPEN) => Err(Refused::Visited),
            _ => Ok(step),
        }
    }

    fn begin(&mut self, act: Act) {
        self.acts.truncate(self.done);
        self.acts.push(act);
        self.redo();
    }

    /// Does one move's worth of `act`, if that is legal.
    fn forward(&mut self, act: Act) -> Option<Move> {
        match act {
            Act::Move(direction, mover) => {
                self.try_step(direction).ok().map(|step| self.advance(step, mover))
            }
            Act::Rewind(_) => self.retreat().inspect(|&made| self.rewound.push(made)).map(|(step, _)| step),
        }
    }

    /// Undoes one move's worth of `act`.
    fn backward(&mut self, act: Act) -> Option<Move> {
        match act {
            Act::Move(..) => self.retreat().map(|(step, _)| step),
            Act::Rewind(_) => self.rewound.pop().map(|(step, mover)| self.advance(step, mover)),
        }
    }

    fn advance(&mut self, step: Move, mover: Mover) -> Move {
        self.planner.maze().rules().apply(&mut self.state, step);
        self.movers.push(mover);
        self.credits[mover as usize] += 1;
        self.path.push(step);
        self.length.add(self.planner.maze(), step);
        self.flip_footprint();
        step
    }

    fn retreat(&mut self) -> Option<(Move, Mover)> {
        let step = *self.path.last()?;
        self.flip_footprint();
        self.path.pop();
        self.length.take_back(self.planner.maze(), step);
        self.planner.maze().rules().revert(&mut self.state, step);
        let mover = self.movers.pop()?;
        self.credits[mover as usize] -= 1;
        Some((step, mover))
    }

    /// Leaves or lifts the footprint under the person.
    fn flip_footprint(&mut self) {
        let direction = self.path.last().map_or(Heading::Down, |step| step.direction);
        if let Some(marks) = &mut self.footprints {
            marks.flip(self.planner.maze().index(self.state.at), Mark::new(direction, true, false));
        }
    }
}

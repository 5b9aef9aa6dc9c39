//! What a player can ask of a game: the best way on, the way to a cell, and whether it can still be won.

use std::rc::Rc;
use std::time::Duration;

use super::game::Game;
use super::self_avoiding::self_avoiding_escape;
use crate::job::{Budget, Buffer, Job, Meter};
use crate::maze::{Cell, Heading};
use crate::rules::{Move, State, Way};
use crate::search::{Aim, CellSet, Planner, layout_work, shortest_walk};
use crate::trace::Found;

/// A way to escape from where the person stands.
pub struct Hint {
    pub way: Way,
    /// It is proved that none costs less.
    pub is_best: bool,
}

/// Whether a game can still be won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prospect {
    Winnable,
    /// It is proved that it cannot.
    Lost {
        rescue: Rescue,
        /// It is proved that without the footprints option it could: from the start if the rescue is
        /// `Impossible`, and otherwise from here.
        by_footprints: bool,
    },
    /// The budget ran out, so nothing is proved.
    Unknown,
}

/// How far back a lost game must go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rescue {
    /// It could be won after this many moves, and not after any more.
    RewindTo(usize),
    /// It could not be won even from the start.
    Impossible,
    /// The fatal move has not been found.
    Unknown,
}

impl Game {
    /// The least cost that escapes from here, crossing no footprint if they are on.
    pub fn hint(&self, budget: Budget) -> Job<Found> {
        if self.footprints().is_none() {
            return self.planner().shortest(self.state().clone(), budget);
        }
        let played = self.played();
        Job::new(budget, async move |meter| {
            let (state, footprints) = played.after(played.path.len(), &meter).await;
            let maze = played.planner.maze();
            let moves = self_avoiding_escape(maze, &state, footprints, &meter).await?;
            Some(Way::along(maze, state.at, moves, &meter).await)
        })
    }

    /// The best way if it is found within `patience`, and otherwise any. Only boxes, keys and the like make
    /// any way quicker to find than the best.
    pub fn quick_hint(&self, patience: Duration, budget: Budget) -> Job<Option<Hint>> {
        let has_quicker = self.footprints().is_none() && !self.maze().has_plain_cells();
        let mut best = self.hint(if has_quicker { Budget::time(patience) } else { Budget::UNLIMITED });
        let (planner, state) = (self.planner().clone(), self.state().clone());
        Job::new(budget, async move |meter| {
            if let Ok(found) = best.finish_within(&meter).await {
                return found.map(|way| Hint { way, is_best: true });
            }
            planner.search(&state, Aim::AnyEscape, &meter).await.map(|way| Hint { way, is_best: false })
        })
    }

    /// The hint for `moves` that are known to escape from here.
    pub fn known_hint(&self, moves: Vec<Heading>, is_best: bool) -> Job<Option<Hint>> {
        let (maze, at) = (self.maze().clone(), self.state().at);
        Job::new(Budget::UNLIMITED, async move |meter| {
            Some(Hint { way: Way::along(&maze, at, moves, &meter).await, is_best })
        })
    }

    /// The shortest walk that steps onto `cell` or is carried there. It pushes nothing, crosses no
    /// footprint and does not escape on the way. Doors locked now stay locked: fetching keys is the player's
    /// part.
    pub fn walk_to(&self, cell: Cell, budget: Budget) -> Job<Option<Vec<Heading>>> {
        let played = self.played();
        Job::new(budget, async move |meter| {
            let maze = played.planner.maze();
            let (from, closed) = played.after(played.path.len(), &meter).await;
            if from.at == cell || maze.rules().has_escaped(&from) {
                return (from.at == cell).then(Vec::new);
            }
            let arrives = |step: Move, _| step.entered == cell || step.end(maze) == cell;
            shortest_walk(maze, &from, closed, &meter, &arrives).await
        })
    }

    /// Whether the game can be won from here. A loss comes with no rescue yet, so that it is told at once.
    /// The job itself never gives up: what `budget` did not cover is unknown in its result.
    pub fn prospect(&self, budget: Budget) -> Job<Prospect> {
        let played = Rc::new(self.played());
        Job::new(Budget::UNLIMITED, |meter| Forecast { played, time_left: budget.time, meter }.at_a_glance())
    }

    /// For a game that is lost, its `prospect` with the rescue and the cause.
    pub fn post_mortem(&self, budget: Budget) -> Job<Prospect> {
        let played = Rc::new(self.played());
        Job::new(Budget::UNLIMITED, |meter| Forecast { played, time_left: budget.time, meter }.of_loss())
    }

    fn played(&self) -> PlayedMoves {
        PlayedMoves {
            planner: self.planner().clone(),
            start: self.start().clone(),
            path: self.path().to_vec().into(),
            has_footprints: self.footprints().is_some(),
        }
    }
}

/// A copy of a game's moves, for a job that goes on while the game does.
struct PlayedMoves {
    planner: Planner,
    start: State,
    path: Buffer<Move>,
    has_footprints: bool,
}

impl PlayedMoves {
    /// The state after the first `moves` moves, and the cells that footprints then close.
    async fn after(&self, moves: usize, meter: &Meter) -> (State, CellSet) {
        let maze = self.planner.maze();
        let mut state = self.start.clone();
        let mut footprints = CellSet::new(maze);
        for &step in &self.path[..moves] {
            if self.has_footprints {
                footprints.insert(state.at);
            }
            maze.rules().apply(&mut state, step);
            meter.spend(layout_work(&state)).await;
        }
        footprints.insert(state.at);
        (state, footprints)
    }
}

/// Works out a `Prospect`, by searches that share one budget.
struct Forecast {
    played: Rc<PlayedMoves>,
    time_left: Duration,
    meter: Meter,
}

impl Forecast {
    async fn at_a_glance(mut self) -> Prospect {
        match self.is_winnable(self.played.path.len(), self.played.has_footprints).await {
            Some(true) => Prospect::Winnable,
            Some(false) => Prospect::Lost { rescue: Rescue::Unknown, by_footprints: false },
            None => Prospect::Unknown,
        }
    }

    async fn of_loss(mut self) -> Prospect {
        let made = self.played.path.len();
        let has_footprints = self.played.has_footprints;
        let rescue = self.rescue().await;
        let moves = if rescue == Rescue::Impossible { 0 } else { made };
        let by_footprints = has_footprints && self.is_winnable(moves, false).await == Some(true);
        Prospect::Lost { rescue, by_footprints }
    }

    /// A game once lost stays lost, so the fatal move can be found by halving. It is usually a recent one,
    /// so the search strides back from the end.
    async fn rescue(&mut self) -> Rescue {
        // The first lost position is within `earliest..=lost`.
        let mut earliest = 0;
        let mut lost = self.played.path.len();
        let mut stride = 1;
        while earliest < lost {
            let moves = lost.saturating_sub(stride).max(earliest.midpoint(lost));
            match self.is_winnable(moves, self.played.has_footprints).await {
                Some(true) => earliest = moves + 1,
                Some(false) => {
                    lost = moves;
                    stride *= 2;
                }
                None => return Rescue::Unknown,
            }
        }
        lost.checked_sub(1).map_or(Rescue::Impossible, Rescue::RewindTo)
    }

    /// After the first `moves` moves. `None` if the budget runs out.
    async fn is_winnable(&mut self, moves: usize, with_footprints: bool) -> Option<bool> {
        let played = Rc::clone(&self.played);
        let mut job = Job::new(Budget::time(self.time_left), async move |meter| {
            let (state, footprints) = played.after(moves, &meter).await;
            if with_footprints {
                self_avoiding_escape(played.planner.maze(), &state, footprints, &meter).await.is_some()
            } else {
                played.planner.search(&state, Aim::AnyEscape, &meter).await.is_some()
            }
        });
        let found = job.finish_within(&self.meter).await;
        self.time_left = self.time_left.saturating_sub(job.elapsed());
        found.ok()
    }
}

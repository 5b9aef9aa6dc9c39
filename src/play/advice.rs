//! What a player can ask of a game: the best way on, the way to a cell, and whether it can still be won.

use std::time::Duration;

use super::Game;
use super::self_avoiding::self_avoiding_escape;
use super::walk::shortest_walk;
use crate::job::{Budget, Job, Meter};
use crate::maze::{Cell, Direction};
use crate::rules::{Move, State};
use crate::search::Planner;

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
    /// The budget ran out before the fatal move was found.
    Unknown,
}

impl Game {
    /// The fewest moves that escape from here, crossing no footprint if they are on.
    pub fn hint(&self, budget: Budget) -> Job<Option<Vec<Direction>>> {
        let (maze, from) = (self.maze().clone(), self.state().clone());
        match self.footprints().map(|marks| marks.bytes().to_vec()) {
            Some(footprints) => Job::new(budget, |meter| self_avoiding_escape(maze, from, footprints, meter)),
            None => self.planner().shortest(from, budget),
        }
    }

    /// The shortest walk that steps onto `cell` or is carried there. It pushes nothing, crosses no
    /// footprint and does not escape on the way. Doors locked now stay locked: fetching keys is the player's
    /// part.
    pub fn walk_to(&self, cell: Cell, budget: Budget) -> Job<Option<Vec<Direction>>> {
        let (maze, from) = (self.maze().clone(), self.state().clone());
        let closed = self.footprints().map_or_else(|| vec![0; maze.area()], |marks| marks.bytes().to_vec());
        Job::new(budget, async move |meter| {
            if from.at == cell || from.has_escaped(&maze) {
                return (from.at == cell).then(Vec::new);
            }
            let arrives = |step: Move, _| step.entered == cell || step.end(&maze) == cell;
            shortest_walk(&maze, from, closed, &meter, arrives).await
        })
    }

    /// The job itself never gives up: what `budget` did not cover is unknown in its result.
    pub fn prospect(&self, budget: Budget) -> Job<Prospect> {
        let (planner, start, path) = (self.planner().clone(), self.start().clone(), self.path().to_vec());
        let has_footprints = self.footprints().is_some();
        Job::new(Budget::time(Duration::MAX), |meter| {
            Inquest { planner, start, path, has_footprints, time_left: budget.time, meter }.run()
        })
    }
}

struct Inquest {
    planner: Planner,
    start: State,
    path: Vec<Move>,
    has_footprints: bool,
    time_left: Duration,
    meter: Meter,
}

impl Inquest {
    async fn run(mut self) -> Prospect {
        match self.is_winnable(self.path.len(), self.has_footprints).await {
            Some(true) => return Prospect::Winnable,
            None => return Prospect::Unknown,
            Some(false) => {}
        }
        let rescue = self.rescue().await;
        let moves = if rescue == Rescue::Impossible { 0 } else { self.path.len() };
        let by_footprints = self.has_footprints && self.is_winnable(moves, false).await == Some(true);
        Prospect::Lost { rescue, by_footprints }
    }

    /// A game once lost stays lost, so the fatal move can be found by halving. It is usually a recent one,
    /// so the search strides back from the end.
    async fn rescue(&mut self) -> Rescue {
        // The first lost position is within `earliest..=lost`.
        let (mut earliest, mut lost, mut stride) = (0, self.path.len(), 1);
        while earliest < lost {
            let moves = lost.saturating_sub(stride).max(earliest.midpoint(lost));
            match self.is_winnable(moves, self.has_footprints).await {
                Some(true) => earliest = moves + 1,
                Some(false) => (lost, stride) = (moves, 2 * stride),
                None => return Rescue::Unknown,
            }
        }
        lost.checked_sub(1).map_or(Rescue::Impossible, Rescue::RewindTo)
    }

    /// After the first `moves` moves. `None` if the budget runs out.
    async fn is_winnable(&mut self, moves: usize, with_footprints: bool) -> Option<bool> {
        let (maze, budget) = (self.planner.maze().clone(), Budget::time(self.time_left));
        let mut state = self.start.clone();
        let mut footprints = with_footprints.then(|| vec![0; maze.area()]);
        for made in 0..=moves {
            if let Some(footprints) = &mut footprints {
                footprints[maze.index(state.at)] = 1;
            }
            if made < moves {
                state.apply(&maze, self.path[made]);
                self.meter.spend(1).await;
            }
        }
        let mut job = match footprints {
            Some(footprints) => {
                Job::new(budget, |meter| self_avoiding_escape(maze, state, footprints, meter))
            }
            None => self.planner.any_escape(state, budget),
        };
        let found = job.finish_within(&self.meter).await;
        self.time_left = self.time_left.saturating_sub(job.elapsed());
        found.ok().map(|way| way.is_some())
    }
}

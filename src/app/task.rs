//! A job that the page runs in the background, and its result.

use std::time::Duration;

use crate::job::{Budget, GaveUp, Job};
use crate::maze::{Heading, Maze};
use crate::rules::State;
use crate::trace::Route;

/// Work that ends sooner than this shows no progress bar, which would only flicker.
pub const NOTICEABLE: Duration = Duration::from_millis(120);

/// Work that the user is waiting for.
pub struct Busy {
    pub name: &'static str,
    /// The share of its time budget used, if it has one.
    pub progress: Option<f64>,
}

impl Busy {
    pub fn within_default_budget(name: &'static str, spent: Duration) -> Self {
        Self { name, progress: Some(spent.div_duration_f64(Budget::default().time)) }
    }
}

#[derive(Default)]
pub enum Task<T> {
    #[default]
    Idle,
    Running(Job<T>),
    Ended(Result<T, GaveUp>),
}

impl Task<Route> {
    /// A path can have millions of moves.
    pub fn route(maze: &Maze, start: &State, moves: &[Heading]) -> Self {
        let maze = maze.clone();
        let start = start.clone();
        let moves = moves.to_vec();
        Self::Running(Job::new(Budget::UNLIMITED, async move |meter| {
            Route::along(&maze, &start, &moves, &meter).await
        }))
    }
}

impl<T> Task<T> {
    pub fn is_idle(&self) -> bool {
        matches!(self, Self::Idle)
    }

    pub fn is_running(&self) -> bool {
        matches!(self, Self::Running(_))
    }

    /// Works for about `slice`, and says whether there was anything to do.
    pub fn work(&mut self, slice: Duration) -> bool {
        let Self::Running(job) = self else { return false };
        if let Some(result) = job.run_for(slice) {
            *self = Self::Ended(result);
        }
        true
    }

    pub fn stop(&mut self) {
        if self.is_running() {
            *self = Self::Ended(Err(GaveUp::Stopped));
        }
    }

    pub fn result(&self) -> Option<&Result<T, GaveUp>> {
        if let Self::Ended(result) = self { Some(result) } else { None }
    }

    pub fn value(&self) -> Option<&T> {
        self.result()?.as_ref().ok()
    }

    /// Hands over the result, once there is one, and becomes idle.
    pub fn take(&mut self) -> Option<Result<T, GaveUp>> {
        self.result()?;
        if let Self::Ended(result) = std::mem::take(self) { Some(result) } else { None }
    }

    pub fn busy(&self, name: &'static str) -> Option<Busy> {
        let Self::Running(job) = self else { return None };
        // A job with no time limit has used next to none of it.
        (job.elapsed() > NOTICEABLE)
            .then(|| Busy { name, progress: Some(job.progress()).filter(|&share| share > 1e-6) })
    }
}

//! Runs one of our searches, and writes what it does into a trace.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use web_time::Instant;

use super::backtrack::backtrack;
use super::estimate::Estimate;
use super::frontier::{Priority, frontier_search};
use crate::job::{BATCH, Budget, GaveUp, Job, check_memory};
use crate::maze::Maze;
use crate::rules::{Order, State};
use crate::trace::{Discipline, Found, Outbox, Outcome, Trace};

/// A search whose steps can be watched.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Algorithm {
    /// Recursion, which finds some way out.
    #[default]
    Backtrack,
    /// Breadth-first search, which finds a shortest way.
    Bfs,
    /// A*, which finds a shortest way and looks first where an exit seems near.
    AStar,
}

pub struct Recorder {
    pub algorithm: Algorithm,
    /// Dropped at the end, which frees the search's memory.
    job: Option<Job<Found>>,
    outbox: Outbox,
}

impl Recorder {
    /// A search that has not begun, and the empty trace that is to be given to its other methods.
    pub fn start(maze: &Maze, start: State, algorithm: Algorithm, order: Order) -> (Self, Trace) {
        let discipline = match algorithm {
            Algorithm::Backtrack => Discipline::Recursion,
            Algorithm::Bfs => Discipline::Queue,
            Algorithm::AStar => Discipline::PriorityQueue,
        };
        let trace = Trace::new(maze, start.clone(), discipline, order);
        let outbox = Outbox::default();
        let maze = maze.clone();
        let events = outbox.clone();
        let job = Job::new(Budget::UNLIMITED, async move |meter| {
            let rules = maze.rules().in_order(order);
            let priority = match algorithm {
                Algorithm::Backtrack => return backtrack(rules, start, &events, &meter).await,
                Algorithm::Bfs => Priority::Oldest,
                Algorithm::AStar => Priority::Nearest(Estimate::new(rules, &meter).await),
            };
            frontier_search(rules, start, priority, &events, &meter).await
        });
        (Self { algorithm, job: Some(job), outbox }, trace)
    }

    /// Searches until the trace has `steps` events or the search ends, or for about `time`.
    pub fn record(&mut self, trace: &mut Trace, steps: usize, time: Duration) {
        let began = Instant::now();
        while let Some(job) = self.job.as_mut().filter(|_| trace.len() < steps) {
            let found = job.resume((steps - trace.len()).min(BATCH));
            self.outbox.borrow_mut().drain(..).for_each(|event| trace.push(event));
            if let Some(result) = found.map(Ok).or(check_memory().err().map(Err)) {
                self.end(trace, result);
            } else if began.elapsed() >= time {
                return;
            }
        }
    }

    /// Does nothing once the search has ended.
    pub fn give_up(&mut self, trace: &mut Trace, why: GaveUp) {
        self.end(trace, Err(why));
    }

    fn end(&mut self, trace: &mut Trace, result: Result<Found, GaveUp>) {
        self.job = None;
        trace.end(Outcome::of(result));
    }
}

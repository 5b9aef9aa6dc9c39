//! Runs one of our searches, and writes what it does into a trace.

use std::rc::Rc;
use std::time::Duration;

use web_time::Instant;

use super::algorithm::Algorithm;
use super::backtrack::backtrack;
use super::frontier::frontier_search;
use super::wall_follower::follow_wall;
use crate::job::{BATCH, Budget, GaveUp, Job, check_memory};
use crate::maze::Maze;
use crate::rules::{Order, State, Way};
use crate::trace::{Discipline, Found, Trace, Verdict};

pub struct Recorder {
    pub algorithm: Algorithm,
    /// Dropped at the end, which frees the search's memory.
    job: Option<Job<Result<Found, GaveUp>>>,
}

impl Recorder {
    /// A search that has not begun, and the empty trace that is to be given to its other methods.
    pub fn start(maze: &Maze, start: State, algorithm: Algorithm, order: Order) -> (Self, Trace) {
        let trace = Trace::new(maze, start.clone(), algorithm.discipline(), order);
        let outbox = Rc::clone(trace.outbox());
        let facing = trace.directions().first_straight();
        let maze = maze.clone();
        let job = Job::new(Budget::UNLIMITED, async move |meter| {
            let rules = maze.rules().in_order(order);
            let from = start.at;
            let moves = match algorithm.discipline() {
                Discipline::Recursion => backtrack(rules, start, false, &outbox, &meter).await,
                Discipline::Unmarking => backtrack(rules, start, true, &outbox, &meter).await,
                Discipline::Walk(hand) => follow_wall(rules, start, hand, facing, &outbox, &meter).await?,
                _ => frontier_search(rules, start, algorithm, Some(&outbox), &meter).await,
            };
            let Some(moves) = moves else { return Ok(None) };
            Ok(Some(Way::along(&maze, from, moves, &meter).await))
        });
        (Self { algorithm, job: Some(job) }, trace)
    }

    /// For a trace that something else has written whole.
    pub fn ended(algorithm: Algorithm) -> Self {
        Self { algorithm, job: None }
    }

    /// Searches until the trace has `steps` events or the search ends, or for about `time`.
    pub fn record(&mut self, trace: &mut Trace, steps: usize, time: Duration) {
        let began = Instant::now();
        while let Some(job) = self.job.as_mut().filter(|_| trace.len() < steps) {
            let found = job.resume((steps - trace.len()).min(BATCH));
            trace.collect();
            if let Some(result) = found.or(check_memory().err().map(Err)) {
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
        trace.end(Verdict::of(result));
    }
}

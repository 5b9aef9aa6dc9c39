//! One search on the board: it records in slices, and knows how it looks.

use std::time::Duration;

use web_time::Instant;

use crate::app::task::Task;
use crate::art::{Scene, Trail};
use crate::job::{Budget, GaveUp};
use crate::search::{Algorithm, Outcome, Recorder};
use crate::trace::{Route, Trace};

/// How long a search works ahead unasked, so that the timeline knows its length.
const LOOKAHEAD: Duration = Duration::from_millis(1500);

pub struct Run {
    pub timeline: Trace,
    pub recorder: Recorder,
    pub spent: Duration,
    /// The way that a search with a queue found. Recursion's is its call stack.
    pub(super) found: Task<Route>,
}

impl Run {
    pub fn new((recorder, timeline): (Recorder, Trace)) -> Self {
        Self { timeline, recorder, spent: Duration::ZERO, found: Task::Idle }
    }

    pub fn name(&self) -> &'static str {
        match self.recorder.algorithm {
            Algorithm::Backtrack => "Recursion",
            Algorithm::Bfs => "Breadth-first",
            Algorithm::AStar => "A*",
        }
    }

    pub fn has_queue(&self) -> bool {
        self.recorder.algorithm != Algorithm::Backtrack
    }

    pub fn lacks(&self, step: usize) -> bool {
        self.timeline.outcome().is_none() && self.timeline.len() < step
    }

    pub fn can_look_ahead(&self) -> bool {
        self.timeline.outcome().is_none() && self.spent < LOOKAHEAD
    }

    pub fn record(&mut self, slice: Duration) {
        let began = Instant::now();
        let limit = Budget::default().time;
        self.recorder.record(&mut self.timeline, usize::MAX, slice);
        self.spent += began.elapsed();
        if self.spent >= limit {
            self.recorder.give_up(&mut self.timeline, GaveUp::Time(limit));
        }
        if let Some(moves) = self.timeline.outcome().and_then(Outcome::moves).filter(|_| self.has_queue()) {
            self.found = Task::route(self.timeline.maze(), self.timeline.start(), moves);
        }
    }

    /// Whether the playhead is as near to `step` as the record allows.
    pub fn is_at(&self, step: usize) -> bool {
        self.timeline.position() == step.min(self.timeline.len())
    }

    /// Moves the playhead towards `step` for about `slice`.
    pub fn seek(&mut self, step: usize, slice: Duration) {
        self.timeline.seek_for(step, slice);
    }

    pub fn scene(&self) -> Scene<'_> {
        let timeline = &self.timeline;
        let mut scene = Scene::of(timeline.maze());
        scene.start = Some(timeline.start().at);
        scene.state = Some(timeline.state());
        let has_escaped = matches!(timeline.verdict(), Some(Outcome::Escaped { .. }));
        let trail = match self.recorder.algorithm {
            Algorithm::Backtrack if has_escaped => Trail::Escaped,
            Algorithm::Backtrack => Trail::Exploring,
            _ => Trail::Frontier,
        };
        scene.trails.push((trail, timeline.marks()));
        if let Some(route) = self.found.value().filter(|_| has_escaped) {
            scene.trails.push((Trail::Escaped, &route.marks));
            scene.state = Some(&route.end);
        }
        scene
    }
}

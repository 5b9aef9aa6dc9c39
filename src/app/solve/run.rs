//! One search on the board: it records in slices, and knows how it looks.

use std::rc::Rc;
use std::time::Duration;

use web_time::Instant;

use crate::app::task::Task;
use crate::art::{Scene, Trail};
use crate::check::Replay;
use crate::job::{Budget, GaveUp};
use crate::program::Attempt;
use crate::rules::Way;
use crate::search::{Algorithm, Recorder, Verdict};
use crate::teach::{Story, logged_story, story, way_story};
use crate::trace::{Discipline, Event, Route, StepKind, Trace};

/// How long a search works ahead unasked, so that the timeline knows its length.
const LOOKAHEAD: Duration = Duration::from_millis(1500);

pub struct Run {
    pub timeline: Trace,
    pub recorder: Recorder,
    pub spent: Duration,
    /// The way that a search with a queue or a stack found. The others have theirs on the board.
    pub(super) found: Task<Route>,
    source: Source,
}

#[derive(Clone)]
enum Source {
    Search,
    /// A student's, with its line for each step.
    Log(Vec<u32>),
    /// A way out that is played move by move.
    Way,
    Program(Rc<Attempt>),
}

impl Run {
    pub fn new((recorder, mut timeline): (Recorder, Trace)) -> Self {
        timeline.keep_ledger();
        Self { timeline, recorder, spent: Duration::ZERO, found: Task::Idle, source: Source::Search }
    }

    pub fn of_log(Replay { trace, algorithm, lines, .. }: Replay) -> Self {
        Self::ended(trace, algorithm, Source::Log(lines))
    }

    pub fn of_program(attempt: Attempt, trace: Trace) -> Self {
        Self::ended(trace, Algorithm::Backtrack, Source::Program(attempt.into()))
    }

    pub fn attempt(&self) -> Option<&Rc<Attempt>> {
        if let Source::Program(attempt) = &self.source { Some(attempt) } else { None }
    }

    /// From where `search` starts.
    pub fn of_way(search: &Trace, way: &Way) -> Self {
        let (maze, start) = (search.maze(), search.start());
        let mut trace = Trace::new(maze, start.clone(), Discipline::Recursion, search.order);
        trace.push(Event::root(StepKind::Enter, maze, start.at));
        for step in maze.rules().replay(&mut start.clone(), &way.moves) {
            trace.push(Event::new(StepKind::Enter, maze, step));
        }
        trace.end(Verdict::Escaped(way.clone()));
        Self::ended(trace, Algorithm::Backtrack, Source::Way)
    }

    /// A copy of a run that has ended, ready to be drawn at any step.
    pub fn rewound(&self) -> Self {
        let mut copy = Self::ended(self.timeline.rewound(), self.recorder.algorithm, self.source.clone());
        copy.found.work(Duration::MAX);
        copy
    }

    fn ended(timeline: Trace, algorithm: Algorithm, source: Source) -> Self {
        let recorder = Recorder::ended(algorithm);
        let mut run = Self { timeline, recorder, spent: Duration::ZERO, found: Task::Idle, source };
        run.note_end();
        run
    }

    pub fn is_search(&self) -> bool {
        matches!(self.source, Source::Search)
    }

    pub fn is_log(&self) -> bool {
        matches!(self.source, Source::Log(_))
    }

    pub fn is_way(&self) -> bool {
        matches!(self.source, Source::Way)
    }

    /// The log's line at the playhead.
    pub fn line(&self) -> Option<u32> {
        let Source::Log(lines) = &self.source else { return None };
        lines.get(self.timeline.position().checked_sub(1)?).copied()
    }

    pub fn story(&self) -> Story {
        match self.line() {
            Some(line) => logged_story(&self.timeline, line),
            None if self.is_way() => way_story(&self.timeline),
            None => story(&self.timeline),
        }
    }

    pub fn name(&self) -> &'static str {
        self.recorder.algorithm.name()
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
        self.note_end();
    }

    /// Records at once up to `step`, if `time` is enough.
    pub fn record_to(&mut self, step: usize, time: Duration) {
        self.recorder.record(&mut self.timeline, step, time);
        self.note_end();
    }

    fn note_end(&mut self) {
        let Self { timeline, found, .. } = self;
        let way = timeline.outcome().and_then(Verdict::way);
        if let Some(way) = way.filter(|_| found.is_idle() && !timeline.discipline.is_path()) {
            *found = Task::route(timeline.maze(), timeline.start(), &way.moves);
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
        let has_escaped = matches!(timeline.verdict(), Some(Verdict::Escaped(_)));
        let is_out = !timeline.calls().is_empty() && timeline.maze().rules().has_escaped(timeline.state());
        let trail = match timeline.discipline.is_path() {
            true if self.is_way() => Trail::Shortest,
            true if is_out => Trail::Escaped,
            true => Trail::Exploring,
            false => Trail::Frontier,
        };
        scene.trace = Some(timeline);
        scene.trails.push((trail, timeline.marks()));
        if let Some(route) = self.found.value().filter(|_| has_escaped) {
            scene.trails.push((Trail::Escaped, &route.marks));
            scene.state = Some(&route.end);
        }
        scene
    }
}

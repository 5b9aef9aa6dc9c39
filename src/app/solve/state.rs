//! The searches on the board, and their timeline.

use std::borrow::Cow;
use std::time::Duration;

use super::answers::Answers;
use super::paths::Paths;
use super::playback::Playback;
use super::run::Run;
use crate::app::stage::Stage;

use crate::app::task::Task;
use crate::check::Assignment;
use crate::document::{COMPARABLE, Lesson, Score};
use crate::job::Budget;
use crate::maze::{Cell, Heading, Maze};
use crate::rules::State;
use crate::search::{Algorithm, Planner, Recorder, Verdict};
use crate::storage::Settings;
use crate::trace::{Marks, Trace};

/// What a jump on the timeline may take at once. The rest of a longer one is done in the background.
pub(super) const JUMP_TIME: Duration = Duration::from_millis(40);

const USUALLY_COMPARED: [Algorithm; 3] = [Algorithm::Backtrack, Algorithm::Bfs, Algorithm::AStar];

pub struct Solve {
    /// None until the person is placed.
    pub runs: Vec<Run>,
    pub playback: Playback,
    pub is_comparing: bool,
    pub compared: Vec<Algorithm>,
    pub is_check_open: bool,
    /// What the user has chosen. Only recursion goes by line.
    pub is_by_line: bool,
    /// Whether the next cell chosen is one to run to.
    pub is_picking: bool,
    pub quiz: Option<Quiz>,
    /// How many lines have run since the step. It may be more than there are.
    pub(super) line: usize,
    /// While success unwinds: how many calls are left, and the way through those that have returned.
    pub(super) unwound: Option<(usize, Marks)>,
    pub(super) sought: Option<Sought>,
    /// The step that the playheads are at, or on their way to.
    pub(super) target: usize,
    pub(super) answers: Answers,
    pub(super) dragging: Option<Dragging>,
}

#[derive(Default)]
pub struct Quiz {
    pub score: Score,
    /// Whether the last guess was right, and what there is to say of it.
    pub reply: Option<(bool, String)>,
    pub(super) last_guess: Option<Cell>,
    /// A wrong guess, for the step that it is shown at.
    pub(super) missed: Option<(usize, Cell)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Until {
    Cell(Cell),
    DeadEnd,
    /// The innermost call has returned.
    Out,
}

/// Where the timeline is to stop, while that is looked for.
#[derive(Clone, Copy)]
pub(super) struct Sought {
    pub until: Until,
    /// How many calls were in progress when it was asked for.
    pub depth: usize,
    /// The last step that is known not to be it.
    pub passed: usize,
}

/// The start or an exit, while it is dragged.
pub(super) struct Dragging {
    pub from: Cell,
    /// The last cell passed on which the end can stand.
    pub to: Cell,
    pub is_start: bool,
    /// Has the maze with the exit moved. The document gets that only when the exit is let go.
    pub moved: Option<Planner>,
    pub is_dropped: bool,
}

impl Solve {
    pub fn new(maze: &Maze) -> Self {
        Self {
            runs: Vec::new(),
            playback: Playback::suiting(maze),
            is_comparing: false,
            compared: USUALLY_COMPARED.into(),
            is_check_open: false,
            is_by_line: false,
            is_picking: false,
            quiz: None,
            line: 0,
            unwound: None,
            sought: None,
            target: 0,
            answers: Answers::default(),
            dragging: None,
        }
    }

    /// The search that the call stack, the code and the verdict speak of.
    pub fn timeline(&self) -> Option<&Trace> {
        self.runs.first().map(|run| &run.timeline)
    }

    pub fn position(&self) -> usize {
        self.runs.iter().map(|run| run.timeline.position()).max().unwrap_or(0)
    }

    /// The steps recorded so far.
    pub fn len(&self) -> usize {
        self.runs.iter().map(|run| run.timeline.len()).max().unwrap_or(0)
    }

    /// Whether every search has ended, so that `len` is final.
    pub fn is_recorded(&self) -> bool {
        self.runs.iter().all(|run| run.timeline.outcome().is_some())
    }

    pub fn is_at_end(&self) -> bool {
        !self.runs.is_empty()
            && self.runs.iter().all(|run| run.timeline.verdict().is_some())
            && !self.has_lines_left()
    }

    /// The way out that is on show: the one chosen of all paths, the shortest if it was asked for, or else the search's.
    pub fn way_out(&self) -> Option<(&State, Cow<'_, [Heading]>)> {
        let timeline = self.timeline()?;
        let chosen =
            self.paths().and_then(|paths| Some(paths.counter.found().paths.get(paths.shown?)?.moves.clone()));
        let shortest = self.answers.shortest.value().and_then(Option::as_ref);
        let way = || Some(Cow::from(&shortest.or_else(|| timeline.verdict()?.way())?.moves));
        Some((timeline.start(), chosen.map(Cow::from).or_else(way)?))
    }

    /// Whether a click on the board answers something, and so neither places nor drags.
    pub fn awaits_cell(&self) -> bool {
        self.is_picking || self.quiz.is_some()
    }

    pub fn paths(&self) -> Option<&Paths> {
        self.answers.paths.as_ref()
    }

    /// The search for all paths ends with an empty board, or never, so for it the first path is shown.
    pub(super) fn skip_to_end(&mut self, stage: &mut Stage) {
        if !self.answers.check.has_run {
            self.clear_check(stage);
        }
        let is_endless = self.paths().is_some() && !self.is_recorded();
        self.jump(if is_endless { self.len() } else { usize::MAX }, stage);
        self.answers.paths.iter_mut().for_each(|paths| paths.show(Some(0)));
    }

    /// The same search, for a maze that is about to change: at its end if it is there now, and else not begun.
    pub fn lesson_anew(&self, settings: &Settings) -> Lesson {
        let is_over = self.is_at_end() || self.target == usize::MAX || self.dragging.is_some();
        let step = if is_over && self.paths().is_none() { usize::MAX } else { 0 };
        Lesson {
            step,
            path: self.paths().and_then(|paths| paths.shown).map(|_| 0),
            line: self.is_by_line.then_some(step),
            score: self.quiz.as_ref().map(|_| Score::default()),
            plays_shortest: false,
            output: None,
            assignment: Assignment::default(),
            doubt: None,
            ..self.lesson(settings)
        }
    }

    /// All that `resume` needs to show the same again.
    pub fn lesson(&self, settings: &Settings) -> Lesson {
        // A link never runs a program.
        if self.attempt().is_some() {
            return Lesson::default();
        }
        let start = self.timeline().map(|timeline| timeline.start().at);
        Lesson {
            start,
            method: start.map(|_| settings.method()),
            step: self
                .answers
                .check
                .resumed_at
                .filter(|_| self.answers.check.task.is_running())
                .or(self.answers.shortest_at)
                .unwrap_or(self.target),
            line: self.is_by_line.then(|| self.line_number().map_or(self.line, |(line, _)| line)),
            score: self.quiz.as_ref().map(|quiz| quiz.score),
            plays_shortest: self.plays_shortest() || self.answers.shortest_at.is_some(),
            is_comparing: self.is_comparing,
            compared: if self.compared == USUALLY_COMPARED { Vec::new() } else { self.compared.clone() },
            shows_shortest: self.shows_shortest(),
            path: self.paths().and_then(|paths| paths.shown),
            output: self.answers.check.output.clone(),
            assignment: self.answers.check.assignment,
            doubt: self.answers.check.doubt,
        }
    }

    /// Takes up a search where a link or the last visit left it.
    pub fn resume(&mut self, lesson: Lesson, stage: &mut Stage) {
        if let Some((algorithm, order)) = lesson.method {
            stage.settings.algorithm = algorithm;
            stage.settings.order = order;
        }
        self.is_comparing = lesson.is_comparing;
        self.is_by_line = lesson.line.is_some();
        if COMPARABLE.contains(&lesson.compared.len())
            && lesson.compared.iter().all(|it| Algorithm::COMPARABLE.contains(it))
        {
            self.compared = lesson.compared;
        }
        if let Some(start) = lesson.start.and_then(|start| stage.place(Some(start))) {
            self.begin(&start, stage);
            self.jump_to_line(lesson.step, lesson.line.unwrap_or(0), stage);
            self.answers.paths.iter_mut().for_each(|paths| paths.show(lesson.path));
            if lesson.shows_shortest {
                self.find_shortest(stage);
                self.answers.shortest_at = lesson.plays_shortest.then_some(lesson.step);
            }
            match lesson.score.filter(|_| !self.is_comparing) {
                Some(score) if score == Score::default() => self.begin_quiz(stage),
                Some(score) => self.resume_quiz(score, stage),
                None => {}
            }
        }
        if let Some(output) = lesson.output {
            stage.settings.assignment = Assignment { read_as: None, ..lesson.assignment };
            self.check(output, lesson.assignment.read_as, stage);
            self.answers.check.resumed_at = Some(lesson.step).filter(|_| !self.runs.is_empty());
        }
    }

    /// After the algorithm or the order has changed.
    pub fn search_again(&mut self, stage: &mut Stage) {
        if let Some(start) = self.timeline().map(|timeline| timeline.start().clone()) {
            self.begin(&start, stage);
            if self.quiz.is_some() { self.begin_quiz(stage) } else { self.playback.run() }
        }
    }

    pub(super) fn begin(&mut self, start: &State, stage: &mut Stage) {
        // Frees the old searches before the new ones take their memory.
        self.runs.clear();
        self.is_picking = false;
        self.answers = Answers::default();
        let planner = self.planner(stage).clone();
        let chosen = [stage.settings.algorithm];
        let run = |&algorithm| {
            Run::new(Recorder::start(planner.maze(), start.clone(), algorithm, stage.settings.order))
        };
        self.runs = if self.is_comparing { &self.compared[..] } else { &chosen }.iter().map(run).collect();
        if self.runs[0].recorder.algorithm == Algorithm::AllPaths {
            self.answers.paths = Some(Paths::new(&planner, &self.runs[0].timeline, stage.picture));
        }
        self.jump(self.first_step(), stage);
        stage.repaint();
    }

    /// By line, there is something to see before the first cell is entered.
    pub(super) fn first_step(&self) -> usize {
        usize::from(!self.goes_by_line())
    }

    /// The end of the run is its last line.
    pub(super) fn jump(&mut self, step: usize, stage: &mut Stage) {
        self.jump_to_line(step, if step == usize::MAX { step } else { 0 }, stage);
    }

    pub(super) fn jump_to_line(&mut self, step: usize, line: usize, stage: &mut Stage) {
        // A prediction needs the person on the board.
        self.target = step.max(usize::from(self.quiz.is_some()));
        self.quiz.iter_mut().for_each(|quiz| quiz.reply = None);
        self.line = line;
        self.sought = None;
        if let Some(paths) = self.answers.paths.as_mut().filter(|paths| paths.shown.is_some()) {
            paths.show(None);
            stage.repaint();
        }
        self.playback.is_running = false;
        stage.hold_still();
        self.catch_up(JUMP_TIME, stage);
    }

    /// Shows the person walking, if a search along one path has just gone one step from `from`.
    pub(super) fn glide(&self, from: usize, interval: Duration, stage: &mut Stage) {
        let timeline = &self.runs[0].timeline;
        let to = timeline.position();
        let event =
            timeline.event(from.max(to)).filter(|_| timeline.discipline.is_path() && from.abs_diff(to) == 1);
        match event.and_then(|event| Some((event.arrival(timeline.maze())?, event.closes()))) {
            Some((step, closes)) => stage.glide(step, closes == (to > from), interval),
            None => stage.hold_still(),
        }
    }

    /// Moves the playheads towards the target for about `slice`.
    pub(super) fn catch_up(&mut self, slice: Duration, stage: &mut Stage) {
        if self.is_recorded() {
            self.target = self.target.min(self.len());
        }
        let share = slice / self.runs.len().max(1) as u32;
        self.runs.iter_mut().for_each(|run| run.seek(self.target, share));
        self.playback.is_running &= !self.is_at_end();
        self.note_unwinding(stage);
        let position = self.position();
        self.quiz.iter_mut().for_each(|quiz| quiz.score.seen = quiz.score.seen.max(position));
        if self.is_trapped() && self.answers.explanation.is_idle() {
            let start = self.runs[0].timeline.start().clone();
            self.answers.explanation =
                Task::Running(self.planner(stage).explain(start, Budget::time(Duration::from_secs(1))));
        }
        stage.note_move();
    }

    pub(super) fn is_trapped(&self) -> bool {
        let verdict = self.timeline().and_then(Trace::verdict);
        verdict == Some(&Verdict::Trapped) || self.answers.shortest.value() == Some(&None)
    }
}

//! One run of a program on a maze, with all that is made of it.

use std::ops::Range;
use std::rc::Rc;

use serde_json::{Value, json};

use super::causes::Evidence;
use super::judge::{Judgement, judge};
use super::recording::{Ending, Happening, Recording};
use super::setting::Setting;
use super::solver::{self, Choice};
use super::story;
use super::visits::{Solver, Visit, Visits};
use super::walk::Walk;
use crate::check::{Finding, Grade};
use crate::job::Meter;
use crate::maze::Maze;
use crate::trace::{Route, Trace};

pub struct Attempt {
    pub recording: Rc<Recording>,
    pub solver: Option<Solver>,
    pub visits: Visits,
    pub walk: Walk,
    pub judgement: Judgement,
    /// The printed path, unless it is the one that the calls leave on the board.
    pub printed_path: Option<Route>,
    pub is_maze_at_hand: bool,
    maze: Maze,
}

/// The timeline takes the trace, and shares the rest.
pub type Attempted = (Attempt, Trace);

impl Attempt {
    pub async fn of(
        recording: Rc<Recording>,
        setting: &Setting,
        choice: Option<&Choice>,
        meter: &Meter,
    ) -> Attempted {
        let maze = setting.request.planner.maze().clone();
        let solver = solver::find(&recording, &maze, choice, meter).await.map(|(_, solver)| solver);
        let calls = 0..recording.calls.len();
        let visits =
            solver.as_ref().map(|solver| Visits::of(&recording, solver, &maze, calls)).unwrap_or_default();
        let judgement =
            judge(Evidence { recording: &recording, visits: &visits, maze: &maze }, setting, meter).await;
        let report = judgement.report.as_ref();
        let (trace, walk) = match solver {
            Some(_) => Walk::of_calls(&recording, &visits, &maze, meter).await,
            None => Walk::of_output(&recording, report, &maze, meter).await,
        };
        let own = trace.outcome().and_then(|outcome| outcome.way());
        let mut printed_path = None;
        if let Some(report) =
            report.filter(|it| solver.is_some() && own.is_none_or(|own| own.moves != it.moves))
            && let Some(start) =
                report.start.as_ref().filter(|_| !report.moves.is_empty() && report.search.is_none())
        {
            printed_path = Some(Route::along(&maze, start, &report.moves, meter).await);
        }
        let is_maze_at_hand = setting.is_maze_at_hand;
        (Self { recording, solver, visits, walk, judgement, printed_path, is_maze_at_hand, maze }, trace)
    }

    /// How well the calls fit a maze, to choose among several.
    pub async fn fit(recording: &Recording, maze: &Maze, meter: &Meter) -> Option<i64> {
        solver::find(recording, maze, None, meter).await.map(|(score, _)| score)
    }

    pub fn grade(&self) -> Grade {
        self.judgement.grade
    }

    pub fn was_stopped(&self) -> bool {
        self.recording.ending == Ending::Stopped
    }

    pub fn findings(&self) -> impl Iterator<Item = &Finding> {
        self.judgement.faults.iter().map(|fault| &fault.finding)
    }

    /// The first that shows a fault.
    pub fn fault_moment(&self) -> Option<usize> {
        self.judgement.faults.first()?.moment
    }

    pub fn blamed_line(&self) -> Option<u32> {
        self.findings().find(|finding| finding.is_in_source)?.line
    }

    /// What may be chosen as row or column.
    pub fn numbers(&self) -> Vec<&str> {
        let recording = &self.recording;
        let deepest = || Some(recording.calls.iter().max_by_key(|call| call.depth)?.shape);
        let shape = self.solver.as_ref().map(|solver| solver.shape).or_else(deepest);
        shape.map(|shape| solver::numbers_of(recording, shape)).unwrap_or_default()
    }

    /// With `number` as the row or the column. If it was the other, the two change places.
    pub fn choice(&self, is_row: bool, number: &str) -> Option<Choice> {
        let own =
            self.solver.iter().flat_map(|it| if is_row { [&*it.col, &it.row] } else { [&*it.row, &it.col] });
        let other = own.chain(self.numbers()).find(|&other| other != number)?;
        Some(if is_row { (number.into(), other.into()) } else { (other.into(), number.into()) })
    }

    /// Those of a step of the trace. There is at least one.
    pub fn moments(&self, step: usize) -> Range<usize> {
        let moments = &self.walk.moments;
        let first = step.checked_sub(1).and_then(|step| moments.get(step)).copied().unwrap_or(0);
        first..moments.get(step).copied().unwrap_or(self.recording.moments.len()).max(first + 1)
    }

    /// The step that has a moment, and how many of its moments come before.
    pub fn place_of(&self, moment: usize) -> (usize, usize) {
        let step = self.walk.moments.partition_point(|&other| other <= moment);
        (step, moment - self.moments(step).start)
    }

    pub fn visit_at(&self, moment: usize) -> Option<&Visit> {
        self.visits.during(self.recording.moments[moment].call)
    }

    /// How many of the program's calls are in progress.
    pub fn height_at(&self, moment: usize) -> usize {
        self.recording.moments[moment].call.map_or(0, |call| self.recording.calls[call].depth)
    }

    /// The call that made a step of the trace.
    pub fn call_of_step(&self, step: usize) -> Option<usize> {
        Some(self.visit_at(self.moments(step).start)?.call)
    }

    /// How many of the trace's calls have not returned.
    pub fn depth_at(&self, moment: usize) -> usize {
        let visit = self.visits.around(self.recording.moments[moment].call);
        visit.map_or(0, |visit| self.walk.depths[visit])
    }

    /// The line to light. A step by cell shows the line that makes a call, since that says where it goes.
    pub fn line_at(&self, moment: usize, is_by_line: bool) -> Option<u32> {
        let now = self.recording.moments[moment];
        let calling = now.call.filter(|_| now.what == Happening::Call && !is_by_line);
        Some(calling.map_or(now.line, |call| self.recording.calls[call].line)).filter(|&line| line > 0)
    }

    pub fn sentence(&self, moment: usize) -> String {
        story::sentence(&self.recording, &self.visits, &self.maze, moment)
    }

    pub fn call_text(&self, call: usize) -> String {
        story::call_text(&self.recording, call)
    }

    pub fn whole_call_text(&self, call: usize) -> String {
        story::whole_call_text(&self.recording, call)
    }

    /// What “Save trace” saves.
    pub async fn to_json(&self, meter: &Meter) -> String {
        let recording = &self.recording;
        let mut calls = String::new();
        for visit in &self.visits.all {
            let call = &recording.calls[visit.call];
            let returns =
                call.result.as_ref().filter(|result| result.is_success.is_some()).map(|it| &it.text);
            let (row, col) = visit.numbers;
            let text = self.whole_call_text(visit.call);
            let entry = json!({ "row": row, "col": col, "call": text, "line": call.line, "depth": call.depth, "returns": returns });
            calls.extend([if calls.is_empty() { "\n" } else { ",\n" }, &entry.to_string()]);
            meter.spend(32).await;
        }
        let solver = self.solver.as_ref().map_or(Value::Null, |solver| {
            json!({ "function": recording.shapes[solver.shape].function, "row": solver.row, "col": solver.col })
        });
        format!(
            "{{\"grade\":{},\"findings\":{},\"solver\":{solver},\"hasAllCalls\":{},\"output\":{},\"calls\":[{calls}\n]}}\n",
            json!(self.grade()),
            json!(Vec::from_iter(self.findings())),
            !recording.lacks_calls,
            json!(recording.output),
        )
    }
}

//! A student's output, while and after it is checked.

use std::rc::Rc;

use crate::app::task::Task;
use crate::check::{Assignment, CheckError, Ghost, MazeDoubt, Replay, Report, Request, check_within};
use crate::job::{Budget, Job, Meter};
use crate::text::head;
use crate::trace::Route;

/// How many lines are shown to each side of the one that is lit, and how many bytes of each.
const CONTEXT: u32 = 2;
const LONGEST_LINE: usize = 2000;

#[derive(Default)]
pub struct Check {
    pub output: Option<Rc<String>>,
    pub assignment: Assignment,
    pub doubt: Option<MazeDoubt>,
    /// Whether it has put a run of its own on the timeline.
    pub has_run: bool,
    pub task: Task<Result<Checked, CheckError>>,
    /// If it was made before: the step at which the timeline is to stay.
    pub resumed_at: Option<usize>,
    pub route: Task<Route>,
    pub ghost: Option<Ghost>,
}

pub struct Checked {
    pub report: Report,
    /// Until it is put on the timeline.
    pub replay: Option<Replay>,
    line_starts: Vec<u32>,
}

impl Check {
    pub fn new(request: Request, output: Rc<String>) -> Self {
        let Request { assignment, doubt, .. } = request;
        let text = Rc::clone(&output);
        let job = Job::new(Budget::default(), async move |meter| {
            let maze = request.planner.maze().clone();
            let report = check_within(request, text.to_string(), Budget::default(), &meter).await?;
            let replay = Replay::of(&maze, &report, assignment.order, &meter).await;
            Ok(Checked { report, replay, line_starts: line_starts(text.as_bytes(), &meter).await })
        });
        Self { output: Some(output), assignment, doubt, task: Task::Running(job), ..Self::default() }
    }

    fn checked(&self) -> Option<&Checked> {
        self.task.value()?.as_ref().ok()
    }

    pub fn report(&self) -> Option<&Report> {
        Some(&self.checked()?.report)
    }

    /// The line that the first finding blames.
    pub fn blamed_line(&self) -> Option<u32> {
        self.report()?.findings.iter().find_map(|finding| finding.line)
    }

    /// The output's lines around this one, each with its number.
    pub fn lines_around(&self, line: u32) -> Vec<(u32, &str)> {
        let numbered = |number: u32| {
            let start = *self.checked()?.line_starts.get(number.checked_sub(1)? as usize)?;
            let rest = Some(&self.output.as_ref()?[start as usize..]).filter(|rest| !rest.is_empty())?;
            Some((number, head(rest, LONGEST_LINE).split(['\r', '\n']).next()?))
        };
        (line.saturating_sub(CONTEXT)..=line + CONTEXT).filter_map(numbered).collect()
    }
}

async fn line_starts(text: &[u8], meter: &Meter) -> Vec<u32> {
    let mut starts = vec![0];
    for end in memchr::memchr2_iter(b'\n', b'\r', text) {
        if !text[end..].starts_with(b"\r\n") {
            starts.push(end as u32 + 1);
        }
        meter.spend(1).await;
    }
    starts
}

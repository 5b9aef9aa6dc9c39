//! What every part of the judging needs to know.

use std::time::Duration;

use crate::check::assignment::Task;
use crate::check::interpret::Answer;
use crate::check::question::Question;
use crate::check::read::{Claim, Says};
use crate::job::{BATCH, Budget, Meter};
use crate::maze::Maze;
use crate::rules::{Length, State, Way};
use crate::search::{AllPaths, Order, PathCounter, Verdict};

pub struct Case<'a> {
    pub question: &'a Question,
    pub start: Option<&'a State>,
    /// `None` without a start.
    pub best: Option<&'a Verdict>,
    /// Those that are about the whole maze.
    pub claims: Vec<Claim>,
    pub odd_line: Option<u32>,
    pub least_lines: &'a [u32],
    pub last_line: u32,
    pub other_numbers: &'a [(f64, u32)],
    /// Whether the output ends in a crash.
    pub has_crashed: bool,
    /// For counting paths.
    pub time: Duration,
    pub meter: &'a Meter,
}

impl Case<'_> {
    pub fn maze(&self) -> &Maze {
        self.question.planner.maze()
    }

    pub fn task(&self) -> Task {
        self.question.assignment.task
    }

    pub fn best_length(&self) -> Option<Length> {
        Some(self.best?.way()?.length)
    }

    pub fn is_trapped(&self) -> bool {
        self.best == Some(&Verdict::Trapped)
    }

    /// The last claim that there is a way, or that there is none.
    pub fn says(&self, has_way: bool) -> Option<&Claim> {
        self.claims.iter().rfind(|claim| claim.says == Says::Verdict(has_way))
    }

    pub async fn length_of(&self, answer: &Answer) -> Length {
        let moves = answer.search.as_ref().map_or(&answer.moves, |search| &search.best().way);
        let from = answer.start.as_ref().map(|start| start.at).unwrap_or_default();
        Way::along(self.maze(), from, moves.clone(), self.meter).await.length
    }

    /// All the paths, unless there are more than `most`. The flag says whether they are all.
    pub async fn paths(&self, most: u64) -> Option<(AllPaths, bool)> {
        let budget = Budget::time(self.time);
        let mut counter =
            PathCounter::new(&self.question.planner, self.start?.clone(), Order::default(), budget);
        while counter.time_spent().is_some() && counter.found().count <= most {
            counter.run_for(Duration::ZERO);
            self.meter.spend(BATCH).await;
        }
        let found = counter.found().clone();
        let is_complete = counter.time_spent().is_none() && found.gave_up.is_none();
        Some((found, is_complete))
    }
}

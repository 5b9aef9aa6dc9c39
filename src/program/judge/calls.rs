//! The solver's calls, which name the cause of a wrong answer, and answer for a program that does not print its way.

use std::fmt::Write;

use super::checking::Judge;
use super::judgement::Judgement;
use crate::check::{Assignment, Finding, FindingKind, Form, Grade, ListKind, Report, Task};
use crate::maze::Heading;
use crate::program::causes::{Evidence, Fault};
use crate::program::visits::Visit;
use crate::program::walk::Escape;

impl Judge<'_> {
    pub(super) async fn by_calls(&self) -> Option<Judgement> {
        let assignment = Assignment { read_as: Some(ListKind::Path), ..self.request.assignment };
        let mut judgement = Judgement::of(self.check(self.answer_of_calls()?, assignment).await.ok()?);
        let why = "It prints no path, so its solver’s calls were judged.";
        judgement.verdict = format!("{why} {}", judgement.verdict);
        for Fault { finding, .. } in &mut judgement.faults {
            finding.line = None;
            finding.message = format!("{why} {}", finding.message);
        }
        Some(judgement)
    }

    /// The first call of the solver, if it is the only one and is recorded to its end.
    pub(super) fn only_root(&self) -> Option<&Visit> {
        let Evidence { recording, visits, .. } = self.evidence;
        let is_alone = visits.all.iter().skip(1).all(|visit| visit.from.is_some()) && !recording.lacks_calls;
        visits.all.first().filter(|_| is_alone)
    }

    fn answer_of_calls(&self) -> Option<String> {
        let Evidence { recording, visits, maze } = self.evidence;
        let root = &recording.calls[self.only_root()?.call];
        let escape = Escape::find(recording, visits, maze);
        let Some(Escape { visit, last_move }) = escape.filter(|it| !it.is_denied(recording, visits)) else {
            return (root.result.as_ref()?.is_success == Some(false)).then(|| "No path".into());
        };
        let mut cells = Vec::from_iter(visits.way_to(visit).into_iter().map(|visit| visit.numbers));
        cells.dedup();
        let (row, col) = *cells.last()?;
        cells.extend(
            last_move.map(Heading::offset).map(|(down, right)| (row + down as i64, col + right as i64)),
        );
        Some(cells.iter().fold("Path:".into(), |text: String, (row, col)| text + &format!(" ({row}, {col})")))
    }

    /// The calls as a log, a line each.
    async fn check_calls(&self, verdict: &str, assignment: Assignment) -> Option<Report> {
        self.only_root()?;
        let mut text = String::new();
        for Visit { numbers: (row, col), .. } in &self.evidence.visits.all {
            _ = writeln!(text, "visit ({row}, {col})");
            self.meter.spend(2).await;
        }
        let assignment = Assignment { task: Task::Path, read_as: Some(ListKind::Log), ..assignment };
        self.check(text + verdict, assignment).await.ok().filter(|report| report.grade == Grade::Fail)
    }

    /// Why a wrong answer is wrong.
    pub(super) async fn cause(&self, judgement: &Judgement) -> Option<Fault> {
        let Evidence { recording, visits, maze } = self.evidence;
        let report = judgement.report.as_ref()?;
        let root = self.only_root()?;
        let denies = report.form == Form::Verdict
            && report.shortest.is_some()
            && judgement.has(FindingKind::FalseClaim);
        if let Some(wall) = self.evidence.wall() {
            return Some(wall);
        } else if let Some(fault) =
            report.start.as_ref().and_then(|start| self.evidence.wrong_start(start.at))
        {
            return Some(fault);
        } else if let Some(escape) = Escape::find(recording, visits, maze) {
            let is_denied = denies || escape.is_denied(recording, visits);
            return self.evidence.lost_exit().filter(|_| is_denied && !recording.calls[root.call].succeeds());
        } else if report.shortest.is_none() || recording.calls[root.call].succeeds() {
            return None;
        }
        if let Some(fault) = self.evidence.first_branch_only() {
            return Some(fault);
        }
        let findings = self.check_calls("No path", Assignment::default()).await?.findings;
        let forks = visits.all.iter().enumerate().skip(1).any(|(index, visit)| visit.from != Some(index - 1));
        let is_ruled_out =
            |kind| kind == FindingKind::NoVisitedSet || (kind == FindingKind::FirstBranchOnly && forks);
        let finding = findings.into_iter().find(|it| it.habit.is_some() && !is_ruled_out(it.kind))?;
        self.evidence.overlooked(finding)
    }

    /// The calls are held to the assignment's search and order, as a log is.
    pub(super) async fn breach(&self) -> Option<Fault> {
        let assignment = self.request.assignment;
        assignment.order.map(drop).or(assignment.algorithm.map(drop))?;
        let findings = self.check_calls("", assignment).await?.findings;
        let finding = findings
            .into_iter()
            .find(|it| matches!(it.kind, FindingKind::WrongOrder | FindingKind::WrongAlgorithm))?;
        let message = format!("Its solver’s calls were checked as a log. {}", finding.message);
        Some(Fault { finding: Finding { message, line: None, ..finding }, moment: None })
    }
}

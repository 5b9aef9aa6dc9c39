//! The grade of an output, and of a run: what the program printed, and how it ended.

use anyhow::Result;
use serde_json::{Value, json};

use super::program::{Ending, Run};
use crate::check::{Finding, FindingKind, Grade, Report, ReportObject, Request, check};
use crate::job::Budget;
use crate::text::decode;

/// What an endless output has to show, it shows early. So this much is checked, and more on a large maze.
const UNFINISHED_BYTES: usize = 1 << 20;
const UNFINISHED_BYTES_A_CELL: usize = 64;

pub struct Judgement {
    pub grade: Grade,
    /// The cause first.
    pub findings: Vec<Finding>,
    pub verdict: String,
    pub notes: Vec<String>,
    /// On the output alone. `None` if it could not be checked.
    report: Option<Report>,
}

impl Judgement {
    fn unsure(why: String) -> Self {
        let findings = vec![Finding::new(FindingKind::Unclear, why.clone())];
        Self { grade: Grade::Unsure, findings, verdict: why, notes: Vec::new(), report: None }
    }

    pub fn of_output(request: &Request, output: &[u8], budget: Budget) -> Self {
        match check(request.clone(), decode(output).into_owned(), budget).finish() {
            Ok(Ok(report)) => Self {
                grade: report.grade,
                findings: report.findings.clone(),
                verdict: report.verdict.clone(),
                notes: report.notes.clone(),
                report: Some(report),
            },
            Ok(Err(error)) => Self::unsure(error.to_string()),
            Err(why) => Self::unsure(format!("The check gave up: {why}.")),
        }
    }

    pub fn of_run(request: &Request, run: &Run, budget: Budget) -> Self {
        let whole = || Self::of_output(request, &run.output, budget);
        let cut_off = |kind| {
            let length = UNFINISHED_BYTES.max(request.planner.maze().area() * UNFINISHED_BYTES_A_CELL);
            Self::of_output(request, whole_steps(&run.output, length), budget).failed_by(kind, &run.ending)
        };
        match &run.ending {
            Ending::Finished => whole(),
            Ending::NotStarted(_) => Self::unsure(run.ending.to_string()),
            Ending::OutOfTime(_) | Ending::TooMuchOutput(_) => cut_off(FindingKind::EndlessLoop),
            Ending::Crashed(_) => cut_off(FindingKind::Crash),
            Ending::ErrorCode(_) | Ending::WantedInput => whole().excused_by(&run.ending),
        }
    }

    /// The mistakes in what was printed come first, since they are why the program ended so.
    fn failed_by(mut self, kind: FindingKind, ending: &Ending) -> Self {
        self.findings.retain(|finding| self.grade == Grade::Fail && !is_for_want_of_more(finding));
        self.findings.push(Finding::new(kind, ending.to_string()));
        Self { grade: Grade::Fail, verdict: self.findings[0].message.clone(), ..self }
    }

    /// For an ending that need not be the student's fault.
    fn excused_by(mut self, ending: &Ending) -> Self {
        let is_unfinished = self.grade == Grade::Fail && self.findings.iter().all(is_for_want_of_more);
        // With more input, it might have gone on to the answer.
        if self.report.is_none() || is_unfinished && matches!(ending, Ending::WantedInput) {
            return Self::unsure(ending.to_string());
        }
        self.notes.push(ending.to_string());
        self
    }

    /// The package's report as far as there is one.
    pub fn to_json(&self) -> Result<Value> {
        let mut object =
            self.report.clone().map_or(Ok(json!({})), |it| serde_json::to_value(ReportObject::from(it)))?;
        object["grade"] = json!(self.grade);
        object["findings"] = json!(self.findings);
        object["verdict"] = json!(self.verdict);
        object["notes"] = json!(self.notes);
        Ok(object)
    }
}

/// Whether a right output would get this finding too, if it were cut off.
fn is_for_want_of_more(finding: &Finding) -> bool {
    use FindingKind::*;
    matches!(finding.kind, StopsShort | MissingPaths | NoAnswer | Unclear)
}

/// The first `length` bytes, less a last step that may be cut: "(1, 1" of "(1, 12)" would be a false one.
fn whole_steps(output: &[u8], length: usize) -> &[u8] {
    const LONGEST_STEP: usize = 200;
    let head = &output[..length.min(output.len())];
    let last = |ends: &[u8]| head.iter().rev().take(LONGEST_STEP).position(|byte| ends.contains(byte));
    &head[..head.len() - last(b"\n)").or_else(|| last(b" ")).unwrap_or(0)]
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::check::{Assignment, FindingKind::*};
    use crate::search::Planner;

    fn failed_with(kinds: &[FindingKind]) -> Judgement {
        let maze = crate::testing::maze("##### #S.E# #####");
        let request = Request::new(Planner::new(maze), Assignment::default());
        let findings = kinds.iter().map(|&kind| Finding::new(kind, format!("{kind:?}"))).collect();
        Judgement { grade: Grade::Fail, findings, ..Judgement::of_output(&request, b"RR", Budget::UNLIMITED) }
    }

    #[test]
    fn the_cause_comes_before_the_limit_and_being_cut_off_is_none() {
        let ending = Ending::OutOfTime(Duration::from_secs(1));
        let judgement = failed_with(&[StopsShort, NoVisitedSet]).failed_by(EndlessLoop, &ending);
        assert_eq!(Vec::from_iter(judgement.findings.iter().map(|it| it.kind)), [NoVisitedSet, EndlessLoop]);
        assert_eq!(judgement.verdict, "NoVisitedSet");
    }

    #[test]
    fn wanting_input_excuses_an_unfinished_output_but_no_mistake() {
        assert_eq!(failed_with(&[StopsShort]).excused_by(&Ending::WantedInput).grade, Grade::Unsure);
        assert_eq!(failed_with(&[Wall, StopsShort]).excused_by(&Ending::WantedInput).grade, Grade::Fail);
    }

    #[test]
    fn only_the_last_step_is_cut_away() {
        assert_eq!(whole_steps(b"at 1 11\nat 1 12\n", 14), b"at 1 11\n");
        assert_eq!(whole_steps(b"Path:\n(1, 11) (1, 1", 99), b"Path:\n(1, 11)");
        assert_eq!(whole_steps(b"1,11 1,1", 99), b"1,11 ");
        let moves = format!("Moves:\n{}", "UD".repeat(500));
        assert_eq!(whole_steps(moves.as_bytes(), 900).len(), 900);
    }
}

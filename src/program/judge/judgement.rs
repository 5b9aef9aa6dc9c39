//! A grade with its reasons.

use crate::check::{Finding, FindingKind, Grade, PRINT_A_LOG, Report};
use crate::program::causes::Fault;

pub struct Judgement {
    pub grade: Grade,
    /// The cause first. A pass may have one that did no harm on this maze.
    pub faults: Vec<Fault>,
    /// The right answer, in a sentence or two.
    pub verdict: String,
    /// On the output alone.
    pub report: Option<Report>,
}

impl Judgement {
    pub(super) fn unsure(why: String) -> Self {
        let faults = vec![Fault { finding: Finding::new(FindingKind::Unclear, why), moment: None }];
        Self { grade: Grade::Unsure, faults, verdict: String::new(), report: None }
    }

    pub(super) fn of(report: Report) -> Self {
        let fault = |finding: &Finding| {
            let advice = finding.advice.clone().filter(|advice| advice != PRINT_A_LOG);
            Fault { finding: Finding { advice, ..finding.clone() }, moment: None }
        };
        let faults = report.findings.iter().map(fault).collect();
        Self { grade: report.grade, faults, verdict: verdict(&report), report: Some(report) }
    }

    pub(super) fn has(&self, kind: FindingKind) -> bool {
        self.faults.iter().any(|fault| fault.finding.kind == kind)
    }

    pub(super) fn put_first(&mut self, cause: Fault) {
        let is_same = |other: &Finding| {
            other.kind == cause.finding.kind || (other.habit.is_some() && other.habit == cause.finding.habit)
        };
        self.faults.retain(|fault| !is_same(&fault.finding));
        self.faults.insert(0, cause);
    }
}

/// For a pass.
fn verdict(report: &Report) -> String {
    match report.best_length {
        Some(best) if report.escapes && best == report.length => {
            format!("It escapes in {best}, and no way is better.")
        }
        Some(best) if report.escapes => {
            format!("It escapes in {}. The best way takes {best}.", report.length)
        }
        _ => report.verdict.clone(),
    }
}

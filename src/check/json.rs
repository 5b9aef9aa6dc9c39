//! A report as the package and the command line give it.

use serde::Serialize;

use super::fault::Form;
use super::grade::{Finding, Grade};
use super::report::{Report, SearchFit};
use crate::maze::{Cell, Heading};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ReportObject {
    grade: Grade,
    findings: Vec<Finding>,
    form: Form,
    legal: bool,
    escapes: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<Cell>,
    moves: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    shortest: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cost: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    least_cost: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fault: Option<FaultObject>,
    #[serde(skip_serializing_if = "Option::is_none")]
    log: Option<LogObject>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    fits: Vec<SearchFit>,
    swapped: bool,
    counts_from_one: bool,
    reversed: bool,
    verdict: String,
    notes: Vec<String>,
}

#[derive(Serialize)]
struct FaultObject {
    step: usize,
    cell: Cell,
    why: String,
}

#[derive(Serialize)]
struct LogObject {
    order: String,
    explained: bool,
    step: usize,
}

impl From<Report> for ReportObject {
    fn from(report: Report) -> Self {
        // Costs that tie must compare equal, however they were added up.
        let own = report.length;
        let best = report.best_length.map(|best| if best.total() == own.total() { own } else { best });
        Self {
            grade: report.grade,
            findings: report.findings,
            form: report.form,
            legal: report.fault.is_none(),
            escapes: report.escapes,
            start: report.start.map(|start| start.at),
            moves: Heading::spell(&report.moves),
            shortest: report.shortest,
            cost: own.cost(),
            least_cost: best.and_then(|best| best.cost()),
            fault: report.fault.map(|fault| FaultObject {
                step: fault.step,
                cell: fault.cell,
                why: fault.to_string(),
            }),
            log: report.log.map(|log| LogObject {
                order: log.order.to_string(),
                explained: log.is_explained,
                step: log.step,
            }),
            fits: report.fits,
            swapped: report.is_swapped,
            counts_from_one: report.counts_from_one,
            reversed: report.is_reversed,
            verdict: report.verdict,
            notes: report.notes,
        }
    }
}

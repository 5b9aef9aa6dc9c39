//! The answer that a finished program gave.

use super::checking::Judge;
use super::judgement::Judgement;
use crate::check::{Assignment, FindingKind, Grade, ListKind, Report, Task};
use crate::program::causes::Evidence;
use crate::program::printed;
use crate::program::walk::Escape;

const NOT_READ: &str = "No answer was found in what the program printed. Print the path as cells such as (1, 2), as moves \
                        such as UDLR or drawn in the maze, or print that there is none.";

impl Judge<'_> {
    /// What was printed, and where that lacks the way, what the calls show.
    pub(super) async fn answer(&self) -> Judgement {
        let assignment = self.request.assignment;
        let answer = &printed::without_stray_none(self.evidence).to_string();
        let mut report = self.check(answer.clone(), assignment).await;
        if let Some(read_as) = report.as_ref().ok().and_then(|report| self.kind_of_list(report)) {
            let again = self.check(answer.clone(), Assignment { read_as: Some(read_as), ..assignment }).await;
            report = again.ok().filter(|report| report.grade != Grade::Unsure).map_or(report, Ok);
        }
        if let Ok(report) = &report
            && let Some(judgement) = self.by_last_words(report).await
        {
            return judgement;
        }
        let Evidence { recording, visits, maze } = self.evidence;
        let last_words =
            printed::since(recording, visits.all.last().map_or(0, |it| recording.calls[it.call].began));
        let is_unread = printed::has_drawing(&last_words, maze)
            || printed::has_moves(&last_words)
            || (report.is_err() && printed::may_deny(&last_words));
        let lacks_way = match &report {
            Ok(report) => {
                report.grade == Grade::Fail
                    && report.findings.iter().all(|it| it.kind == FindingKind::NoAnswer)
            }
            Err(error) => error.is_none(),
        };
        if lacks_way && let Some(fault) = self.evidence.marks_everywhere(&last_words, self.file) {
            return Judgement {
                grade: Grade::Fail,
                faults: vec![fault],
                verdict: String::new(),
                report: None,
            };
        } else if lacks_way
            && matches!(assignment.task, Task::Path | Task::Verdict)
            && let Some(judgement) = self.by_calls().await
        {
            let is_hidden = is_unread
                && judgement.grade == Grade::Pass
                && judgement.report.as_ref().is_some_and(|it| it.escapes);
            return if is_hidden { Judgement::unsure(NOT_READ.into()) } else { judgement };
        }
        report.map_or_else(
            |error| {
                Judgement::unsure(error.unwrap_or_else(|| match answer.trim() {
                    "" => "The program printed nothing. Print the path, or that there is none.".into(),
                    _ => NOT_READ.into(),
                }))
            },
            Judgement::of,
        )
    }

    /// What it says during the search may be no known log, or a path that is still growing. Its last word counts then.
    async fn by_last_words(&self, report: &Report) -> Option<Judgement> {
        let Evidence { recording, visits, maze } = self.evidence;
        let assignment = self.request.assignment;
        let root = &recording.calls[self.only_root()?.call];
        let first =
            report.findings.first().filter(|it| it.habit.is_none() && assignment.task != Task::AllPaths)?;
        let last = recording.calls[visits.all.last()?.call].began;
        let is_early = first.line.is_some_and(|line| line as usize <= printed::lines_before(recording, last));
        (is_early || report.grade == Grade::Unsure).then_some(())?;
        for moment in root.result.iter().map(|result| result.moment).chain([last]) {
            let again = self.check(printed::since(recording, moment), assignment).await;
            if let Some(report) = again.ok().filter(|it| it.grade == Grade::Pass && it.escapes) {
                return Some(Judgement::of(report));
            }
        }
        let is_right_so_far = matches!(first.kind, FindingKind::StopsShort | FindingKind::FalseClaim)
            && root.succeeds()
            && Escape::find(recording, visits, maze).is_some();
        let why = "Its solver gets out, but what it prints on the way is not understood. Print the path at the end.";
        (is_early && is_right_so_far).then(|| Judgement::unsure(why.into()))
    }

    /// Cells that may be a path or a log are a log if they are printed during the search.
    fn kind_of_list(&self, report: &Report) -> Option<ListKind> {
        let Evidence { recording, visits, .. } = self.evidence;
        let line = report
            .findings
            .first()
            .filter(|_| report.grade == Grade::Unsure && !visits.all.is_empty())?
            .line?;
        let moment = *recording.line_moments().get(line.checked_sub(1)? as usize)?;
        let last = recording.calls[visits.all.last()?.call].began;
        Some(if moment < last { ListKind::Log } else { ListKind::Path })
    }
}

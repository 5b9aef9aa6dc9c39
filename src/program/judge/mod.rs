//! The grade of a run, from what it printed, its calls, and how it ended.

mod answer;
mod calls;
mod checking;
mod judgement;

use checking::Judge;
pub use judgement::Judgement;

use super::causes::{Evidence, Fault};
use super::endings;
use super::recording::Ending;
use super::setting::Setting;
use super::walk::Escape;
use crate::check::{Finding, FindingKind, Grade, Task};
use crate::job::Meter;
use crate::text::head;

/// What an endless output has to show, it shows early.
const UNFINISHED_BYTES: usize = 256 << 10;

pub async fn judge(evidence: Evidence<'_>, setting: &Setting, meter: &Meter) -> Judgement {
    let Evidence { recording, visits, maze } = evidence;
    let judge = Judge { evidence, request: setting.request_for(evidence), file: &setting.file, meter };
    let mut judgement = judge.finished_or_not().await;
    if setting.request.assignment.task == Task::AllPaths
        && judgement.report.as_ref().is_some_and(|it| it.escapes)
    {
        judgement.verdict = "It gives every way out.".into();
    }
    let has_ended = matches!(recording.ending, Ending::Finished | Ending::WantedInput(_));
    let shows_way = judgement.report.as_ref().is_some_and(|it| it.escapes)
        || Escape::find(recording, visits, maze).is_some();
    let rests_on_all_cells =
        [FindingKind::MissingPaths, FindingKind::NotShortest].iter().any(|&kind| judgement.has(kind));
    let doubt = match judgement.grade {
        _ if !has_ended => None,
        Grade::Unsure => None,
        Grade::Pass if shows_way => None,
        _ if !setting.is_maze_known(evidence) => {
            Some("The program does not read the open maze, so its answer may be about another one.")
        }
        Grade::Pass => None,
        Grade::Fail => setting.excuse(evidence, rests_on_all_cells),
    };
    match doubt {
        Some(why) => Judgement { report: judgement.report, ..Judgement::unsure(why.into()) },
        None => judgement,
    }
}

impl Judge<'_> {
    async fn finished_or_not(&self) -> Judgement {
        let recording = self.evidence.recording;
        let Some((grade, ending)) = endings::of(self.evidence, self.request.assignment.task) else {
            return self.finished().await;
        };
        if matches!(recording.ending, Ending::WantedInput(_)) {
            // It may only be asking whether to go again.
            let judgement = self.finished().await;
            let has_searched = self.evidence.visits.all.first().is_some_and(|first| first.goes_on);
            let has_path = judgement.report.as_ref().is_some_and(|report| report.escapes);
            if judgement.grade == Grade::Pass
                || (judgement.grade == Grade::Fail && (has_searched || has_path))
            {
                return judgement;
            }
        }
        let text = head(&recording.answer, UNFINISHED_BYTES);
        let whole_lines = text[..text.rfind('\n').map_or(0, |end| end + 1)].into();
        let report = self.check(whole_lines, self.request.assignment).await.ok();
        let mut judgement = Judgement { grade, faults: ending, verdict: String::new(), report };
        let circles = |finding: &&Finding| finding.kind == FindingKind::NoVisitedSet;
        let circle = judgement.report.iter().flat_map(|report| &report.findings).find(circles).cloned();
        if let Some(finding) =
            circle.filter(|_| self.evidence.visits.all.is_empty() && judgement.has(FindingKind::EndlessLoop))
        {
            judgement.faults.insert(0, Fault { finding, moment: None });
            judgement.grade = Grade::Fail;
        }
        judgement
    }

    async fn finished(&self) -> Judgement {
        let mut judgement = self.answer().await;
        let wrap = self.evidence.wrap();
        if judgement.grade == Grade::Fail
            && let Some(cause) = self.cause(&judgement).await
        {
            judgement.put_first(cause);
        } else if judgement.grade == Grade::Pass
            && let Some(breach) = self.breach().await
        {
            judgement.put_first(breach);
            judgement.grade = Grade::Fail;
        }
        if let Some((wrap, is_acted_on)) = wrap {
            let is_named = judgement.faults.iter().any(|fault| fault.finding.habit == wrap.finding.habit);
            let leaves_maze = [FindingKind::Jump, FindingKind::Wall].iter().any(|&kind| judgement.has(kind))
                || judgement
                    .report
                    .as_ref()
                    .is_some_and(|it| it.shortest.is_none() && judgement.has(FindingKind::FalseClaim));
            let is_unexplained = judgement.faults.iter().all(|fault| fault.finding.habit.is_none());
            if is_acted_on || is_named || (judgement.grade == Grade::Fail && is_unexplained && leaves_maze) {
                judgement.put_first(wrap);
                judgement.grade = Grade::Fail;
            } else {
                judgement.faults.push(wrap);
            }
        }
        judgement
    }
}

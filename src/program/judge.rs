//! The grade of a run. The checker judges what was printed. The calls name the cause, and answer for a program that
//! does not print its way.

use std::fmt::Write;

use super::causes::{Evidence, Fault};
use super::recording::Ending;
use super::setting::Setting;
use super::visits::Visit;
use super::walk::Escape;
use super::{endings, printed};
use crate::check::{
    Assignment, CheckError, Finding, FindingKind, Form, Grade, ListKind, PRINT_A_LOG, Report, Request, Task,
    check,
};
use crate::job::{Budget, Meter};
use crate::maze::Heading;
use crate::text::head;

/// What an endless output has to show, it shows early.
const UNFINISHED_BYTES: usize = 256 << 10;

const NOT_READ: &str = "No answer was found in what the program printed. Print the path as cells such as (1, 2), as moves \
                        such as UDLR or drawn in the maze, or print that there is none.";

pub struct Judgement {
    pub grade: Grade,
    /// The cause first. A pass may have one that did no harm on this maze.
    pub faults: Vec<Fault>,
    /// The right answer, in a sentence or two.
    pub verdict: String,
    /// On the output alone.
    pub report: Option<Report>,
}

struct Judge<'a> {
    evidence: Evidence<'a>,
    request: Request,
    file: &'a [u8],
    meter: &'a Meter,
}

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

impl Judgement {
    fn unsure(why: String) -> Self {
        let faults = vec![Fault { finding: Finding::new(FindingKind::Unclear, why), moment: None }];
        Self { grade: Grade::Unsure, faults, verdict: String::new(), report: None }
    }

    fn of(report: Report) -> Self {
        let fault = |finding: &Finding| {
            let advice = finding.advice.clone().filter(|advice| advice != PRINT_A_LOG);
            Fault { finding: Finding { advice, ..finding.clone() }, moment: None }
        };
        let faults = report.findings.iter().map(fault).collect();
        Self { grade: report.grade, faults, verdict: verdict(&report), report: Some(report) }
    }

    fn has(&self, kind: FindingKind) -> bool {
        self.faults.iter().any(|fault| fault.finding.kind == kind)
    }

    fn put_first(&mut self, cause: Fault) {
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

impl Judge<'_> {
    /// The error is `None` if the text holds no answer.
    async fn check(&self, text: String, assignment: Assignment) -> Result<Report, Option<String>> {
        let request = Request { assignment, ..self.request.clone() };
        match check(request, text, Budget::default()).finish_within(self.meter).await {
            Ok(Ok(report)) => Ok(report),
            Ok(Err(CheckError::NothingFound | CheckError::NothingDrawn)) => Err(None),
            Ok(Err(error)) => Err(Some(error.to_string())),
            Err(gave_up) => Err(Some(format!("The check did not finish: {gave_up}."))),
        }
    }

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

    /// What was printed, and where that lacks the way, what the calls show.
    async fn answer(&self) -> Judgement {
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

    async fn by_calls(&self) -> Option<Judgement> {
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

    /// The first call of the solver, if it is the only one and is recorded to its end.
    fn only_root(&self) -> Option<&Visit> {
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
    async fn cause(&self, judgement: &Judgement) -> Option<Fault> {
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
    async fn breach(&self) -> Option<Fault> {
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

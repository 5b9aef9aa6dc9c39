//! The verdict of "My program".

use crate::app::commands::Work;
use crate::app::program::Tried;
use crate::app::state::App;
use crate::app::status::{Status, Tone};
use crate::app::task::Busy;
use crate::check::{FindingKind, Grade};
use crate::program::{Attempt, Readiness};

impl App {
    pub fn program_status(&self) -> Status {
        let own = &self.program;
        if let Some((name, _)) = &own.foreign {
            let detail = "Add the line below where it enters a cell, run it yourself, and paste what it prints into \
                          “Check my output”.";
            return Status::new(
                Tone::Warn,
                format!("Only Python runs here, and {name} is not Python"),
                detail,
            );
        }
        if self.solve.is_picking {
            return Status::new(
                Tone::Plain,
                "Choose the cell to run to",
                "Click it, or move to it with the arrow keys and press Enter.",
            );
        }
        match (self.solve.attempt(), own.tried, &own.readiness) {
            (Some(attempt), tried, _) => self.verdict_on(attempt, tried),
            (_, Some(Tried::Passed(count)), _) => {
                let headline = format!("Your program passes all {count} test mazes");
                Status::new(Tone::Good, headline, "They have dead ends, loops, open edges, and no way out.")
            }
            (.., Readiness::Unavailable(why)) => Status::new(Tone::Bad, "Python is not available", why),
            _ if self.is_running_program() => Status::new(Tone::Plain, "Running", ""),
            _ if own.program().is_empty() => Status::new(
                Tone::Plain,
                "Watch your own Python solver walk this maze",
                "Open, drop or paste it as it is. It runs in this browser, and is not uploaded.",
            ),
            _ => Status::new(Tone::Plain, "Press “Run my program”", self.what_it_reads()),
        }
    }

    pub fn is_running_program(&self) -> bool {
        [Work::Running, Work::Trying].into_iter().any(|work| self.commands.is_waiting_for(work))
    }

    fn what_it_reads(&self) -> String {
        match self.own_maze_file() {
            Some(file) => format!("Whatever file it opens is {}.", file.name),
            None => "Whatever file it opens is this maze, in rows of # . S and E. If it expects other symbols, open \
                     your own maze file."
                .into(),
        }
    }

    fn verdict_on(&self, attempt: &Attempt, tried: Option<Tried>) -> Status {
        use FindingKind::{Crash, EndlessLoop, NoAnswer, OutOfRange};
        let first = attempt.findings().next().filter(|_| attempt.grade() != Grade::Pass);
        let mut headline = match first.map(|finding| (finding.kind, finding.habit.as_ref())) {
            None => "Your program is right on this maze".into(),
            Some((EndlessLoop, _)) if attempt.grade() == Grade::Unsure => "Your program was cut off".into(),
            Some((EndlessLoop, _)) => "Your program does not end".into(),
            _ if attempt.was_stopped() => "Stopped".into(),
            _ if attempt.grade() == Grade::Unsure => "Your program could not be judged".into(),
            Some((_, Some(habit))) => format!("Your search {habit}"),
            Some((OutOfRange, _)) => "Your search steps off the edge of the maze".into(),
            Some((Crash, _)) => "Your program crashes".into(),
            Some((NoAnswer, _)) => "Your program does not print what it must find".into(),
            Some(_) => "Your program’s answer is wrong".to_string(),
        };
        let mut detail = first.map_or(&attempt.judgement.verdict, |finding| &finding.message).clone();
        if let Some(Tried::Missed(test)) = tried {
            let which = if attempt.grade() == Grade::Fail {
                "The smallest test maze that it fails"
            } else {
                "On a test maze"
            };
            headline = format!("{which}: {}", test.name);
        } else if first.is_some()
            && attempt.recording.has_read_maze()
            && attempt.visits.all.len() < 2
            && !attempt.was_stopped()
            && self.own_maze_file().is_none()
        {
            detail = format!("{detail}\n{}", self.what_it_reads());
        }
        if !self.program.is_as_run() {
            headline = format!("Before your edit: {}{}", headline[..1].to_lowercase(), &headline[1..]);
        }
        let tone = match attempt.grade() {
            Grade::Pass => Tone::Good,
            Grade::Fail => Tone::Bad,
            Grade::Unsure => Tone::Warn,
        };
        Status::new(tone, headline, detail)
    }

    /// While a run waits for Python.
    pub fn program_busy(&self) -> Option<Busy> {
        let waits = self.is_running_program() || self.commands.is_waiting_for(Work::Grading);
        match self.program.readiness {
            _ if !waits => None,
            Readiness::Fetching(percent) => {
                Some(Busy { name: "Fetching Python", progress: Some(f64::from(percent) / 100.0) })
            }
            Readiness::Starting => Some(Busy { name: "Starting Python", progress: None }),
            _ => None,
        }
    }
}

//! Solve's background work, its playback and its scenes.

use std::time::Duration;

use web_time::Instant;

use super::acting::Action;
use super::paths::Paths;
use super::run::Run;
use super::state::Solve;
use super::status;
use crate::app::activity::Activity;
use crate::app::stage::Stage;
use crate::app::status::Status;
use crate::app::task::{Busy, NOTICEABLE, Task};
use crate::art::{Ink, Scene, Trail};
use crate::job::GaveUp;
use crate::maze::Cell;

const FRAME_TIME: Duration = Duration::from_millis(2);

impl Solve {
    /// The search that should record next: one that the playhead waits for, or else one that is behind.
    fn next_to_record(&self) -> Option<usize> {
        let ahead = if self.playback.is_running { 1 + self.playback.steps_a_second() / 4 } else { 0 };
        // The lines of a step depend on the next.
        let ahead = ahead + usize::from(self.goes_by_line());
        let wanting = self
            .runs
            .iter()
            .enumerate()
            .filter(|(_, run)| run.lacks(self.target.saturating_add(ahead)) || run.can_look_ahead());
        wanting.min_by_key(|(_, run)| run.timeline.len()).map(|(index, _)| index)
    }

    fn record(&mut self, index: usize, slice: Duration) {
        self.runs[index].record(slice);
        // Keys and boxes make a run far longer than the maze's size suggests.
        if !self.runs[index].timeline.maze().has_plain_cells() {
            self.playback.suit(self.len());
        }
    }
}

impl Activity for Solve {
    fn choose(&mut self, cell: Cell, stage: &mut Stage) {
        self.update(Action::Place(cell), stage);
    }

    fn undo(&mut self, stage: &mut Stage) {
        self.update(Action::StepBack, stage);
    }

    fn redo(&mut self, stage: &mut Stage) {
        self.update(Action::StepForward, stage);
    }

    fn has_work(&self) -> bool {
        self.answers.is_running()
            || self.sought.is_some()
            || self.next_to_record().is_some()
            || self.runs.iter().any(|run| !run.is_at(self.target) || run.found.is_running())
    }

    fn work(&mut self, slice: Duration, stage: &mut Stage) {
        let answers = &mut self.answers;
        if answers.check.task.work(slice) {
            self.show_report(stage);
        } else if answers.shortest.work(slice) {
            if let Some(Some(way)) = answers.shortest.value() {
                let timeline = &self.runs[0].timeline;
                answers.shortest_route = Task::route(timeline.maze(), timeline.start(), &way.moves);
            }
            if let Some(step) = answers.shortest_at.take_if(|_| !answers.shortest.is_running()) {
                self.put_shortest_on_timeline(step, stage);
            }
        } else if self.sought.is_some() {
            self.seek_on(stage);
        } else if answers.check.route.work(slice)
            || answers.shortest_route.work(slice)
            || self.runs.iter_mut().any(|run| run.found.work(slice))
            || answers.explanation.work(slice)
        {
            stage.repaint();
        } else if let Some(paths) = answers.paths.as_mut().filter(|paths| paths.lacks_route()) {
            paths.draw(&self.runs[0].timeline, slice);
            stage.repaint();
        } else {
            // The count and the search take turns, since either can go on for long.
            answers.paths.iter_mut().for_each(|paths| paths.counter.run_for(slice / 2));
            let is_caught_up = self.runs.iter().all(|run| run.is_at(self.target));
            if let Some(index) = self.next_to_record().filter(|_| is_caught_up) {
                self.record(index, if self.paths().is_some() { slice / 2 } else { slice });
            }
        }
        self.catch_up(slice / 2, stage);
    }

    fn busy(&self) -> Option<Busy> {
        let awaited = self.runs.iter().find(|run| {
            (run.lacks(self.target) || self.sought.is_some())
                && run.spent > NOTICEABLE
                && !self.playback.is_running
        });
        let searching = awaited.map(|run| Busy::within_default_budget(run.name(), run.spent));
        self.answers
            .check
            .task
            .busy("Checking")
            .or_else(|| self.answers.shortest.busy("Looking for the shortest path"))
            .or_else(|| self.paths()?.busy())
            .or(searching)
    }

    fn stop(&mut self) {
        self.answers.check.task.stop();
        self.answers.shortest.stop();
        self.answers.shortest_at = None;
        self.sought = None;
        self.answers.paths.iter_mut().for_each(|paths| paths.counter.give_up(GaveUp::Stopped));
        let target = self.target;
        self.runs
            .iter_mut()
            .filter(|run| run.lacks(target))
            .for_each(|run| run.recorder.give_up(&mut run.timeline, GaveUp::Stopped));
    }

    fn is_moving(&self) -> bool {
        self.playback.is_running
    }

    fn advance(&mut self, by: Duration, stage: &mut Stage) {
        let from = self.position();
        let due = if self.playback.is_running { self.playback.due(by) } else { 0 };
        if self.goes_by_line() {
            let began = Instant::now();
            for _ in 0..due {
                if !self.step_line(true, stage) || began.elapsed() >= FRAME_TIME {
                    break;
                }
            }
        } else if due > 0 {
            self.target = (from + due).min(self.len() + 1);
            self.catch_up(FRAME_TIME, stage);
            self.glide(from, self.playback.interval(), stage);
        }
    }

    fn pause(&mut self) {
        self.is_picking = false;
        self.playback.is_running = false;
    }

    fn scenes<'a>(&'a self, stage: &'a Stage) -> Vec<Scene<'a>> {
        let mut scenes: Vec<_> = self.runs.iter().map(Run::scene).collect();
        if scenes.is_empty() {
            scenes.push(Scene::of(self.planner(stage).maze()));
        }
        let scene = &mut scenes[0];
        self.show_line(scene);
        self.show_moment(scene);
        let answers = &self.answers;
        if let Some(route) = self.paths().and_then(Paths::route) {
            scene.trails = vec![(Trail::Escaped, &route.marks)];
            scene.state = Some(&route.end);
            scene.trace = None;
        }
        if let Some(explanation) = answers.explanation.value().filter(|_| self.is_trapped()) {
            scene.trails.insert(0, (Trail::Reach, &explanation.region));
            scene.rings.extend(explanation.culprits.iter().map(|&cell| (cell, Ink::Abandoned)));
        }
        let shortest = answers.shortest_route.value().filter(|_| !self.plays_shortest());
        scene.trails.extend(shortest.map(|route| (Trail::Shortest, &route.marks)));
        scene.trails.extend(answers.check.route.value().map(|route| (Trail::Checked, &route.marks)));
        let ghost = answers.check.ghost.as_ref().filter(|ghost| ghost.step <= self.position());
        scene.trails.extend(ghost.map(|ghost| (Trail::Ghost, &ghost.marks)));
        let blamed =
            answers.check.report().and_then(|report| report.findings.iter().find_map(|finding| finding.cell));
        scene.rings.extend(blamed.map(|cell| (cell, Ink::Checked)));
        let missed =
            self.quiz.as_ref().and_then(|quiz| quiz.missed).filter(|&(step, _)| step == self.position());
        scene.rings.extend(missed.map(|(_, cell)| (cell, Ink::Abandoned)));
        scenes
    }

    fn status(&self, stage: &Stage) -> Status {
        status::of(self, stage)
    }
}

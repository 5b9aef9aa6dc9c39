//! The shortest path: drawn beside the search, or played on the timeline in its place.

use super::run::Run;
use super::state::Solve;
use crate::app::stage::Stage;
use crate::app::task::Task;
use crate::job::Budget;
use crate::rules::Way;

/// Putting more on the timeline would hold up the page.
const MOST_PLAYED_MOVES: usize = 1 << 20;

impl Solve {
    pub(super) fn find_shortest(&mut self, stage: &Stage) {
        let start = self.runs[0].timeline.start().clone();
        self.answers.shortest = Task::Running(self.planner(stage).shortest(start, Budget::default()));
    }

    pub(super) fn shows_shortest(&self) -> bool {
        self.answers.shortest.is_running() || self.answers.shortest.value().is_some()
    }

    /// Where a path can cross itself, a line does not show its order.
    pub fn playable_shortest(&self) -> Option<&Way> {
        let way = self.answers.shortest.value()?.as_ref()?;
        let is_due = !self.timeline()?.maze().has_plain_cells() && !self.is_comparing && !self.shows_log();
        Some(way).filter(|way| is_due && way.moves.len() <= MOST_PLAYED_MOVES)
    }

    pub fn plays_shortest(&self) -> bool {
        self.runs.first().is_some_and(Run::is_way)
    }

    pub(super) fn toggle_play_shortest(&mut self, stage: &mut Stage) {
        if self.plays_shortest() {
            let shortest = std::mem::take(&mut self.answers.shortest);
            let route = std::mem::take(&mut self.answers.shortest_route);
            self.begin(&self.runs[0].timeline.start().clone(), stage);
            self.answers.shortest = shortest;
            self.answers.shortest_route = route;
            self.skip_to_end(stage);
        } else if self.put_shortest_on_timeline(1, stage) {
            self.playback.run();
        }
    }

    pub(super) fn put_shortest_on_timeline(&mut self, step: usize, stage: &mut Stage) -> bool {
        let Some(way) = self.playable_shortest() else { return false };
        self.runs = vec![Run::of_way(&self.runs[0].timeline, way)];
        self.answers.paths = None;
        self.quiz = None;
        self.jump(step, stage);
        stage.repaint();
        true
    }
}

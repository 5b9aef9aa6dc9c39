//! Play's clicks, its background work, the moves that make themselves, and its scene.

use std::time::Duration;

use super::state::{Action, Play};
use super::status;
use crate::app::activity::Activity;
use crate::app::stage::Stage;
use crate::app::status::Status;
use crate::app::task::{Busy, Task};
use crate::art::{Ink, Scene, Trail};
use crate::job::Budget;
use crate::maze::{Cell, Heading};
use crate::play::Mover;

impl Activity for Play {
    fn choose(&mut self, cell: Cell, stage: &mut Stage) {
        if stage.document.is_won() {
            return self.update(Action::ToggleCard, stage);
        }
        let Some(game) = &stage.document.game else {
            self.begin(cell, &[], stage);
            return self.approach(stage);
        };
        let is_move =
            |way: Heading| !way.is_diagonal() || game.maze().rules().try_move(game.state(), way).is_ok();
        let toward =
            Heading::ALL.into_iter().find(|&way| game.state().at.toward(way) == cell && is_move(way));
        self.queue.clear();
        match toward {
            Some(direction) => self.own_step(direction, stage),
            None => {
                self.asked.renew().walk = Task::Running(game.walk_to(cell, Budget::default()));
                self.asked.destination = cell;
            }
        }
    }

    fn undo(&mut self, stage: &mut Stage) {
        self.update(Action::Undo, stage);
    }

    fn redo(&mut self, stage: &mut Stage) {
        self.update(Action::Redo, stage);
    }

    fn has_work(&self) -> bool {
        self.asked.hint.is_running()
            || self.asked.walk.is_running()
            || self.prospect.is_running()
            || self.post_mortem.is_running()
            || self.par.is_running()
    }

    fn work(&mut self, slice: Duration, stage: &mut Stage) {
        if self.asked.hint.work(slice) {
            self.use_hint(stage);
        } else if self.asked.walk.work(slice) {
            if let Some(Some(moves)) = self.asked.walk.value() {
                // Along a straight line there was no way to find, and among boxes the pushes are the puzzle.
                let is_straight = moves.iter().all(|&direction| direction == moves[0]);
                let mover = Mover::of(false, !is_straight && stage.maze().box_count() == 0);
                self.follow(moves.clone(), mover, Duration::from_millis(70), Duration::from_secs(2));
            }
        } else if !self.forecast(slice, stage) {
            self.par.work(slice);
        }
    }

    fn busy(&self) -> Option<Busy> {
        self.asked.hint.busy("Looking for a hint").or_else(|| self.asked.walk.busy("Looking for a way there"))
    }

    fn stop(&mut self) {
        self.asked.hint.stop();
        self.asked.walk.stop();
        self.queue.clear();
    }

    fn is_moving(&self) -> bool {
        !self.queue.is_empty() || self.is_replaying()
    }

    fn advance(&mut self, by: Duration, stage: &mut Stage) {
        self.replay.take_if(|replay| !replay.advance(by, stage));
        self.waited += by;
        while let Some(rest) = self.waited.checked_sub(self.pace)
            && let Some(direction) = self.queue.pop_front()
        {
            self.waited = rest;
            self.step(direction, self.mover, stage);
        }
    }

    fn pause(&mut self) {
        self.replay = None;
        self.queue.clear();
    }

    fn scenes<'a>(&'a self, stage: &'a Stage) -> Vec<Scene<'a>> {
        let mut scene = Scene::of(stage.maze());
        if let Some(game) = &stage.document.game {
            scene.start = Some(game.start().at);
            scene.state = self.score(stage).map(|(_, state)| state);
            scene.has_shut_exits = scene.state.is_some_and(|state| !state.has_done_its_tasks());
            scene.rings.extend(self.ruinous_push(stage).map(|(_, cell)| (cell, Ink::Abandoned)));
            let footprints = game.footprints().filter(|_| !self.is_replaying());
            scene.trails.extend(footprints.map(|marks| (Trail::Footprints, marks)));
        }
        if let Some(route) = &self.asked.next_move {
            scene.trails.push((Trail::Escaped, &route.marks));
            scene.rings.push((route.end.at, Ink::Escaped));
        }
        vec![scene]
    }

    fn status(&self, stage: &Stage) -> Status {
        status::of(self, stage)
    }
}

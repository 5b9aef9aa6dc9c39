//! The three ways in which the state changes: an action, a slice of background work, and time passing.

use std::time::Duration;

use web_time::Instant;

use super::action::{Action, Done, Mazes, Open};
use super::activity::Activity;
use super::class::{self, Intake};
use super::commands::Work;
use super::dead_end_marks::DeadEndMarks;
use super::offer::OfferKind;
use super::progress::Progress;
use super::state::App;
use super::status::Tone;
use super::task::Task;
use super::{play, program, solve};
use crate::document::{Mode, Origin};
use crate::job::{Budget, Job};
use crate::play::Win;
use crate::storage::Settings;
use crate::storage::link::{Link, Packed};

impl App {
    pub fn update(&mut self, action: Action) {
        // Row and Column name a cell as a click does.
        let action = match action {
            Action::Solve(solve::Action::Place(cell)) if self.choosing.is_some() => Action::Choose(cell),
            action => self.meant_for_program(action),
        };
        // A complaint about one attempt ends with the next.
        let is_attempt = !matches!(
            action,
            Action::View(_)
                | Action::Mazes(Mazes::Browse | Mazes::Heard(_) | Mazes::SolvedElsewhere)
                | Action::Program(program::Action::Readiness(_))
                | Action::Done(Done::Flushed(..) | Done::Quietly)
        );
        self.stage.notice.take_if(|notice| is_attempt && notice.tone() != Tone::Warn);
        let offer = self.stage.offer.take_if(|_| is_attempt);
        self.choosing.take_if(|_| matches!(action, Action::Solve(_) | Action::Play(_) | Action::CheckOffer));
        match action {
            Action::Open(_) | Action::Mazes(Mazes::Save { .. }) if self.make.is_editing() => {
                self.after_edits.push(action)
            }
            Action::Mode(Mode::Play) if self.has_nothing_to_play() => {
                self.open(Open::Level(self.progress.level_to_play()))
            }
            Action::Mode(mode) => self.enter(mode),
            Action::Open(open) => self.open(open),
            Action::View(view) => self.view(view),
            Action::Solve(action) => self.solve.update(action, &mut self.stage),
            Action::Play(play::Action::Restart) => match self.shared_level() {
                Some(level) => self.open(Open::Level(level)),
                None => self.play.update(play::Action::Restart, &mut self.stage),
            },
            Action::Play(action) => {
                if matches!(action, play::Action::NewStart) {
                    self.set_game_aside();
                }
                self.play.update(action, &mut self.stage);
            }
            Action::Make(action) => self.make.update(action, &mut self.stage),
            Action::Mazes(action) => self.browse(action),
            Action::Class(action) => self.update_class(action),
            Action::Program(action) => self.update_program(action),
            Action::HandOver(pile, handed) => {
                let read = self.services.read;
                self.commands.also_wait_for(Work::Reading, async move |meter| {
                    Action::Class(class::Action::Took(pile, Intake::of(pile, handed, read, &meter).await))
                });
            }
            Action::Choose(cell) => match self.choosing {
                Some(choosing) => self.choose_end(choosing, cell),
                None => self.act(&mut |activity, stage| activity.choose(cell, stage)),
            },
            Action::DragEnd(from, to) => self.solve.drag_end(from, to, &mut self.stage),
            Action::DropEnd => self.drop_end(),
            Action::Rules(change) => self.change_rules(change),
            Action::SetChoosing(choosing) => self.set_choosing(choosing),
            Action::Confirm(doubt) => self.confirm(doubt),
            Action::CheckOffer => {
                if let Some(offer) = offer {
                    self.enter(Mode::Solve);
                    self.solve.update(solve::Action::Check(offer.text()), &mut self.stage);
                }
            }
            Action::OpenOffer => {
                if let Some(offer) = offer {
                    let open = if offer.kind == OfferKind::Costs { Open::AsCosts } else { Open::AsMaze };
                    self.update(Action::Open(open(offer.name, offer.bytes)));
                }
            }
            Action::Undo => self.act(&mut |activity, stage| activity.undo(stage)),
            Action::Redo => self.act(&mut |activity, stage| activity.redo(stage)),
            Action::Set(settings) => self.set(settings),
            Action::Share => self.share(),
            Action::Stop => self.stop(),
            Action::Tell(tone, text) => self.stage.tell(tone, text),
            Action::Dismiss => self.stage.notice = None,
            Action::Done(Done::Opened(opened)) => self.install(*opened),
            Action::Done(Done::Corrected(opened)) => self.install_corrected(*opened),
            Action::Done(Done::Received(received)) => self.note_received(*received),
            Action::Done(Done::Flushed(conflicts, failure)) => self.note_flush(conflicts, failure),
            Action::Done(Done::Restored(header, summary)) => self.note_restore(header, &summary),
            Action::Done(Done::Quietly) => {}
        }
        self.follow_up();
    }

    pub fn has_work(&self) -> bool {
        self.make.is_editing()
            || self.link.is_running()
            || self.class.has_work()
            || self.activity().has_work()
            || self.marking_time().is_some()
    }

    /// Does background work for about `slice`, the most urgent first.
    pub fn work(&mut self, slice: Duration) {
        let began = Instant::now();
        while let Some(slice) = slice.checked_sub(began.elapsed()).filter(|_| self.has_work()) {
            if self.make.is_editing() {
                if let Some(edited) = self.make.edit_for(slice, &mut self.stage) {
                    self.take_edit(edited);
                }
            } else if self.link.is_running() {
                self.link.work(slice);
            } else if self.class.has_work() {
                self.class.work(slice);
            } else if self.activity().has_work() {
                self.act(&mut |activity, stage| activity.work(slice, stage));
            } else if let Some(dead_ends) = &mut self.dead_ends {
                dead_ends.work(slice);
                self.stage.repaint();
            }
            self.follow_up();
        }
    }

    pub fn advance(&mut self, by: Duration) {
        self.stage.advance(by);
        self.act(&mut |activity, stage| activity.advance(by, stage));
        self.follow_up();
    }

    /// What follows from a change, whatever caused it.
    pub(super) fn follow_up(&mut self) {
        self.follow_up_program();
        // A program leaves the maze's own lesson as it is.
        if !self.program.is_open {
            self.stage.document.lesson = self.solve.lesson(&self.stage.settings);
        }
        self.awaited.take_if(|_| !self.commands.is_waiting());
        if !self.make.is_editing() {
            std::mem::take(&mut self.after_edits).into_iter().for_each(|action| self.update(action));
        }
        // An exit that was dropped stays on the board while the maze is changed, and no longer if that fails.
        if !self.make.is_editing() && !self.commands.is_waiting() {
            self.solve.forget_dropped_exit(&mut self.stage);
        }
        let start = self.start_on_board();
        if self.mode() == Mode::Solve && self.dead_ends.as_mut().is_some_and(|marks| marks.set_start(start)) {
            self.stage.repaint();
        }
        if self.stage.take_has_moved() && self.stage.camera.is_following && !self.solve.is_dragging() {
            self.reveal_person();
        }
        self.lay_out_board();
        self.note_win();
        if let Some(error) = self.services.preferences.error.take_if(|_| self.stage.notice.is_none()) {
            self.report(error);
        }
    }

    fn lay_out_board(&mut self) {
        self.stage.camera.split(if self.mode() == Mode::Solve { self.solve.runs.len().max(1) } else { 1 });
        self.stage.camera.show_rulers(self.mode() != Mode::Play);
    }

    fn note_win(&mut self) {
        let document = &self.stage.document;
        if let (Origin::Level(level), Some(win)) =
            (&document.origin, document.game.as_ref().and_then(Win::of))
            && self.services.preferences.note_win(level, win)
        {
            self.read_progress();
        }
    }

    pub(super) fn read_progress(&mut self) {
        self.progress = Progress::read(&mut self.services.preferences);
    }

    pub(super) fn enter(&mut self, mode: Mode) {
        self.stage.document.mode = mode;
        self.solve.pause();
        self.play.pause();
        self.choosing.take_if(|_| mode == Mode::Make);
        self.stage.hold_still();
        self.stage.repaint();
        match mode {
            Mode::Solve if self.stage.settings.marks_dead_ends && self.dead_ends.is_none() => {
                self.dead_ends = Some(DeadEndMarks::new(self.document().planner()));
            }
            Mode::Solve => {}
            Mode::Play => {
                // Whether the maze is too small to play on is judged in the room that Play has.
                self.lay_out_board();
                self.play.enter(&mut self.stage);
            }
            Mode::Make => self.make.enter(),
        }
    }

    pub(super) fn set(&mut self, settings: Settings) {
        let before = std::mem::replace(&mut self.stage.settings, settings);
        self.services.preferences.change_settings(&before, &self.stage.settings);
        let is_checked =
            before.assignment != self.stage.settings.assignment && self.solve.check_again(&mut self.stage);
        if self.program.is_open {
            if before.assignment != self.stage.settings.assignment {
                self.note_new_task();
            }
        } else if before.method() != self.stage.settings.method() && !is_checked {
            self.solve.search_again(&mut self.stage);
        }
        if before.marks_dead_ends != self.stage.settings.marks_dead_ends {
            self.dead_ends = None;
            self.enter(self.mode());
        }
    }

    /// Stops what the progress bar shows.
    fn stop(&mut self) {
        // A run that is stopped still ends, with its trace so far.
        if self.commands.is_waiting_for(Work::Running) && self.services.runner.stop() {
            return;
        } else if self.commands.is_waiting() || self.link.is_running() {
            if self.commands.is_waiting_for(Work::Grading) {
                self.stage.tell(Tone::Plain, class::GRADING_STOPPED);
            }
            self.program.is_run_due = false;
            self.stop_programs();
            self.commands.stop(None);
            self.link.stop();
            return;
        } else if self.class.has_work() {
            return self.class.stop(&mut self.stage);
        }
        let is_only_marking = self.activity().busy().is_none();
        self.act(&mut |activity, _| activity.stop());
        if let Some(dead_ends) = self.dead_ends.as_mut().filter(|_| is_only_marking) {
            dead_ends.stop();
        }
    }

    fn share(&mut self) {
        self.act(&mut |activity, _| activity.pause());
        let link = Link::to(self.document(), self.stage.settings.method());
        self.link = Task::Running(Job::new(Budget::UNLIMITED, async |meter| Packed::new(link, &meter).await));
    }
}

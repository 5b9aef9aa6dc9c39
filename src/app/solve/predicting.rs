//! Predict: the search waits until the user has said where it goes next.

use std::time::Duration;

use super::state::{JUMP_TIME, Quiz, Solve};
use crate::app::stage::Stage;
use crate::app::status::Tone;
use crate::document::Score;
use crate::maze::Cell;
use crate::teach::{Question, objection, question};

/// More steps than lie between two questions.
const AHEAD: usize = 1024;

impl Solve {
    /// From the step on the board, or from the first if none is left to ask.
    pub(super) fn begin_quiz(&mut self, stage: &mut Stage) {
        if self.plays_shortest() || self.shows_shortest() {
            self.begin(&self.runs[0].timeline.start().clone(), stage);
        }
        self.quiz = None;
        self.runs[0].record_to(self.target.saturating_add(AHEAD), JUMP_TIME);
        self.jump(self.target, stage);
        if self.is_recorded() && self.runs[0].is_at(self.target) && self.question().is_none() {
            self.jump(1, stage);
        }
        self.resume_quiz(Score::default(), stage);
    }

    pub(super) fn resume_quiz(&mut self, score: Score, stage: &mut Stage) {
        self.quiz = Some(Quiz { score, ..Quiz::default() });
        self.go_to_question(self.target.max(1), stage);
        stage.repaint();
    }

    pub fn question(&self) -> Option<Question> {
        question(self.timeline()?)
    }

    /// A stack or a queue first gets all that is added to it.
    fn go_to_question(&mut self, step: usize, stage: &mut Stage) {
        self.runs[0].record_to(step.saturating_add(AHEAD), JUMP_TIME);
        self.jump(step, stage);
        let timeline = &self.runs[0].timeline;
        match self.question() {
            _ if !timeline.is_at(step) => {}
            Some(next) if !timeline.discipline.is_path() => self.jump(next.step - 1, stage),
            None if self.is_recorded() => self.jump(self.len(), stage),
            _ => {}
        }
    }

    pub(super) fn guess(&mut self, cell: Cell, stage: &mut Stage) {
        let Some((asked, quiz)) = question(&self.runs[0].timeline).zip(self.quiz.as_mut()) else { return };
        let timeline = &self.runs[0].timeline;
        let is_right = [asked.cell, asked.by_way_of].contains(&cell);
        // The second half of a double click is on the cell that has just been reached.
        let is_repeated = quiz.reply.is_some() && quiz.last_guess == Some(cell);
        let reason = match objection(timeline, cell) {
            _ if is_right => String::new(),
            _ if is_repeated => return,
            Some(reason) => reason,
            None => {
                return stage
                    .tell(Tone::Plain, "The person moves one cell at a time. Choose a cell next to them.");
            }
        };
        quiz.last_guess = Some(cell);
        let counts = asked.step > quiz.score.seen;
        quiz.score.asked += usize::from(counts);
        quiz.score.right += usize::from(counts && is_right);
        let [answer, guessed] = [asked.cell, cell].map(|cell| timeline.maze().place(cell));
        let mut reply = match is_right {
            true => format!("It was {answer}."),
            false => format!("It was {answer}, not {guessed}: {reason}."),
        };
        reply += if counts { "" } else { " You had seen that step, so it does not count." };
        let missed = (!is_right).then_some(cell);
        let from = self.position();
        self.go_to_question(asked.step, stage);
        self.glide(from, Duration::MAX, stage);
        let position = self.position();
        if let Some(quiz) = &mut self.quiz {
            quiz.reply = Some((is_right, reply));
            quiz.missed = missed.map(|cell| (position, cell));
        }
    }
}

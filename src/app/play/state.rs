//! The player's actions, and what is asked and answered about the game.

use std::collections::VecDeque;
use std::time::Duration;

use super::feedback;
use super::replay::Replay;
use crate::app::stage::Stage;
use crate::app::status::Tone;
use crate::app::task::Task;
use crate::job::Budget;
use crate::maze::{Cell, Heading};
use crate::play::{Change, Cue, Game, Hint, Mover, Prospect, Refused, Rescue, footprints};
use crate::rules::{Length, Move, State};
use crate::search::Found;
use crate::trace::Route;

/// Asked after every move, so it must not keep the processor busy for long.
const PROSPECT_BUDGET: Budget = Budget::time(Duration::from_secs(3));

#[derive(Clone, Copy)]
pub enum Action {
    Move(Heading),
    Undo,
    Redo,
    Restart,
    Rewind,
    Hint,
    /// Shows the moves of a won game again, or stops that.
    Replay,
    /// Ends a replay, or else hides the win's card or brings it back.
    ToggleCard,
    Footprints(bool),
    /// Ends the game, so that the next cell chosen is the start.
    NewStart,
}

#[derive(Default)]
pub struct Play {
    pub(super) par: Task<Found>,
    pub(super) prospect: Task<Prospect>,
    /// Begins when the prospect is a loss.
    pub(super) post_mortem: Task<Prospect>,
    /// What has been asked from where the person stands. Any move clears it.
    pub(super) asked: Asked,
    /// Moves that make themselves: a walk, or the hint played out.
    pub(super) queue: VecDeque<Heading>,
    pub(super) mover: Mover,
    /// The rest of the last hint's way, if that was not the best, while the person keeps to it. A new search
    /// at every step could lead in circles.
    pub(super) known_way: VecDeque<Heading>,
    pub(super) pace: Duration,
    pub(super) waited: Duration,
    pub(super) replay: Option<Replay>,
    /// Since the document was opened.
    pub(super) has_moved: bool,
}

#[derive(Default)]
pub(super) struct Asked {
    pub(super) refused: Option<Refused>,
    pub(super) hint: Task<Option<Hint>>,
    pub(super) wants_whole_way: bool,
    pub(super) next_move: Option<Route>,
    pub(super) walk: Task<Option<Vec<Heading>>>,
    pub(super) destination: Cell,
    /// Whether the player has hidden the win's card, to see the board under it.
    pub(super) is_card_put_away: bool,
    /// The moves before footprints cut them short, which come back if the option is turned off at once.
    pub(super) uncut_moves: Option<Vec<(Heading, Mover)>>,
}

impl Asked {
    /// Forgets the questions, after something that was no move.
    pub(super) fn renew(&mut self) -> &mut Self {
        *self = Self { uncut_moves: self.uncut_moves.take(), ..Self::default() };
        self
    }
}

impl Play {
    /// Begins a game at the maze's own start or where the person was placed, unless one is under way.
    pub fn enter(&mut self, stage: &mut Stage) {
        let document = &stage.document;
        let is_wanted = |&start: &Cell| {
            !document.is_played() && document.game.as_ref().is_none_or(|it| it.start().at != start)
        };
        if let Some(start) = stage.maze().start().or(stage.placed).filter(is_wanted) {
            self.begin(start, &[], stage);
        } else if self.par.is_idle() {
            self.take_up(stage);
        }
        self.approach(stage);
    }

    pub fn approach(&self, stage: &mut Stage) {
        if let Some(game) = &stage.document.game {
            stage.camera.approach(game.state().at);
        }
    }

    /// A new game from `start`, with `moves` already made.
    pub(super) fn begin(&mut self, start: Cell, moves: &[(Heading, Mover)], stage: &mut Stage) {
        let Some(start) = stage.place(Some(start)) else { return };
        let document = &mut stage.document;
        document.game =
            Some(Game::restored(document.planner().clone(), start, document.has_footprints, moves));
        self.take_up(stage);
    }

    fn take_up(&mut self, stage: &mut Stage) {
        let Some(game) = &stage.document.game else { return };
        let unplayed = Game::new(game.planner().clone(), game.start().clone(), stage.document.has_footprints);
        self.par = Task::Running(unplayed.hint(Budget::default()));
        self.queue.clear();
        self.note(Change::Jumped, stage);
    }

    /// The length of the best way from the start, once it is known.
    pub fn par(&self) -> Option<Length> {
        self.par.value()?.as_ref().map(|way| way.length)
    }

    /// The moves so far and where they have led, in the game or in its replay.
    pub fn score<'a>(&'a self, stage: &'a Stage) -> Option<(Length, &'a State)> {
        let played = stage.document.game.as_ref().map(|game| (game.length(), game.state()));
        self.replay.as_ref().map(|replay| (replay.length, &replay.state)).or(played)
    }

    pub fn is_replaying(&self) -> bool {
        self.replay.is_some()
    }

    /// Returns whether there was one.
    fn end_replay(&mut self, stage: &mut Stage) -> bool {
        let was_replaying = self.replay.take().is_some();
        if was_replaying {
            stage.hold_still();
            stage.repaint();
        }
        was_replaying
    }

    /// The last move after which the game could still be won, if the player wants to be told.
    pub fn rescue(&self, stage: &Stage) -> Option<usize> {
        match self.prospect(stage)? {
            Prospect::Lost { rescue: Rescue::RewindTo(moves), .. } => Some(moves),
            _ => None,
        }
    }

    /// If a push lost the game: the number of its move, and where that box is now.
    pub(super) fn ruinous_push(&self, stage: &Stage) -> Option<(usize, Cell)> {
        // With footprints, the step may have done the harm, and not its push.
        let before = self.rescue(stage).filter(|_| !stage.document.has_footprints)?;
        let (push, later) = stage.document.game.as_ref()?.path().get(before..)?.split_first()?;
        let follow =
            |cell, step: &Move| if step.pushes && step.entered == cell { step.beyond() } else { cell };
        push.pushes.then(|| (before + 1, later.iter().fold(push.beyond(), follow)))
    }

    /// Asking for a hint is asking to be told.
    pub(super) fn prospect(&self, stage: &Stage) -> Option<Prospect> {
        let prospect = self.post_mortem.value().or(self.prospect.value());
        prospect.copied().filter(|_| stage.settings.warns || !self.asked.hint.is_idle())
    }

    /// Works on the prospect, and then on the rescue if one is needed. Says whether there was anything to do.
    pub(super) fn forecast(&mut self, slice: Duration, stage: &mut Stage) -> bool {
        let game = stage.document.game.as_ref();
        let has_worked = self.prospect.work(slice);
        if let (true, Some(Prospect::Lost { .. }), Some(game)) = (has_worked, self.prospect.value(), game) {
            self.post_mortem = Task::Running(game.post_mortem(PROSPECT_BUDGET));
        }
        let has_sought_rescue = self.post_mortem.work(slice);
        if has_sought_rescue {
            // It may have found the box to ring.
            stage.repaint();
        }
        has_sought_rescue || has_worked
    }

    pub fn update(&mut self, action: Action, stage: &mut Stage) {
        // A key that is pressed to stop a replay is no move.
        if self.end_replay(stage) && matches!(action, Action::Move(_) | Action::Replay | Action::ToggleCard) {
            return;
        }
        let rescue = self.rescue(stage);
        let document = &mut stage.document;
        let is_exercise = document.is_exercise();
        if let Action::Footprints(is_on) = action {
            document.has_footprints = is_on || is_exercise;
        }
        let Some(game) = &mut document.game else { return };
        self.queue.clear();
        let jumped = |did: bool| did.then_some(Change::Jumped);
        let change = match action {
            Action::Move(direction) => return self.own_step(direction, stage),
            Action::Undo => return self.travel(Game::undo, stage),
            Action::Redo => return self.travel(Game::redo, stage),
            Action::Restart => jumped(game.restart()),
            Action::Rewind => jumped(rescue.is_some_and(|moves| game.rewind(moves))),
            Action::Hint if is_exercise => {
                footprints::show_way(game);
                Some(Change::Jumped)
            }
            Action::Hint if game.has_escaped() => None,
            Action::Hint => return self.ask_hint(stage),
            Action::ToggleCard => return self.asked.is_card_put_away ^= true,
            Action::Replay => {
                self.replay = game.has_escaped().then(|| Replay::of(game));
                stage.hold_still();
                return stage.repaint();
            }
            Action::NewStart => {
                *self = Self::default();
                document.game = None;
                stage.placed = None;
                return stage.repaint();
            }
            Action::Footprints(_) => {
                // The moves so far are kept as far as the new rule allows them.
                let start = game.start().at;
                let moves = self.asked.uncut_moves.take().unwrap_or_else(|| game.credited_moves());
                self.begin(start, &moves, stage);
                if let Some(kept) = stage
                    .document
                    .game
                    .as_ref()
                    .map(|game| game.path().len())
                    .filter(|&kept| kept < moves.len())
                {
                    let why =
                        format!("Move {} crossed a footprint, so the game is back before it.", kept + 1);
                    stage.tell(Tone::Plain, why + " Turn footprints off to undo this.");
                    self.asked.uncut_moves = Some(moves);
                }
                return;
            }
        };
        if let Some(change) = change {
            self.note(change, stage);
        }
    }

    pub(super) fn own_step(&mut self, direction: Heading, stage: &mut Stage) {
        let shown = self.asked.hint.value().and_then(|hint| hint.as_ref()?.way.moves.first());
        self.step(direction, Mover::of(false, shown == Some(&direction)), stage);
        if self.asked.refused.is_none() && !direction.is_diagonal() && is_in_doorway(stage) {
            let onward = stage.document.game.as_mut().and_then(|game| game.step(direction).ok());
            if let Some(step) = onward {
                self.note(Change::Made(step), stage);
                stage.double_glide();
            }
        }
    }

    /// Undoes or redoes one act, or both moves from one room to the next.
    fn travel(&mut self, go: fn(&mut Game) -> Option<Change>, stage: &mut Stage) {
        let Some(first) = stage.document.game.as_mut().and_then(go) else { return };
        let goes_on = first != Change::Jumped && is_in_doorway(stage);
        let second = stage.document.game.as_mut().filter(|_| goes_on).and_then(go);
        if second.is_some() {
            self.keep_known_way(first);
        }
        // Backward too, the move that glides is the later of the two.
        let shown = if matches!(first, Change::TakenBack(_)) { first } else { second.unwrap_or(first) };
        self.note(if second == Some(Change::Jumped) { Change::Jumped } else { shown }, stage);
        if second.is_some() {
            stage.double_glide();
        }
    }

    pub(super) fn step(&mut self, direction: Heading, mover: Mover, stage: &mut Stage) {
        let made = stage.document.game.as_mut().map(|game| game.step_by(direction, mover));
        self.has_moved |= matches!(made, Some(Ok(_)));
        match made {
            Some(Ok(step)) => self.note(Change::Made(step), stage),
            Some(Err(refused)) => {
                // A key that is held against a wall is heard once.
                if self.asked.refused != Some(refused) && refused != Refused::Finished {
                    stage.sound(Cue::Refusal);
                }
                self.asked.renew().refused = Some(refused);
            }
            None => {}
        }
    }

    fn note(&mut self, change: Change, stage: &mut Stage) {
        let is_walking = !self.queue.is_empty();
        let interval = if is_walking { self.pace } else { Duration::MAX };
        match change {
            Change::Made(step) => {
                let wins = stage.document.is_won();
                feedback::show_move(step, wins, interval, stage);
            }
            Change::TakenBack(step) => stage.glide(step, true, interval),
            Change::Jumped => stage.hold_still(),
        }
        let Some(game) = &stage.document.game else { return };
        self.asked = Asked::default();
        self.keep_known_way(change);
        let stays_lost =
            matches!((change, self.prospect.value()), (Change::Made(_), Some(Prospect::Lost { .. })));
        if !stays_lost {
            self.post_mortem = Task::Idle;
            self.prospect =
                if is_walking { Task::Idle } else { Task::Running(game.prospect(PROSPECT_BUDGET)) };
        }
        if !is_walking {
            stage.spoken = match change {
                Change::Made(step) => feedback::report(step, game),
                _ => format!("Now at {}.", game.maze().place(game.state().at)),
            };
        }
        stage.repaint();
    }

    /// Makes one move every `pace`, or faster if they would take longer than `longest`.
    pub(super) fn follow(&mut self, moves: Vec<Heading>, mover: Mover, pace: Duration, longest: Duration) {
        self.mover = mover;
        self.pace = pace.min(longest / moves.len().max(1) as u32);
        self.queue = moves.into();
        self.waited = self.pace;
    }
}

/// Among thin walls a player goes from room to room, and does not stop between two unless the game began or ends there.
fn is_in_doorway(stage: &Stage) -> bool {
    stage.document.game.as_ref().is_some_and(|game| {
        game.maze().has_thin_walls()
            && !game.state().at.is_room()
            && !game.path().is_empty()
            && !game.has_escaped()
    })
}

//! Play mode: a game, and the help that is worked out beside it.

mod status;

use std::collections::VecDeque;
use std::time::Duration;

use super::activity::Activity;
use super::stage::Stage;
use super::status::{Status, Tone};
use super::task::{Busy, Task};
use crate::art::{Ink, Scene, Trail};
use crate::job::Budget;
use crate::maze::{Cell, Direction, Tile};
use crate::play::{Change, Game, Prospect, Refused, Rescue, footprints};
use crate::rules::Move;
use crate::search::Found;
use crate::trace::Route;

/// Asked after every move, so it must not keep the processor busy for long.
const PROSPECT_BUDGET: Budget = Budget::time(Duration::from_secs(3));

#[derive(Clone, Copy)]
pub enum Action {
    Move(Direction),
    Undo,
    Redo,
    Restart,
    Rewind,
    Hint,
    Footprints(bool),
    /// Ends the game, so that the next cell chosen is the start.
    NewStart,
}

#[derive(Default)]
pub struct Play {
    /// `None` until the person has a start.
    pub game: Option<Game>,
    pub has_footprints: bool,
    /// Whether it is the Footprints exercise, which has its own words and its own hint.
    pub is_exercise: bool,
    /// Whether the hint has played moves, so that a win is not the player's own until they begin afresh.
    pub was_shown: bool,
    /// What a level teaches.
    pub lesson: Option<&'static str>,
    par: Task<Found>,
    prospect: Task<Prospect>,
    /// What has been asked from where the person stands. Any move clears it.
    asked: Asked,
    /// Moves that make themselves: a walk, or the hint played out.
    queue: VecDeque<Direction>,
    pace: Duration,
    waited: Duration,
}

#[derive(Default)]
struct Asked {
    refused: Option<Refused>,
    hint: Task<Found>,
    wants_whole_way: bool,
    next_move: Option<Route>,
    walk: Task<Found>,
    destination: Cell,
    /// The moves before footprints cut them short, which come back if the option is turned off at once.
    uncut_moves: Option<Vec<Direction>>,
}

impl Play {
    pub fn new(is_exercise: bool) -> Self {
        Self { is_exercise, has_footprints: is_exercise, ..Self::default() }
    }

    /// Begins a game at the maze's own start or where the person was placed, unless one is under way.
    pub fn enter(&mut self, stage: &mut Stage) {
        let is_wanted = |&start: &Cell| {
            self.game.as_ref().is_none_or(|game| !game.can_undo() && game.start().at != start)
        };
        if let Some(start) = stage.maze().start().or(stage.placed).filter(is_wanted) {
            self.begin(start, &[], stage);
        }
        self.approach(stage);
    }

    pub fn approach(&self, stage: &mut Stage) {
        if let Some(game) = &self.game {
            stage.camera.approach(game.state().at);
        }
    }

    /// A new game from `start`, with `moves` already made.
    pub fn begin(&mut self, start: Cell, moves: &[Direction], stage: &mut Stage) {
        let Some(start) = stage.place(Some(start)) else { return };
        let game = |moves| Game::restored(stage.planner.clone(), start.clone(), self.has_footprints, moves);
        self.par = Task::Running(game(&[]).hint(Budget::default()));
        self.game = Some(game(moves));
        self.queue.clear();
        self.note(Change::Jumped, stage);
    }

    /// The fewest moves from the start, once they are known.
    pub fn par(&self) -> Option<usize> {
        self.par.value()?.as_ref().map(Vec::len)
    }

    /// The last move after which the game could still be won, if the player wants to be told.
    pub fn rescue(&self, stage: &Stage) -> Option<usize> {
        match self.prospect(stage)? {
            Prospect::Lost { rescue: Rescue::RewindTo(moves), .. } => Some(moves),
            _ => None,
        }
    }

    /// Asking for a hint is asking to be told.
    fn prospect(&self, stage: &Stage) -> Option<Prospect> {
        self.prospect.value().copied().filter(|_| stage.settings.warns || !self.asked.hint.is_idle())
    }

    pub fn update(&mut self, action: Action, stage: &mut Stage) {
        let rescue = self.rescue(stage);
        if let Action::Footprints(is_on) = action {
            self.has_footprints = is_on || self.is_exercise;
        }
        let Some(game) = &mut self.game else { return };
        self.queue.clear();
        let jumped = |did: bool| did.then_some(Change::Jumped);
        let change = match action {
            Action::Move(direction) => return self.own_step(direction, stage),
            Action::Undo => game.undo(),
            Action::Redo => game.redo(),
            Action::Restart => jumped(game.restart()),
            Action::Rewind => jumped(rescue.is_some_and(|moves| game.rewind(moves))),
            Action::Hint if self.is_exercise => {
                footprints::show_way(game);
                self.was_shown = true;
                Some(Change::Jumped)
            }
            Action::Hint if game.has_escaped() => None,
            Action::Hint => {
                self.asked.refused = None;
                if self.asked.hint.is_running() || self.asked.hint.value().is_some() {
                    self.asked.wants_whole_way = true;
                } else {
                    self.asked.hint = Task::Running(game.hint(Budget::default()));
                }
                return self.use_hint(stage);
            }
            Action::NewStart => {
                *self = Self { has_footprints: self.has_footprints, ..Self::default() };
                stage.placed = None;
                return stage.repaint();
            }
            Action::Footprints(_) => {
                // The moves so far are kept as far as the new rule allows them.
                let (start, moves) =
                    (game.start().at, self.asked.uncut_moves.take().unwrap_or_else(|| game.moves()));
                self.begin(start, &moves, stage);
                if let Some(kept) =
                    self.game.as_ref().map(|game| game.path().len()).filter(|&kept| kept < moves.len())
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

    fn own_step(&mut self, direction: Direction, stage: &mut Stage) {
        self.step(direction, stage);
        let is_first = self.game.as_ref().is_some_and(|game| game.path().len() == 1);
        self.was_shown &= !is_first || self.asked.refused.is_some();
    }

    fn step(&mut self, direction: Direction, stage: &mut Stage) {
        match self.game.as_mut().map(|game| game.step(direction)) {
            Some(Ok(step)) => self.note(Change::Made(step), stage),
            Some(Err(refused)) => self.asked = Asked { refused: Some(refused), ..Asked::default() },
            None => {}
        }
    }

    fn note(&mut self, change: Change, stage: &mut Stage) {
        let Some(game) = &self.game else { return };
        let is_walking = !self.queue.is_empty();
        let interval = if is_walking { self.pace } else { Duration::MAX };
        match change {
            Change::Made(step) => stage.glide(step, false, interval),
            Change::TakenBack(step) => stage.glide(step, true, interval),
            Change::Jumped => stage.hold_still(),
        }
        self.asked = Asked::default();
        let stays_lost =
            matches!((change, self.prospect.value()), (Change::Made(_), Some(Prospect::Lost { .. })));
        if !stays_lost {
            self.prospect =
                if is_walking { Task::Idle } else { Task::Running(game.prospect(PROSPECT_BUDGET)) };
        }
        if !is_walking {
            stage.spoken = match change {
                Change::Made(step) => report(step, game),
                _ => format!("Now at {}.", game.state().at),
            };
        }
        stage.repaint();
    }

    fn use_hint(&mut self, stage: &mut Stage) {
        let (Some(game), Some(Some(moves))) = (&self.game, self.asked.hint.value()) else { return };
        if self.asked.wants_whole_way {
            self.was_shown = true;
            self.follow(moves.clone(), Duration::from_millis(220), Duration::from_secs(30));
        } else {
            self.asked.next_move = Some(Route::new(game.maze(), game.state(), &moves[..1]));
            stage.repaint();
        }
    }

    /// Makes one move every `pace`, or faster if they would take longer than `longest`.
    fn follow(&mut self, moves: Vec<Direction>, pace: Duration, longest: Duration) {
        self.pace = pace.min(longest / moves.len().max(1) as u32);
        (self.queue, self.waited) = (moves.into(), self.pace);
    }
}

/// What a move did, for a screen reader.
fn report(step: Move, game: &Game) -> String {
    let deed = match game.maze().tile(step.entered) {
        _ if step.pushes => format!("Pushed a box {}", step.direction.name()),
        tile if step.takes_key => format!("Took {}", tile.name()),
        Tile::Floor | Tile::Key(_) => format!("Moved {}", step.direction.name()),
        tile @ (Tile::Teleport(_) | Tile::Door(_)) => format!("Went through {}", tile.name()),
        tile => format!("Stepped onto {}", tile.name()),
    };
    format!("{deed}: {}.", game.state().at)
}

impl Activity for Play {
    fn choose(&mut self, cell: Cell, stage: &mut Stage) {
        let Some(game) = &self.game else {
            self.begin(cell, &[], stage);
            return self.approach(stage);
        };
        let toward = Direction::ALL.into_iter().find(|&way| game.state().at.toward(way) == cell);
        self.queue.clear();
        match toward.filter(|_| !game.state().has_box(game.maze(), cell)) {
            Some(direction) => self.own_step(direction, stage),
            None if game.has_escaped() => {}
            None => {
                self.asked = Asked {
                    walk: Task::Running(game.walk_to(cell, Budget::default())),
                    destination: cell,
                    ..Asked::default()
                }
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
            || self.par.is_running()
    }

    fn work(&mut self, slice: Duration, stage: &mut Stage) {
        if self.asked.hint.work(slice) {
            self.use_hint(stage);
        } else if self.asked.walk.work(slice) {
            if let Some(Some(moves)) = self.asked.walk.value() {
                self.was_shown &= self.game.as_ref().is_some_and(|game| !game.path().is_empty());
                self.follow(moves.clone(), Duration::from_millis(70), Duration::from_secs(2));
            }
        } else if !self.prospect.work(slice) {
            self.par.work(slice);
        }
    }

    fn busy(&self) -> Option<Busy> {
        self.asked
            .hint
            .busy("Looking for the best move")
            .or_else(|| self.asked.walk.busy("Looking for a way there"))
    }

    fn stop(&mut self) {
        self.asked.hint.stop();
        self.asked.walk.stop();
        self.queue.clear();
    }

    fn is_moving(&self) -> bool {
        !self.queue.is_empty()
    }

    fn advance(&mut self, by: Duration, stage: &mut Stage) {
        self.waited += by;
        while let Some(rest) = self.waited.checked_sub(self.pace)
            && let Some(direction) = self.queue.pop_front()
        {
            self.waited = rest;
            self.step(direction, stage);
        }
    }

    fn scenes<'a>(&'a self, stage: &'a Stage) -> Vec<Scene<'a>> {
        let mut scene = Scene::of(stage.maze());
        if let Some(game) = &self.game {
            (scene.start, scene.state) = (Some(game.start().at), Some(game.state()));
            scene.trails.extend(game.footprints().map(|marks| (Trail::Footprints, marks)));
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

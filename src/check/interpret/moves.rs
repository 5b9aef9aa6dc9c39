//! Decides what written moves are: one path or several, and whether they are counted, turns, rooms or backwards.

use super::answer::{Answer, Flaw};

use super::walk::{walk_moves, walk_rooms};
use crate::check::fault::{Form, Note};
use crate::check::metered::{any, collect, sum};
use crate::check::read::{Gap, Moves, WrittenMove};
use crate::job::Meter;
use crate::maze::{Heading, MAX_CELLS, Maze};
use crate::rules::State;

/// More are chatter, or a log, unless many paths are asked for.
const MOST_RUNS: usize = 64;

pub struct MoveWalker<'a> {
    pub maze: &'a Maze,
    pub start: State,
    pub moves: &'a Moves,
    pub meter: &'a Meter,
}

impl MoveWalker<'_> {
    /// `has_many` is for all paths. Moves that each come with their own words count only if they `stand_alone`.
    pub async fn answers(&self, has_many: bool, stand_alone: bool) -> Vec<Answer> {
        let all = &self.moves.all[..];
        let mut answers = Vec::new();
        for run in self.moves.runs() {
            self.meter.spend(1 + run.len() / 16).await;
            let is_set_apart = run[0].follows == Gap::Heading && !run[run.len() - 1].precedes_words;
            let is_most = 2 * run.len() >= all.len();
            let is_listing = run.len() == 4
                && Heading::STRAIGHT.iter().all(|&way| run.iter().any(|it| it.direction == way));
            if (is_set_apart || is_most)
                && !(is_listing && run.len() < all.len())
                && (has_many || answers.len() < MOST_RUNS)
            {
                for mut answer in self.paths_in(run).await {
                    let is_logged = self.moves.are_logged && !answer.is_whole;
                    answer.is_meant = answer.is_whole
                        || (is_set_apart && (run.len() > 1 || all.len() == 1) && !is_listing && !is_logged);
                    answers.push(answer);
                }
            }
        }
        if stand_alone && !answers.iter().any(|answer| answer.is_whole) {
            let mut scattered = self.walk(all).await;
            let longest = answers.iter().map(|answer| answer.moves.len() + 1).max().unwrap_or(0);
            if scattered.is_whole || !answers.iter().any(|answer| answer.is_meant) && 2 * longest <= all.len()
            {
                scattered.is_meant = scattered.is_whole || (all.len() > 4 && scattered.explained > 0);
                answers = vec![scattered];
            }
        }
        let is_one_run = self.moves.runs().nth(1).is_none();
        for answer in answers.iter_mut().filter(|answer| !answer.is_whole) {
            if answer.flaw == Some(Flaw::Backwards) {
                answer.is_meant |= answer.lines[0] < answer.lines[1] || is_one_run;
                continue;
            }
            answer.flaw = self.moves.are_logged.then_some(Flaw::LoggedMoves).or(answer.flaw);
            answer.is_meant &= is_one_run || !self.moves.has_rows || answer.moves.len() > 3;
        }
        answers
    }

    /// A run is one path, unless its lines or its words are paths by themselves.
    async fn paths_in(&self, run: &[WrittenMove]) -> Vec<Answer> {
        let joined = self.walk(run).await;
        for gap in [Gap::LineEnd, Gap::Space].into_iter().filter(|_| !joined.is_whole) {
            let parts = || run.chunk_by(|_, next| next.follows < gap);
            let mut has_path = false;
            for part in parts().take(8).filter(|part| part.len() > 1 && part.len() < run.len()) {
                has_path = has_path || self.walk(part).await.is_whole;
            }
            if has_path
                && (gap == Gap::LineEnd
                    || sum(parts().map(|part| part.len().min(3)), self.meter).await >= 2 * parts().count())
            {
                let mut paths = Vec::new();
                for part in parts() {
                    paths.push(self.walk(part).await);
                    self.meter.tick(8, || paths.len() * (2 * size_of::<Answer>() + part.len())).await;
                }
                return paths;
            }
        }
        vec![joined]
    }

    async fn walk(&self, written: &[WrittenMove]) -> Answer {
        let mut best = self.walk_counted(written, &|_| 1).await;
        // The numbers after the moves, or those before, are counts if that explains more: "R3 D2", "3 right, 2 down".
        for side in [1, 0] {
            let is_counted = |it: &WrittenMove| !self.moves.are_turns || it.direction == Heading::Up;
            let times =
                |it: &WrittenMove| if is_counted(it) { usize::from(it.numbers[side].max(1)) } else { 1 };
            let total = sum(written.iter().map(times), self.meter).await;
            let is_numbering = side == 0
                && written.len() > 1
                && !any(written.windows(2).map(|two| times(&two[0]) + 1 != times(&two[1])), self.meter).await;
            if !best.is_whole && total > written.len() && total <= MAX_CELLS && !is_numbering {
                let mut counted = self.walk_counted(written, &times).await;
                counted.notes.push(Note::NumbersAreCounts);
                best = best.or_better(counted);
            }
        }
        best.locate(written.len(), &|index| written[index].line);
        best
    }

    async fn walk_counted(&self, written: &[WrittenMove], times: &dyn Fn(&WrittenMove) -> usize) -> Answer {
        let moves =
            collect(written.iter().flat_map(|it| std::iter::repeat_n(it.direction, times(it))), self.meter)
                .await;
        if !self.moves.are_turns {
            let forward = self.walk_headings(&moves).await;
            if forward.is_whole {
                return forward;
            }
            let backward =
                walk_moves(self.maze, self.start.clone(), &mut moves.into_iter().rev(), self.meter).await;
            return match (backward.is_whole, self.moves.says_backwards) {
                (true, true) => Answer { is_reversed: true, ..backward },
                (true, false) => Answer { flaw: Some(Flaw::Backwards), ..forward },
                (false, _) => forward,
            };
        }
        let mut best = Answer::new(Form::Moves, Some(self.start.clone()));
        for steps_on_turning in [false, true].into_iter().filter(|&steps| !(steps && self.moves.says_turn)) {
            for facing in
                Heading::STRAIGHT.into_iter().filter(|&way| self.moves.facing.is_none_or(|said| said == way))
            {
                let headings = collect(turned(&moves, facing, steps_on_turning), self.meter).await;
                let mut walk = self.walk_headings(&headings).await;
                walk.notes.push(Note::Turns(facing));
                best = if best.notes.is_empty() { walk } else { best.or_better(walk) };
            }
        }
        best
    }

    async fn walk_headings(&self, moves: &[Heading]) -> Answer {
        let Self { maze, start, meter, .. } = self;
        let mut best = walk_moves(maze, start.clone(), &mut moves.iter().copied(), meter).await;
        for leaves_out_entry in [true, false].into_iter().filter(|_| maze.has_thin_walls()) {
            best = best.or_better(
                walk_rooms(maze, start.clone(), &mut moves.iter().copied(), leaves_out_entry, meter).await,
            );
        }
        best
    }
}

/// The moves of a walker whose `turns` have up for forward and down for back.
fn turned(turns: &[Heading], mut facing: Heading, steps_on_turning: bool) -> impl Iterator<Item = Heading> {
    turns.iter().filter_map(move |&turn| {
        facing = match turn {
            Heading::Right => facing.to_the_right(),
            Heading::Left => facing.to_the_right().opposite(),
            Heading::Down => facing.opposite(),
            _ => facing,
        };
        (steps_on_turning || turn == Heading::Up).then_some(facing)
    })
}

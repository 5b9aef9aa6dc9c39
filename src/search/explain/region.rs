//! The cells that can really be reached, found one layout at a time.

use crate::job::{Meter, Queue};
use crate::maze::{Cell, Maze};
use crate::rules::{Keys, Rules, State};
use crate::search::breadth_first::flood;
use crate::search::cells::{Cells, only};
use crate::search::layouts::{Layout, layout_work};
use crate::search::seen::StateSet;
use crate::trace::{Event, StepKind};

/// A layout, and the push or the step onto a key that leads out of it. Working out where to only when its
/// turn comes saves much time and memory among many boxes.
type Departure = (Layout, Event);

pub struct Explorer<'a> {
    rules: Rules<'a>,
    seen: StateSet,
    /// By the number of keys held afterwards. More keys open more, so they go first.
    waiting: Vec<Queue<Departure>>,
    /// The cells reached so far, the start included.
    pub cells: usize,
}

impl<'a> Explorer<'a> {
    pub fn new(rules: Rules<'a>, from: &State) -> Self {
        let mut seen = StateSet::default();
        let mut waiting: Vec<_> = (0..=Keys::ALL.count()).map(|_| Queue::default()).collect();
        waiting[0].push((seen.layouts.of(from), Event::root(StepKind::Queue, rules.maze, from.at)));
        Self { rules, seen, waiting, cells: 1 }
    }

    /// Walks everywhere from one waiting state, or returns false if none is left.
    ///
    /// `reach` hears of each cell entered or arrived at, and says whether it is new.
    pub async fn walk_on(&mut self, meter: &Meter, reach: &mut dyn FnMut(Cell) -> bool) -> bool {
        let Self { rules, seen, waiting, cells } = self;
        let maze: &Maze = rules.maze;
        let Some((before, event)) = waiting.iter_mut().rev().find_map(Queue::pop) else { return false };
        let mut state = seen.layouts.state(maze, before, event.cell(maze));
        if let Some(step) = event.arrival(maze) {
            rules.apply(&mut state, step);
        }
        let layout = seen.layouts.of(&state);
        meter.spend(8 * layout_work(&state)).await;
        if !seen.insert(layout, state.at) {
            return true;
        }
        let first = only(maze, state.at);
        let visit = |index: u32, queue: &mut Cells| {
            state.at = maze.cell(index as usize);
            for (step, _) in rules.successors(&state) {
                let end = step.end(maze);
                *cells += usize::from(reach(step.entered)) + usize::from(end != step.entered && reach(end));
                if step.changes_layout() {
                    let keys = state.keys.count() + usize::from(step.picks_up);
                    waiting[keys].push((layout, Event::new(StepKind::Queue, maze, step)));
                } else if seen.insert(layout, end) {
                    queue.push(maze.index(end) as u32);
                }
            }
        };
        flood(first, meter, visit).await;
        true
    }
}

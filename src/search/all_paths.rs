//! Counts the ways that repeat no state and end at their first escape.
//!
//! It finds them in the order of the recursion that un-marks. But that can spend for ever in a pocket which its own
//! path has closed off, so once this has gone long without a find, it looks before each move whether an escape
//! can still be reached.

use std::cell::{Ref, RefCell};
use std::rc::Rc;
use std::time::Duration;

use super::breadth_first::breadth_first;
use super::graph::StateGraph;
use super::pushes::Aim;
use super::shortest::Planner;
use crate::job::{Account, Arena, Budget, Charge, GaveUp, Job, Meter, Queue};
use crate::maze::{Cell, Maze};
use crate::rules::{Order, PlaceError, State, Way};

/// What [`Maze::all_paths`] found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct AllPaths {
    /// How many ways were found. There may be more if the count gave up.
    pub count: u64,
    /// The first 1,000.
    pub paths: Vec<Way>,
    /// A phrase that names the budget that ran out. `None` if the count is complete.
    pub gave_up: Option<String>,
}

impl AllPaths {
    pub(crate) const MOST_LISTED: usize = 1000;
}

/// The paths of one maze, while and after they are counted.
pub struct PathCounter {
    found: Rc<RefCell<AllPaths>>,
    job: Option<Job<()>>,
}

impl PathCounter {
    pub fn new(planner: &Planner, start: State, order: Order, budget: Budget) -> Self {
        let found = Rc::default();
        let work = |meter| count(planner.clone(), start, order, Rc::clone(&found), meter);
        Self { job: Some(Job::new(budget, work)), found }
    }

    /// `None` once it has ended.
    pub fn time_spent(&self) -> Option<Duration> {
        self.job.as_ref().map(Job::elapsed)
    }

    pub fn run_for(&mut self, slice: Duration) {
        match self.job.as_mut().and_then(|job| job.run_for(slice)) {
            Some(Ok(())) => self.job = None,
            Some(Err(why)) => self.give_up(why),
            None => {}
        }
    }

    /// Does nothing once it has ended.
    pub fn give_up(&mut self, why: GaveUp) {
        if self.job.take().is_some() {
            self.found.borrow_mut().gave_up = Some(why.to_string());
        }
    }

    pub fn found(&self) -> Ref<'_, AllPaths> {
        self.found.borrow()
    }

    pub fn finish(mut self) -> AllPaths {
        self.run_for(Duration::MAX);
        self.found.take()
    }
}

impl Maze {
    /// The ways from `start`, or from the maze's own start, that repeat no state and end at their first escape.
    pub fn all_paths(&self, start: Option<Cell>, budget: Budget) -> Result<AllPaths, PlaceError> {
        let from = State::placed(self, start)?;
        let count = || PathCounter::new(&Planner::new(self.clone()), from, Order::default(), budget).finish();
        Ok(Account::default().pay_for(count))
    }
}

async fn count(planner: Planner, start: State, order: Order, found: Rc<RefCell<AllPaths>>, meter: Meter) {
    if planner.search(&start, Aim::AnyEscape, &meter).await.is_none() {
        return;
    }
    let maze = planner.maze();
    let rules = maze.rules().in_order(order);
    let directions = rules.directions();
    let mut walk = Walk { graph: StateGraph::new(maze, &start), marks: Arena::default(), looks: 0 };
    // For each node of the path, how many directions it has tried.
    let mut path = Arena::default();
    let listed = Charge::default();
    let mut idle_moves = 0;
    let mut next = Some(0);
    loop {
        if let Some(node) = next.take() {
            meter.spend(walk.expand(node)).await;
            if !walk.graph.has_escaped(node) {
                walk.marks[node] = ON_PATH;
                path.push((node, 0));
            } else {
                idle_moves = 0;
                found.borrow_mut().count += 1;
                if found.borrow().paths.len() < AllPaths::MOST_LISTED {
                    let moves = Vec::from_iter(path.iter().map(|&(_, tried)| directions[tried - 1]));
                    // Twice, for the copy that a caller makes.
                    listed.add(2 * moves.len());
                    meter.spend(moves.len() / 16).await;
                    let way = Way::along(maze, start.at, moves, &meter).await;
                    found.borrow_mut().paths.push(way);
                }
            }
        }
        let Some((node, tried)) = path.pop() else { return };
        let Some(&direction) = directions.get(tried) else {
            walk.marks[node] = 0;
            meter.spend(1).await;
            continue;
        };
        path.push((node, tried + 1));
        next = walk.graph.successor(node, direction).filter(|&next| walk.marks[next] != ON_PATH);
        if let Some(node) = next {
            idle_moves += 1;
            if idle_moves > 2 * walk.graph.len() && !walk.leads_out(node, &meter).await {
                next = None;
            }
        }
    }
}

const ON_PATH: u64 = u64::MAX;

struct Walk {
    graph: StateGraph,
    /// For each node, `ON_PATH` or else the number of the last look that met it.
    marks: Arena<u64>,
    looks: u64,
}

impl Walk {
    /// Gives the work that it took.
    #[inline]
    fn expand(&mut self, node: usize) -> usize {
        let work = self.graph.expand(node);
        (self.marks.len()..self.graph.len()).for_each(|_| self.marks.push(0));
        work
    }

    /// Whether an escape can be reached from `node` without touching the path.
    async fn leads_out(&mut self, node: usize, meter: &Meter) -> bool {
        self.looks += 1;
        self.marks[node] = self.looks;
        let visit = |node: usize, queue: &mut Queue<usize>| {
            self.expand(node);
            for (_, next) in self.graph.successors(node) {
                if self.marks[next] < self.looks {
                    self.marks[next] = self.looks;
                    queue.push(next);
                }
            }
            self.graph.has_escaped(node).then_some(())
        };
        breadth_first(Queue::from_iter([node]), meter, visit).await.is_some()
    }
}

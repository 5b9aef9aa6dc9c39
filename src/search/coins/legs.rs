//! The cheapest walks from one cell, by Dijkstra's algorithm. They push nothing and take nothing.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::job::{Buffer, Meter};
use crate::maze::{Cell, Heading, Maze};
use crate::rules::{Cost, Rules, State};
use crate::search::walk::way_by;

pub struct Legs<'a> {
    rules: Rules<'a>,
    person: &'a State,
    best: Buffer<Cost>,
    came_by: Buffer<Heading>,
}

impl<'a> Legs<'a> {
    pub async fn new(maze: &'a Maze, person: &'a State, meter: &Meter) -> Self {
        let best = Buffer::with_capacity(maze.area(), meter).await;
        let came_by = Buffer::filled(maze.area(), Heading::Up, meter).await;
        Self { rules: maze.rules().without_coins(), person, best, came_by }
    }

    /// Tells `is_enough` of each cell and its cost, the cheapest first, and gives the one that it agrees to.
    pub async fn spread(
        &mut self,
        from: Cell,
        meter: &Meter,
        is_enough: &mut dyn FnMut(Cell, Cost) -> bool,
    ) -> Option<Cell> {
        let Self { rules, person, best, came_by } = self;
        let maze = rules.maze;
        best.clear();
        best.grow_by(maze.area(), Cost::MAX, meter).await;
        best[maze.index(from)] = 0;
        let mut waiting = BinaryHeap::from([Reverse((0, maze.index(from) as u32))]);
        while let Some(Reverse((so_far, index))) = waiting.pop() {
            let cell = maze.cell(index as usize);
            if so_far > best[index as usize] {
                continue;
            } else if is_enough(cell, so_far) {
                return Some(cell);
            }
            rules.walks_from(person, cell, |step| {
                let end = maze.index(step.end(maze));
                if so_far + rules.cost(step) < best[end] {
                    best[end] = so_far + rules.cost(step);
                    came_by[end] = step.direction;
                    waiting.push(Reverse((best[end], end as u32)));
                }
            });
            meter.tick(4, || 3 * size_of::<(Cost, u32)>() * waiting.len()).await;
        }
        None
    }

    /// To a cell that the last `spread` reached.
    pub async fn way(&self, from: Cell, to: Cell, meter: &Meter) -> Vec<Heading> {
        way_by(self.rules.maze, &self.came_by, from, to, meter).await
    }
}

//! Looks for one path that passes every mark of a drawing, where the path runs beside itself.

use hashbrown::HashSet;

use super::adjacency::neighbours;
use super::drawing::Marking;
use crate::job::Meter;
use crate::maze::{Cell, Heading, Maze};
use crate::rules::State;

/// The search is exponential, so it has this many steps beyond what one pass takes.
const SPARE_STEPS: usize = 20_000;

pub enum Cover {
    Found(Vec<Heading>),
    Impossible,
    Unknown,
}

/// What an arrow in a drawing can stand for.
#[derive(Clone, Copy)]
pub enum Pointing {
    Onward,
    AsItCame,
    ToParent,
}

impl Pointing {
    pub const ALL: [Self; 3] = [Self::Onward, Self::AsItCame, Self::ToParent];

    /// The cell whose arrow speaks against a move, if one does.
    pub fn objects(self, marking: &Marking, from: Cell, way: Heading) -> Option<Cell> {
        let (cell, due) = match self {
            Self::Onward => (from, way),
            Self::AsItCame => (from.toward(way), way),
            Self::ToParent => (from.toward(way), way.opposite()),
        };
        marking.pointer(cell).filter(|&shown| shown != due && !way.is_diagonal()).map(|_| cell)
    }
}

/// For a maze of plain cells.
pub async fn cover(
    maze: &Maze,
    marking: &Marking<'_>,
    start: &State,
    pointing: Option<Pointing>,
    meter: &Meter,
) -> Cover {
    let rules = maze.rules();
    let ways = rules.directions();
    let is_open = |from: Cell, way: Heading| {
        rules.try_move_from(start, from, way).is_ok() && marking.allows(from.toward(way))
    };
    let mut passed = HashSet::<Cell>::from_iter([start.at]);
    let mut marks_left = marking.marks() - usize::from(marking.is_marked(start.at));
    // Each cell of the path, and how many directions it has tried.
    let mut path = vec![(start.at, 0)];
    for _ in 0..SPARE_STEPS + 2 * ways.len() * marks_left {
        meter.tick(8, || 64 * passed.len()).await;
        let Some((at, tried)) = path.pop() else { return Cover::Impossible };
        let Some(&way) = ways.get(tried) else {
            passed.remove(&at);
            marks_left += usize::from(marking.is_marked(at));
            continue;
        };
        path.push((at, tried + 1));
        let next = at.toward(way);
        if !is_open(at, way)
            || passed.contains(&next)
            || pointing.is_some_and(|it| it.objects(marking, at, way).is_some())
        {
            continue;
        }
        if rules.escapes_at(start, next) && marks_left == 0 {
            return Cover::Found(path.iter().map(|&(_, tried)| ways[tried - 1]).collect());
        }
        // A mark that is passed by needs a way in and a way out that are still free.
        let is_stranded = |cell: Cell| {
            let free = neighbours(maze).iter().map(|&way| cell.toward(way));
            cell != next
                && marking.is_marked(cell)
                && !passed.contains(&cell)
                && free.filter(|&other| marking.allows(other) && !passed.contains(&other)).count() < 2
        };
        if !rules.escapes_at(start, next) && !neighbours(maze).iter().any(|&way| is_stranded(at.toward(way)))
        {
            passed.insert(next);
            marks_left -= usize::from(marking.is_marked(next));
            path.push((next, 0));
        }
    }
    Cover::Unknown
}

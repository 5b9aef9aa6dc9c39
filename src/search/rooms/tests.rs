use std::cell::RefCell;

use super::{ROOMS, shortest};
use crate::job::{BATCH, Budget, Job, at_once};
use crate::maze::{Cell, Heading, Maze};
use crate::search::field::{Field, way_from};

fn roll(seed: u64, index: usize) -> usize {
    xxhash_rust::xxh64::xxh64(&index.to_le_bytes(), seed) as usize
}

/// With so many in a thousand of its doorways shut and of its corners open. Some rooms are wall too.
fn lattice(rows: usize, cols: usize, shut: usize, open_corners: usize, seed: u64) -> Vec<u8> {
    let symbol = |index: usize| {
        let cell = Cell::new(index / cols, index % cols);
        let walls = match () {
            _ if cell.is_post() => 1000 - open_corners,
            _ if cell.is_room() => 30,
            _ => shut,
        };
        if roll(seed, index) % 1000 < walls { b'#' } else { b'.' }
    };
    (0..rows * cols).map(symbol).collect()
}

fn corridor(cols: usize) -> Maze {
    Maze::new(cols, [vec![b'#'; cols], vec![b'.'; cols - 1], vec![b'E'], vec![b'#'; cols]].concat())
}

fn by_field(maze: &Maze, start: Cell) -> Option<Vec<Heading>> {
    let mut field = at_once(async |meter| Field::new(maze, meter).await);
    while !field.is_complete() {
        field.spread(BATCH);
    }
    at_once(async |meter| way_from(&RefCell::new(field), start, meter).await)
}

/// How many of the queries were answered with a way, and how many with none.
fn compare(rows: usize, cols: usize, shut: usize, open_corners: usize, queries: u64) -> [usize; 2] {
    let mut answered = [0; 2];
    for seed in 0..queries {
        let mut symbols = lattice(rows, cols, shut, open_corners, seed);
        let exit = roll(!seed, 0) % symbols.len();
        // Ends that are side by side are the awkward ones.
        let near = exit + [0, 1, 2, 3, cols, cols + 1, 2 * cols][roll(!seed, 1) % 7];
        let start = if seed % 4 == 0 { near } else { roll(!seed, 2) } % symbols.len();
        symbols[start] = b'S';
        symbols[exit] = b'E';
        let maze = Maze::new(cols, symbols);
        let start = maze.cell(start);
        if let Ok(way) = at_once(async |meter| shortest(&maze, start, meter).await) {
            assert_eq!(way, by_field(&maze, start), "seed {seed} of {rows}×{cols}, {shut} shut");
            answered[usize::from(way.is_none())] += 1;
        }
    }
    answered
}

#[test]
fn it_gives_the_fields_own_way_from_rooms_doorways_and_gaps() {
    for (rows, cols) in [(3, 129), (9, 131), (21, 257), (41, 141)] {
        let counts = [0, 150, 350, 500].map(|shut| compare(rows, cols, shut, 0, 150));
        let total = |kind: usize| counts.iter().map(|count| count[kind]).sum::<usize>();
        assert!(total(0) > 40 && total(1) > 20, "{counts:?}");
    }
}

#[test]
fn an_open_corner_is_never_overlooked() {
    let answered = [2, 10].map(|open_corners| compare(11, 133, 250, open_corners, 600)[0]);
    // Each answer was compared. The more corners are open, the more often it must decline.
    assert!(answered[0] > answered[1] && answered[1] > 0, "{answered:?}");
}

#[test]
fn layers_and_ways_may_be_longer_than_a_batch() {
    assert!(compare(301, 301, 0, 0, 12)[0] > 0);
    let cols = 4 * BATCH + 5;
    let maze = corridor(cols);
    for col in 0..5 {
        let way = at_once(async |meter| shortest(&maze, Cell::new(1, col), meter).await);
        assert_eq!(way.ok(), Some(Some(vec![Heading::Right; cols - 1 - col])));
    }
}

#[test]
fn it_pauses_both_while_it_searches_and_on_its_way_back() {
    let (rooms, cols) = (2 * BATCH, 4 * BATCH + 1);
    let maze = corridor(cols);
    let mut job = Job::new(Budget::UNLIMITED, async move |meter| {
        shortest(&maze, Cell::new(1, 1), &meter).await.is_ok()
    });
    let pauses = (0..).take_while(|_| job.resume(1).is_none()).count();
    assert!(pauses >= rooms / ROOMS + rooms / BATCH + 2, "{pauses}");
}

// Reads a maze from standard input and prints each step of the search that its argument names.
// The maze has # . S E, and 2 to 9 for floor of that cost.
//   rustc --edition 2021 searches.rs && ./searches bfs < maze.txt
#![allow(dead_code)]
use std::collections::{HashMap, HashSet, VecDeque};

type Cell = (i32, i32);
type Dir = (i32, i32);

const UP: Dir = (-1, 0);
const DOWN: Dir = (1, 0);
const LEFT: Dir = (0, -1);
const RIGHT: Dir = (0, 1);
const UP_LEFT: Dir = (-1, -1);
const UP_RIGHT: Dir = (-1, 1);
const DOWN_LEFT: Dir = (1, -1);
const DOWN_RIGHT: Dir = (1, 1);

const DIRECTIONS: &[Dir] = &[UP, DOWN, LEFT, RIGHT];
const CUTS_CORNERS: bool = true;
const DIAGONAL_COST: f64 = 1.0;

fn step(at: Cell, d: Dir) -> Cell { (at.0 + d.0, at.1 + d.1) }
fn left(d: Dir) -> Dir { (-d.1, d.0) }
fn right(d: Dir) -> Dir { (d.1, -d.0) }
fn is_diagonal(d: &Dir) -> bool { d.0 != 0 && d.1 != 0 }

struct Maze {
  cells: HashMap<Cell, char>,
  exits: Vec<Cell>,
}

impl Maze {
  fn is_open(&self, at: Cell) -> bool { self.cells.get(&at).is_some_and(|&symbol| symbol != '#') }
  fn is_exit(&self, at: Cell) -> bool { self.cells[&at] == 'E' }
  fn is_stuck(&self, at: Cell) -> bool { [UP, DOWN, RIGHT, LEFT].iter().all(|&d| self.blocked(at, d)) }

  fn blocked(&self, at: Cell, d: Dir) -> bool {
    let to = step(at, d);
    let has_room = CUTS_CORNERS || (self.is_open((at.0, to.1)) && self.is_open((to.0, at.1)));
    !(DIRECTIONS.contains(&d) && self.is_open(to) && has_room)
  }

  fn neighbours(&self, at: Cell) -> Vec<Cell> {
    DIRECTIONS.iter().filter(|&&d| !self.blocked(at, d)).map(|&d| step(at, d)).collect()
  }

  fn price(&self, at: Cell, to: Cell) -> f64 {
    let cost = f64::from(self.cells[&to].to_digit(10).unwrap_or(1));
    if at.0 != to.0 && at.1 != to.1 { cost * DIAGONAL_COST } else { cost }
  }

  /// The cost to the nearest exit over bare floor, if no wall stood in the way.
  fn estimate(&self, at: Cell) -> f64 {
    let diagonal = if DIRECTIONS.iter().any(is_diagonal) { DIAGONAL_COST } else { 2.0 };
    let to_exit = |end: &Cell| {
      let (a, b) = (f64::from((at.0 - end.0).abs()), f64::from((at.1 - end.1).abs()));
      a.min(b) * diagonal.min(2.0) + (a - b).abs() * diagonal.min(1.0)
    };
    self.exits.iter().map(to_exit).reduce(f64::min).unwrap_or(0.0)
  }
}

/// Putting a cell again lowers its rank. Of equal ranks, the cell that was first put goes first.
/// It is a plain list, to be short; a heap is faster.
struct RankedQueue(Vec<(Cell, (f64, f64))>);

impl RankedQueue {
  fn of(start: Cell) -> Self { Self(vec![(start, (0.0, 0.0))]) }
  fn put(&mut self, at: Cell, rank: f64) { self.put_then(at, rank, 0.0) }

  fn put_then(&mut self, at: Cell, rank: f64, then: f64) {
    match self.0.iter_mut().find(|entry| entry.0 == at) {
      Some(entry) => entry.1 = (rank, then),
      None => self.0.push((at, (rank, then))),
    }
  }

  fn take_least(&mut self) -> Option<Cell> {
    let least = (0..self.0.len()).reduce(|a, b| if self.0[b].1 < self.0[a].1 { b } else { a })?;
    Some(self.0.remove(least).0)
  }
}

// The page shows stack:
fn stacked(m: &Maze, start: Cell) -> bool {
  let mut stack = vec![start];  // lit: begin
  let mut seen = HashSet::from([start]);
  println!("push {start:?}");
  while let Some(at) = stack.pop() {  // lit: take
    println!("pop {at:?}");
    if m.is_exit(at) { return true; }  // lit: succeed
    for to in m.neighbours(at) {
      if seen.insert(to) {
        stack.push(to);  // lit: put
        println!("push {to:?}");
      }
    }
  }
  false  // lit: fail
}

// The page shows stack-popped:
fn popped(m: &Maze, start: Cell) -> bool {
  let mut stack = vec![start];  // lit: begin
  let mut seen = HashSet::new();
  println!("push {start:?}");
  while let Some(at) = stack.pop() {  // lit: take
    println!("pop {at:?}");
    if !seen.insert(at) { continue; }  // lit: skip
    if m.is_exit(at) { return true; }  // lit: succeed
    for to in m.neighbours(at) {
      if !seen.contains(&to) {
        stack.push(to);  // lit: put
        println!("push {to:?}");
      }
    }
  }
  false  // lit: fail
}

// The page shows bfs:
fn bfs(m: &Maze, start: Cell) -> bool {
  let mut queue = VecDeque::from([start]);  // lit: begin
  let mut seen = HashSet::from([start]);
  println!("queue {start:?}");
  while let Some(at) = queue.pop_front() {  // lit: take
    println!("expand {at:?}");
    if m.is_exit(at) { return true; }  // lit: succeed
    for to in m.neighbours(at) {
      if seen.insert(to) {
        queue.push_back(to);  // lit: put
        println!("queue {to:?}");
      }
    }
  }
  false  // lit: fail
}

// The page shows dijkstra:
fn dijkstra(m: &Maze, start: Cell) -> bool {
  let mut queue = RankedQueue::of(start);  // lit: begin
  let mut cost = HashMap::new();
  cost.insert(start, 0.0);
  println!("queue {start:?}");
  while let Some(at) = queue.take_least() {  // lit: take
    println!("expand {at:?}");
    if m.is_exit(at) { return true; }  // lit: succeed
    for to in m.neighbours(at) {
      let g = cost[&at] + m.price(at, to);
      match cost.get(&to) {
        None => println!("queue {to:?}"),
        Some(&old) if g >= old => continue,
        Some(_) => {}
      }
      cost.insert(to, g);
      queue.put(to, g);  // lit: put
    }
  }
  false  // lit: fail
}

// The page shows astar:
fn astar(m: &Maze, start: Cell) -> bool {
  let mut queue = RankedQueue::of(start);  // lit: begin
  let mut cost = HashMap::new();
  cost.insert(start, 0.0);
  println!("queue {start:?}");
  while let Some(at) = queue.take_least() {  // lit: take
    println!("expand {at:?}");
    if m.is_exit(at) { return true; }  // lit: succeed
    for to in m.neighbours(at) {
      let g = cost[&at] + m.price(at, to);
      match cost.get(&to) {
        None => println!("queue {to:?}"),
        Some(&old) if g >= old => continue,
        Some(_) => {}
      }
      cost.insert(to, g);
      let h = m.estimate(to);
      queue.put_then(to, g + h, h);  // lit: put
    }
  }
  false  // lit: fail
}

// The page shows greedy:
fn greedy(m: &Maze, start: Cell) -> bool {
  let mut queue = RankedQueue::of(start);  // lit: begin
  let mut seen = HashSet::from([start]);
  println!("queue {start:?}");
  while let Some(at) = queue.take_least() {  // lit: take
    println!("expand {at:?}");
    if m.is_exit(at) { return true; }  // lit: succeed
    for to in m.neighbours(at) {
      if seen.insert(to) {
        queue.put(to, m.estimate(to));  // lit: put
        println!("queue {to:?}");
      }
    }
  }
  false  // lit: fail
}

// The page shows left-hand:
fn left_hand(m: &Maze, mut at: Cell,  // lit: begin
    mut facing: Dir) -> bool {
  let mut touching = false;
  let mut been = HashSet::new();
  loop {
    println!("enter {at:?}");
    if m.is_exit(at) { return true; }  // lit: succeed
    let now = (at, facing, touching);
    if !been.insert(now) || m.is_stuck(at) {
      return false;  // lit: fail
    }
    let hand = left(facing);
    touching |= m.blocked(at, hand);
    if touching { facing = hand; }
    while m.blocked(at, facing) {
      facing = right(facing);
      touching = true;
    }
    at = step(at, facing);  // lit: go
  }
}

// The page shows right-hand:
fn right_hand(m: &Maze, mut at: Cell,  // lit: begin
    mut facing: Dir) -> bool {
  let mut touching = false;
  let mut been = HashSet::new();
  loop {
    println!("enter {at:?}");
    if m.is_exit(at) { return true; }  // lit: succeed
    let now = (at, facing, touching);
    if !been.insert(now) || m.is_stuck(at) {
      return false;  // lit: fail
    }
    let hand = right(facing);
    touching |= m.blocked(at, hand);
    if touching { facing = hand; }
    while m.blocked(at, facing) {
      facing = left(facing);
      touching = true;
    }
    at = step(at, facing);  // lit: go
  }
}

// The page shows all-paths:
fn count_paths(m: &Maze, at: Cell,  // lit: begin
    path: &mut HashSet<Cell>) -> u64 {
  println!("enter {at:?}");
  path.insert(at);
  let mut count = 0;
  if m.is_exit(at) {
    count = 1;  // lit: succeed
  } else {
    for to in m.neighbours(at) {
      if !path.contains(&to) {
        count += count_paths(m, to, path);  // lit: go
      }
    }
  }
  path.remove(&at);  // lit: fail
  println!("retreat {at:?}");
  count
}

fn main() {
  let mut cells = HashMap::new();
  for (row, line) in (0..).zip(std::io::stdin().lines()) {
    let line = line.expect("the maze should be text");
    cells.extend((0..).zip(line.chars()).map(|(col, symbol)| ((row, col), symbol)));
  }
  let all = |wanted: char| Vec::from_iter(cells.keys().copied().filter(|at| cells[at] == wanted));
  let start = *all('S').first().expect("the maze should have an S");
  let m = &Maze { exits: all('E'), cells };
  let ahead = DIRECTIONS.iter().copied().find(|d| !is_diagonal(d)).unwrap_or(UP);
  let escaped = match std::env::args().nth(1).as_deref() {
    Some("stack") => stacked(m, start),
    Some("stack-popped") => popped(m, start),
    Some("dijkstra") => dijkstra(m, start),
    Some("astar") => astar(m, start),
    Some("greedy") => greedy(m, start),
    Some("left-hand") => left_hand(m, start, ahead),
    Some("right-hand") => right_hand(m, start, ahead),
    Some("all-paths") => count_paths(m, start, &mut HashSet::new()) > 0,
    _ => bfs(m, start),
  };
  println!("{}", if escaped { "Escaped" } else { "Not escaped" });
}

// Reads a maze of # . S E from standard input and prints each step of the search.
//   rustc --edition 2021 explore.rs && ./explore < maze.txt
#![allow(dead_code)]
use std::collections::{HashMap, HashSet};

type Cell = (i32, i32);

const UP: Cell = (-1, 0);
const DOWN: Cell = (1, 0);
const LEFT: Cell = (0, -1);
const RIGHT: Cell = (0, 1);
const UP_LEFT: Cell = (-1, -1);
const UP_RIGHT: Cell = (-1, 1);
const DOWN_LEFT: Cell = (1, -1);
const DOWN_RIGHT: Cell = (1, 1);

#[derive(Default)]
struct Maze {
  cells: HashMap<Cell, char>,
  seen: HashSet<Cell>,
}

impl Maze {
  fn is_exit(&self, at: Cell) -> bool {
    self.cells[&at] == 'E'
  }

  fn is_wall(&self, at: Cell) -> bool {
    self.cells.get(&at).is_none_or(|&symbol| symbol == '#')
  }
}

// The page shows backtrack:
fn explore(m: &mut Maze, at: Cell) -> bool {  // lit: begin
  if m.is_wall(at) {  // lit: is-wall
    return false;  // lit: blocked
  } else if m.seen.contains(&at) {  // lit: is-seen
    return false;  // lit: seen
  }
  m.seen.insert(at);  // lit: mark
  println!("enter {at:?}");  // not shown
  if m.is_exit(at) {  // lit: is-exit
    return true;  // lit: succeed
  }
  for (dr, dc) in [UP, DOWN, LEFT, RIGHT] {  // lit: turn
    if explore(m, (at.0+dr, at.1+dc)) {  // lit: go
      return true;  // lit: pass-up
    }
  }
  println!("retreat {at:?}");  // not shown
  false  // lit: fail
}

fn main() {
  let mut maze = Maze::default();
  for (row, line) in (0..).zip(std::io::stdin().lines()) {
    let line = line.expect("the maze should be text");
    maze.cells.extend((0..).zip(line.chars()).map(|(col, symbol)| ((row, col), symbol)));
  }
  let (&start, _) = maze.cells.iter().find(|(_, &symbol)| symbol == 'S').expect("the maze should have an S");
  println!("{}", if explore(&mut maze, start) { "Escaped" } else { "No escape" });
}

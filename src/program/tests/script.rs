//! A recursive solver, with or without a bug, that records itself.

use std::cell::RefCell;

use futures_util::future::LocalBoxFuture;
use hashbrown::HashSet;
use serde_json::{Value, json};

use crate::program::{Launch, Runner};

/// A source is a list of these words: `check-first`, `x-y`, `from-one`, `silent`, `no-up`, `first-branch`,
/// `drops-result`, `forgets`, `no-bounds`, `ignores-walls`, `slow` and `own-maze`.
pub struct Script<'a> {
    source: &'a str,
    rows: Vec<Vec<u8>>,
    seen: HashSet<(i32, i32)>,
    path: Vec<(i32, i32)>,
    entries: Vec<Value>,
    ending: Option<Value>,
}

impl<'a> Script<'a> {
    /// `maze` is rows of `#.SE`.
    pub fn run(source: &'a str, maze: &str) -> Vec<String> {
        let rows = Vec::from_iter(maze.split_whitespace().map(|row| row.as_bytes().to_vec()));
        let start =
            rows.iter().enumerate().find_map(|(row, it)| Some((row, it.iter().position(|&it| it == b'S')?)));
        let mut script =
            Self { source, rows, seen: HashSet::new(), path: Vec::new(), entries: Vec::new(), ending: None };
        let names = if script.has("x-y") { ["x", "y", "depth"] } else { ["a", "b", "depth"] };
        script.entries.extend((!script.has("own-maze")).then(|| json!({ "read": "maze.txt" })));
        script
            .entries
            .push(json!({ "shape": { "function": "go", "line": 1, "arguments": names, "numbers": names, "callsItself": true } }));
        let (row, col) = start.unwrap_or_default();
        let is_out = script.go(row as i32, col as i32, 20);
        if script.ending.is_none() && !script.has("silent") {
            let text = if is_out { format!("Path: {:?}\n", script.path) } else { "No path\n".into() };
            script.entries.extend([json!({ "lines": [21] }), json!({ "print": text })]);
        }
        let how = if script.has("slow") { "out-of-time" } else { "finished" };
        let end = script.ending.take().unwrap_or(json!({ "how": how }));
        vec![json!(script.entries).to_string(), json!([{ "end": end }]).to_string()]
    }

    fn has(&self, word: &str) -> bool {
        self.source.split_whitespace().any(|own| own == word)
    }

    fn symbol(&mut self, row: i32, col: i32) -> u8 {
        let (rows, cols) = (self.rows.len() as i32, self.rows[0].len() as i32);
        if (0..rows).contains(&row) && (0..cols).contains(&col) {
            return self.rows[row as usize][col as usize];
        } else if !self.has("no-bounds") {
            return b'#';
        } else if !((-rows..rows).contains(&row) && (-cols..cols).contains(&col)) {
            self.ending = Some(json!({ "how": { "bad-index": "IndexError" }, "line": 2 }));
            return b'#';
        }
        self.entries.push(json!({ "wrap": [2, row.min(col)] }));
        self.rows[row.rem_euclid(rows) as usize][col.rem_euclid(cols) as usize]
    }

    fn is_open(&mut self, row: i32, col: i32) -> bool {
        let is_inside =
            (0..self.rows.len() as i32).contains(&row) && (0..self.rows[0].len() as i32).contains(&col);
        (self.symbol(row, col) != b'#' || (is_inside && self.has("ignores-walls")))
            && !self.seen.contains(&(row, col))
    }

    fn go(&mut self, row: i32, col: i32, line: u32) -> bool {
        if self.path.len() > 200 {
            self.ending = Some(json!({ "how": { "too-deep": "RecursionError" }, "line": line }));
            return false;
        }
        let first = i32::from(self.has("from-one"));
        let [a, b] = if self.has("x-y") { [col, row] } else { [row, col] }.map(|number| number + first);
        let numbers = [a, b, self.path.len() as i32];
        self.entries.push(json!({ "call": [0, line, numbers.map(|it| it.to_string()), numbers] }));
        self.entries.push(json!({ "lines": [2] }));
        let is_out = self.is_open(row, col) && self.explore(row, col);
        if self.ending.is_none() {
            self.entries.push(json!({ "return": [9, if is_out { "True" } else { "False" }, is_out] }));
        }
        is_out
    }

    fn explore(&mut self, row: i32, col: i32) -> bool {
        self.path.push((row, col));
        if self.symbol(row, col) == b'E' {
            return true;
        } else if !self.has("forgets") {
            self.seen.insert((row, col));
        }
        for (down, right) in
            [(-1, 0), (1, 0), (0, -1), (0, 1)].into_iter().skip(usize::from(self.has("no-up")))
        {
            let (row, col) = (row + down, col + right);
            self.entries.push(json!({ "lines": [6, 7] }));
            if self.has("check-first") && !self.is_open(row, col) {
                continue;
            }
            let is_out = self.go(row, col, 7);
            if self.ending.is_some() || self.has("first-branch") || (is_out && !self.has("drops-result")) {
                return is_out;
            }
        }
        self.path.pop();
        false
    }
}

/// Runs each program as a `Script`, and keeps the mazes that it gave them.
#[derive(Default)]
pub struct Scripted {
    pub mazes: RefCell<Vec<String>>,
}

impl Runner for Scripted {
    fn prepare(&self) {}

    fn run(&self, launch: &Launch) -> LocalBoxFuture<'static, Result<Vec<String>, String>> {
        let maze = String::from_utf8_lossy(launch.maze).into_owned();
        let own = launch.source.split('"').skip(1).step_by(2).filter(|_| launch.source.contains("own-maze"));
        let own = Vec::from_iter(own).join(" ");
        let batches = Script::run(launch.source, if own.is_empty() { &maze } else { &own });
        self.mazes.borrow_mut().push(maze);
        Box::pin(async { Ok(batches) })
    }

    fn stop(&self) -> bool {
        false
    }
}

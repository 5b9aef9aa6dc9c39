//! Runs a command to its end, or to a limit.

use std::path::Path;
use std::process::Command;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::ending::Ending;
use super::interrupt;
use super::pipes::Pipes;
use super::tree::Tree;

/// Between two looks at the process.
const POLL: Duration = Duration::from_millis(5);
/// For the last output to arrive. It runs out only if a process that we could not kill holds a pipe.
const LAST_OUTPUT: Duration = Duration::from_secs(2);

pub struct Limits {
    pub time: Duration,
    /// In bytes.
    pub output: usize,
}

pub struct Run {
    pub output: Vec<u8>,
    pub ending: Ending,
}

pub fn run(command: Command, limits: Limits) -> Result<Run> {
    interrupt::check()?;
    let name = Path::new(command.get_program()).display().to_string();
    let (mut tree, output, errors) = match Tree::spawn(command) {
        Ok(spawned) => spawned,
        Err(error) => {
            return Ok(Run { output: Vec::new(), ending: Ending::NotStarted(format!("{name}: {error}")) });
        }
    };
    let mut pipes = Pipes::new(output, errors);
    let began = Instant::now();
    let status = loop {
        if !pipes.collect(POLL, limits.output) {
            // The pipes close just before the process ends.
            thread::sleep(POLL / 10);
        }
        interrupt::check()?;
        let status = tree.status()?;
        if status.is_some() || pipes.output.len() > limits.output || began.elapsed() > limits.time {
            break status;
        }
    };
    drop(tree);
    pipes.collect(LAST_OUTPUT, limits.output);
    let ending = match status {
        _ if pipes.output.len() > limits.output => Ending::TooMuchOutput(limits.output),
        Some(status) => Ending::of(status, &pipes.output, &String::from_utf8_lossy(&pipes.errors)),
        None => Ending::out_of_time(limits.time, &pipes.output),
    };
    Ok(Run { output: pipes.output, ending })
}

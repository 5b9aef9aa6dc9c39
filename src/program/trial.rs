//! A program against the test mazes, written as its own maze's file is.

use super::attempt::{Attempt, Attempted};
use super::layout::Layout;
use super::runner::{MazeFile, Runner, record};
use super::setting::Setting;
use super::source::Program;
use crate::check::{Assignment, Grade, Request, TEST_MAZES, TestMaze};
use crate::job::Meter;
use crate::maze::{Maze, MoveRules};
use crate::search::Planner;

const NOT_WRITTEN: &str = "This test maze cannot be written as the course’s file is, from corner to corner.";

/// A run on a maze that was written for it.
pub struct Written {
    pub maze: Maze,
    pub file: MazeFile,
    pub attempted: Attempted,
}

pub enum Trial {
    /// So many.
    Passed(usize),
    /// The smallest that it fails, or else the smallest with an unsure grade.
    Missed(&'static TestMaze, Box<Written>),
}

/// `own` is the maze that the program was written for.
pub async fn try_test_mazes(
    runner: &dyn Runner,
    program: &Program,
    (own, file): (&Maze, &MazeFile),
    assignment: Assignment,
    progress: &dyn Fn(f64),
    meter: &Meter,
) -> Result<Trial, String> {
    let layouts = if file.is_own { Layout::of(own, &file.bytes) } else { Ok(vec![Layout::plain()]) };
    let layouts = layouts.map_err(|error| error.to_string())?;
    // A maze that was pasted as the input gives way to each test maze.
    let has_maze = program.has_as_input(&file.bytes);
    let program =
        &Program { input: if has_maze { String::new() } else { program.input.clone() }, ..program.clone() };
    let rules = own.move_rules();
    let area = |test| Some((layouts[0].write_test(test, rules)?.0.area(), test));
    let mut tests = Vec::from_iter(TEST_MAZES.iter().filter_map(area));
    tests.sort_by_key(|&(area, _)| area);
    let mut unsure = None;
    for (done, &(_, test)) in tests.iter().enumerate() {
        progress(done as f64 / tests.len() as f64);
        let written = attempt_each(runner, program, (test, rules), &layouts, assignment, meter).await?;
        let (attempt, _) = &written.attempted;
        match attempt.grade() {
            _ if done == 0 && !attempt.recording.has_read_maze() && attempt.blamed_line().is_none() => {
                return Err(
                    "Your program does not read its maze from a file or from its input, so it cannot be \
                            given another."
                        .into(),
                );
            }
            Grade::Pass => {}
            Grade::Unsure if attempt.recording.has_read_maze() => _ = unsure.get_or_insert((test, written)),
            _ => return Ok(Trial::Missed(test, written.into())),
        }
    }
    Ok(unsure.map_or(Trial::Passed(tests.len()), |(test, written)| Trial::Missed(test, written.into())))
}

/// The first of the `layouts` in which the program passes, or else the first.
pub async fn attempt_each(
    runner: &dyn Runner,
    program: &Program,
    (test, rules): (&TestMaze, MoveRules),
    layouts: &[Layout],
    assignment: Assignment,
    meter: &Meter,
) -> Result<Written, String> {
    let mut first = None;
    for layout in layouts {
        let (maze, file) = layout.write_test(test, rules).ok_or(NOT_WRITTEN)?;
        let recording = record(runner, program, &file, maze.area(), meter).await?;
        let setting = Setting::new(Request::new(Planner::new(maze.clone()), assignment), &file);
        let written =
            Written { maze, file, attempted: Attempt::of(recording.into(), &setting, None, meter).await };
        if written.attempted.0.grade() == Grade::Pass {
            return Ok(written);
        }
        first.get_or_insert(written);
    }
    Ok(first.expect("a file has a layout"))
}

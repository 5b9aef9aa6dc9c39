//! Grades programs by running each on each maze. They run one at a time, so that none slows another.

use std::path::Path;

use anyhow::{Result, ensure};

use super::folders;
use super::mazes::MazeFile;
use crate::class::{Mark, Row, Table};
use crate::cli::judgement::Judgement;
use crate::cli::program::{Ending, Program, interrupt};
use crate::cli::terminal;
use crate::job::Budget;

pub fn grade(class: &Path, mazes: &[MazeFile], program: &Program, budget: Budget) -> Result<Table> {
    ensure!(class.is_dir(), "{}: With a command, this must be a folder of students.", class.display());
    let students = folders::entries(class, 1).collect::<Result<Vec<_>, _>>()?;
    ensure!(!students.is_empty(), "{}: There is no student in this folder.", class.display());
    let bar = terminal::progress_bar(students.len() * mazes.len());
    let mut has_started = false;
    let mut rows = Vec::new();
    for student in students {
        let name = student.file_name().to_string_lossy();
        bar.set_message(terminal::printable(&name));
        let mut marks = Vec::new();
        for MazeFile { path, maze } in mazes {
            let run = program.run(path, &maze.file, student.path())?;
            has_started |= !matches!(run.ending, Ending::NotStarted(_));
            let Judgement { grade, findings, verdict, .. } = Judgement::of_run(&maze.request, &run, budget);
            interrupt::check()?;
            marks.push(Mark::graded(grade, findings, verdict));
            bar.inc(1);
        }
        rows.push(Row { student: name.into(), marks });
    }
    // If it starts for nobody, the command is wrong.
    ensure!(has_started, "{}", rows[0].marks[0].message);
    Ok(Table { mazes: mazes.iter().map(|file| file.maze.name.clone()).collect(), rows, ..Table::default() })
}

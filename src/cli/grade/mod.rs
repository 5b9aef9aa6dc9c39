//! `maze-escape grade`.

mod folders;
mod mazes;
mod outputs;
mod programs;
mod summary;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use mazes::Mazes;

use super::assignment::AssignmentFlags;
use super::exit::Exit;
use super::program::Program;
use super::reader::Reader;
use super::{files, terminal};
use crate::class::{Status, Table, csv};

#[derive(clap::Args)]
pub struct Arguments {
    /// A folder or zip of outputs. With a command: a folder of students' folders or programs, each one a {student}
    class: PathBuf,
    #[command(flatten)]
    mazes: Mazes,
    /// Also write the table as CSV; - prints that in place of the table
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    #[command(flatten)]
    assignment: AssignmentFlags,
    #[command(flatten)]
    program: Program,
    #[command(flatten)]
    reader: Reader,
}

pub fn run(arguments: Arguments, json: bool) -> Result<Exit> {
    let Arguments { class, mazes, csv, assignment, program, reader } = arguments;
    let prints_csv = csv.as_deref().is_some_and(files::is_standard_stream);
    ensure!(!(json && prints_csv), "--json and --csv cannot both go to standard output.");
    ensure!(
        !program.is_given() || program.names_student(),
        "The command must hold {{student}}, which stands for each student's folder or program."
    );
    let mazes = mazes.open(&reader, &assignment)?;
    let table = if program.is_given() {
        programs::grade(&class, &mazes, &program, assignment.budget())?
    } else {
        outputs::grade(&class, &mazes, assignment.budget())?
    };
    // The table comes first, so that a file that cannot be written loses no work.
    if json {
        terminal::print_json(&summary::object(&table))?;
    } else if !prints_csv {
        terminal::print_lines(summary::lines(&table)?)?;
    }
    let exit = exit(&table);
    if let Some(path) = csv {
        write_csv(table, &path)?;
    }
    Ok(exit)
}

fn exit(table: &Table) -> Exit {
    let has = |status| table.totals().count(status) > 0;
    if has(Status::Fail) || has(Status::Missing) {
        Exit::Fail
    } else if has(Status::Unsure) {
        Exit::Unsure
    } else {
        Exit::Pass
    }
}

fn write_csv(mut table: Table, path: &Path) -> Result<()> {
    // A file too may end up on a terminal.
    for row in &mut table.rows {
        for text in row.marks.iter_mut().map(|mark| &mut mark.message).chain([&mut row.student]) {
            *text = terminal::printable(text);
        }
    }
    let bytes = csv(&table);
    if files::is_standard_stream(path) {
        // The byte-order mark is for a spreadsheet, and would confuse a script.
        return terminal::print_file(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}'));
    }
    fs::write(path, bytes).with_context(|| files::label(path))
}

//! `maze-escape check`.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};

use super::assignment::AssignmentFlags;
use super::exit::Exit;
use super::judgement::Judgement;
use super::program::{Ending, Program, interrupt};
use super::reader::{self, Reader};
use super::{files, terminal, values};
use crate::check::{Assignment, ListKind, MAX_OUTPUT_BYTES, MazeDoubt, Request};
use crate::search::Planner;

#[derive(clap::Args)]
pub struct Arguments {
    /// The maze's file, or - for standard input
    maze: PathBuf,
    /// The file with what the program printed, or - for standard input
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    output: Option<PathBuf>,
    #[command(flatten)]
    assignment: AssignmentFlags,
    /// What a list of cells is meant as [default: whichever fits]
    #[arg(long, value_name = "KIND", value_parser = values::one_of([ListKind::Path, ListKind::Log]))]
    read_as: Option<ListKind>,
    #[command(flatten)]
    program: Program,
    #[command(flatten)]
    reader: Reader,
}

pub fn run(arguments: Arguments, json: bool) -> Result<Exit> {
    let Arguments { maze, output, assignment, read_as, program, reader } = arguments;
    ensure!(
        !(files::is_standard_stream(&maze) && output.as_deref().is_some_and(files::is_standard_stream)),
        "The maze and the output cannot both come from standard input."
    );
    ensure!(!program.names_student(), "{{student}} is for `grade`.");
    let (bytes, reading) = reader.open(&maze)?;
    let budget = assignment.budget();
    let assignment = Assignment { read_as, ..assignment.for_maze(&reading.maze)? };
    let doubt = MazeDoubt::of(&reading.doubts);
    reader::advise_on(doubt);
    let request = Request { doubt, ..Request::new(Planner::new(reading.maze), assignment) };
    let judgement = if let Some(output) = output {
        let output = files::read(&output, MAX_OUTPUT_BYTES)?;
        terminal::with_spinner("Checking", || Judgement::of_output(&request, &output, budget))
    } else {
        let run = terminal::with_spinner("Running", || program.run(&maze, &bytes, Path::new("")))?;
        if let Ending::NotStarted(_) = run.ending {
            bail!("{}", run.ending);
        }
        let judgement = terminal::with_spinner("Checking", || Judgement::of_run(&request, &run, budget));
        interrupt::check()?;
        judgement
    };
    if json {
        terminal::print_json(&judgement.to_json()?)?;
    } else {
        terminal::print_lines(lines(&judgement))?;
    }
    Ok(judgement.grade.into())
}

fn lines(judgement: &Judgement) -> Vec<String> {
    let mut lines = vec![values::name(judgement.grade)];
    if !judgement.findings.iter().any(|finding| judgement.verdict.contains(&finding.message)) {
        lines.push(judgement.verdict.clone());
    }
    for finding in &judgement.findings {
        let place = finding.line.map(|line| format!(", line {line}")).unwrap_or_default();
        lines.push(format!("{}{place}: {}", values::name(finding.kind), finding.message));
        lines.extend(finding.advice.iter().map(|advice| format!("  {advice}")));
        if let Some(maze) = &finding.maze {
            lines.push("  A small maze that shows it:".into());
            lines.extend(maze.split_whitespace().map(|row| format!("    {row}")));
        }
    }
    lines.extend(judgement.notes.iter().map(|note| format!("note: {note}")));
    lines
}

//! The command to run, and how it is given its maze.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{Seek, Write};
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result};

use super::process::{self, Limits, Run};
use crate::check::MAX_OUTPUT_BYTES;
use crate::cli::{files, values};

const MAZE: &str = "{maze}";
const STUDENT: &str = "{student}";

#[derive(clap::Args)]
#[command(next_help_heading = "Running a program (this is no sandbox)")]
pub struct Program {
    /// How long one run may take
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = values::seconds, requires = "command")]
    time_limit: Duration,
    /// How much one run may print
    #[arg(long, value_name = "MIB", default_value_t = 16, requires = "command")]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=(MAX_OUTPUT_BYTES >> 20) as i64))]
    output_limit: u8,
    /// A line to type in, in place of the maze; once for each line. It may hold {maze}
    #[arg(long, value_name = "LINE", requires = "command", allow_hyphen_values = true)]
    input: Vec<OsString>,
    /// The program and its arguments, run without a shell. It gets the maze on standard input, or its path for {maze}
    #[arg(last = true)]
    command: Vec<OsString>,
}

impl Program {
    pub fn is_given(&self) -> bool {
        !self.command.is_empty()
    }

    pub fn names_student(&self) -> bool {
        self.names(STUDENT)
    }

    fn names(&self, placeholder: &str) -> bool {
        self.command.iter().chain(&self.input).any(|word| word.to_string_lossy().contains(placeholder))
    }

    /// `maze` is the contents of the file at `path`. An error is ours, and no fault of the program.
    pub fn run(&self, path: &Path, maze: &[u8], student: &Path) -> Result<Run> {
        // Each run gets a copy, because a program may write its solution over the maze.
        let folder = tempfile::tempdir().context("a temporary folder")?;
        let name = path.file_name().filter(|_| !files::is_standard_stream(path));
        let copy = folder.path().join(name.unwrap_or("maze.txt".as_ref()));
        fs::write(&copy, maze).context("a temporary copy of the maze")?;

        let fill = |word: &OsString| filled(word, &copy, student);
        let mut command = Command::new(fill(&self.command[0]));
        command.args(self.command[1..].iter().map(fill));
        // Unlike a pipe, a file holds nobody up if it is never read.
        if self.input.is_empty() && !self.names(MAZE) {
            command.stdin(File::open(&copy)?);
        } else {
            command.stdin(file_of(self.input.iter().map(fill)).context("a temporary file")?);
        }
        // Python then prints each line at once, so that stopping it loses none.
        command.env("PYTHONUNBUFFERED", "1");
        process::run(command, Limits { time: self.time_limit, output: usize::from(self.output_limit) << 20 })
    }
}

/// In one pass, so that a placeholder in a student's name stays as it is.
fn filled(word: &OsStr, maze: &Path, student: &Path) -> OsString {
    let Some(word) = word.to_str() else { return word.into() };
    let with_student =
        |part: &str| Vec::from_iter(part.split(STUDENT).map(OsStr::new)).join(student.as_os_str());
    Vec::from_iter(word.split(MAZE).map(with_student)).join(maze.as_os_str())
}

fn file_of(lines: impl Iterator<Item = OsString>) -> Result<File> {
    let mut file = tempfile::tempfile()?;
    for line in lines {
        file.write_all(&[line.as_encoded_bytes(), b"\n"].concat())?;
    }
    file.rewind()?;
    Ok(file)
}

//! The flags that say how and where a maze is written, and writing it by them.

use std::path::PathBuf;

use anyhow::Result;
use clap::ValueEnum;
use serde_json::json;

use super::{files, terminal};
use crate::format::{Reading, TextFormat, export};

#[derive(clap::Args)]
#[command(next_help_heading = "Writing the maze")]
pub struct Writer {
    /// The format [default: by the ending of --output, or else maze]
    #[arg(long, value_name = "FORMAT")]
    to: Option<Format>,
    /// The file to write
    #[arg(long, short, value_name = "FILE", default_value = "-")]
    output: PathBuf,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Maze,
    Plain,
    C,
    Java,
    Python,
}

impl From<Format> for TextFormat {
    fn from(format: Format) -> Self {
        match format {
            Format::Maze => Self::Native,
            Format::Plain => Self::Plain,
            Format::C => Self::C,
            Format::Java => Self::Java,
            Format::Python => Self::Python,
        }
    }
}

impl Writer {
    pub fn write(&self, reading: &Reading, json: bool) -> Result<()> {
        let maze = &reading.maze;
        let text = export(maze, self.format())?;
        if !(json && files::is_standard_stream(&self.output)) {
            files::write(&self.output, &text)?;
        }
        if json {
            terminal::print_json(&json!({
                "rows": maze.rows(),
                "cols": maze.cols(),
                "start": maze.start(),
                "exits": Vec::from_iter(maze.exits()),
                "count": reading.count,
                "doubts": Vec::from_iter(reading.doubts.iter().map(ToString::to_string)),
                "text": text,
            }))?;
        }
        Ok(())
    }

    fn format(&self) -> TextFormat {
        let has_ending = |format: &TextFormat| self.output.extension() == Some(format.extension().as_ref());
        let by_ending = || Format::value_variants().iter().map(|&format| format.into()).find(has_ending);
        self.to.map(Into::into).or_else(by_ending).unwrap_or(TextFormat::Native)
    }
}

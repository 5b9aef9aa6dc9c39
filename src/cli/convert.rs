//! `maze-escape convert`.

use std::path::PathBuf;

use anyhow::Result;

use super::exit::Exit;
use super::reader::Reader;
use super::writer::Writer;

#[derive(clap::Args)]
pub struct Arguments {
    /// The maze's file, or - for standard input
    maze: PathBuf,
    #[command(flatten)]
    writer: Writer,
    #[command(flatten)]
    reader: Reader,
}

pub fn run(arguments: Arguments, json: bool) -> Result<Exit> {
    let (_, reading) = arguments.reader.open(&arguments.maze)?;
    arguments.writer.write(&reading, json)?;
    Ok(Exit::Pass)
}

//! `maze-escape generate`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde_json::json;

use super::exit::Exit;
use super::symbols::Symbols;
use super::writer::Writer;
use super::{files, terminal, values};
use crate::class::{TestSet, is_zip};
use crate::make::generate::{Generator, Recipe, generate};
use crate::make::puzzle::{PuzzleRecipe, puzzle};
use crate::make::review::Mechanic;
use crate::maze::Maze;

const GENERATORS: [Generator; 5] =
    [Generator::Backtracker, Generator::Prim, Generator::Kruskal, Generator::Wilson, Generator::Division];

#[derive(clap::Args)]
pub struct Arguments {
    /// The height in cells, walls included
    #[arg(long, value_name = "N", default_value_t = 21)]
    rows: usize,
    /// The width in cells, walls included
    #[arg(long, value_name = "N", default_value_t = 21)]
    cols: usize,
    /// The same seed gives the same maze, in every release
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u32,
    /// How the corridors are carved
    #[arg(long, default_value = "backtracker", value_parser = values::one_of(GENERATORS))]
    algorithm: Generator,
    /// The share of dead ends that are opened into loops
    #[arg(long, value_name = "PERCENT", default_value_t = 0)]
    loops: usize,
    /// Mark the maze as one with thin walls
    #[arg(long)]
    thin_walls: bool,
    /// Make a puzzle that needs each of these
    #[arg(long, value_name = "MECHANICS", value_delimiter = ',', value_parser = values::one_of(Mechanic::ALL))]
    #[arg(conflicts_with_all = ["algorithm", "loops", "thin_walls"])]
    puzzle: Vec<Mechanic>,
    /// Write the test mazes and their answers to this folder or .zip
    #[arg(long, value_name = "PATH")]
    #[arg(conflicts_with_all = ["rows", "cols", "seed", "algorithm", "loops", "thin_walls", "puzzle", "to", "output"])]
    test_mazes: Option<PathBuf>,
    #[command(flatten)]
    symbols: Symbols,
    #[command(flatten)]
    writer: Writer,
}

pub fn run(arguments: Arguments, json: bool) -> Result<Exit> {
    if let Some(path) = &arguments.test_mazes {
        let written = write_test_mazes(arguments.symbols.test_set()?, path)?;
        let written = Vec::from_iter(written.iter().map(|path| path.to_string_lossy()));
        if json {
            terminal::print_json(&json!({ "files": written }))
        } else {
            terminal::print_lines(written)
        }?;
    } else {
        let maze = terminal::with_spinner("Generating", || maze(&arguments))?;
        arguments.writer.write(&maze.into(), json)?;
    }
    Ok(Exit::Pass)
}

fn maze(arguments: &Arguments) -> Result<Maze> {
    let &Arguments { rows, cols, seed, algorithm, loops, thin_walls, .. } = arguments;
    if !arguments.puzzle.is_empty() {
        return Ok(puzzle(&PuzzleRecipe { rows, cols, seed, mechanics: arguments.puzzle.clone() })?.finish()?);
    }
    ensure!(
        !thin_walls || rows % 2 == 1 && cols % 2 == 1,
        "With --thin-walls, --rows and --cols must be odd."
    );
    Ok(generate(Recipe { algorithm, rows, cols, seed, loops })?.finish()?.with_thin_walls(thin_walls))
}

/// Gives the paths of the files.
fn write_test_mazes(set: TestSet, target: &Path) -> Result<Vec<PathBuf>> {
    ensure!(!files::is_standard_stream(target), "The test mazes are several files: give a folder or a .zip.");
    if is_zip(&target.to_string_lossy()) {
        fs::write(target, set.zip()).with_context(|| files::label(target))?;
        return Ok(vec![target.into()]);
    }
    let write = |(name, text): (String, String)| {
        let path = target.join(name);
        fs::create_dir_all(path.parent().unwrap_or(target)).with_context(|| files::label(target))?;
        files::write(&path, &text).map(|()| path)
    };
    set.files().into_iter().map(write).collect()
}

//! The mazes that a class is graded on.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use super::folders;
use crate::check::{MazeDoubt, Request};
use crate::class::{ANSWERS_FILE, ClassMaze, stem};
use crate::cli::assignment::AssignmentFlags;
use crate::cli::files;
use crate::cli::reader::{self, Reader};
use crate::cli::symbols::Symbols;
use crate::format::MAX_FILE_BYTES;
use crate::search::Planner;

#[derive(clap::Args)]
pub struct Mazes {
    /// The mazes' files, or folders of them
    #[arg(long, value_name = "PATH", num_args = 1.., required_unless_present = "test_mazes")]
    mazes: Vec<PathBuf>,
    /// Grade on the test mazes
    #[arg(long)]
    test_mazes: bool,
    #[command(flatten)]
    symbols: Symbols,
}

pub struct MazeFile {
    pub path: PathBuf,
    pub maze: ClassMaze,
}

impl Mazes {
    pub fn open(&self, reader: &Reader, assignment: &AssignmentFlags) -> Result<Vec<MazeFile>> {
        let mut mazes = Vec::<MazeFile>::new();
        for (path, bytes) in self.files()? {
            let label = files::label(&path);
            let name = if files::is_standard_stream(&path) { "maze" } else { stem(&label) }.to_owned();
            ensure!(
                mazes.iter().all(|other| other.maze.name != name),
                "{label}: Another maze is called “{name}” too. Give each its own name."
            );
            let reading = reader.read(&label, &bytes)?;
            let assignment = assignment.for_maze(&reading.maze)?;
            let doubt = MazeDoubt::of(&reading.doubts);
            let request = Request { doubt, ..Request::new(Planner::new(reading.maze), assignment) };
            mazes.push(MazeFile { path, maze: ClassMaze { name, request, file: bytes.into() } });
        }
        reader::advise_on(mazes.iter().find_map(|file| file.maze.request.doubt));
        Ok(mazes)
    }

    fn files(&self) -> Result<Vec<(PathBuf, Vec<u8>)>> {
        let mut found = Vec::new();
        for given in &self.mazes {
            for path in paths_in(given)? {
                let bytes = files::read(&path, MAX_FILE_BYTES)?;
                found.push((path, bytes));
            }
        }
        if self.test_mazes {
            let set = self.symbols.test_set()?.files().into_iter().filter(|(name, _)| name != ANSWERS_FILE);
            found.extend(set.map(|(name, text)| (name.into(), text.into())));
        }
        Ok(found)
    }
}

fn paths_in(given: &Path) -> Result<Vec<PathBuf>> {
    if !given.is_dir() {
        return Ok(vec![given.into()]);
    }
    let mut paths = Vec::new();
    for entry in folders::entries(given, usize::MAX) {
        paths.push(entry?.into_path());
    }
    paths.retain(|path| path.is_file() && !path.ends_with(ANSWERS_FILE));
    ensure!(!paths.is_empty(), "{}: There is no maze in this folder.", given.display());
    Ok(paths)
}

//! Files that the teacher hands over become mazes or outputs.

use std::rc::Rc;

use futures_util::future::LocalBoxFuture;
use serde::Deserialize;

use crate::check::{MazeDoubt, TEST_MAZES};
use crate::class::{ANSWERS_FILE, ClassFile, FileError, is_zip, stem, test_maze_in, unzip};
use crate::document::{Document, File, FileMaze, ReadFile, Source};
use crate::job::{BATCH, Meter};
use crate::maze::Maze;

/// Each is a column.
pub const MAX_MAZES: usize = 50;
pub const TOO_MANY_MAZES: &str = "There are more mazes than the limit of 50.";

/// What files are handed over as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pile {
    Mazes,
    Outputs,
}

/// Each file's path and bytes, once the browser has read them all.
pub type Handed = LocalBoxFuture<'static, Result<Vec<(String, Result<Vec<u8>, FileError>)>, FileError>>;

/// A maze that the class was set.
#[derive(Clone)]
pub struct SetMaze {
    pub name: String,
    pub maze: Maze,
    /// The reader's guesses, until the teacher confirms them.
    pub doubts: Vec<(String, MazeDoubt)>,
    /// What it was read from, if anything.
    pub file: Rc<[u8]>,
}

impl SetMaze {
    fn certain(name: &str, maze: Maze) -> Self {
        Self { name: name.into(), maze, doubts: Vec::new(), file: Rc::default() }
    }

    fn read(name: String, maze: Maze, doubts: &[String], source: Option<&Source>) -> Self {
        let kind = |doubt| source.map_or(MazeDoubt::Cells, |source| source.kind_of(doubt));
        let doubts = doubts.iter().map(|doubt| (doubt.clone(), kind(doubt))).collect();
        Self {
            name,
            maze,
            doubts,
            file: source.map(|source| source.file.bytes[..].into()).unwrap_or_default(),
        }
    }

    pub fn test_mazes() -> Vec<Self> {
        TEST_MAZES.iter().map(|test| Self::certain(test.name, test.maze())).collect()
    }

    /// It is named as its file would be, so that a corrected reading takes the place of the first.
    pub fn of_document(document: &Document) -> Self {
        let source = document.source.as_ref();
        let name = source.map_or_else(|| document.name.clone(), name_in_file);
        Self::read(name, document.maze().clone(), &document.doubts, source)
    }

    pub fn doubt(&self) -> Option<MazeDoubt> {
        self.doubts.iter().map(|&(_, kind)| kind).reduce(MazeDoubt::and)
    }

    pub fn is_named_like(&self, other: &Self) -> bool {
        self.name.to_lowercase() == other.name.to_lowercase()
    }
}

fn name_in_file(source: &Source) -> String {
    let stem = stem(&source.file.name);
    if source.count > 1 { format!("{stem}{}", source.file.options.index + 1) } else { stem.into() }
}

/// What came of one drop or pick.
#[derive(Default)]
pub struct Intake {
    pub mazes: Vec<SetMaze>,
    pub outputs: Vec<ClassFile>,
    /// A line for each file that was refused.
    pub refusals: Vec<String>,
}

impl Intake {
    pub async fn of(pile: Pile, handed: Handed, read: ReadFile, meter: &Meter) -> Self {
        let mut intake = Self::default();
        let files = intake.unpack(pile, handed, meter).await;
        if pile == Pile::Outputs {
            return Self { outputs: files, ..intake };
        }
        // The test mazes come with their answers.
        for file in files.iter().filter(|file| file.path.rsplit('/').next() != Some(ANSWERS_FILE)) {
            if let Err(cause) = intake.read_mazes(file, read, meter).await {
                intake.refusals.push(format!("{}: {cause}", file.path));
                if cause == TOO_MANY_MAZES {
                    break;
                }
            }
        }
        intake
    }

    async fn unpack(&mut self, pile: Pile, handed: Handed, meter: &Meter) -> Vec<ClassFile> {
        let mut files = Vec::new();
        let handed = handed.await.map_err(|error| self.refusals.push(error.to_string()));
        let handed = handed.unwrap_or_default();
        let is_alone = matches!(&handed[..], [(path, _)] if !path.contains('/'));
        for (path, bytes) in handed {
            let unpacked = match bytes {
                bytes if !is_zip(&path) => Ok(vec![ClassFile::new(&path, bytes)]),
                Ok(bytes) => unzip(&path, bytes, meter).await,
                Err(error) => Err(error),
            };
            match unpacked {
                Ok(unpacked) => files.extend(unpacked),
                Err(error) => {
                    self.refusals.push(format!("{path}: {error}"));
                    // A zip by itself is the whole class. Any other is a student's, who must have a row.
                    if pile == Pile::Outputs && !is_alone {
                        files.push(ClassFile::new(&path, Err(error)));
                    }
                }
            }
            meter.spend(16).await;
        }
        files
    }

    async fn read_mazes(&mut self, file: &ClassFile, read: ReadFile, meter: &Meter) -> Result<(), String> {
        let bytes = file.bytes(meter).await.map_err(|error| error.to_string())?;
        if let Some(maze) = test_maze_in(&file.path, &bytes) {
            return self.add(SetMaze::certain(stem(&file.path), maze));
        }
        let mut file = File { name: file.path.to_string(), bytes: bytes.into(), ..File::default() };
        loop {
            // Reading a small file does not report its work.
            meter.spend(BATCH).await;
            let FileMaze { maze, doubts, source } = read(file.clone(), meter.clone()).await?;
            self.add(SetMaze::read(name_in_file(&source), maze, &doubts, Some(&source)))?;
            let Some(next) = source.next() else { return Ok(()) };
            file.options.index = next;
        }
    }

    fn add(&mut self, maze: SetMaze) -> Result<(), String> {
        if self.mazes.len() == MAX_MAZES {
            return Err(TOO_MANY_MAZES.into());
        } else if self.mazes.iter().any(|other| other.is_named_like(&maze)) {
            return Err("Another maze has this name.".into());
        }
        self.mazes.push(maze);
        Ok(())
    }
}

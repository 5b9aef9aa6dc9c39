//! Grades outputs that were saved to files.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::folders;
use super::mazes::MazeFile;
use crate::class::{
    self, ClassFile, FileError, MAX_FILE_BYTES, MAX_FILES, MAX_ZIP_BYTES, Table, is_clutter, is_zip,
    may_be_output, unzip,
};
use crate::cli::{files, terminal};
use crate::job::{Budget, at_once};

pub fn grade(class: &Path, mazes: &[MazeFile], budget: Budget) -> Result<Table> {
    let outputs = terminal::with_spinner("Reading", || files_of(class))?;
    let mazes = Vec::from_iter(mazes.iter().map(|file| file.maze.clone()));
    let bar = terminal::progress_bar(0);
    let progress = |done: usize, all: usize| {
        bar.set_length(all as u64);
        bar.set_position(done as u64);
    };
    let table = at_once(async |meter| class::grade(&mazes, &outputs, budget, meter, &progress).await);
    ensure!(
        !table.rows.is_empty(),
        "{}: No output was found. Each path must name a student and a maze, as in ann/{}.txt.",
        files::label(class),
        mazes[0].name
    );
    Ok(table)
}

fn files_of(class: &Path) -> Result<Vec<ClassFile>> {
    // Its name may be a student's or a maze's, but where it lies says nothing.
    let name = class.file_name().map(|name| name.to_string_lossy()).filter(|name| !is_clutter(name));
    let name = name.unwrap_or_default();
    if !class.is_dir() {
        let bytes = files::read(class, MAX_ZIP_BYTES as usize)?;
        return at_once(async |meter| unzip(&name, bytes, meter).await).with_context(|| files::label(class));
    }
    let mut found = Vec::new();
    let mut room = MAX_ZIP_BYTES;
    for entry in folders::entries(class, usize::MAX) {
        let (path, bytes) = match entry {
            Ok(entry) if entry.path().is_dir() => continue,
            Ok(entry) => (entry.path().to_owned(), read(entry.path(), &mut room)),
            Err(error) => {
                (error.path().unwrap_or(class).into(), Err(FileError::Unreadable(error.to_string())))
            }
        };
        let path = Path::new(&*name).join(path.strip_prefix(class)?);
        found.extend(unpacked(&path.to_string_lossy(), bytes));
        ensure!(found.len() <= MAX_FILES, "{}: {}", class.display(), FileError::TooManyFiles);
    }
    Ok(found)
}

/// `room` is what is left of the limit on all files, which stay in memory.
fn read(path: &Path, room: &mut u64) -> Result<Vec<u8>, FileError> {
    let name = path.to_string_lossy();
    // Of a program or a report, only the name is needed.
    if !may_be_output(&name) && !is_zip(&name) {
        return Ok(Vec::new());
    }
    // A named pipe would keep the whole class waiting.
    let file = path.metadata().ok().filter(|file| file.is_file());
    let size = file.ok_or_else(|| FileError::Unreadable("It is not an ordinary file.".into()))?.len();
    if size > MAX_FILE_BYTES && !is_zip(&name) {
        return Err(FileError::TooLarge);
    }
    *room = room.checked_sub(size).ok_or(FileError::TooMuchAtOnce)?;
    files::read(path, size as usize).map_err(|error| FileError::Unreadable(error.root_cause().to_string()))
}

/// The files of a zip, or else the file itself.
fn unpacked(path: &str, bytes: Result<Vec<u8>, FileError>) -> Vec<ClassFile> {
    match bytes {
        Ok(bytes) if is_zip(path) => at_once(async |meter| unzip(path, bytes, meter).await)
            .unwrap_or_else(|error| vec![ClassFile::new(path, Err(error))]),
        bytes => vec![ClassFile::new(path, bytes)],
    }
}

//! A file's path, in its parts.

use crate::class::paths::{components, may_be_output, without_ending, without_text_endings};

/// No file system allows a longer one, though a zip does.
const MAX_PATH_BYTES: usize = 1024;

pub struct Path<'a> {
    pub file: usize,
    /// The folders, and then the name. A zip is a folder, with a file of no name in it.
    pub parts: Vec<&'a str>,
    pub may_be_output: bool,
}

impl<'a> Path<'a> {
    pub fn new(file: usize, path: &'a str) -> Option<Self> {
        let mut parts = Vec::from_iter(components(Some(path).filter(|path| path.len() <= MAX_PATH_BYTES)?));
        let name = parts.pop()?;
        match without_ending(name, "zip") {
            Some(folder) => parts.extend([folder, ""]),
            None => parts.push(without_text_endings(name)),
        }
        Some(Self { file, parts, may_be_output: may_be_output(path) })
    }

    pub fn bytes(&self) -> usize {
        self.parts.iter().map(|part| part.len()).sum()
    }

    /// How many of these folders it lies in.
    pub fn depth_in(&self, top: &[&str]) -> usize {
        let folders = &self.parts[..self.parts.len() - 1];
        folders.iter().zip(top).take_while(|(one, other)| one.eq_ignore_ascii_case(other)).count()
    }
}

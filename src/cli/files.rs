//! Files by their paths, where `-` is standard input or standard output.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result};

use super::terminal;

pub fn is_standard_stream(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// How a message names an input.
pub fn label(path: &Path) -> String {
    if is_standard_stream(path) { "standard input".into() } else { path.display().to_string() }
}

/// At most one byte past `limit`: enough to refuse the file, which may be a stream without an end.
pub fn read(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let source: Box<dyn Read> = if is_standard_stream(path) {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path).with_context(|| label(path))?)
    };
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes).with_context(|| label(path))?;
    Ok(bytes)
}

pub fn write(path: &Path, text: &str) -> Result<()> {
    if is_standard_stream(path) {
        return terminal::print_file(text);
    }
    fs::write(path, text).with_context(|| label(path))
}

//! What a folder holds.

use std::path::Path;

use walkdir::{DirEntry, WalkDir};

use crate::class::is_clutter;

/// All that lies in `folder` down to `depth`, by name, without what systems and tools leave there.
pub fn entries(folder: &Path, depth: usize) -> impl Iterator<Item = walkdir::Result<DirEntry>> {
    let walk = WalkDir::new(folder).min_depth(1).max_depth(depth).sort_by_file_name();
    walk.into_iter().filter_entry(|entry| !is_clutter(&entry.file_name().to_string_lossy()))
}

//! What a file's path says about its kind.

use crate::program::is_python_name;

/// What systems and tools leave in a folder. So is whatever begins with a dot.
const CLUTTER: [&str; 5] = ["__macosx", "__pycache__", "thumbs.db", "desktop.ini", "icon\r"];

/// A name may have several of these, as in `maze1.out.txt`. Any other ending is a part of it, as in `j.smith`.
const TEXT_ENDINGS: &str = "txt text out output stdout log dat csv tsv json ans res sol result";

/// Programs, documents, pictures, archives and a program's input.
const OTHER_ENDINGS: &str = "c cc cpp cxx h hpp cs java class jar py pyc ipynb rs js ts go kt rb hs sh bat exe o \
    pdf doc docx odt rtf md htm html xml yml yaml toml xls xlsx png jpg jpeg gif bmp svg webp \
    zip gz tgz tar rar 7z in maze err";

/// Text that comes with a program.
const OTHER_NAMES: &str = "readme makefile cmakelists requirements license notes todo";

pub(super) fn components(path: &str) -> impl DoubleEndedIterator<Item = &str> {
    path.split(['/', '\\']).filter(|part| !matches!(*part, "" | "." | ".."))
}

/// Whether nobody meant to hand it in.
pub fn is_clutter(path: &str) -> bool {
    let is_listed = |part: &str| CLUTTER.iter().any(|name| name.eq_ignore_ascii_case(part));
    components(path).any(|part| part.starts_with('.') || part.starts_with("~$") || is_listed(part))
}

pub fn is_zip(path: &str) -> bool {
    without_ending(path, "zip").is_some()
}

/// Of any other file, only the name is needed.
pub fn is_read(path: &str) -> bool {
    may_be_output(path) || is_zip(path) || is_python_name(path)
}

pub fn may_be_output(path: &str) -> bool {
    let is_named = |name: &str| name.eq_ignore_ascii_case(stem(path));
    without_ending(path, OTHER_ENDINGS).is_none() && !OTHER_NAMES.split(' ').any(is_named)
}

/// The file's name without its folders and its ending, which is a maze's name.
pub fn stem(path: &str) -> &str {
    let name = components(path).next_back().unwrap_or_default();
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

pub(super) fn without_text_endings(name: &str) -> &str {
    without_ending(name, TEXT_ENDINGS).map_or(name, without_text_endings)
}

pub(super) fn without_ending<'a>(name: &'a str, endings: &str) -> Option<&'a str> {
    let (stem, ending) = name.rsplit_once('.')?;
    endings.split(' ').any(|known| known.eq_ignore_ascii_case(ending)).then_some(stem)
}

//! A program's text, and how it is told from other files.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::teach::Language;
use crate::text::{decode, head, lines};

/// Of the source, and of the input.
pub const MAX_PROGRAM_BYTES: usize = 1 << 20;

/// Its fields are part of the stored format.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Program {
    pub name: String,
    pub source: Rc<str>,
    pub input: String,
    pub arguments: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ProgramError {
    #[error("There is no program yet. Open one, or paste it in.")]
    Empty,
    #[error("A program and its input may have 1 MiB each.")]
    TooLarge,
    #[error("That file is not text. A program is a .py file.")]
    NotText,
}

impl Program {
    pub fn of_file(name: &str, bytes: &[u8]) -> Result<Self, ProgramError> {
        if bytes.len() > MAX_PROGRAM_BYTES {
            return Err(ProgramError::TooLarge);
        }
        // As a text field has it, or the program would seem edited.
        let source = decode(bytes).replace("\r\n", "\n").replace('\r', "\n");
        if source.contains('\0') {
            return Err(ProgramError::NotText);
        }
        let name = name.rsplit('/').next().filter(|name| is_python_name(name)).unwrap_or_default();
        Ok(Self { name: name.into(), source: source.into(), ..Self::default() })
    }

    pub fn file_name(&self) -> &str {
        if self.name.is_empty() { "program.py" } else { &self.name }
    }

    pub fn is_empty(&self) -> bool {
        self.source.trim().is_empty()
    }

    pub fn is_too_large(&self) -> bool {
        self.source.len().max(self.input.len()).max(self.arguments.len()) > MAX_PROGRAM_BYTES
    }

    pub fn check(&self) -> Result<(), ProgramError> {
        match (self.is_empty(), self.is_too_large()) {
            (true, _) => Err(ProgramError::Empty),
            (_, true) => Err(ProgramError::TooLarge),
            _ => Ok(()),
        }
    }

    /// Whether the input is this file's text.
    pub fn has_as_input(&self, file: &[u8]) -> bool {
        !self.input.is_empty() && lines(self.input.trim()).eq(lines(decode(file).trim()))
    }

    /// Whether a maze in its source may be no more than an example.
    pub fn may_read_maze(&self) -> bool {
        ["open(", "stdin", "read_text", "fileinput"].iter().any(|word| self.source.contains(word))
    }

    pub(super) fn takes_arguments(&self) -> bool {
        ["argv", "argparse"].iter().any(|word| self.source.contains(word))
    }
}

fn ending(name: &str) -> String {
    name.rsplit_once('.').map(|(_, ending)| ending.to_ascii_lowercase()).unwrap_or_default()
}

pub fn is_python_name(name: &str) -> bool {
    matches!(&*ending(name), "py" | "pyw")
}

/// Whether it does something. A `.py` file that only holds a list is a maze.
pub fn is_python(name: &str, bytes: &[u8]) -> bool {
    if bytes.len() > MAX_PROGRAM_BYTES || foreign_language(name).is_some() {
        return false;
    }
    let is_statement = |line: &str| {
        let begins = |words: &[&str]| words.iter().any(|word| line.starts_with(word));
        let opens_block =
            head(line, 400).split('#').next().is_some_and(|code| code.trim_end().ends_with(':'));
        (begins(&["def ", "while "]) && opens_block)
            || (is_python_name(name) && begins(&["def ", "for ", "while ", "print", "import ", "from "]))
    };
    lines(&decode(bytes)).any(|line| is_statement(line.trim_start()))
}

/// The language of a program that cannot be run here.
pub fn foreign_language(name: &str) -> Option<Language> {
    Some(match &*ending(name) {
        "c" | "h" => Language::C,
        "cc" | "cpp" | "cxx" | "hpp" => Language::Cpp,
        "java" => Language::Java,
        "rs" => Language::Rust,
        _ => return None,
    })
}

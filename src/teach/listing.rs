//! Each search as a textbook has it. A listing is cut from a whole program in `www/listings`: from a comment that
//! says "The page shows" and the search's name, to the next blank line. "lit:" names the steps that light a line,
//! and a line that ends in "not shown" is left out.

use serde::{Deserialize, Serialize};

use crate::rules::Directions;
use crate::search::Algorithm;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    /// For the two recursive searches only.
    C,
    #[default]
    Cpp,
    Java,
    Python,
    Rust,
}

impl Language {
    /// Itself, or the nearest that has a listing of `algorithm`.
    pub fn for_search(self, algorithm: Algorithm) -> Self {
        let is_recursive = matches!(algorithm, Algorithm::Backtrack | Algorithm::AllPaths);
        if self == Self::C && !is_recursive { Self::Cpp } else { self }
    }

    pub fn truth(self, value: bool) -> &'static str {
        let words = if self == Self::Python { ["False", "True"] } else { ["false", "true"] };
        words[usize::from(value)]
    }

    /// A statement that logs the cell in `row` and `col`.
    pub fn print_line(self) -> &'static str {
        match self {
            Self::C => r#"printf("visit %d %d\n", row, col);"#,
            Self::Cpp => r#"std::cout << "visit " << row << " " << col << std::endl;"#,
            Self::Java => r#"System.out.println("visit " + row + " " + col);"#,
            Self::Python => r#"print("visit", row, col)"#,
            Self::Rust => r#"println!("visit {row} {col}");"#,
        }
    }

    /// The name and the text of the program that has `algorithm`.
    pub(super) fn program(self, algorithm: Algorithm) -> (&'static str, &'static str) {
        macro_rules! file {
            ($name:literal) => {
                ($name, include_str!(concat!("../../www/listings/", $name)))
            };
        }
        match (self.for_search(algorithm), algorithm == Algorithm::Backtrack) {
            (Self::C, _) => file!("explore.c"),
            (Self::Cpp, true) => file!("explore.cpp"),
            (Self::Cpp, false) => file!("searches.cpp"),
            (Self::Java, true) => file!("Explore.java"),
            (Self::Java, false) => file!("Searches.java"),
            (Self::Python, true) => file!("explore.py"),
            (Self::Python, false) => file!("searches.py"),
            (Self::Rust, true) => file!("explore.rs"),
            (Self::Rust, false) => file!("searches.rs"),
        }
    }
}

/// A line that a step can light.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    Begin,
    /// Recursion's tests, each with what it returns if that is true.
    IsWall,
    Blocked,
    IsSeen,
    Seen,
    Mark,
    IsExit,
    /// Where it takes the next direction.
    Turn,
    /// Where it returns true because the call that it made did.
    PassUp,
    /// Where it calls itself, or walks on.
    Go,
    Put,
    Take,
    /// Where it passes over a cell that it has taken before.
    Skip,
    /// Where it is at an exit.
    Succeed,
    /// Where it gives a cell or the whole search up.
    Fail,
}

impl Line {
    const NAMED: [(Self, &str); 15] = [
        (Self::Begin, "begin"),
        (Self::IsWall, "is-wall"),
        (Self::Blocked, "blocked"),
        (Self::IsSeen, "is-seen"),
        (Self::Seen, "seen"),
        (Self::Mark, "mark"),
        (Self::IsExit, "is-exit"),
        (Self::Turn, "turn"),
        (Self::PassUp, "pass-up"),
        (Self::Go, "go"),
        (Self::Put, "put"),
        (Self::Take, "take"),
        (Self::Skip, "skip"),
        (Self::Succeed, "succeed"),
        (Self::Fail, "fail"),
    ];
}

/// The lines of the function, each with the step that lights it.
pub fn listing(
    language: Language,
    algorithm: Algorithm,
    directions: &Directions,
) -> Vec<(String, Option<Line>)> {
    let heading = format!("The page shows {}:", algorithm.key());
    let lines = language.program(algorithm).1.lines().skip_while(|line| !line.ends_with(&heading)).skip(1);
    let function =
        Vec::from_iter(lines.take_while(|line| !line.is_empty()).filter(|line| !line.ends_with("not shown")));
    let indent = function[0].len() - function[0].trim_start().len();
    let shown = |line: &str| {
        let (code, name) = line[indent..].split_once(" lit: ").unwrap_or((&line[indent..], ""));
        let lit = Line::NAMED.iter().find(|(_, known)| *known == name).map(|&(lit, _)| lit);
        (in_order(code.trim_end_matches(['/', '#', ' ']), directions), lit)
    };
    function.into_iter().map(shown).collect()
}

pub(super) fn in_order(code: &str, directions: &Directions) -> String {
    let names = directions.names().to_ascii_uppercase().replace('-', "_");
    let count = directions.as_slice().len();
    // In Python, one direction alone in brackets is no list of them.
    let code = if count == 1 { code.replace("RIGHT):", "RIGHT,):") } else { code.into() };
    code.replace("UP, DOWN, LEFT, RIGHT", &names).replace("i < 4", &format!("i < {count}"))
}

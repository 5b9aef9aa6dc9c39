//! The recursive function as a textbook has it. Each listing is cut from a whole program in `www/listings`.

use serde::{Deserialize, Serialize};

use crate::rules::Order;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    #[default]
    Cpp,
    Java,
    Python,
    Rust,
}

/// A line that a step can light.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    /// The function's first line.
    Begin,
    /// Where it returns true at an exit.
    Succeed,
    /// Where it calls itself.
    Recurse,
    /// Where it returns false.
    Fail,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    /// At most 44 characters each.
    pub lines: Vec<String>,
}

impl Listing {
    /// The line's index in `lines`.
    pub fn lit(&self, line: Line) -> usize {
        let holding = |words: &'static str| move |line: &String| line.to_ascii_lowercase().contains(words);
        let found = match line {
            Line::Begin => None,
            Line::Succeed => self.lines.iter().position(holding("return true")),
            Line::Recurse => self.lines.iter().rposition(holding("explore(")),
            Line::Fail => self.lines.iter().rposition(holding("false")),
        };
        found.unwrap_or(0)
    }
}

/// A copy of a program's `shown` part, so that the rest of it stays out of the download.
macro_rules! function_in {
    ($file:literal) => {{
        const PART: &[u8] = shown(include_bytes!(concat!("../../www/listings/", $file)));
        const COPY: [u8; PART.len()] = *PART.first_chunk().unwrap();
        &COPY
    }};
}

/// The function in `language`, trying the directions in `order`.
pub fn listing(language: Language, order: Order) -> Listing {
    let function: &[u8] = match language {
        Language::Cpp => function_in!("explore.cpp"),
        Language::Java => function_in!("Explore.java"),
        Language::Python => function_in!("explore.py"),
        Language::Rust => function_in!("explore.rs"),
    };
    let function = in_order(&String::from_utf8_lossy(function), order);
    let indent = function.len() - function.trim_start().len();
    Listing { lines: function.lines().map(|line| line[indent..].into()).collect() }
}

fn in_order(code: &str, order: Order) -> String {
    code.replace("UP, DOWN, LEFT, RIGHT", &order.0.map(|way| way.name()).join(", ").to_ascii_uppercase())
}

/// The lines from the comment "The page shows:" to the next blank one.
const fn shown(mut program: &[u8]) -> &[u8] {
    while !matches!(program, [b's', b'h', b'o', b'w', b's', b':', ..]) {
        program = program.split_at(1).1;
    }
    while program[0] != b'\n' {
        program = program.split_at(1).1;
    }
    let mut end = 1;
    while !matches!([program[end], program[end + 1]], [b'\n', b'\n' | b'\r']) {
        end += 1;
    }
    program.split_at(end + 1).0.split_at(1).1
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use std::fs::{self, File};
    use std::path::Path;
    use std::process::Command;

    use super::*;
    use crate::search::{Algorithm, Solver};
    use crate::testing::maze;
    use crate::trace::StepKind;

    /// Open at the border, with a loop and blind alleys.
    const SAMPLE: &str = "..#...#\n.##.#..\n...S..#\n#.#.#.#\n..#.#.E\n";

    fn trace(order: Order) -> Vec<String> {
        let mut solver = Solver::new(&maze(SAMPLE), None, Algorithm::Backtrack, order).unwrap();
        let lines = std::iter::from_fn(|| solver.step()).map(|step| {
            let kind = if step.kind == StepKind::Enter { "enter" } else { "retreat" };
            format!("{kind} ({}, {})", step.cell.row, step.cell.col)
        });
        lines.chain(["Escaped".into()]).collect()
    }

    /// Runs `commands` in turn beside the program, and compares what the last one prints.
    fn prints_our_trace(language: Language, file: &str, commands: &[&[&str]]) {
        let folder = std::env::temp_dir().join(format!("maze-escape-{}-{file}", std::process::id()));
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join("maze.txt"), SAMPLE).unwrap();
        let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("www/listings").join(file);
        for order in ["UDLR", "LDUR"].map(|order| order.parse().unwrap()) {
            let program = in_order(&fs::read_to_string(&source).unwrap(), order);
            assert!(listing(language, order).lines.iter().all(|line| program.contains(line)));
            fs::write(folder.join(file), program).unwrap();
            let mut printed = String::new();
            for command in commands {
                let tool =
                    command[0].strip_prefix("./").map_or(command[0].into(), |built| folder.join(built));
                let input = File::open(folder.join("maze.txt")).unwrap();
                let output = Command::new(tool)
                    .args(&command[1..])
                    .current_dir(&folder)
                    .stdin(input)
                    .output()
                    .unwrap_or_else(|error| panic!("{} must be installed: {error}", command[0]));
                assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
                printed = String::from_utf8(output.stdout).unwrap();
            }
            assert_eq!(printed.lines().collect::<Vec<_>>(), trace(order));
        }
        fs::remove_dir_all(folder).unwrap();
    }

    #[test]
    fn the_cpp_program_prints_our_trace() {
        prints_our_trace(
            Language::Cpp,
            "explore.cpp",
            &[&["c++", "-std=c++11", "explore.cpp", "-o", "explore"], &["./explore"]],
        );
    }

    #[test]
    fn the_java_program_prints_our_trace() {
        prints_our_trace(
            Language::Java,
            "Explore.java",
            &[&["javac", "Explore.java"], &["java", "-cp", ".", "Explore"]],
        );
    }

    #[test]
    fn the_python_program_prints_our_trace() {
        prints_our_trace(Language::Python, "explore.py", &[&["python3", "explore.py"]]);
    }

    #[test]
    fn the_rust_program_prints_our_trace() {
        prints_our_trace(
            Language::Rust,
            "explore.rs",
            &[&["rustc", "--edition=2021", "explore.rs"], &["./explore"]],
        );
    }

    #[test]
    fn a_listing_fits_the_panel_and_lights_the_right_lines() {
        for (language, lit) in [
            (Language::Cpp, [0, 3, 7, 10]),
            (Language::Java, [0, 3, 8, 11]),
            (Language::Python, [0, 4, 8, 11]),
            (Language::Rust, [0, 3, 7, 11]),
        ] {
            let listing = listing(language, "RDLU".parse().unwrap());
            assert!(listing.lines.len() <= 13 && listing.lines.iter().all(|line| line.len() <= 44));
            assert!(
                listing.lines.concat().contains("RIGHT, DOWN, LEFT, UP")
                    && !listing.lines[0].starts_with(' ')
            );
            assert_eq!(
                [Line::Begin, Line::Succeed, Line::Recurse, Line::Fail].map(|line| listing.lit(line)),
                lit
            );
        }
    }
}

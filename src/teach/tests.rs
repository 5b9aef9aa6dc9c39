//! Runs each whole program of the listings, and holds what it prints to our trace.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use super::listing::{Language, in_order, listing};
use crate::job::Budget;
use crate::maze::{Extras, Maze, MoveRules};
use crate::rules::Order;
use crate::search::{Algorithm, Solver};
use crate::testing::maze;
use crate::trace::{Discipline, StepKind};

const LANGUAGES: [Language; 5] =
    [Language::C, Language::Cpp, Language::Java, Language::Python, Language::Rust];
/// Open at the border, with loops, blind alleys and costs; one with no way out; and one with the exit on an island.
const SAMPLES: [&str; 3] =
    ["..#...# .##.#3. .2.S9.# #.#4#.# ..#.5.E", "S.#. 3.## ..#E", "S.... .3... ..E2. ....."];
/// Small enough for all paths in eight directions.
const SMALL_SAMPLES: [&str; 2] = ["S.# ... #.E", "S.# ### ..E"];

fn expected(rows: &str, algorithm: Algorithm, rules: MoveRules, order: Order) -> Vec<String> {
    let costs =
        Vec::from_iter(rows.replace(' ', "").chars().map(|symbol| symbol.to_digit(10).unwrap_or(1) as u8));
    let maze: Maze = maze(&rows.replace(|symbol: char| symbol.is_ascii_digit(), "."));
    let maze = maze.with_extras(Extras { rules, has_thin_walls: false, costs: &costs });
    let mut solver = Solver::new(&maze, None, algorithm, order).unwrap();
    let mut lines = Vec::from_iter(std::iter::from_fn(|| solver.step()).map(|step| {
        let kind = match (step.kind, algorithm.discipline()) {
            (StepKind::Queue, Discipline::Stack) => "push".into(),
            (StepKind::Expand, Discipline::Stack) => "pop".into(),
            (kind, _) => format!("{kind:?}").to_lowercase(),
        };
        format!("{kind} ({}, {})", step.cell.row, step.cell.col)
    }));
    lines.push(if solver.run_to_end(Budget::default()).way().is_some() { "Escaped" } else { "No" }.into());
    lines
}

/// `command` has `FILE` for the program's file, and `CLASS` for that without its ending.
fn run(folder: &Path, file: &str, command: &str) -> Vec<String> {
    let command = command.replace("FILE", file).replace("CLASS", file.split('.').next().unwrap());
    let words = Vec::from_iter(command.split(' '));
    let tool = words[0].strip_prefix("./").map_or(words[0].into(), |built| folder.join(built));
    let input = File::open(folder.join("maze.txt")).unwrap();
    let output = Command::new(tool).args(&words[1..]).current_dir(folder).stdin(input).output();
    let output = output.unwrap_or_else(|error| panic!("{} must be installed: {error}", words[0]));
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let lines = str::from_utf8(&output.stdout).unwrap().lines();
    lines.map(|line| if line.starts_with("No") { "No" } else { line }.into()).collect()
}

fn prints_our_traces(language: Language, compile: Option<&str>, start: &str) {
    let folder = std::env::temp_dir().join(format!("maze-escape-{}-{language:?}", std::process::id()));
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("maze.txt"), "").unwrap();
    let strict = MoveRules::EIGHT.with_corner_cutting(false).with_diagonal_cost(1.5).unwrap();
    for (rules, order) in [(MoveRules::FOUR, "UDLR"), (MoveRules::FOUR, "LDUR"), (strict, "R3D1L7U9")] {
        let order: Order = order.parse().unwrap();
        let directions = order.within(rules);
        let mut built = "";
        for algorithm in Algorithm::ALL.into_iter().filter(|&it| language.for_search(it) == language) {
            let (file, source) = language.program(algorithm);
            let mut program = in_order(source, &directions);
            assert!(listing(language, algorithm, &directions).iter().all(|(line, _)| program.contains(line)));
            // The plain recursive programs have no such constants.
            let rules =
                if rules == strict && !source.contains("CUTS_CORNERS") { MoveRules::EIGHT } else { rules };
            if rules == strict {
                let set = |line: &str| match line {
                    _ if line.contains("CUTS_CORNERS") => {
                        line.replace("= true", "= false").replace("= True", "= False")
                    }
                    _ if line.contains("DIAGONAL_COST") => line.replace("= 1.0", "= 1.5"),
                    _ => line.into(),
                };
                program = Vec::from_iter(program.lines().map(set)).join("\n");
            }
            if std::mem::replace(&mut built, file) != file {
                fs::write(folder.join(file), program).unwrap();
                compile.into_iter().for_each(|compile| _ = run(&folder, file, compile));
            }
            for rows in if algorithm == Algorithm::AllPaths { &SMALL_SAMPLES[..] } else { &SAMPLES } {
                fs::write(folder.join("maze.txt"), rows.replace(' ', "\n") + "\n").unwrap();
                let printed = run(&folder, file, &format!("{start} {}", algorithm.key()));
                assert_eq!(
                    printed,
                    expected(rows, algorithm, rules, order),
                    "{algorithm:?} in {order} on {rows}"
                );
            }
        }
    }
    fs::remove_dir_all(folder).unwrap();
}

#[test]
fn the_c_program_prints_our_traces() {
    prints_our_traces(Language::C, Some("cc -std=c99 FILE -o program"), "./program");
}

#[test]
fn the_cpp_programs_print_our_traces() {
    prints_our_traces(Language::Cpp, Some("c++ -std=c++17 FILE -o program"), "./program");
}

#[test]
fn the_java_programs_print_our_traces() {
    prints_our_traces(Language::Java, Some("javac FILE"), "java -cp . CLASS");
}

#[test]
fn the_python_programs_print_our_traces() {
    prints_our_traces(Language::Python, None, "python3 FILE");
}

#[test]
fn the_rust_programs_print_our_traces() {
    prints_our_traces(Language::Rust, Some("rustc --edition=2021 FILE -o program"), "./program");
}

#[test]
fn a_listing_fits_the_panel_and_has_the_same_lit_lines_in_each_language() {
    let directions = Order::default().within(MoveRules::FOUR);
    for algorithm in Algorithm::ALL {
        let lit = |language| {
            let lines = listing(language, algorithm, &directions);
            assert!(lines.len() <= 22 && !lines[0].0.starts_with(' '), "{lines:#?}");
            lines.iter().for_each(|(line, _)| assert!(line.len() <= 44 && !line.contains("lit:"), "{line}"));
            Vec::from_iter(lines.into_iter().filter_map(|(_, lit)| lit))
        };
        assert!(
            LANGUAGES.into_iter().all(|language| lit(language) == lit(Language::Python)),
            "{algorithm:?}"
        );
    }
}

//! A temporary folder in which the real binary runs.

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

pub const PASS: i32 = 0;
pub const FAIL: i32 = 1;
pub const ERROR: i32 = 2;
pub const UNSURE: i32 = 3;

/// In `maze.txt` on each desk. The way is RRD.
pub const MAZE: &str = "#####\n#S..#\n#.#E#\n#####\n";
pub const RIGHT_PATH: &str = "(1, 1) (1, 2) (1, 3) (2, 3)\n";
pub const PATH_THROUGH_WALL: &str = "(1, 1) (2, 1) (2, 2) (2, 3)\n";

pub struct Desk(TempDir);

#[derive(Debug)]
pub struct Answer {
    code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Desk {
    pub fn new() -> Self {
        let desk = Self(TempDir::new().unwrap());
        desk.write("maze.txt", MAZE);
        desk
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// `line` has a space between two arguments.
    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_maze-escape"));
        command.args(line.split_whitespace()).current_dir(&self.0);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, line: &str) -> Answer {
        self.run_with_input(line, "")
    }

    pub fn run_with_input(&self, line: &str, input: impl AsRef<[u8]>) -> Answer {
        let mut child = self.command(line).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_ref()).unwrap();
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Answer { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }

    /// Compiles our listing of the recursive search to `name`, with each first text replaced by the second.
    pub fn compile(&self, name: &str, changes: &[(&str, &str)]) {
        let mut source = include_str!("../../www/listings/explore.cpp").to_owned();
        for (right, wrong) in changes {
            assert!(source.contains(right), "{right}");
            source = source.replace(right, wrong);
        }
        let file = format!("{name}.cpp");
        self.write(&file, source);
        let status =
            Command::new("c++").args(["-std=c++17", &file, "-o", name]).current_dir(&self.0).status();
        assert!(status.expect("c++ must be installed").success());
    }
}

impl Answer {
    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "{self:#?}");
        self
    }

    #[track_caller]
    pub fn prints(self, text: &str) -> Self {
        assert!(self.out.contains(text), "{text:?} is not in {self:#?}");
        self
    }

    #[track_caller]
    pub fn tells(self, text: &str) -> Self {
        assert!(self.err.contains(text), "{text:?} is not in {self:#?}");
        self
    }

    /// Whether a terminal would only show it.
    pub fn is_harmless(&self) -> bool {
        !format!("{}{}", self.out, self.err)
            .contains(|it: char| it != '\n' && it.is_control() || it == '\u{202e}')
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|error| panic!("{error}: {self:#?}"))
    }

    /// The kinds of the findings in a report.
    pub fn findings(&self) -> Vec<String> {
        let findings = self.json()["findings"].as_array().unwrap().clone();
        findings.iter().map(|finding| finding["kind"].as_str().unwrap().into()).collect()
    }
}

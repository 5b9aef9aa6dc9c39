//! All that is printed. Students write much of it, so no control code gets through.

use std::io::{self, ErrorKind, Write};
use std::time::Duration;

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

/// Whether a terminal would obey it: a control code, or a mark that turns the line round.
fn is_command(character: char) -> bool {
    character.is_control() || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `text` as one harmless line.
pub fn printable(text: &str) -> String {
    text.replace(['\t', '\n'], " ").replace(is_command, "\u{fffd}")
}

pub fn print_lines(lines: impl IntoIterator<Item = impl AsRef<str>>) -> Result<()> {
    print_raw(&String::from_iter(lines.into_iter().map(|line| printable(line.as_ref()) + "\n")))
}

/// For a file's contents, whose line ends and tabs are meant.
pub fn print_file(text: &str) -> Result<()> {
    let harmless = |line: &str| line.replace(|it| it != '\t' && is_command(it), "\u{fffd}") + "\n";
    print_raw(&String::from_iter(text.lines().map(harmless)))
}

pub fn print_json(value: &impl Serialize) -> Result<()> {
    let mut line = String::new();
    // JSON itself escapes only the codes below the space.
    for character in serde_json::to_string(value)?.chars() {
        if is_command(character) {
            line += &format!("\\u{:04x}", u32::from(character));
        } else {
            line.push(character);
        }
    }
    print_raw(&(line + "\n"))
}

fn print_raw(text: &str) -> Result<()> {
    let mut stdout = io::stdout().lock();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        // Whoever closed the pipe has read enough, and the exit code still holds.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result.context("standard output"),
    }
}

/// A line on standard error. If that fails, there is nowhere left to say so.
pub fn tell(line: &str) {
    _ = writeln!(io::stderr(), "{}", printable(line));
}

/// Shows that `work` goes on. Like the bar, this is drawn only if standard error is a terminal.
pub fn with_spinner<T>(message: &'static str, work: impl FnOnce() -> T) -> T {
    let spinner = ProgressBar::new_spinner().with_message(message);
    spinner.enable_steady_tick(Duration::from_millis(100));
    let result = work();
    spinner.finish_and_clear();
    result
}

/// It clears itself when it is dropped.
pub fn progress_bar(steps: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len}, {eta} left  {wide_msg}");
    ProgressBar::new(steps as u64).with_style(style.expect("the template is well formed"))
}

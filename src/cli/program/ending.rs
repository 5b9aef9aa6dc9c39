//! How a run ended, as far as its exit status and its last words tell.

use std::fmt;
use std::process::ExitStatus;
use std::time::Duration;

use crate::text::head;

/// What an interpreter says if there is no program for it. A shell says so with 126 or 127.
const NOT_STARTED: [&str; 5] = [
    "can't open file",
    "Could not find or load main class",
    "Unable to access jarfile",
    "UnsupportedClassVersionError",
    "error while loading shared libraries",
];
/// Reading past the end of the input, in Python, Java and C#.
const END_OF_INPUT: [&str; 4] =
    ["EOFError", "java.util.Scanner.throwFor", "No line found", "Cannot read keys"];
/// A runtime's report of an error that nothing caught. Most then exit with 1, as a right program may.
const UNCAUGHT: [&str; 9] = [
    "Traceback (most recent call last)",
    "^\nSyntaxError",
    "IndentationError: ",
    "TabError: ",
    "Exception in thread",
    "Unhandled exception",
    "panicked at",
    "\ngoroutine ",
    "\n    at ",
];
/// A program that opens a file by a fixed name may be right, and only run in the wrong way.
const NO_FILE: [&str; 2] = ["FileNotFound", "NoSuchFileException"];
const PROMPTS: [&str; 4] = ["press enter", "press return", "hit enter", "any key"];

/// A `String` is the reason.
pub enum Ending {
    Finished,
    /// With a code other than 0, and no sign of a crash. Many right programs end so where there is no way out.
    ErrorCode(String),
    Crashed(String),
    /// It asked for more than it was given, as at a last "Press Enter".
    WantedInput,
    OutOfTime(Duration),
    TooMuchOutput(usize),
    NotStarted(String),
}

impl Ending {
    /// `errors` is the end of standard error.
    pub(super) fn of(status: ExitStatus, output: &[u8], errors: &str) -> Self {
        let says = |signs: &[&str]| signs.iter().any(|sign| errors.contains(sign));
        let how = status.code().map_or_else(|| signal(status), |code| format!("exit code {code}"));
        let why = last_words(errors).map_or(how.clone(), |words| format!("{how}, after “{words}”"));
        let is_silent = output.trim_ascii().is_empty();
        match status.code() {
            Some(0) => Self::Finished,
            Some(126 | 127) if is_silent => Self::NotStarted(why),
            Some(_) if is_silent && says(&NOT_STARTED) => Self::NotStarted(why),
            Some(_) if says(&END_OF_INPUT) => Self::WantedInput,
            // A shell adds 128 to a signal, Windows gives a fault a large negative code, and -1 is a plain error.
            None | Some(129..=159 | ..-255) => Self::Crashed(why),
            Some(_) if says(&UNCAUGHT) && !says(&NO_FILE) => Self::Crashed(why),
            Some(_) if is_silent && errors.trim().is_empty() => Self::Crashed(why),
            Some(_) => Self::ErrorCode(why),
        }
    }

    /// `while (getchar() != '\n');` never ends at the end of the input, but only after its prompt.
    pub(super) fn out_of_time(limit: Duration, output: &[u8]) -> Self {
        let mut lines = output.trim_ascii_end().rsplit(|&byte| byte == b'\n');
        let last = String::from_utf8_lossy(lines.next().unwrap_or_default()).to_lowercase();
        let asks = |prompt: &&str| last.contains(prompt);
        if PROMPTS.iter().any(asks) { Self::WantedInput } else { Self::OutOfTime(limit) }
    }
}

/// The line that names the error. Python puts it last, and Java before a stack trace.
fn last_words(errors: &str) -> Option<&str> {
    let mut lines = errors.lines().rev().filter(|line| !line.trim().is_empty());
    let names_error = |line: &&str| {
        !line.starts_with([' ', '\t']) && ["Error", "Exception", "panic"].iter().any(|it| line.contains(it))
    };
    lines.clone().find(names_error).or_else(|| lines.next()).map(|line| head(line.trim(), 200))
}

fn signal(status: ExitStatus) -> String {
    #[cfg(unix)]
    if std::os::unix::process::ExitStatusExt::signal(&status) == Some(nix::libc::SIGSEGV) {
        return "a segmentation fault".into();
    }
    status.to_string()
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Finished => write!(f, "The program ended."),
            Self::ErrorCode(why) => write!(f, "The program ended with {why}."),
            Self::Crashed(why) => write!(f, "The program crashed with {why}."),
            Self::WantedInput => write!(f, "The program asked for more input than it was given."),
            Self::OutOfTime(limit) => {
                write!(f, "The program was still running after {} s, and was stopped.", limit.as_secs_f64())
            }
            Self::TooMuchOutput(limit) => {
                write!(f, "The program printed more than {} MiB, and was stopped.", limit >> 20)
            }
            Self::NotStarted(why) => write!(f, "The command could not start: {why}."),
        }
    }
}

//! The verdict at the top of the panel.

use std::fmt::Display;

pub use crate::text::capitalised;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Good,
    Warn,
    Bad,
}

impl Tone {
    pub fn name(self) -> &'static str {
        ["plain", "good", "warn", "bad"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Status {
    pub tone: Tone,
    pub headline: String,
    pub detail: String,
}

impl Status {
    pub fn new(tone: Tone, headline: impl Into<String>, detail: impl Into<String>) -> Self {
        Self { tone, headline: headline.into(), detail: detail.into() }
    }

    pub fn gave_up(reason: impl Display) -> Self {
        Self::new(
            Tone::Warn,
            "Gave up",
            format!("{} There may still be a way out.", sentence(&reason.to_string())),
        )
    }
}

/// "1 move", "2 moves". Without separators, so that a program can read the number.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// A phrase with a capital and a full stop.
pub fn sentence(phrase: &str) -> String {
    capitalised(format!("{phrase}."))
}

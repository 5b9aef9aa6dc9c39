//! A message over the board, which leaves the verdict as it is.

use super::status::Tone;

/// Mostly one line. What became of several files is a list, in which each line has its own tone.
pub struct Notice {
    pub lines: Vec<(Tone, String)>,
}

impl Notice {
    /// That of all its lines, or else plain.
    pub fn tone(&self) -> Tone {
        let tones = self.lines.iter().map(|&(tone, _)| tone);
        tones.reduce(|one, other| if one == other { one } else { Tone::Plain }).unwrap_or(Tone::Plain)
    }

    pub fn text(&self) -> String {
        Vec::from_iter(self.lines.iter().map(|(_, text)| &**text)).join("\n")
    }
}

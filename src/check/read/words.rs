//! What the words around a cell say about it.

use crate::text::is_among;

/// What a line says was done with a cell. Of several, the last here counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tag {
    #[default]
    None,
    /// "At" or "moving to", which a path can say too.
    At,
    /// "Trying" or "checking", whether or not the cell is then entered.
    Look,
    /// Onto a stack or into a queue.
    Put,
    Enter,
    /// Off a stack, which may hold the path or the cells that wait.
    Pop,
    /// Out of the cell, or back to it.
    Retreat,
    /// The program looked at the cell and did not go there.
    Refused,
}

impl Tag {
    pub fn of(word: &str) -> Self {
        const STEMS: [(Tag, &[&str]); 7] = [
            (Tag::Refused, &["wall", "block", "invalid", "bounds", "outside", "already", "skip", "obstacle"]),
            (Tag::Retreat, &["retreat", "back", "dead", "leav", "undo", "unmark", "remov", "stuck"]),
            (Tag::Pop, &["pop"]),
            (Tag::Enter, &["enter", "visit", "explor", "call", "expand", "dequeu", "settl"]),
            (Tag::Put, &["push", "enqueu", "add", "discover", "relax"]),
            (
                Tag::Look,
                &["try", "check", "test", "look", "consider", "examin", "process", "solve", "search"],
            ),
            (Tag::At, &["moving", "current", "now", "dfs", "bfs", "stepping"]),
        ];
        let known = STEMS.iter().find(|(_, stems)| begins(word, stems));
        known.map_or(
            if is_among(word, &["at", "top", "walk"]) { Self::At } else { Self::None },
            |&(tag, _)| tag,
        )
    }

    /// Whether only a search says this.
    pub fn is_of_a_search(self) -> bool {
        self >= Self::Put
    }
}

/// What a heading calls the cells that follow it. Of several in a line, the last here counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Label {
    #[default]
    None,
    /// Where the exit is.
    Exit,
    /// What a search holds: its queue, or a cell's neighbours.
    Store,
    Log,
    Path,
    /// The cells at one distance from the start.
    Level,
    /// The path so far, or the cells that are not on it.
    Progress,
}

impl Label {
    pub fn of(word: &str) -> Self {
        const STORES: [&str; 10] =
            ["queue", "stack", "frontier", "fringe", "heap", "open", "closed", "walls", "exits", "options"];
        match word {
            _ if is_among(word, &["far", "partial"]) => Self::Progress,
            _ if is_among(word, &["level", "layer", "wave"]) => Self::Level,
            _ if begins(word, &["path", "route", "solution"]) => Self::Path,
            _ if begins(word, &["visit", "explor", "expan", "travers", "trace", "order"]) => Self::Log,
            _ if is_among(word, &["log", "tried"]) => Self::Log,
            _ if is_among(word, &STORES) || begins(word, &["neighbo", "parent", "candidate"]) => Self::Store,
            _ if is_among(word, &["exit", "end", "goal", "target", "finish", "destination"]) => Self::Exit,
            _ => Self::None,
        }
    }
}

/// What is kept of the words that come with a cell.
#[derive(Clone, Copy, Debug, Default)]
pub struct Words {
    /// Equal for cells that one print statement wrote, and 0 if there were no words and no brackets.
    pub digest: u16,
    pub tag: Tag,
    /// From the words before it in its line, or else from a heading above.
    pub label: Label,
    /// For a retreat: whether it is surely out of this cell, and not back to it.
    pub leaves: bool,
    is_negated: bool,
}

impl Words {
    pub fn add(&mut self, word: &str) {
        self.tag = self.tag.max(Tag::of(word));
        let label = Label::of(word);
        self.is_negated |= is_among(word, &["not", "off"]);
        let is_so_far = label == Label::Path && (self.is_negated || self.digest == digest(0, "current"));
        self.label = self.label.max(if is_so_far { Label::Progress } else { label });
        // "Removed from the queue" is no retreat.
        if self.tag == Tag::Retreat && label == Label::Store {
            self.tag = Tag::Pop;
        }
        self.leaves = begins(word, &["from", "retreat", "leav", "dead", "unmark"])
            || (self.leaves && !is_among(word, &["to", "back"]));
        self.digest = digest(self.digest, word);
    }
}

pub fn digest(before: u16, word: &str) -> u16 {
    word.bytes().fold(before, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.to_ascii_lowercase().into()))
}

pub fn begins(word: &str, stems: &[&str]) -> bool {
    stems.iter().any(|stem| word.get(..stem.len()).is_some_and(|start| start.eq_ignore_ascii_case(stem)))
}

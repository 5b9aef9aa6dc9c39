//! "My mazes". A drawing goes in as a draft while it is made, so opening something else never loses it.

use super::App;
use super::opening::Source;
use super::status::Tone;
use crate::maze::Maze;
use crate::storage::Origin;
use crate::storage::link::{self, Mode};

/// What marks a name as that of a draft, which goes on being overwritten as it is drawn.
const DRAFT: &str = " (draft)";

#[derive(Default)]
pub struct MyMazes {
    /// The name of the last drawing kept.
    pub last_draft: Option<String>,
    pub(super) has_unkept_draft: bool,
    /// What this tab last saw stored under the open maze's name.
    pub(super) known: Option<String>,
    /// Those that are too large to store.
    unstored: Vec<(String, Maze)>,
}

impl App {
    pub fn kept_names(&self) -> Vec<String> {
        let unstored = self.my_mazes.unstored.iter().map(|(name, _)| name.clone());
        unstored.chain(self.keeper.store.maze_names()).collect()
    }

    /// Whether closing the page would lose a maze.
    pub fn has_work_at_risk(&self) -> bool {
        self.keeper.store.has_maze_at_risk() || !self.my_mazes.unstored.is_empty()
    }

    /// The name of the draft that is open, if one is.
    pub(super) fn open_draft(&self) -> Option<String> {
        match &self.source.origin {
            Origin::Kept(name) if name.contains(DRAFT) => Some(name.clone()),
            _ => None,
        }
    }

    /// Another tab may have drawn over the open draft, and then only this one still has it.
    pub(super) fn keep_draft_for_good(&mut self) {
        self.my_mazes.has_unkept_draft |= self.open_draft().is_some_and(|name| !self.is_own(&name));
        self.keep_draft();
    }

    pub(super) fn keep_draft(&mut self) {
        if self.my_mazes.has_unkept_draft {
            let name = self.open_draft().unwrap_or_else(|| format!("{}{DRAFT}", self.name()));
            let replaces = self.is_own(&name);
            self.my_mazes.last_draft = Some(self.shelve(&name, replaces));
        }
    }

    pub(super) fn keep(&mut self, name: &str, replaces: bool) {
        self.keep_draft();
        let draft = self.open_draft().filter(|draft| self.is_own(draft));
        let name = self.shelve(name, replaces);
        // The draft makes way only once the named maze is safe.
        if !self.has_work_at_risk() {
            if let Some(draft) = draft.filter(|draft| *draft != name) {
                self.forget(&draft);
            }
            self.stage.tell(Tone::Good, format!("Saved in My mazes as “{name}”."));
        } else if self.stage.notice.is_none() {
            self.stage.tell(
                Tone::Warn,
                format!("“{name}” is in My mazes, which may last only until the page closes."),
            );
        }
        self.browse();
    }

    /// Whether the open maze was kept under this name, and no other tab has changed that since.
    fn is_own(&mut self, name: &str) -> bool {
        let stored = self.keeper.store.maze(name);
        self.source.origin == Origin::Kept(name.into()) && (stored.is_none() || stored == self.my_mazes.known)
    }

    /// Puts the open maze in, and returns the name that it got: unless it `replaces`, one that is free.
    fn shelve(&mut self, name: &str, replaces: bool) -> String {
        let (packed, names) = (self.packed(), self.kept_names());
        let (mine, store) = (&mut self.my_mazes, &mut self.keeper.store);
        let name = free_name(name, &mut |name| {
            let holds_the_same = packed.is_some() && store.maze(name) == packed;
            !replaces && !holds_the_same && names.iter().any(|taken| taken == name)
        });
        let was_unstored = mine.unstored.extract_if(.., |(other, _)| *other == name).count() > 0;
        if let Some(packed) = &packed {
            store.set_maze(&name, packed);
        } else {
            store.forget_maze(&name);
            mine.unstored.push((name.clone(), self.stage.maze().clone()));
        }
        (mine.known, mine.has_unkept_draft) = (packed, false);
        if !was_unstored {
            self.warn_if_too_large();
        }
        if !matches!(self.source.origin, Origin::Level(_) | Origin::Footprints) {
            self.source.origin = Origin::Kept(name.clone());
        }
        name
    }

    pub(super) fn open_kept(&mut self, name: String) {
        self.keep_draft_for_good();
        let packed = self.keeper.store.maze(&name);
        let unstored =
            self.my_mazes.unstored.iter().find(|(other, _)| *other == name).map(|(_, maze)| maze.clone());
        let Some(maze) = unstored.or_else(|| link::unpack(packed.as_ref()?).ok()) else {
            return self
                .stage
                .tell(Tone::Bad, format!("“{name}” was not opened: it is damaged, or no longer there."));
        };
        let (shown, mode) =
            name.split_once(DRAFT).map_or((&*name, self.mode), |(shown, _)| (shown, Mode::Make));
        self.replace(maze, Source::of(Origin::Kept(name.clone()), shown), mode);
        self.my_mazes.known = packed;
    }

    pub(super) fn forget(&mut self, name: &str) {
        self.keeper.store.forget_maze(name);
        self.my_mazes.unstored.retain(|(other, _)| other != name);
        self.my_mazes.last_draft.take_if(|draft| draft == name);
        self.browse();
    }
}

/// `name`, or else the first of "name 2", "name 3" … that is not taken.
fn free_name(name: &str, is_taken: &mut dyn FnMut(&str) -> bool) -> String {
    let numbered = (2..).map(|number: u32| format!("{name} {number}"));
    std::iter::once(name.into()).chain(numbered).find(|name| !is_taken(name)).unwrap_or_default()
}

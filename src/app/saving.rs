//! Storing the open document as it changes, and saving it under a name.

use std::rc::Rc;

use super::action::{Action, Done};
use super::state::App;
use super::status::Tone;
use crate::document::{Id, SaveState};
use crate::make::draft::Edit;
use crate::storage::{Conflict, Entry, Record, StorageError, tab};

pub(super) const GAME_SET_ASIDE: &str = "Your previous game is under Mazes.";

impl App {
    /// Hands the open document to the store, if it has changed.
    pub(super) fn store_document(&mut self) -> Rc<Record> {
        let mut record = Record::of(self.document());
        self.saving.last_record.take_if(|last| !last.is_like(&record));
        Rc::clone(self.saving.last_record.get_or_insert_with(|| {
            // It is the latest work even if the clock has been put back.
            let latest = self.services.store.latest().map_or(0, |entry| entry.used);
            record.entry.used = record.entry.used.max(latest.saturating_add(1));
            let record = Rc::new(record);
            self.services.store.put(Rc::clone(&record));
            record
        }))
    }

    /// Writes what has changed. The shell calls it several times a second while anything happens.
    pub fn save(&mut self) {
        self.program.save(&mut self.services.preferences);
        self.store_document();
        let store = Rc::clone(&self.services.store);
        if store.needs_flush() && !self.saving.is_flushing {
            self.saving.is_flushing = true;
            self.commands.run(async move |_| {
                let (conflicts, failure) = store.flush().await;
                Action::Done(Done::Flushed(conflicts, failure))
            });
        }
    }

    /// What this tab needs to come back as it is after a reload.
    pub fn closing_note(&mut self) -> String {
        let note = tab::closing_note(&self.store_document(), self.program.is_in_use(), &self.services.store);
        tab::leave_for_any_tab(Some(&note), &self.services.store, &self.services.preferences);
        note
    }

    /// The page did not close after all.
    pub fn wake(&self) {
        tab::leave_for_any_tab(None, &self.services.store, &self.services.preferences);
    }

    /// A game that is about to end goes on as a document of its own.
    pub(super) fn set_game_aside(&mut self) {
        if self.document().is_played() {
            let mut record = Record::of(self.document());
            record.entry.id = self.services.store.fresh_id();
            record.entry.save_state = SaveState::AsOpened;
            self.services.store.put(Rc::new(record));
            self.stage.tell(Tone::Plain, GAME_SET_ASIDE);
        }
    }

    pub fn has_own_maze_open(&self) -> bool {
        self.saving.last_record.as_ref().is_some_and(|record| record.entry.is_users_own())
    }

    /// Whether closing the page now would lose work.
    pub fn has_work_at_risk(&self) -> bool {
        let store = &self.services.store;
        let is_at_risk = |record: &Rc<Record>| {
            let is_within_reach = store.has_cells_of(&record.entry) || tab::can_hold(record);
            (record.entry.has_work() && store.failure().is_some()) || !is_within_reach
        };
        !self.services.is_embedded && (self.make.is_editing() || store.unwritten().iter().any(is_at_risk))
    }

    pub(super) fn note_flush(&mut self, conflicts: Vec<Conflict>, failure: Option<StorageError>) {
        self.saving.is_flushing = false;
        for Conflict { id, is_deleted } in conflicts {
            let name = self.services.store.entry(id).map(|entry| entry.name.clone()).unwrap_or_default();
            let copy = self.services.store.move_to_copy(id);
            let document = &mut self.stage.document;
            if document.id == id && document.save_state == SaveState::Saved {
                document.fork(copy);
            } else if document.id == id {
                document.id = copy;
            }
            if !is_deleted {
                let news = format!("Another tab has changed “{name}”, so this tab now uses a copy.");
                self.stage.tell(Tone::Warn, news + " Both are under Mazes.");
            }
        }
        match failure {
            // Such as that a maze is saved.
            Some(error) if self.stage.notice.as_ref().is_some_and(|it| it.tone() == Tone::Good) => {
                self.stage.tell(Tone::Warn, error)
            }
            Some(error) => self.report(error),
            None => self.saving.reported.clear(),
        }
    }

    pub(super) fn report(&mut self, error: StorageError) {
        if !self.services.is_embedded && !self.saving.reported.contains(&error) {
            self.saving.reported.push(error);
            self.stage.tell(Tone::Warn, error);
        }
    }

    /// The id and name of the saved maze that the open one is, or began as.
    fn began_as(&self) -> Option<(Id, &str)> {
        let document = self.document();
        match document.save_state {
            SaveState::Saved => Some((document.id, &document.name)),
            _ => document.draft_of.as_ref().map(|(id, name)| (*id, &**name)),
        }
    }

    /// A backup can bring a second maze of one name. Then it is the one that the open maze began as.
    fn saved_as(&self, name: &str) -> Option<Rc<Entry>> {
        let named = self.saved_mazes().into_iter().filter(|entry| entry.name == name);
        named.max_by_key(|entry| self.began_as().is_some_and(|(id, _)| id == entry.id))
    }

    /// The name that a save would use, and what to ask the user first.
    pub fn prepare_to_save(&self, typed: &str) -> (String, Option<String>) {
        let titled = self.stage.maze().clone().with_title(typed);
        let name = if titled.title().is_empty() { &self.document().name } else { titled.title() };
        (name.into(), self.question_before_saving(name))
    }

    /// Nothing, if the name is free or holds the maze that this one began as.
    fn question_before_saving(&self, name: &str) -> Option<String> {
        let holder = self.saved_as(name)?.id;
        match self.began_as() {
            Some((id, _)) if id == holder => None,
            Some((_, own)) if own == name => Some(format!(
                "Another tab has changed “{name}” since you opened it here. Replace that version? Cancel keeps both."
            )),
            _ => Some(format!("Replace “{name}” in My mazes? Cancel keeps both.")),
        }
    }

    /// The saved maze gets a new id, so a tab that still has the old one open can tell.
    pub(super) fn save_as(&mut self, wanted: &str, replaces: bool) {
        let numbered = (2..).map(|number: u32| format!("{wanted} {number}"));
        let mut names = std::iter::once(wanted.to_string()).chain(numbered);
        let name = names.find(|name| replaces || self.saved_as(name).is_none()).unwrap_or_default();
        let replaced = self.saved_as(&name);
        let store = Rc::clone(&self.services.store);

        if replaced.as_ref().is_none_or(|replaced| replaced.id != self.document().id) {
            let old = self.store_document();
            let is_superseded = match old.entry.save_state {
                SaveState::AsOpened => !old.entry.has_work(),
                state => state == SaveState::Draft,
            };
            if is_superseded {
                store.retire(old.entry.id);
            }
            if let Some(replaced) = replaced {
                store.note_known(replaced.id, Some(replaced.revision));
                store.retire(replaced.id);
            }
            let document = &mut self.stage.document;
            for edit in [Edit::Title(name.clone()), Edit::EndStroke] {
                if let Ok(Ok(draft)) = document.draft().edited(edit).finish() {
                    document.set_draft(draft);
                }
            }
            document.id = store.fresh_id();
            document.name = name.clone();
            document.save_state = SaveState::Saved;
            document.draft_of = None;
            self.saving.unedited = None;
        }
        self.save();
        if store.failure().is_some() {
            self.stage.tell(
                Tone::Warn,
                format!("“{name}” is in My mazes, but may last only until the page closes."),
            );
        } else {
            self.stage.tell(Tone::Good, format!("Saved in My mazes as “{name}”."));
        }
    }
}

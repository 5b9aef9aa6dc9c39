//! The Mazes and Levels dialogs: their lists, deleting, and backups.

use std::rc::Rc;

use super::action::{Action, Done, Library};
use super::state::App;
use super::status::{Tone, count};
use crate::document::SaveState;
use crate::job::Meter;
use crate::storage::Entry;
use crate::storage::backup::{self, BackupError, Header, Tally};

impl App {
    pub(super) fn use_library(&mut self, action: Library) {
        let store = Rc::clone(&self.services.store);
        match action {
            Library::Browse => {
                self.store_document();
                self.library.open(&mut self.services.preferences);
                self.list_again(None);
            }
            Library::ShowMore => self.library.show_more(),
            Library::Heard(key) => self.list_again(Some(key)),
            Library::Save { name, replaces } => self.saving.waiting = Some((name, replaces)),
            Library::Delete(id) => self.commands.run(async move |_| match store.delete(id).await {
                Err(error) if store.entry(id).is_some() => Action::Tell(Tone::Bad, error.to_string()),
                _ => Action::Done(Done::Quietly),
            }),
            Library::Restore(file) => self.commands.wait_for("Restoring", async move |meter| {
                match backup::restore(&file, &store, &meter).await {
                    Ok((header, tally)) => Action::Done(Done::Restored(header, tally)),
                    Err(error) => Action::Tell(Tone::Bad, error.to_string()),
                }
            }),
        }
    }

    fn list_again(&mut self, key: Option<String>) {
        let store = Rc::clone(&self.services.store);
        self.commands.run(async move |_| {
            // Why a list cannot be read was told when the page started.
            _ = store.refresh(key).await;
            Action::Done(Done::Quietly)
        });
    }

    /// The latest first. An example has a place of its own until it is played.
    pub fn recent_mazes(&self) -> Vec<Rc<Entry>> {
        let mut entries = self.services.store.entries();
        entries.retain(|entry| entry.save_state != SaveState::Saved && entry.is_users_own());
        entries
    }

    /// The latest draft, while something else is open.
    pub fn draft_to_resume(&self) -> Option<Rc<Entry>> {
        let latest =
            self.services.store.entries().into_iter().find(|entry| entry.save_state == SaveState::Draft);
        latest.filter(|_| self.document().save_state != SaveState::Draft)
    }

    /// By name.
    pub fn saved_mazes(&self) -> Vec<Rc<Entry>> {
        let mut entries = self.services.store.entries();
        entries.retain(|entry| entry.save_state == SaveState::Saved);
        entries.sort_unstable_by(|a, b| (&a.name, a.id.0).cmp(&(&b.name, b.id.0)));
        entries
    }

    /// Work that gives a backup's file, and what to say once that is saved.
    pub fn backup(&mut self) -> impl AsyncFnOnce(&Meter) -> Result<(Vec<u8>, Action), BackupError> + use<> {
        self.store_document();
        let store = Rc::clone(&self.services.store);
        let settings = self.services.preferences.settings();
        let solved = self.services.preferences.bests();
        async move |meter| {
            let (file, tally) = backup::write(&store, settings, solved, meter).await?;
            let news =
                format!("Backed up {}, your solved levels and your settings.", count(tally.copied, "maze"));
            Ok((file, with_losses(news, tally.lost, "could not be read")))
        }
    }

    pub(super) fn note_restore(&mut self, Header { settings, solved, .. }: Header, tally: &Tally) {
        for (level, moves) in solved {
            self.services.preferences.note_win(&level, moves);
        }
        self.set(settings);
        let mut news =
            format!("Restored {}, your solved levels and your settings.", count(tally.copied, "maze"));
        if tally.present > 0 {
            news += &format!(" Already here: {}.", tally.present);
        }
        self.update(with_losses(news, tally.lost, "could not be read, as the file is damaged or cut off"));
    }
}

fn with_losses(news: String, lost: usize, why: &str) -> Action {
    match lost {
        0 => Action::Tell(Tone::Good, news),
        _ => Action::Tell(Tone::Warn, format!("{news} {} {why}.", count(lost, "maze"))),
    }
}

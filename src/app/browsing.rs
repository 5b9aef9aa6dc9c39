//! The Mazes and Levels dialogs: their lists, deleting, and backups.

use std::rc::Rc;

use super::action::{Action, Done, Mazes};
use super::commands::Work;
use super::state::App;
use super::status::{Tone, count};
use crate::document::SaveState;
use crate::job::Meter;
use crate::storage::Entry;
use crate::storage::backup::{self, BackupError, Header, Summary};

impl App {
    pub(super) fn browse(&mut self, action: Mazes) {
        let store = Rc::clone(&self.services.store);
        let open = self.document().id;
        match action {
            Mazes::Browse => {
                self.store_document();
                self.library = Default::default();
                self.read_progress();
                self.list_again(None);
            }
            Mazes::ShowMore => self.library.show_more(),
            Mazes::Heard(key) => self.list_again(Some(key)),
            Mazes::SolvedElsewhere => self.read_progress(),
            Mazes::Save { name, replaces } => self.save_as(&name, replaces),
            Mazes::Delete(id) => self.commands.run(async move |_| match store.delete(id).await {
                Err(error) if store.entry(id).is_some() => Action::Tell(Tone::Bad, error.to_string()),
                _ if id == open => Action::Tell(
                    Tone::Good,
                    "Deleted. It stays on the board until you open another maze.".into(),
                ),
                _ => Action::Done(Done::Quietly),
            }),
            Mazes::Restore(file) => self.commands.wait_for(Work::Restoring, async move |meter| {
                match backup::restore(&file, &store, Some(open), &meter).await {
                    Ok((header, summary)) => Action::Done(Done::Restored(header, summary)),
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
        self.services.store.entries(&|entry| entry.save_state != SaveState::Saved && entry.is_users_own())
    }

    /// The latest draft, while something else is open.
    pub fn draft_to_resume(&self) -> Option<Rc<Entry>> {
        let latest =
            self.services.store.entries(&|entry| entry.save_state == SaveState::Draft).into_iter().next();
        latest.filter(|_| self.document().save_state != SaveState::Draft)
    }

    /// By name.
    pub fn saved_mazes(&self) -> Vec<Rc<Entry>> {
        let mut entries = self.services.store.entries(&|entry| entry.save_state == SaveState::Saved);
        entries.sort_unstable_by(|a, b| (&a.name, a.id.0).cmp(&(&b.name, b.id.0)));
        entries
    }

    /// Work that gives a backup's file, and what to say once that is saved.
    pub fn backup(&mut self) -> impl AsyncFnOnce(&Meter) -> Result<(Vec<u8>, Action), BackupError> + use<> {
        self.store_document();
        let store = Rc::clone(&self.services.store);
        let settings = self.services.preferences.settings();
        let solved = self.services.preferences.bests();
        let program =
            Some(self.program.current.clone()).filter(|own| *own != Default::default()).map(Box::new);
        async move |meter| {
            let (file, summary) = backup::write(&store, settings, solved, program, meter).await?;
            let news =
                format!("Backed up {}, your solved levels and your settings.", count(summary.copied, "maze"));
            Ok((
                file,
                with_faults(
                    news,
                    &summary,
                    "could not be read",
                    "Other mazes may be stored, but could not be listed.",
                ),
            ))
        }
    }

    pub(super) fn note_restore(
        &mut self,
        Header { settings, solved, program, .. }: Header,
        summary: &Summary,
    ) {
        program.into_iter().for_each(|program| self.program.restore(*program));
        for (name, score) in solved {
            self.services.preferences.note_score(&name, score);
        }
        self.read_progress();
        self.set(settings);
        let news = match (summary.copied, summary.present) {
            (0, 0) => "Restored your solved levels and your settings.".into(),
            (0, _) => "Restored your solved levels and your settings. The mazes were here already.".into(),
            (copied, _) => {
                format!("Restored {}, your solved levels and your settings.", count(copied, "maze"))
            }
        };
        self.update(with_faults(
            news,
            summary,
            "could not be read, as the file is damaged or cut off",
            "The browser did not store them all, so keep the backup.",
        ));
    }
}

fn with_faults(mut news: String, summary: &Summary, if_lost: &str, if_failed: &str) -> Action {
    if summary.lost > 0 {
        news += &format!(" {} {if_lost}.", count(summary.lost, "maze"));
    }
    if summary.error.is_some() {
        news += &format!(" {if_failed}");
    }
    Action::Tell(if summary.lost > 0 || summary.error.is_some() { Tone::Warn } else { Tone::Good }, news)
}

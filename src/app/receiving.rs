//! Files that are dropped, picked or pasted. The first maze is opened, the others are kept, and the rest are named.

use std::rc::Rc;

use super::action::{Action, Done, Incoming, Received};
use super::commands::Work;
use super::offer::{Offer, is_printout_of};
use super::opening::{recall_corrections, take_up};
use super::state::{App, ReadFile};
use super::status::Tone;
use crate::document::{Document, File, Fingerprint};
use crate::job::Meter;
use crate::maze::Maze;
use crate::storage::{Record, Store};

/// So that a folder's worth, dropped by mistake, does not bury the user's own mazes.
const MOST_FILES: usize = 50;
const MOST_NAMED: usize = 10;

/// One drop, pick or paste, while its files are sorted.
struct Delivery {
    store: Rc<Store>,
    read: ReadFile,
    /// An embedded board has neither Mazes nor the checker.
    is_embedded: bool,
    /// The maze that an output would belong to, with the fingerprint of its file.
    subject: Option<(Maze, Option<Fingerprint>)>,
    first: Option<Document>,
    /// The names under which the other mazes are listed.
    kept: Vec<String>,
    offer: Option<Offer>,
    /// Each cause, with the names of its files.
    refused: Vec<(String, Vec<String>)>,
}

impl App {
    /// Unless it `suspects_output`, whatever can be read as a maze is taken for one.
    pub(super) fn receive(&mut self, files: Vec<Incoming>, suspects_output: bool) {
        let mut delivery = Delivery {
            store: Rc::clone(&self.services.store),
            read: self.services.read,
            is_embedded: self.services.is_embedded,
            subject: suspects_output.then(|| subject(self.document())),
            first: None,
            kept: Vec::new(),
            offer: None,
            refused: Vec::new(),
        };
        self.commands.wait_for(Work::Opening, async move |meter| {
            for (index, file) in files.into_iter().enumerate() {
                let name = file.name.clone();
                if let Err(cause) = delivery.sort(index, file, &meter).await {
                    delivery.refuse(name, cause);
                }
            }
            Action::Done(Done::Received(Box::new(delivery.finish(&meter).await)))
        });
    }

    pub(super) fn note_received(&mut self, Received { opened, notice, offer }: Received) {
        if let Some(opened) = opened {
            self.install(opened);
        }
        if let Some((tone, text)) = notice {
            self.stage.tell(tone, text);
        }
        self.stage.offer = offer;
    }
}

fn subject(document: &Document) -> (Maze, Option<Fingerprint>) {
    (document.maze().clone(), document.source.as_ref().map(|source| source.fingerprint))
}

impl Delivery {
    /// An error says why the file is neither opened, kept nor offered.
    async fn sort(&mut self, index: usize, file: Incoming, meter: &Meter) -> Result<(), String> {
        if index >= MOST_FILES {
            return Err(format!("Only {MOST_FILES} files are taken at a time."));
        } else if self.is_embedded && self.first.is_some() {
            return Err("This board takes one file at a time.".into());
        }
        let file = File { name: file.name, bytes: file.bytes.await?, ..File::default() };
        let reading = (self.read)(file.clone(), meter.clone()).await;
        let is_output = match &self.subject {
            _ if self.is_embedded => false,
            _ if reading.as_ref().is_err_and(|refusal| refusal.is_output) => true,
            Some((maze, own)) => is_printout_of(maze, *own, &file.bytes, reading.as_ref().ok(), meter).await,
            None => false,
        };
        if is_output && self.offer.is_some() {
            return Err("Only one program's output is checked at a time.".into());
        } else if is_output {
            self.offer = Some(Offer { name: file.name, bytes: file.bytes, is_maze_too: reading.is_ok() });
            return Ok(());
        }
        let document = Document::of_file(reading?);
        if self.first.is_some() {
            self.keep(&document).await;
        } else {
            self.subject = Some(subject(&document));
            self.first = Some(document);
        }
        Ok(())
    }

    async fn keep(&mut self, document: &Document) {
        self.kept.push(document.name.clone());
        // One that is there already may have a game.
        if self.store.entry(document.id).is_none() {
            self.store.note_known(document.id, None);
            self.store.put(Rc::new(Record::of(document)));
            // At once, so that many large files are never in memory together.
            self.store.flush().await;
        }
    }

    fn refuse(&mut self, name: String, cause: String) {
        match self.refused.iter_mut().find(|(other, _)| *other == cause) {
            Some((_, names)) => names.push(name),
            None => self.refused.push((cause, vec![name])),
        }
    }

    async fn finish(self, meter: &Meter) -> Received {
        let notice = self.notice();
        let mut opened = None;
        if let Some(mut document) = self.first {
            recall_corrections(&mut document, &self.store, meter).await;
            opened = Some(take_up(document, &self.store, meter).await);
        }
        Received { opened, notice, offer: self.offer }
    }

    /// A line for each thing that became of the files. One maze that opens needs none.
    fn notice(&self) -> Option<(Tone, String)> {
        let mut lines = Vec::new();
        if !self.kept.is_empty() {
            let verb = if self.kept.len() == 1 { "is" } else { "are" };
            lines.push(format!("{} {verb} under Mazes.", listed(&self.kept)));
        }
        for (cause, names) in &self.refused {
            let verb = if names.len() == 1 { "was" } else { "were" };
            lines.push(format!("{} {verb} not opened. {cause}", listed(names)));
        }
        lines.extend(self.offer.as_ref().map(Offer::sentence));
        if let Some(first) = self.first.as_ref().filter(|_| !lines.is_empty()) {
            lines.insert(0, format!("Opened {}.", first.name));
        }
        let tone = if self.refused.is_empty() { Tone::Plain } else { Tone::Bad };
        (!lines.is_empty()).then(|| (tone, lines.join("\n")))
    }
}

/// "a, b and c".
fn listed(names: &[String]) -> String {
    match names {
        _ if names.len() > MOST_NAMED + 1 => {
            format!("{} and {} more", names[..MOST_NAMED].join(", "), names.len() - MOST_NAMED)
        }
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => names.concat(),
    }
}

//! Files that are dropped, picked or pasted. The first maze is opened, the others are kept, and the rest are named.

use std::rc::Rc;

use super::action::{Action, Done, Incoming, Received};
use super::commands::Work;
use super::notice::Notice;
use super::offer::{Offer, OfferKind, Subject};
use super::opening::{opened_from, take_up};
use super::running::is_likely_maze;
use super::state::App;
use super::status::Tone;
use super::{recall, receipt};
use crate::check::lists_path;
use crate::document::{Bytes, Document, File, Mode, ReadFile, Refusal};
use crate::job::Meter;
use crate::program::{Program, foreign_language, is_python, is_python_name};
use crate::storage::{Record, Store};

/// So that a folder's worth, dropped by mistake, does not bury the user's own mazes.
const MOST_FILES: usize = 50;

/// One drop, pick or paste, while its files are sorted.
struct Delivery {
    store: Rc<Store>,
    read: ReadFile,
    /// An embedded board has neither Mazes nor the checker.
    is_embedded: bool,
    is_alone: bool,
    /// Whether the open maze is one that a program can read.
    has_own_file: bool,
    mode: Mode,
    subject: Option<Subject>,
    first: Option<Document>,
    /// The names under which the other mazes are listed.
    kept: Vec<String>,
    offer: Option<Offer>,
    program: Option<(String, Bytes)>,
    /// Each cause, with the names of its files.
    refused: Vec<(String, Vec<String>)>,
}

impl App {
    /// Unless it `suspects_output`, whatever can be read as a maze is taken for one.
    pub(super) fn receive(&mut self, mut files: Vec<Incoming>, suspects_output: bool) {
        // A maze that comes with a program is the one to open.
        files.sort_by_key(|file| is_python_name(&file.name));
        let mut delivery = Delivery {
            store: Rc::clone(&self.services.store),
            read: self.services.read,
            is_embedded: self.services.is_embedded,
            is_alone: files.len() == 1,
            has_own_file: self.own_maze_file().is_some(),
            mode: self.mode(),
            subject: suspects_output.then(|| Subject::of(self.document())),
            first: None,
            kept: Vec::new(),
            offer: None,
            program: None,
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

    pub(super) fn note_received(&mut self, Received { opened, notice, offer, program }: Received) {
        let has_maze = opened.is_some();
        if let Some(opened) = opened {
            self.install(opened);
        }
        if notice.is_some() {
            self.stage.notice = notice;
        }
        self.stage.offer = offer;
        if let Some((name, bytes)) = program {
            self.receive_program(name.clone(), bytes.clone(), has_maze);
            if !self.shows_program() && self.stage.offer.is_none() {
                let line = (Tone::Plain, receipt::offered(&name, OfferKind::Program));
                self.stage.notice.get_or_insert(Notice { lines: Vec::new() }).lines.push(line);
                self.stage.offer = Some(Offer { name, bytes, kind: OfferKind::Program });
            }
        }
    }
}

impl Delivery {
    /// An error says why the file is neither opened, kept nor offered.
    async fn sort(&mut self, index: usize, file: Incoming, meter: &Meter) -> Result<(), String> {
        if index >= MOST_FILES {
            return Err(format!("Only {MOST_FILES} files can be opened at a time."));
        } else if self.is_embedded && self.first.is_some() {
            return Err("This board takes one file at a time.".into());
        }
        let file = File { name: file.name, bytes: file.bytes.await?, ..File::default() };
        let reading = recall::read_first(file.clone(), self.read, &self.store, meter).await;
        if self.takes_program(&file, &reading) {
            // The maze in a program that reads another is only a sample, and must not displace the user's.
            let is_sample =
                self.has_own_file && Program::of_file("", &file.bytes).is_ok_and(|it| it.may_read_maze());
            self.program = Some((file.name, file.bytes));
            match reading.ok().filter(is_likely_maze) {
                Some(document) if is_sample || self.first.is_some() => self.keep(&document).await,
                Some(document) => self.first = Some(document),
                None => {}
            }
            return Ok(());
        } else if self.is_output(&file, &reading, meter).await {
            return self.offer(file, reading.is_ok());
        }
        if reading.as_ref().is_err_and(|refusal| refusal.may_be_costs)
            && self.offer.is_none()
            && !self.is_embedded
        {
            self.offer = Some(Offer { name: file.name, bytes: file.bytes, kind: OfferKind::Costs });
            return Ok(());
        }
        let document = reading?;
        // The browser lists files in an order of its own, so a printout can come before its maze.
        if let Some(first) = &self.first
            && let Some(file) = first.source.as_ref().map(|source| source.file.clone())
            && self.offer.is_none()
            && Subject::of(&document).is_printed_in(&file.bytes, Some(first), meter).await
        {
            self.first = None;
            self.offer(file, true)?;
        }
        if self.first.is_some() {
            self.keep(&document).await;
        } else {
            self.subject = Some(Subject::of(&document));
            self.first = Some(document);
        }
        Ok(())
    }

    /// A program in another language is told of only if it is alone, and has not even a damaged maze.
    fn takes_program(&self, file: &File, reading: &Result<Document, Refusal>) -> bool {
        let has_no_maze = reading.as_ref().is_err_and(|refusal| refusal.cause.contains(receipt::NO_MAZE));
        let is_foreign = self.is_alone && has_no_maze && foreign_language(&file.name).is_some();
        let is_wanted = self.subject.is_some() && !self.is_embedded && self.program.is_none();
        is_wanted && (is_foreign || is_python(&file.name, &file.bytes))
    }

    async fn is_output(&self, file: &File, reading: &Result<Document, Refusal>, meter: &Meter) -> bool {
        match (&self.subject, reading) {
            _ if self.is_embedded => false,
            (_, Err(refusal)) if refusal.is_output || lists_path(&file.bytes, meter).await => true,
            (Some(subject), _) => subject.is_printed_in(&file.bytes, reading.as_ref().ok(), meter).await,
            (None, _) => false,
        }
    }

    fn offer(&mut self, file: File, is_maze_too: bool) -> Result<(), String> {
        if self.offer.is_some() {
            return Err("Only one program's output is checked at a time.".into());
        }
        let kind = if is_maze_too { OfferKind::OutputOrMaze } else { OfferKind::Output };
        self.offer = Some(Offer { name: file.name, bytes: file.bytes, kind });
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
        let opened = match self.first {
            Some(document) => Some(take_up(opened_from(self.mode, document), &self.store, meter).await),
            None => None,
        };
        Received { opened, notice, offer: self.offer, program: self.program }
    }

    /// A line for each thing that became of the files. One maze that opens as the reader guesses needs none.
    fn notice(&self) -> Option<Notice> {
        let mut lines = Vec::new();
        if !self.kept.is_empty() {
            lines.push((Tone::Plain, receipt::kept(&self.kept)));
        }
        for (cause, names) in &self.refused {
            lines.push((Tone::Bad, receipt::refused(names, cause)));
        }
        if let Some(offer) = &self.offer {
            lines.push((Tone::Plain, receipt::offered(&offer.name, offer.kind)));
        }
        if let Some(first) = &self.first
            && (!lines.is_empty() || receipt::has_corrections(first))
        {
            lines.insert(0, (Tone::Plain, receipt::opened(first)));
        }
        (!lines.is_empty()).then_some(Notice { lines })
    }
}

//! Opening a maze, from wherever it comes. A command makes the whole document, and only then does `install`
//! store the open one and show the new one. So a failure or a Stop leaves the page as it is.

use std::rc::Rc;

use super::action::{Action, Choosing, Done, Incoming, Open};
use super::commands::Work;
use super::library::example;
use super::opened::Opened;
use super::play::Play;
use super::program::MyProgram;
use super::progress::Progress;
use super::recall;
use super::solve::Solve;
use super::stage::Stage;
use super::state::{App, Services};
use super::status::Tone;
use super::task::Task;
use crate::document::{Document, File, FileMaze, Id, Lesson, Mode, Origin, SaveState, Source};
use crate::format::ReadOptions;
use crate::job::Meter;
use crate::make::draft::missing;
use crate::play::footprints;
use crate::storage::link::Link;
use crate::storage::{Entry, Record, StorageError, Store, migrate, tab};

impl App {
    /// Carries on from this tab's `note`, or else from the latest work, or else shows the first example.
    ///
    /// Without `resumes` it shows the example at once: the way out if a stored maze should stop the page.
    pub async fn start(mut services: Services, note: Option<String>, resumes: bool, meter: &Meter) -> Self {
        let store = Rc::clone(&services.store);
        let mut error = store.refresh(None).await.err();
        let migrated = migrate(&mut services.preferences, &store, meter).await;
        let note = note.unwrap_or_default();
        tab::finish_for_closed_tabs(&note, &store, &services.preferences, meter).await;
        let own = tab::read(&note, &store, meter).await;
        let latest = store.latest().map(|entry| entry.id);
        let mut opened = None;
        if let Some(id) =
            [own, migrated, latest].into_iter().flatten().find(|&id| resumes && store.entry(id).is_some())
        {
            opened = load(id, &store, meter).await.map_err(|cause| error = Some(cause)).ok();
        }
        let opened = match opened {
            Some(opened) => opened,
            None => resume(example(0), &store, meter).await,
        };

        let mut app = Self {
            solve: Solve::new(opened.document.maze()),
            stage: Stage::new(example(0), services.preferences.settings()),
            play: Play::default(),
            make: Default::default(),
            library: Default::default(),
            progress: Progress::read(&mut services.preferences),
            class: Default::default(),
            program: MyProgram::read(&mut services.preferences, resumes && tab::shows_program(&note)),
            services,
            commands: Default::default(),
            link: Task::Idle,
            choosing: None,
            awaited: None,
            saving: Default::default(),
            after_edits: Vec::new(),
            dead_ends: None,
        };
        app.show(opened);
        if let Some(error) = error {
            app.report(error);
        }
        app.follow_up();
        // A reload is no use of a document, and must not make it the latest work.
        let mut record = Record::of(app.document());
        record.entry.used = store.entry(record.entry.id).map_or(0, |entry| entry.used);
        app.saving.last_record = Some(Rc::new(record));
        app
    }

    pub(super) fn open(&mut self, open: Open) {
        // It may be the very document that is asked for.
        self.store_document();
        let store = Rc::clone(&self.services.store);
        let mode = self.mode();
        match open {
            Open::File(name, bytes) => self.receive(vec![Incoming::loaded(name, bytes)], true),
            Open::AsMaze(name, bytes) => self.receive(vec![Incoming::loaded(name, bytes)], false),
            Open::AsCosts(name, bytes) => {
                let options = ReadOptions { numbers_are_costs: true, ..Default::default() };
                let reading = self.services.read;
                self.wait_for_document(async move |meter| {
                    let maze =
                        reading(File { name, bytes, options, confirmed: Vec::new() }, meter.clone()).await?;
                    Ok(take_up(opened_from(mode, Document::of_file(maze)), &store, &meter).await)
                });
            }
            Open::Files(files) => self.receive(files, true),
            Open::Example(index) => {
                let mut document = example(index);
                document.mode = if mode == Mode::Make { Mode::Solve } else { mode };
                self.open_anew(document);
            }
            Open::Level(index) => self.open_anew(Document::of_level(index)),
            Open::Puzzle(difficulty, seed) => self.wait_for_document(async move |meter| {
                let maze = difficulty.puzzle(seed, &meter).await;
                Ok(resume(Document::to_play(maze, Origin::Puzzle(difficulty)), &store, &meter).await)
            }),
            Open::Daily(day) => self.wait_for_document(async move |meter| {
                Ok(resume(Document::to_play(day.puzzle(&meter).await, Origin::Daily), &store, &meter).await)
            }),
            Open::Footprints(seed) => {
                let mut document =
                    Document::to_play(footprints::game(seed).maze().clone(), Origin::Footprints);
                document.id = store.fresh_id();
                self.open_anew(document);
            }
            Open::Stored(id) => self.wait_for_document(async move |meter| {
                let mut opened = load(id, &store, &meter).await.map_err(|error| error.to_string())?;
                let document = &mut opened.document;
                document.mode = match (document.save_state, document.is_played()) {
                    (SaveState::Saved, false)
                        if document.mode != Mode::Make || missing(document.maze()).is_empty() =>
                    {
                        mode
                    }
                    // It was in Make only while something else was begun there.
                    (SaveState::AsOpened, true) if document.mode == Mode::Make => Mode::Play,
                    _ => document.mode,
                };
                Ok(opened)
            }),
            Open::Link(link) => {
                self.wait_for_document(async move |meter| follow(*link, &store, &meter).await)
            }
            Open::Index(index) => self.open_index(index),
            Open::Corrected(correction) => self.correct(correction),
        }
    }

    fn wait_for_document(&mut self, make: impl AsyncFnOnce(Meter) -> Result<Opened, String> + 'static) {
        self.commands.wait_for(Work::Opening, async |meter| match make(meter).await {
            Ok(opened) => Action::Done(Done::Opened(Box::new(opened))),
            Err(cause) => Action::Tell(Tone::Bad, cause),
        });
    }

    fn open_anew(&mut self, document: Document) {
        let store = Rc::clone(&self.services.store);
        self.wait_for_document(async move |meter| Ok(resume(document, &store, &meter).await));
    }

    /// Another maze of the open file.
    fn open_index(&mut self, index: usize) {
        let Some(source) = &self.document().source else { return };
        let options = source.file.options.for_maze(index);
        let file = File { options, confirmed: Vec::new(), ..source.file.clone() };
        let fingerprint = source.fingerprint;
        let store = Rc::clone(&self.services.store);
        let read = self.services.read;
        let mode = self.mode();
        self.wait_for_document(async move |meter| {
            let mut document = recall::read_maze(file, fingerprint, read, &store, &meter).await?;
            document.mode = mode;
            Ok(take_up(document, &store, &meter).await)
        });
    }

    /// Stores the open document, and shows another in its place.
    pub(super) fn install(&mut self, opened: Opened) {
        self.store_document();
        let old = self.document();
        let sources = old.source.as_ref().zip(opened.document.source.as_ref());
        let sources = sources.filter(|(old, new)| old.fingerprint == new.fingerprint);
        // Without the reading that took them back, an older one's corrections would be recalled.
        let overrides_another = |source: &Source| {
            let is_other = |entry: &Entry| {
                ![old.id, opened.document.id].contains(&entry.id)
                    && entry.is_reading_of(source.fingerprint, source.file.options.index)
            };
            !self.services.store.entries(&is_other).is_empty()
        };
        // Leafing through a collection, or through puzzles, should not fill the storage.
        let is_superseded = matches!(old.origin, Origin::Puzzle(_))
            || sources.is_some_and(|(old, new)| new.supersedes(old) && !overrides_another(old));
        if is_superseded
            && old.id != opened.document.id
            && old.save_state == SaveState::AsOpened
            && !old.is_played()
        {
            self.services.store.retire(old.id);
        }
        if sources.is_none() {
            self.stage.camera.fit();
        }
        self.show(opened);
        let shown = &self.store_document().entry;
        let is_earlier_game = |entry: &Entry| {
            entry.id != shown.id
                && entry.cells == shown.cells
                && entry.origin == Origin::Link
                && entry.moves.is_some()
        };
        if self.document().origin == Origin::Link
            && !self.document().is_played()
            && !self.services.store.entries(&is_earlier_game).is_empty()
        {
            self.stage.tell(Tone::Plain, "Your earlier game on this maze is under Mazes.");
        }
    }

    fn show(&mut self, Opened { document, revision }: Opened) {
        let store = &self.services.store;
        if store.unwritten().iter().all(|record| record.entry.id != document.id) {
            store.note_known(document.id, revision);
        }
        let maze = document.maze();
        let lacks_exit = document.source.is_some() && !maze.has_goal();
        self.choosing = lacks_exit.then_some(Choosing::Exit);
        self.awaited = None;
        self.program.left_maze = None;
        self.saving.last_record = None;
        self.saving.unedited = None;
        self.make.put_down();
        self.stage.document = document;
        self.stage.pointed = None;
        self.stage.cursor = None;
        self.begin_again();
        self.enter(self.mode());
    }

    /// The cells on the board are new: drops all that was worked out about the old ones.
    pub(super) fn begin_again(&mut self) {
        self.dead_ends = None;
        self.program.tried = None;
        self.stop_own_program();
        self.play = Play::default();
        self.make.forget_review();
        let mut lesson = self.document().lesson.clone();
        // Going by line carries over to a search that has not begun. A frame shows no code.
        let stays_by_line = self.solve.is_by_line && lesson.step == 0;
        lesson.line = lesson.line.or(stays_by_line.then_some(0)).filter(|_| !self.services.is_embedded);
        self.solve = Solve::new(self.stage.maze());
        self.stage.note_new_cells();
        self.solve.resume(lesson, &mut self.stage);
        if let Some(game) = self.document().game.as_ref().filter(|_| self.mode() == Mode::Play) {
            self.stage.placed = Some(game.start().at);
        }
    }
}

async fn load(id: Id, store: &Store, meter: &Meter) -> Result<Opened, StorageError> {
    let record = store.load(id).await?;
    Ok(Opened { document: record.to_document(meter).await?, revision: Some(record.entry.revision) })
}

/// A file that is opened from Play is for playing, if it can be played.
pub(super) fn opened_from(mode: Mode, mut document: Document) -> Document {
    if mode == Mode::Play && document.maze().has_goal() {
        document.mode = Mode::Play;
    }
    document
}

/// Makes a maze that was just read ready to be shown.
pub(super) async fn take_up(document: Document, store: &Store, meter: &Meter) -> Opened {
    let document = played_with_blocks(&document, store).unwrap_or(document);
    let mut opened = resume(document, store, meter).await;
    // Only the database can carry a large maze over a reload, so it goes there before it is shown.
    let record = Record::of(&opened.document);
    if opened.revision.is_none() && !tab::can_hold(&record) {
        opened.revision = Some(record.entry.revision);
        store.note_known(record.entry.id, None);
        store.put(Rc::new(record));
        store.flush().await;
    }
    opened
}

/// A file with thin walls that was played before they were drawn so has its game under the id of the blocks.
fn played_with_blocks(document: &Document, store: &Store) -> Option<Document> {
    let source = document.source.as_ref().filter(|source| source.file.options.has_thin_walls.is_none())?;
    let maze =
        Some(document.maze()).filter(|maze| maze.has_thin_walls() && store.entry(document.id).is_none())?;
    let mut blocks = Document::of_file(FileMaze {
        maze: maze.with_thin_walls(false),
        doubts: document.doubts.clone(),
        source: source.clone(),
    });
    blocks.mode = document.mode;
    store.entry(blocks.id).is_some_and(|entry| entry.has_work()).then_some(blocks)
}

/// A level, an example or a file that is opened again gets its game back.
async fn resume(mut document: Document, store: &Store, meter: &Meter) -> Opened {
    let Some(entry) = store.entry(document.id) else { return Opened { document, revision: None } };
    // An example is not listed for its search alone, so this is the only way back to that.
    let keeps_lesson = document.origin == Origin::Example;
    if !entry.has_work() && !keeps_lesson {
        return Opened { document, revision: Some(entry.revision) };
    }
    let Ok(mut opened) = load(document.id, store, meter).await else {
        // What cannot be read is not overwritten either.
        document.id = store.fresh_id();
        return Opened { document, revision: None };
    };
    let played = &mut opened.document;
    played.mode = document.mode;
    // One that is there to show a search opens with that search.
    let algorithm = |lesson: &Lesson| lesson.method.map(|(algorithm, _)| algorithm);
    if !keeps_lesson || algorithm(&document.lesson).is_some_and(|own| algorithm(&played.lesson) != Some(own))
    {
        played.lesson = document.lesson;
    }
    played.source = document.source;
    played.doubts = document.doubts;
    if let (Origin::Level(_), Some(game)) = (&played.origin, &mut played.game)
        && game.has_escaped()
    {
        game.restart();
    }
    opened
}

/// A link shows what its sender saw. A game that was played on from it earlier stays a document of its own.
async fn follow(link: Link, store: &Store, meter: &Meter) -> Result<Opened, String> {
    let mut document = link.into_document(meter).await.map_err(|error| error.to_string())?;
    let revision = Record::of(&document).entry.revision;
    while store.entry(document.id).is_some_and(|entry| entry.revision != revision) {
        document.id = Id::of(&(document.id, revision));
    }
    Ok(Opened { revision: store.entry(document.id).map(|_| revision), document })
}

//! A tab of a browser, without the browser.

use std::ops::{Deref, DerefMut};
use std::rc::Rc;
use std::time::Duration;

use crate::app::{Action, App, Mazes, Open, Services, View, make, play};
use crate::document::{Correction, FileMaze, Mode};
use crate::format;
use crate::job::at_once;
use crate::maze::{Cell, Heading};
use crate::storage::memory::Browser;
use crate::testing::maze;

pub const COLLECTION: &str = "; Near\n#####\n#S.E#\n#####\n\n; Far\n#######\n#S...E#\n#######\n";

pub struct Tab {
    app: App,
    pub browser: Browser,
}

impl Deref for Tab {
    type Target = App;

    fn deref(&self) -> &App {
        &self.app
    }
}

impl DerefMut for Tab {
    fn deref_mut(&mut self) -> &mut App {
        &mut self.app
    }
}

impl Tab {
    pub fn new() -> Self {
        Self::start(&Browser::default(), None)
    }

    pub fn with(rows: &str) -> Self {
        let mut tab = Self::new();
        tab.open_rows(rows, "file");
        tab
    }

    pub fn start(browser: &Browser, note: Option<String>) -> Self {
        let services = Services {
            store: Rc::new(browser.store()),
            preferences: browser.preferences(),
            read: |file, _| {
                let reading = format::read(&file.bytes, &file.options);
                Box::pin(async { Ok(FileMaze::new(file, reading?)) })
            },
            runner: Rc::new(crate::program::tests::Scripted::default()),
            is_embedded: false,
        };
        let app = at_once(async |meter| App::start(services, note, true, meter).await);
        let mut tab = Self { app, browser: browser.clone() };
        tab.act(Action::View(View::Resize((600.0, 400.0))));
        tab
    }

    pub fn beside(&self) -> Self {
        Self::start(&self.browser, None)
    }

    pub fn reload(&mut self) -> &mut Self {
        let note = self.closing_note();
        *self = Self::start(&self.browser, Some(note));
        self
    }

    /// Lets the commands and the background work end.
    pub fn settle(&mut self) -> &mut Self {
        loop {
            self.app.work(Duration::from_millis(50));
            let commands = self.commands.take_new();
            if commands.is_empty() && !self.has_work() {
                return self;
            }
            commands
                .into_iter()
                .filter_map(|command| command.finish().unwrap())
                .for_each(|done| self.update(done));
        }
    }

    /// The action, and the saves that follow: one more in case the first meets a conflict.
    pub fn act(&mut self, action: Action) -> &mut Self {
        // As if other tabs had told of their writes.
        _ = at_once(async |_| self.services.store.refresh(None).await);
        self.update(action);
        for _ in 0..2 {
            self.settle().save();
        }
        self.settle()
    }

    pub fn open(&mut self, open: Open) -> &mut Self {
        self.act(Action::Open(open))
    }

    pub fn correct(&mut self, correction: Correction) -> &mut Self {
        self.open(Open::Corrected(correction))
    }

    pub fn open_text(&mut self, text: &str, name: &str) -> &mut Self {
        self.open(Open::File(name.into(), text.as_bytes().to_vec().into()))
    }

    pub fn open_rows(&mut self, rows: &str, name: &str) -> &mut Self {
        self.open_text(&maze(rows).to_text(), name)
    }

    /// The one maze of this name under Mazes.
    pub fn open_listed(&mut self, name: &str) -> &mut Self {
        self.act(Action::Mazes(Mazes::Browse));
        let named = Vec::from_iter(self.services.store.entries(&|entry| entry.name == name));
        assert_eq!(named.len(), 1, "mazes named {name}");
        self.open(Open::Stored(named[0].id))
    }

    pub fn steer(&mut self, moves: &str) -> &mut Self {
        self.act(Action::Mode(Mode::Play));
        for letter in moves.chars() {
            self.act(Action::Play(play::Action::Move(Heading::from_letter(letter).unwrap())));
        }
        self
    }

    /// The best way through the open maze.
    pub fn best_way(&self) -> String {
        Heading::spell(self.stage.maze().best_way(None, Default::default()).unwrap().way().unwrap().moves())
    }

    /// At par.
    pub fn win_level(&mut self, level: usize) -> &mut Self {
        let way = self.open(Open::Level(level)).best_way();
        self.steer(&way)
    }

    pub fn edit(&mut self, action: make::Action) -> &mut Self {
        if self.mode() != Mode::Make {
            self.act(Action::Mode(Mode::Make));
        }
        self.act(Action::Make(action))
    }

    /// A wall, in the first row.
    pub fn paint(&mut self, col: usize) -> &mut Self {
        self.edit(make::Action::Press(Cell::new(0, col))).edit(make::Action::Release)
    }

    /// Returns the question that was asked, to which `agrees` is the answer.
    pub fn save_named(&mut self, typed: &str, agrees: bool) -> Option<String> {
        self.act(Action::Mazes(Mazes::Browse));
        let (name, question) = self.prepare_to_save(typed);
        self.act(Action::Mazes(Mazes::Save { name, replaces: question.is_none() || agrees }));
        question
    }

    pub fn rows(&self) -> String {
        let maze = self.stage.maze();
        Vec::from_iter(maze.symbols().chunks(maze.cols()).map(String::from_utf8_lossy)).join(" ")
    }

    pub fn moves(&self) -> String {
        self.document().game.as_ref().map(|game| Heading::spell(&game.moves())).unwrap_or_default()
    }

    pub fn notice(&self) -> String {
        self.stage.notice.as_ref().map(|notice| notice.text()).unwrap_or_default()
    }

    /// In the order of the alphabet.
    pub fn recent(&mut self) -> Vec<String> {
        self.act(Action::Mazes(Mazes::Browse));
        let mut names = Vec::from_iter(self.recent_mazes().iter().map(|entry| entry.name.clone()));
        names.sort();
        names
    }

    pub fn saved(&mut self) -> Vec<String> {
        self.act(Action::Mazes(Mazes::Browse));
        self.saved_mazes().iter().map(|entry| entry.name.clone()).collect()
    }
}

//! Opening a maze, from wherever it comes. A failure leaves the open one as it is.

use super::make::Edit;
use super::play::Play;
use super::solve::Solve;
use super::status::Tone;
use super::task::Task;
use super::{App, library};
use crate::format::{self, Meaning, ReadError, ReadOptions, Reading};
use crate::maze::{Cell, Maze, Tile};
use crate::play::footprints;
use crate::play::levels::LEVELS;
use crate::storage::link::{Link, Mode};
use crate::storage::{Origin, Slot};

/// What stands for a file's name when there is no file.
pub const PASTED: &str = "Pasted maze";

pub enum Open {
    /// With its name.
    File(String, Contents),
    Example(usize),
    Level(usize),
    /// A new game of the exercise, from a seed.
    Footprints(u64),
    Kept(String),
    Link(Link),
    /// What the last link displaced.
    BeforeLink,
    // The rest read the open file again.
    Index(usize),
    Meaning(String, Meaning),
    SwapEnds,
    Exit(Cell),
}

pub enum Contents {
    Bytes(Vec<u8>),
    Picture { width: u32, height: u32, rgba: Vec<u8> },
}

impl Contents {
    fn read(&self, options: &ReadOptions) -> Result<Reading, ReadError> {
        match self {
            Self::Bytes(bytes) => format::read(bytes, options),
            Self::Picture { width, height, rgba } => format::read_picture(*width, *height, rgba, options),
        }
    }
}

/// Where the open maze came from.
#[derive(Default)]
pub struct Source {
    /// Shown when the maze has no title.
    pub name: String,
    pub origin: Origin,
    pub doubts: Vec<String>,
    pub file: Option<File>,
}

/// Kept, so that it can be read in another way.
pub struct File {
    contents: Contents,
    pub options: ReadOptions,
    pub reading: Reading,
}

impl File {
    /// Whether the user has changed how this maze is read.
    pub fn is_adjusted(&self) -> bool {
        !self.options.legend.is_empty() || self.options.swap_ends || self.options.exit.is_some()
    }
}

impl Source {
    pub fn named(name: &str) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    pub fn of(origin: Origin, name: &str) -> Self {
        Self { origin, ..Self::named(name) }
    }
}

impl App {
    /// What to call the open maze.
    pub fn name(&self) -> &str {
        [self.stage.maze().title(), &self.source.name]
            .into_iter()
            .find(|name| !name.is_empty())
            .unwrap_or("Untitled")
    }

    /// The open level's place among the levels.
    pub fn level(&self) -> Option<usize> {
        let Origin::Level(id) = &self.source.origin else { return None };
        LEVELS.iter().position(|level| level.id == id)
    }

    /// The index of the maze that follows the open one in its file.
    pub fn next_in_file(&self) -> Option<usize> {
        let file = self.source.file.as_ref()?;
        Some(file.options.index + 1).filter(|&next| next < file.reading.count)
    }

    pub(super) fn open(&mut self, open: Open) {
        match open {
            Open::File(name, contents) => match contents.read(&ReadOptions::default()) {
                Ok(reading) => self.open_file(
                    name,
                    File { contents, options: ReadOptions::default(), reading },
                    Mode::Solve,
                ),
                Err(error) => self.stage.tell(Tone::Bad, format!("{name} was not opened. {error}")),
            },
            Open::Example(index) => {
                let (name, maze) = library::example(index);
                self.replace(
                    maze,
                    Source::named(name),
                    if self.mode == Mode::Make { Mode::Solve } else { self.mode },
                );
            }
            Open::Level(index) => {
                let level = &LEVELS[index];
                self.replace(level.maze(), Source::of(Origin::Level(level.id.into()), ""), Mode::Play);
            }
            Open::Footprints(seed) => {
                self.replace(
                    footprints::game(seed).maze().clone(),
                    Source::of(Origin::Footprints, ""),
                    Mode::Play,
                );
            }
            Open::Kept(name) => self.open_kept(name),
            Open::Link(link) => self.open_link(link),
            Open::BeforeLink => self.restore(Slot::BeforeLink),
            Open::Index(index) => {
                self.read_again(&|options| *options = ReadOptions { index, ..ReadOptions::default() })
            }
            Open::Meaning(symbol, meaning) => {
                self.read_again(&|options| options.legend.push((symbol.clone(), meaning)))
            }
            Open::SwapEnds => self.swap_ends(),
            Open::Exit(cell) => self.read_again(&|options| options.exit = Some(cell)),
        }
    }

    fn open_file(&mut self, name: String, file: File, mode: Mode) {
        let (maze, doubts) =
            (file.reading.maze.clone(), file.reading.doubts.iter().map(ToString::to_string).collect());
        let has_goal = maze.count(Tile::Exit) + maze.plate_count() > 0;
        let origin = if name == PASTED { Origin::Unsaved } else { Origin::Other };
        self.replace(maze, Source { name, origin, doubts, file: Some(file) }, mode);
        self.is_choosing_exit = !has_goal;
    }

    /// Where each end has a symbol, their meanings are swapped, so that the legend stays true.
    fn swap_ends(&mut self) {
        let legend = self.source.file.iter().flat_map(|file| &file.reading.legend);
        let symbol = |meaning| {
            legend
                .clone()
                .find(|entry| entry.meaning == meaning && entry.count == 1)
                .map(|entry| entry.symbol.clone())
        };
        let symbols = symbol(Meaning::Start).zip(symbol(Meaning::Exit));
        self.read_again(&|options| match symbols.clone().filter(|_| options.exit.is_none()) {
            Some((start, exit)) => options.legend.extend([(start, Meaning::Exit), (exit, Meaning::Start)]),
            None => options.swap_ends ^= true,
        });
    }

    fn read_again(&mut self, change: &dyn Fn(&mut ReadOptions)) {
        let Some(file) = &self.source.file else { return };
        let mut options = file.options.clone();
        change(&mut options);
        let Some(reading) = self.stage.accept(file.contents.read(&options)) else { return };
        let (Some(file), camera) = (self.source.file.take(), self.stage.camera.clone()) else { return };
        self.open_file(self.source.name.clone(), File { options, reading, ..file }, self.mode);
        self.stage.camera = camera;
        self.stage.camera.frame(self.stage.planner.maze());
    }

    fn open_link(&mut self, link: Link) {
        self.shelter_from_link();
        let is_exercise = link.footprints && footprints::is_board(&link.maze);
        let origin = if is_exercise { Origin::Footprints } else { Origin::Other };
        self.replace(link.maze, Source::of(origin, "Shared maze"), Mode::Solve);

        (self.stage.settings.algorithm, self.stage.settings.order) = (link.algorithm, link.order);

        (self.solve.is_comparing, self.play.has_footprints) = (link.compare, link.footprints);
        match (link.start, link.mode) {
            (Some(start), Mode::Play) => self.play.begin(start, &[], &mut self.stage),
            (Some(start), _) => self.solve.resume(start, link.step, &mut self.stage),
            (None, _) => {}
        }
        self.enter(link.mode);
    }

    /// A link to what is on the page now.
    pub fn link(&self, embed: bool) -> Link {
        let searched_from = self.solve.runs.first().map(|run| run.timeline.start().at);
        let played_from = self.play.game.as_ref().map(|game| game.start().at);
        Link {
            maze: self.stage.maze().clone(),
            mode: if embed && self.mode == Mode::Make { Mode::Solve } else { self.mode },
            start: if self.mode == Mode::Play { played_from } else { searched_from },
            algorithm: self.stage.settings.algorithm,
            order: self.stage.settings.order,
            compare: self.solve.is_comparing,
            footprints: self.play.has_footprints,
            step: self.solve.position(),
            embed,
        }
    }

    pub(super) fn replace(&mut self, maze: Maze, source: Source, mode: Mode) {
        self.keep_draft_for_good();
        (self.source, self.opened, self.unedited, self.is_edited) = (source, maze.clone(), None, false);
        self.make.put_down();
        self.stage.set_maze(maze);
        self.stage.camera.fit();
        (self.pointed, self.cursor, self.is_choosing_exit) = (None, None, false);
        self.forget_answers();
        self.enter(mode);
    }

    /// The maze on the stage has been changed in Make mode, so it is no longer what it was opened as.
    pub(super) fn note_edit(&mut self, edit: Edit) {
        let unedited = self.unedited.take_if(|_| *self.stage.maze() == self.opened);
        let (is_draft, name) = (self.open_draft().is_some(), self.source.name.clone());
        let edited = match (edit, self.source.origin.clone()) {
            (Edit::Drawn, origin @ Origin::Kept(_)) => Source::of(origin, &name),
            (Edit::Drawn, _) => Source::of(Origin::Unsaved, &name),
            (Edit::Replaced, _) => Source::of(Origin::Unsaved, ""),
        };
        let before = (std::mem::replace(&mut self.source, edited), std::mem::take(&mut self.play));
        if !std::mem::replace(&mut self.is_edited, unedited.is_none()) && !is_draft {
            self.unedited = Some(before);
        }
        self.my_mazes.has_unkept_draft = edit == Edit::Drawn && unedited.is_none();
        if edit == Edit::Replaced {
            self.warn_if_too_large();
        }
        for cell in [&mut self.pointed, &mut self.cursor] {
            cell.take_if(|cell| !self.stage.maze().contains(*cell));
        }
        self.forget_answers();
        // Every edit is undone, so it is the level or the file again, with its game.
        if let Some(unedited) = unedited {
            (self.source, self.play) = unedited;
        }
    }

    /// Drops all that was worked out about the last maze.
    fn forget_answers(&mut self) {
        self.solve = Solve::new(self.stage.maze());
        self.play = Play::new(self.source.origin == Origin::Footprints);
        self.play.lesson = self.level().map(|index| LEVELS[index].lesson());
        (self.dead_ends, self.worksheet) = (None, Task::Idle);
    }
}

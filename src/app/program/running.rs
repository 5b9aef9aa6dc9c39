//! Running the program, and putting its run on the timeline.

use std::rc::Rc;

use super::state::{self, Ran, Tried};
use crate::app::action::{Action, Done};
use crate::app::commands::Work;
use crate::app::opening::take_up;
use crate::app::recall;
use crate::app::state::App;
use crate::app::status::Tone;
use crate::check::{Assignment, Request};
use crate::document::{Document, File, FileMaze, Fingerprint, ReadFile, Source};
use crate::format::Dialect;
use crate::job::Meter;
use crate::maze::{Cell, Maze, Tile};
use crate::program::{Attempt, Choice, MazeFile, Program, Recording, Setting, Trial, record, try_test_mazes};
use crate::storage::Store;

/// Of the mazes in one source.
const MOST_TRIED: usize = 8;

impl App {
    /// The search and the order are chosen under "Check my output", out of sight from here.
    fn program_assignment(&self) -> Assignment {
        Assignment { order: None, algorithm: None, ..self.stage.settings.assignment }
    }

    pub fn maze_file(&self) -> MazeFile {
        self.own_maze_file().unwrap_or_else(|| MazeFile::plain(self.stage.maze(), self.stage.placed))
    }

    pub(in crate::app) fn own_maze_file(&self) -> Option<MazeFile> {
        let file = &self.document().source.as_ref()?.file;
        // A program that was pasted has no name to tell it by.
        MazeFile::own(&file.name, file.bytes.clone()).filter(|_| !self.is_from_program())
    }

    /// Whether the open maze was read from the program's own text.
    fn is_from_program(&self) -> bool {
        let text = |file: &File| Program::of_file("", &file.bytes).map(|program| program.source);
        let source = self.document().source.as_ref();
        source
            .is_some_and(|source| text(&source.file).is_ok_and(|text| text == self.program.program().source))
    }

    fn setting(&self) -> Setting {
        let is_input = |file: MazeFile| self.program.program().has_as_input(&file.bytes);
        let is_maze_at_hand = self.is_from_program() || self.own_maze_file().is_some_and(is_input);
        Setting {
            is_maze_at_hand,
            ..setting_of(self.document(), self.stage.placed, self.program_assignment())
        }
    }

    /// Says whether there is a program to run.
    fn begin_run(&mut self) -> bool {
        self.show_program();
        self.stop_programs();
        self.program.foreign = None;
        self.program.tried = None;
        self.solve.clear(&mut self.stage);
        let check = self.program.program().check();
        self.stage.accept(check).is_some()
    }

    pub(super) fn run_program(&mut self) {
        if self.commands.is_waiting_for(Work::Opening) {
            return self.program.is_run_due = true;
        } else if !self.begin_run() {
            return;
        }
        let program = self.program.program().clone();
        let (file, mut setting) = (self.maze_file(), self.setting());
        let source = self.document().source.as_ref();
        let is_alone = source.is_none_or(|source| source.count == 1);
        let is_corrected = source.is_some_and(Source::is_corrected);
        let (runner, store, read) =
            (Rc::clone(&self.services.runner), Rc::clone(&self.services.store), self.services.read);
        self.commands.wait_for(Work::Running, async move |meter| {
            let at_hand = maze_at_hand(&program, None, read, &store, &meter).await;
            let cells = setting.request.planner.maze().area().max(at_hand.map_or(0, |it| it.maze().area()));
            let recording = match record(&*runner, &program, &file, cells, &meter).await {
                Ok(recording) => recording,
                Err(cause) => return Action::Tell(Tone::Bad, cause),
            };
            let mut opened = None;
            let is_known = recording.has_read_maze() || (setting.is_maze_at_hand && is_alone);
            if !is_known
                && let Some(document) = maze_at_hand(&program, Some(&recording), read, &store, &meter).await
            {
                let open = setting.request.planner.maze();
                // An edit of the code must not undo the choice of an exit.
                if document.maze().bytes() != open.bytes()
                    && !(is_corrected && have_same_walls(document.maze(), open))
                {
                    setting = setting_of(&document, None, setting.request.assignment);
                    opened = Some(take_up(document, &store, &meter).await);
                }
                setting.is_maze_at_hand = true;
            }
            let attempted = Attempt::of(recording.into(), &setting, None, &meter).await;
            ran(Ran { attempted, source: program.source, opened, tried: None, is_again: false })
        });
    }

    pub(super) fn open_maze_in_source(&mut self) {
        let program = Program { input: String::new(), ..self.program.program().clone() };
        let (store, read) = (Rc::clone(&self.services.store), self.services.read);
        self.commands.wait_for(Work::Opening, async move |meter| {
            Action::Done(match maze_at_hand(&program, None, read, &store, &meter).await {
                Some(document) => Done::Opened(take_up(document, &store, &meter).await.into()),
                None => Done::Quietly,
            })
        });
    }

    pub(super) fn try_test_mazes(&mut self) {
        if !self.begin_run() {
            return;
        }
        let program = self.program.program().clone();
        let (maze, file, assignment) =
            (self.stage.maze().clone(), self.maze_file(), self.program_assignment());
        let (runner, store) = (Rc::clone(&self.services.runner), Rc::clone(&self.services.store));
        self.commands.wait_with_progress(Work::Trying, async move |meter, progress| {
            match try_test_mazes(&*runner, &program, (&maze, &file), assignment, progress, &meter).await {
                Err(cause) => Action::Tell(Tone::Bad, cause),
                Ok(Trial::Passed) => Action::Program(state::Action::PassedAll(program.source)),
                Ok(Trial::Missed(test, written)) => {
                    let opened = Some(take_up(document_of(written.maze, written.file), &store, &meter).await);
                    let tried = Some(Tried::Missed(test));
                    ran(Ran {
                        attempted: written.attempted,
                        source: program.source,
                        opened,
                        tried,
                        is_again: false,
                    })
                }
            }
        });
    }

    pub(super) fn review(&mut self, program: Program, maze: Maze, file: MazeFile) {
        self.take_program(program);
        self.program.is_run_due = true;
        let store = Rc::clone(&self.services.store);
        self.commands.wait_for(Work::Opening, async move |meter| {
            Action::Done(Done::Opened(take_up(document_of(maze, file), &store, &meter).await.into()))
        });
    }

    /// After the task, a doubt or the row and column have changed.
    pub(in crate::app) fn judge_again(&mut self, choice: Option<Choice>) {
        let Some(attempt) = self.solve.attempt() else { return };
        let recording = Rc::clone(&attempt.recording);
        let kept = attempt.solver.as_ref().map(|solver| (solver.row.clone(), solver.col.clone()));
        let is_again = choice.is_none();
        let choice = choice.or(kept);
        let mut setting = self.setting();
        setting.is_maze_at_hand |= attempt.is_maze_at_hand;
        let (source, tried) = (Rc::clone(&self.program.ran), self.program.tried);
        self.commands.wait_for(Work::Running, async move |meter| {
            let attempted = Attempt::of(recording, &setting, choice.as_ref(), &meter).await;
            ran(Ran { attempted, source, opened: None, tried, is_again })
        });
    }

    pub(super) fn show_run(&mut self, Ran { attempted, source, opened, tried, is_again }: Ran) {
        if let Some(opened) = opened {
            let left =
                self.program.left_maze.take().unwrap_or((self.document().id, self.document().name.clone()));
            self.install(opened);
            self.program.left_maze = tried.map(|_| left);
        }
        if attempted.1.maze().bytes() == self.stage.maze().bytes() && self.program.is_open() {
            self.program.ran = source;
            self.program.tried = tried;
            self.solve.show_attempt(attempted, is_again, &mut self.stage);
        }
    }
}

fn ran(ran: Ran) -> Action {
    Action::Program(state::Action::Ran(ran.into()))
}

fn have_same_walls(one: &Maze, other: &Maze) -> bool {
    let is_wall = |&symbol: &u8| symbol == Tile::Wall.symbol();
    one.cols() == other.cols() && one.symbols().iter().map(is_wall).eq(other.symbols().iter().map(is_wall))
}

fn setting_of(document: &Document, placed: Option<Cell>, assignment: Assignment) -> Setting {
    let start = placed.filter(|_| document.maze().start().is_none() && document.source.is_none());
    let request =
        Request { planner: document.planner().clone(), start, assignment, doubt: document.maze_doubt() };
    Setting { request, is_maze_at_hand: false }
}

/// For a maze that is known, so that its file need not be read.
fn document_of(maze: Maze, MazeFile { name, bytes, .. }: MazeFile) -> Document {
    Document::of_file(FileMaze::new(File { name, bytes, ..File::default() }, maze.into()))
}

/// The maze in the program's source, or else in its input. Of several, the one that the calls fit best.
async fn maze_at_hand(
    program: &Program,
    recording: Option<&Recording>,
    read: ReadFile,
    store: &Store,
    meter: &Meter,
) -> Option<Document> {
    for (name, text) in [(program.file_name(), &*program.source), ("Input", &program.input)] {
        let mut file = File { name: name.into(), bytes: text.as_bytes().to_vec().into(), ..File::default() };
        let fingerprint = Fingerprint::of_bytes(&file.bytes);
        let mut best = None;
        while file.options.index < if recording.is_some() { MOST_TRIED } else { 1 }
            && let Ok(document) = recall::read_maze(file.clone(), fingerprint, read, store, meter).await
        {
            file.options.index += 1;
            if !is_likely_maze(&document) {
                continue;
            }
            let mut fit = None;
            if let Some(recording) = recording {
                fit = Attempt::fit(recording, document.maze(), meter).await;
            }
            if best.as_ref().is_none_or(|(best, _)| fit > *best) {
                best = Some((fit, document));
            }
        }
        if best.is_some() {
            return best.map(|(_, document)| document);
        }
    }
    None
}

/// The reader makes what it can of a file that is said to be a maze, even of a list of directions or of code.
pub(in crate::app) fn is_likely_maze(document: &Document) -> bool {
    let maze = document.maze();
    let is_array = document.source.as_ref().is_some_and(|source| source.dialect == Some(Dialect::Array));
    let symbols = document.source.as_ref().map_or(0, |source| source.legend.len());
    maze.rows().min(maze.cols()) >= 3 && (is_array || symbols <= 8)
}

//! Running the program, and putting its run on the timeline.

use std::rc::Rc;

use super::own_maze::maze_at_hand;
use crate::app::action::{Action, Done};
use crate::app::commands::Work;
use crate::app::offer::has_same_walls;
use crate::app::opened::Opened;
use crate::app::opening::take_up;
use crate::app::program::{self, Ran, Tried};
use crate::app::state::App;
use crate::app::status::Tone;
use crate::check::{Assignment, Request};
use crate::document::{Document, File, FileMaze, Source};
use crate::format::Meaning;
use crate::maze::Maze;
use crate::program::{Attempt, Choice, MazeFile, Program, Setting, Trial, is_python, record, try_test_mazes};

const SEVERAL: &str =
    "The file holds several mazes, and the program may have solved another than the open one.";
const MOVED: &str = "You have moved the start or the exit, and the program reads the file as it is.";

impl App {
    /// The search and the order are chosen under "Check my output", out of sight from here.
    fn program_assignment(&self) -> Assignment {
        let own = self.stage.settings.assignment;
        let class = self.program.assignment.unwrap_or_default();
        Assignment { order: class.order, algorithm: class.algorithm, ..own }
    }

    pub fn maze_file(&self) -> MazeFile {
        self.own_maze_file().unwrap_or_else(|| MazeFile::plain(self.stage.maze(), self.stage.placed))
    }

    pub fn own_maze_file(&self) -> Option<MazeFile> {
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

    fn setting(&self, file: &MazeFile) -> Setting {
        let mut setting = setting_of(self.document(), file, self.program_assignment());
        setting.is_maze_at_hand =
            self.is_from_program() || (file.is_own && self.program.program().has_as_input(&file.bytes));
        setting.difference = self.document().source.as_ref().filter(|_| file.is_own).and_then(difference);
        setting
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
        let file = self.maze_file();
        let mut setting = self.setting(&file);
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
                    && !(is_corrected
                        && open.cols() == document.maze().cols()
                        && has_same_walls(document.maze(), open, &meter).await)
                {
                    let file =
                        document.source.as_ref().map(|source| source.file.bytes.clone()).unwrap_or_default();
                    setting = setting_of(
                        &document,
                        &MazeFile::written(String::new(), file),
                        setting.request.assignment,
                    );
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
            match maze_at_hand(&program, None, read, &store, &meter).await {
                Some(document) => {
                    Action::Program(program::Action::OwnMaze(take_up(document, &store, &meter).await.into()))
                }
                None => Action::Done(Done::Quietly),
            }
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
                Ok(Trial::Passed(count)) => {
                    Action::Program(program::Action::PassedAll(program.source, count))
                }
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

    pub(super) fn review(&mut self, program: Program, maze: Maze, file: MazeFile, assignment: Assignment) {
        self.take_program(program);
        self.program.assignment = Some(assignment);
        self.stage.settings.assignment.task = assignment.task;
        self.stage.settings.assignment.length_in = assignment.length_in;
        self.program.is_run_due = true;
        let store = Rc::clone(&self.services.store);
        self.commands.wait_for(Work::Opening, async move |meter| {
            Action::Done(Done::Opened(take_up(document_of(maze, file), &store, &meter).await.into()))
        });
    }

    pub fn note_new_task(&mut self) {
        self.program.tried = None;
        if self.commands.is_waiting_for(Work::Trying) {
            self.try_test_mazes();
        } else if self.solve.attempt().is_some() {
            self.judge_again(None);
        } else if self.is_running_program() {
            self.run_program();
        }
    }

    /// After the task, a doubt or the row and column have changed.
    pub fn judge_again(&mut self, choice: Option<Choice>) {
        let Some(attempt) = self.solve.attempt() else { return };
        let recording = Rc::clone(&attempt.recording);
        let kept = attempt.solver.as_ref().map(|solver| (solver.row.clone(), solver.col.clone()));
        let is_again = choice.is_none();
        let choice = choice.or(kept);
        let mut setting = self.setting(&self.maze_file());
        setting.is_maze_at_hand |= attempt.is_maze_at_hand;
        let (source, tried) = (Rc::clone(&self.program.ran), self.program.tried);
        self.commands.wait_for(Work::Running, async move |meter| {
            let attempted = Attempt::of(recording, &setting, choice.as_ref(), &meter).await;
            ran(Ran { attempted, source, opened: None, tried, is_again })
        });
    }

    /// With a way back to the maze that the user opened.
    pub(super) fn open_in_place(&mut self, opened: Opened) {
        let document = self.document();
        let own = self
            .own_maze_file()
            .filter(|_| document.id != opened.document.id)
            .map(|_| (document.id, document.name.clone()));
        let left = self.program.left_maze.take().or(own);
        self.install(opened);
        self.program.left_maze = left;
    }

    pub(super) fn show_run(&mut self, Ran { attempted, source, opened, tried, is_again }: Ran) {
        opened.into_iter().for_each(|opened| self.open_in_place(opened));
        if attempted.1.maze().bytes() == self.stage.maze().bytes() && self.program.is_open {
            self.program.ran = source;
            self.program.tried = tried;
            self.solve.show_attempt(attempted, is_again, &mut self.stage);
        }
    }
}

fn ran(ran: Ran) -> Action {
    Action::Program(program::Action::Ran(ran.into()))
}

fn setting_of(document: &Document, file: &MazeFile, assignment: Assignment) -> Setting {
    let request =
        Request { doubt: document.maze_doubt(), ..Request::new(document.planner().clone(), assignment) };
    let mut setting = Setting::new(request, file);
    let source = document.source.as_ref().filter(|source| is_python(&source.file.name, &source.file.bytes));
    setting.is_start_marked = source.is_none_or(|source| marks(source, Meaning::Start));
    setting.has_two_symbols = document.source.as_ref().is_some_and(|source| source.legend.len() == 2);
    setting
}

fn marks(source: &Source, meaning: Meaning) -> bool {
    source.dialect.is_none() || source.legend.iter().any(|entry| entry.meaning == meaning)
}

/// Between a maze and its file.
fn difference(source: &Source) -> Option<&'static str> {
    let options = &source.file.options;

    let is_moved = options.swap_ends
        || (options.start.is_some() && marks(source, Meaning::Start))
        || (options.replaces_exits() && marks(source, Meaning::Exit));
    (source.count > 1).then_some(SEVERAL).or(is_moved.then_some(MOVED))
}

/// For a maze that is known, so that its file need not be read.
fn document_of(maze: Maze, MazeFile { name, bytes, .. }: MazeFile) -> Document {
    Document::of_file(FileMaze::new(File { name, bytes, ..File::default() }, maze.into()))
}

//! What the user can do in "My program", and what Solve's own controls do there.

use crate::app::action::{self, Open};
use crate::app::commands::Work;
use crate::app::program::{Action, Field, Tried};
use crate::app::solve::{self, Until};
use crate::app::state::App;
use crate::app::status::Tone;
use crate::document::{Bytes, Mode};
use crate::program::{Program, Readiness, foreign_language, is_python_name};

const EXAMPLE: &str = include_str!("../../../www/programs/example.py");
const EXAMPLE_MAZE: &str = "#########\n#S..#...#\n#.#.#.#.#\n#.#...#.#\n#.#####.#\n#...#E..#\n#########\n";
const TOO_LARGE_TO_STORE: &str = "A program, its input and its arguments may have 1 MiB each. While one is larger, the program cannot be \
                                  run, and a reload loses your edits.";

impl App {
    pub fn update_program(&mut self, action: Action) {
        match action {
            Action::Show => self.show_program(),
            Action::Open(name, bytes) => self.open_program(name, bytes),
            Action::Example => {
                self.take_program(Program {
                    name: "example.py".into(),
                    source: EXAMPLE.into(),
                    ..Program::default()
                });
                self.open(Open::AsMaze("example-maze.txt".into(), EXAMPLE_MAZE.as_bytes().to_vec().into()));
            }
            Action::Earlier => {
                self.program.current.go_back();
                self.program.note_new_text();
                self.solve.clear(&mut self.stage);
            }
            Action::Edit(field, text) => {
                let own = &mut self.program.current;
                match field {
                    Field::Source => own.edit(text.into()),
                    Field::Input => own.program.input = text,
                    Field::Arguments => own.program.arguments = text,
                }
                if own.program.is_too_large() {
                    self.stage.tell(Tone::Bad, TOO_LARGE_TO_STORE);
                }
                self.program.foreign = None;
                self.program.tried.take_if(|tried| matches!(tried, Tried::Passed(_)));
            }
            Action::Run => self.run_program(),
            Action::TryTestMazes => self.try_test_mazes(),
            Action::Review(program, maze, file, assignment) => self.review(program, *maze, file, assignment),
            Action::Choose { is_row, number } => {
                self.judge_again(self.solve.attempt().and_then(|attempt| attempt.choice(is_row, &number)))
            }
            Action::ShowFault => self.solve.show_fault(&mut self.stage),
            Action::Back => self.go_back_to_maze(),
            Action::Readiness(readiness) => self.program.readiness = readiness,
            Action::OwnMaze(opened) => self.open_in_place(*opened),
            Action::Ran(ran) => self.show_run(*ran),
            Action::PassedAll(source, count) => {
                self.program.tried = (source == self.program.program().source).then_some(Tried::Passed(count))
            }
        }
    }

    pub fn show_program(&mut self) {
        self.program.is_open = true;
        self.choosing = None;
        self.enter(Mode::Solve);
        // After a failure, it is tried again.
        if matches!(self.program.readiness, Readiness::Unavailable(_)) {
            self.program.readiness = Readiness::Unasked;
        }
    }

    pub fn take_program(&mut self, program: Program) {
        self.stop_own_program();
        self.program.replace(program);
        if self.solve.attempt().is_some() {
            self.solve.clear(&mut self.stage);
        }
    }

    fn open_program(&mut self, name: String, bytes: Bytes) {
        if let Some(language) = foreign_language(&name) {
            return self.program.foreign = Some((name, language));
        } else if name.to_lowercase().ends_with(".ipynb") {
            return self
                .stage
                .tell(Tone::Bad, "A notebook cannot be run. Save it as a .py file, or paste its code.");
        }
        let was_from_program =
            self.document().source.as_ref().is_some_and(|it| is_python_name(&it.file.name));
        match self.take_file(&name, &bytes).map(|()| self.program.program().may_read_maze()) {
            Some(false) => self.open_maze_in_source(),
            Some(true) if was_from_program => self.go_back_to_maze(),
            _ => {}
        }
    }

    /// What is typed under Input and Arguments stays.
    fn take_file(&mut self, name: &str, bytes: &[u8]) -> Option<()> {
        let Program { input, arguments, .. } = self.program.program().clone();
        let program = self.stage.accept(Program::of_file(name, bytes))?;
        self.take_program(Program { input, arguments, ..program });
        Some(())
    }

    fn go_back_to_maze(&mut self) {
        if let Some((id, _)) = self.program.left_maze.take() {
            self.open(Open::Stored(id));
        }
    }

    /// One that came with a maze waits to be asked for, since Python is a large download.
    pub fn receive_program(&mut self, name: String, bytes: Bytes, has_maze: bool) {
        if let Some(language) = foreign_language(&name) {
            self.program.foreign = Some((name, language));
        } else {
            self.take_file(&name, &bytes);
        }
        if !has_maze {
            self.show_program();
        }
    }

    pub fn shows_program(&self) -> bool {
        self.program.is_open && self.mode() == Mode::Solve
    }

    /// Where the program is in view, no search of ours is begun in its place.
    pub fn meant_for_program(&mut self, action: action::Action) -> action::Action {
        use action::Action::{CheckOffer, Choose, Done, Open as Opens, Program, Solve};
        use solve::Action::*;
        if !self.program.is_open {
            return action;
        }
        let has_run = self.solve.attempt().is_some();
        match action {
            Solve(Watch | Predict | ToggleCompare | ToggleCheck | Check(_) | Shortest)
            | CheckOffer
            | Opens(Open::Link(_)) => {
                self.close_program();
                action
            }
            _ if !self.shows_program() || self.choosing.is_some() => action,
            Choose(cell) | Solve(Place(cell)) if has_run && self.stage.maze().contains(cell) => {
                Solve(RunTo(Until::Cell(cell)))
            }
            Choose(cell) | Solve(Place(cell)) => {
                match self.stage.maze().start() {
                    Some(_) => self.stage.tell(Tone::Plain, "Your program chooses where it starts."),
                    None => _ = self.stage.place(Some(cell)),
                }
                Done(action::Done::Quietly)
            }
            Solve(ToggleRun) if !has_run => Program(Action::Run),
            Solve(Speed(_) | ByLine(_)) => action,
            Solve(_) if !has_run => Done(action::Done::Quietly),
            action => action,
        }
    }

    fn close_program(&mut self) {
        self.program.is_open = false;
        self.program.tried = None;
        self.program.is_run_due = false;
        self.stop_own_program();
        self.solve.clear(&mut self.stage);
    }

    /// Another maze may have brought a search of its own.
    pub fn follow_up_program(&mut self) {
        if !self.commands.is_waiting_for(Work::Opening) && std::mem::take(&mut self.program.is_run_due) {
            self.run_program();
        }
        if !self.shows_program() {
            return;
        } else if self.solve.attempt().is_none() && !self.solve.is_clear() {
            self.solve.clear(&mut self.stage);
        }
        if self.program.readiness == Readiness::Unasked && self.program.foreign.is_none() {
            self.program.readiness = Readiness::Starting;
            self.services.runner.prepare();
        }
    }

    /// A class's programs go on.
    pub fn stop_own_program(&mut self) {
        if self.is_running_program() {
            self.stop_programs();
        }
    }

    pub fn stop_programs(&mut self) {
        for work in [Work::Running, Work::Trying, Work::Grading] {
            if self.commands.is_waiting_for(work) {
                self.commands.stop(Some(work));
                self.services.runner.stop();
            }
        }
    }
}

//! A class that handed in programs. Grading waits for Python, so it is a command.

use std::rc::Rc;

use crate::app::action;
use crate::app::class::Action;
use crate::app::commands::Work;
use crate::app::program;
use crate::app::state::App;
use crate::app::status::Tone;
use crate::class::Course;
use crate::program::{Layout, LayoutError, Program, is_python_name};

impl App {
    pub fn update_class(&mut self, action: Action) {
        let revision = self.class.revision;
        match action {
            Action::Grade if self.class.is_ungraded() && self.has_class_programs() => self.grade_programs(),
            Action::Review => self.review_chosen(),
            action => self.class.update(action, &mut self.stage),
        }
        if self.class.revision != revision && self.commands.is_waiting_for(Work::Grading) {
            self.stop_programs();
        }
    }

    fn has_class_programs(&self) -> bool {
        self.class.outputs.iter().any(|file| is_python_name(&file.path))
    }

    /// The test mazes are written as the teacher's first maze is, or else as the open one.
    fn class_layouts(&self) -> Result<Vec<Layout>, LayoutError> {
        let set = self
            .class
            .mazes
            .iter()
            .find(|set| !set.file.is_empty())
            .map(|set| Layout::of(&set.maze, &set.file));
        let open = || Some(Layout::of(self.stage.maze(), &self.own_maze_file()?.bytes));
        set.or_else(open).unwrap_or_else(|| Ok(vec![Layout::plain()]))
    }

    fn grade_programs(&mut self) {
        self.stop_programs();
        let (mazes, files, revision) =
            (self.class.columns(), self.class.outputs.clone(), self.class.revision);
        let (runner, layouts) = (Rc::clone(&self.services.runner), self.class_layouts());
        self.class.layouts = layouts.clone().unwrap_or_default();
        self.commands.wait_with_progress(Work::Grading, async move |meter, progress| {
            let course = Course {
                runner: &*runner,
                mazes: &mazes,
                layouts: layouts.as_deref().map_err(|&error| error),
            };
            action::Action::Class(Action::Graded(revision, course.grade(&files, &meter, progress).await))
        });
    }

    /// Runs the chosen cell's program again, in "My program".
    fn review_chosen(&mut self) {
        let Some((cell, mark)) = self.class.results().and_then(|results| results.chosen_mark()) else {
            return;
        };
        let Some(file) = mark.file.map(|file| self.class.outputs[file].clone()) else { return };
        let mazes = self.class.columns();
        let course =
            Course { runner: &*self.services.runner, mazes: &mazes, layouts: Ok(&self.class.layouts) };
        let Some((maze, maze_file)) = course.written(&mazes[cell.col]) else { return };
        let assignment = self.class.assignment;
        self.commands.run(async move |meter| {
            let bytes = file.bytes(&meter).await.map_err(|error| error.to_string());
            match bytes
                .and_then(|bytes| Program::of_file(&file.path, &bytes).map_err(|error| error.to_string()))
            {
                Ok(program) => action::Action::Program(program::Action::Review(
                    program,
                    maze.into(),
                    maze_file,
                    assignment,
                )),
                Err(cause) => action::Action::Tell(Tone::Bad, cause),
            }
        });
    }
}

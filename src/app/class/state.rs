//! The setup, the grading and the feedback. It lasts as long as the page, and none of it is stored.

use std::rc::Rc;
use std::time::Duration;

use hashbrown::HashSet;

use super::excerpt::excerpt;
use super::intake::{Intake, MAX_MAZES, Pile, SetMaze, TOO_MANY_MAZES};
use super::results::{Filter, Results};
use crate::app::stage::Stage;
use crate::app::status::{Tone, count};
use crate::app::task::{Busy, Task};
use crate::check::{Assignment, Request};
use crate::class::{ClassFile, ClassMaze, FileError, MAX_FILES, Table, grade, sort_key};
use crate::job::{Budget, Job};
use crate::maze::{Cell, Heading};
use crate::program::{Layout, is_python_name};
use crate::search::Planner;
use crate::storage::link::{Link, Packed};

pub const GRADING_STOPPED: &str = "Grading was stopped.";

pub enum Action {
    Took(Pile, Intake),
    UseOpenMaze,
    UseTestMazes,
    RemoveMaze(usize),
    /// The reader guessed right about this maze.
    Confirm(usize),
    Clear(Pile),
    Assign(Assignment),
    Grade,
    /// With programs, at this revision of the setup.
    Graded(usize, Table),
    /// Runs the chosen cell's program on the board.
    Review,
    ShowSetup,
    ToggleFilter(Filter),
    Page(usize),
    /// A row of the table, and a maze.
    Choose(Cell),
    Step(Cell, Heading),
}

/// The chosen output on its maze.
pub struct Feedback {
    /// A program has none, since a link holds no code.
    pub link: Option<Link>,
    /// A few of its lines, with their numbers.
    pub excerpt: Vec<(u32, String)>,
    packed: Option<Packed>,
}

#[derive(Default)]
pub struct Class {
    pub mazes: Vec<SetMaze>,
    pub outputs: Vec<ClassFile>,
    pub assignment: Assignment,
    /// For each pile, what there is to say about the files that it was last given.
    remarks: [Vec<String>; 2],
    /// How the test mazes were written for the programs.
    pub layouts: Vec<Layout>,
    /// Counts the changes to the setup.
    pub revision: usize,
    grading: Task<Table>,
    /// The share of the cells that are done.
    progress: Rc<std::cell::Cell<f64>>,
    /// Any change to the setup ends them, so they always belong to it.
    results: Option<Results>,
    shows_setup: bool,
    /// It gives nothing if the output cannot be read.
    feedback: Task<Option<Feedback>>,
}

impl Class {
    pub fn remarks(&self, pile: Pile) -> &[String] {
        &self.remarks[pile as usize]
    }

    /// `None` while the setup is in view.
    pub fn results(&self) -> Option<&Results> {
        self.results.as_ref().filter(|_| !self.shows_setup)
    }

    pub fn feedback(&self) -> Option<&Feedback> {
        self.feedback.value()?.as_ref()
    }

    /// For the page at `address`. A link that had to leave the output out would tell the student nothing.
    pub fn feedback_address(&self, address: &str) -> Option<String> {
        let packed = self.feedback()?.packed.as_ref().filter(|packed| packed.is_whole)?;
        Some(format!("{address}#{}", packed.fragment(false)))
    }

    /// What has to come before grading.
    pub fn lack(&self) -> Option<&'static str> {
        match (self.mazes.is_empty(), self.outputs.is_empty()) {
            (true, true) => Some("Add the mazes and the outputs first."),
            (true, false) => Some("Add the mazes first."),
            (false, true) => Some("Add the outputs first."),
            (false, false) => None,
        }
    }

    pub fn update(&mut self, action: Action, stage: &mut Stage) {
        match action {
            Action::Took(pile, Intake { mazes, outputs, refusals }) => {
                self.remarks[pile as usize] = refusals;
                self.add_mazes(mazes);
                self.add_outputs(outputs);
            }
            Action::UseOpenMaze => self.add_mazes(vec![SetMaze::of_document(&stage.document)]),
            Action::UseTestMazes => self.add_mazes(SetMaze::test_mazes()),
            Action::RemoveMaze(index) if index < self.mazes.len() => _ = self.mazes.remove(index),
            Action::Confirm(index) if index < self.mazes.len() => self.mazes[index].doubts.clear(),
            Action::RemoveMaze(_) | Action::Confirm(_) => return,
            Action::Clear(pile) => {
                self.remarks[pile as usize].clear();
                if pile == Pile::Mazes { self.mazes.clear() } else { self.outputs.clear() }
            }
            Action::Assign(assignment) => self.assignment = assignment,
            Action::Grade => return self.grade(),
            Action::Graded(revision, table) if revision == self.revision => {
                self.shows_setup = false;
                return self.results = Some(Results::new(table));
            }
            Action::Graded(..) | Action::Review => return,
            Action::ShowSetup => return self.shows_setup = true,
            Action::ToggleFilter(filter) => {
                return self
                    .look(stage, &|it| it.set_filter(Some(filter).filter(|_| it.filter != Some(filter))));
            }
            Action::Page(page) => return self.look(stage, &|results| results.turn_to(page)),
            Action::Choose(cell) => return self.look(stage, &|results| results.choose(cell)),
            Action::Step(from, heading) => return self.look(stage, &|results| results.step(from, heading)),
        }
        self.revision += 1;
        self.grading = Task::Idle;
        self.results = None;
        self.feedback = Task::Idle;
    }

    /// One that has the name of an earlier maze takes its place.
    fn add_mazes(&mut self, mazes: Vec<SetMaze>) {
        for maze in mazes {
            self.mazes.retain(|other| !other.is_named_like(&maze));
            if self.mazes.len() == MAX_MAZES {
                return self.remarks[Pile::Mazes as usize].push(TOO_MANY_MAZES.into());
            }
            let key = sort_key(&maze.name);
            self.mazes.insert(self.mazes.partition_point(|other| sort_key(&other.name) < key), maze);
        }
    }

    fn add_outputs(&mut self, outputs: Vec<ClassFile>) {
        let remarks = &mut self.remarks[Pile::Outputs as usize];
        let paths: HashSet<_> = outputs.iter().map(|file| file.path.clone()).collect();
        let replaced = self.outputs.iter().filter(|file| paths.contains(&file.path)).count();
        if self.outputs.len() - replaced + outputs.len() > MAX_FILES {
            return remarks.push(FileError::TooManyFiles.to_string());
        } else if replaced > 0 {
            remarks.push(format!("Replaced {} with the same path.", count(replaced, "earlier file")));
        }
        self.outputs.retain(|file| !paths.contains(&file.path));
        self.outputs.extend(outputs);
    }

    pub fn is_ungraded(&self) -> bool {
        self.results.is_none() && !self.grading.is_running() && self.lack().is_none()
    }

    pub fn columns(&self) -> Vec<ClassMaze> {
        let column = |set: &SetMaze| ClassMaze {
            name: set.name.clone(),
            file: Rc::clone(&set.file),
            request: Request {
                doubt: set.doubt(),
                ..Request::new(Planner::new(set.maze.clone()), self.assignment)
            },
        };
        self.mazes.iter().map(column).collect()
    }

    fn grade(&mut self) {
        self.shows_setup = false;
        if !self.is_ungraded() {
            return;
        }
        let mazes = self.columns();
        let outputs = self.outputs.clone();
        self.progress = Rc::default();
        let progress = Rc::clone(&self.progress);
        self.grading = Task::Running(Job::new(Budget::UNLIMITED, async move |meter| {
            let note = |done, all: usize| progress.set(done as f64 / all.max(1) as f64);
            grade(&mazes, &outputs, Budget::default(), &meter, &note).await
        }));
    }

    /// Changes what is in view, and makes the feedback for a cell that is newly chosen.
    fn look(&mut self, stage: &Stage, change: &dyn Fn(&mut Results)) {
        let Some(results) = &mut self.results else { return };
        let before = results.chosen;
        change(results);
        if results.chosen == before {
            return;
        }
        self.feedback = Task::Idle;
        let Some((cell, mark)) = results.chosen_mark() else { return };
        let Some(file) = mark.file.map(|file| self.outputs[file].clone()) else { return };
        let blamed = mark.finding.as_ref().and_then(|finding| finding.line);
        let set = &self.mazes[cell.col];
        let mut link = Link::new(set.maze.clone());
        link.name = format!("{}: {}", results.table.rows[cell.row].student, set.name);
        link.lesson.assignment = self.assignment;
        link.lesson.doubt = set.doubt();
        let (algorithm, order) = stage.settings.method();
        link.lesson.method =
            Some((self.assignment.algorithm.unwrap_or(algorithm), self.assignment.order.unwrap_or(order)));
        let is_in_source = mark.finding.as_ref().is_some_and(|finding| finding.is_in_source);
        let printed = mark.printed.clone().filter(|_| !is_in_source);
        self.feedback = Task::Running(Job::new(Budget::UNLIMITED, async move |meter| {
            let text = file.text(&meter).await.ok()?;
            if is_python_name(&file.path) {
                let shown = if is_in_source { &text } else { printed.as_deref().unwrap_or_default() };
                return Some(Feedback {
                    link: None,
                    packed: None,
                    excerpt: excerpt(shown, blamed, &meter).await,
                });
            }
            let excerpt = excerpt(&text, blamed, &meter).await;
            link.lesson.output = Some(text.into());
            Some(Feedback { packed: Packed::new(link.clone(), &meter).await.ok(), link: Some(link), excerpt })
        }));
    }

    pub fn is_grading(&self) -> bool {
        self.grading.is_running()
    }

    pub fn has_work(&self) -> bool {
        self.is_grading() || self.feedback.is_running()
    }

    pub fn work(&mut self, slice: Duration) {
        self.feedback.work(slice);
        self.grading.work(slice);
        if let Some(Ok(table)) = self.grading.take() {
            self.results = Some(Results::new(table));
        }
    }

    pub fn busy(&self) -> Option<Busy> {
        let grading =
            self.grading.busy("Grading").map(|busy| Busy { progress: Some(self.progress.get()), ..busy });
        grading.or_else(|| self.feedback.busy("Making the link"))
    }

    pub fn stop(&mut self, stage: &mut Stage) {
        if self.is_grading() {
            stage.tell(Tone::Plain, GRADING_STOPPED);
        }
        self.grading = Task::Idle;
        self.feedback = Task::Idle;
    }
}

//! Work that has to wait for the browser: the database, a file, a worker. The shell runs each command, and
//! dispatches the action that it ends with.

use std::cell::Cell;
use std::rc::Rc;

use futures_util::future::{AbortHandle, abortable};
use web_time::Instant;

use super::action::Action;
use super::task::{Busy, NOTICEABLE};
use crate::job::{Budget, Job, Meter};

pub type Command = Job<Option<Action>>;

/// What the user can be waiting for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Work {
    Opening,
    Checking,
    Exporting,
    BackingUp,
    Restoring,
    Reading,
    Running,
    Trying,
    Grading,
}

impl Work {
    fn name(self) -> &'static str {
        match self {
            Self::Opening => "Opening",
            Self::Checking => "Checking",
            Self::Exporting => "Exporting",
            Self::BackingUp => "Backing up",
            Self::Restoring => "Restoring",
            Self::Reading => "Reading the files",
            Self::Running => "Running your program",
            Self::Trying => "Trying the test mazes",
            Self::Grading => "Running the programs",
        }
    }
}

#[derive(Default)]
pub struct Commands {
    new: Vec<Command>,
    awaited: Vec<Awaited>,
}

struct Awaited {
    kind: Work,
    since: Instant,
    progress: Rc<Cell<Option<f64>>>,
    handle: AbortHandle,
}

impl Commands {
    /// For work that the user need not know of.
    pub fn run(&mut self, work: impl AsyncFnOnce(Meter) -> Action + 'static) {
        self.new.push(Job::new(Budget::UNLIMITED, async |meter| Some(work(meter).await)));
    }

    /// Shows a progress bar and a Stop button if it takes long. It ends any earlier work of its kind.
    pub fn wait_for(&mut self, kind: Work, work: impl AsyncFnOnce(Meter) -> Action + 'static) {
        self.stop(Some(kind));
        self.also_wait_for(kind, work);
    }

    /// The same, for work that tells what share of it is done.
    pub fn wait_with_progress(
        &mut self,
        kind: Work,
        work: impl AsyncFnOnce(Meter, &dyn Fn(f64)) -> Action + 'static,
    ) {
        let progress = Rc::<Cell<_>>::default();
        let own = Rc::clone(&progress);
        self.wait_for(kind, async move |meter| work(meter, &|share| own.set(Some(share))).await);
        self.awaited.last_mut().into_iter().for_each(|work| work.progress = Rc::clone(&progress));
    }

    /// The same, for work that adds to the earlier work of its kind.
    pub fn also_wait_for(&mut self, kind: Work, work: impl AsyncFnOnce(Meter) -> Action + 'static) {
        let awaited = &mut self.awaited;
        self.new.push(Job::new(Budget::UNLIMITED, |meter| {
            let (work, handle) = abortable(async { work(meter).await });
            awaited.push(Awaited {
                kind,
                since: Instant::now(),
                progress: Rc::default(),
                handle: handle.clone(),
            });
            async move {
                let action = work.await.ok();
                handle.abort();
                action
            }
        }));
    }

    /// The work of this kind, or else all.
    pub fn stop(&mut self, kind: Option<Work>) {
        let stopped = self.awaited.iter().filter(|work| kind.is_none_or(|kind| kind == work.kind));
        stopped.for_each(|work| work.handle.abort());
        self.awaited.retain(|work| !work.handle.is_aborted());
    }

    pub fn note_progress(&mut self, kind: Work, share: f64) {
        self.awaited
            .iter_mut()
            .filter(|work| work.kind == kind)
            .for_each(|work| work.progress.set(Some(share)));
    }

    pub fn take_new(&mut self) -> Vec<Command> {
        std::mem::take(&mut self.new)
    }

    pub fn is_waiting(&self) -> bool {
        self.awaited.iter().any(|work| !work.handle.is_aborted())
    }

    pub fn is_waiting_for(&self, kind: Work) -> bool {
        self.awaited.iter().any(|work| work.kind == kind && !work.handle.is_aborted())
    }

    pub fn busy(&self) -> Option<Busy> {
        let is_shown = |work: &&Awaited| !work.handle.is_aborted() && work.since.elapsed() > NOTICEABLE;
        self.awaited
            .iter()
            .find(is_shown)
            .map(|work| Busy { name: work.kind.name(), progress: work.progress.get() })
    }
}

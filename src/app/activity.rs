//! What each of the three modes must be able to do.

use std::time::Duration;

use super::stage::Stage;
use super::status::Status;
use super::task::Busy;
use crate::art::Scene;
use crate::maze::Cell;

pub trait Activity {
    /// A click on a cell, or Enter at the cursor.
    fn choose(&mut self, cell: Cell, stage: &mut Stage);
    fn undo(&mut self, stage: &mut Stage);
    fn redo(&mut self, stage: &mut Stage);

    /// Whether `work` has anything to do.
    fn has_work(&self) -> bool;
    fn work(&mut self, slice: Duration, stage: &mut Stage);
    fn busy(&self) -> Option<Busy>;
    fn stop(&mut self);

    /// Whether things happen as time passes, so that `advance` is wanted on every frame.
    fn is_moving(&self) -> bool {
        false
    }
    fn advance(&mut self, _by: Duration, _stage: &mut Stage) {}
    fn pause(&mut self) {}

    /// A scene for each pane.
    fn scenes<'a>(&'a self, stage: &'a Stage) -> Vec<Scene<'a>>;
    fn status(&self, stage: &Stage) -> Status;
}

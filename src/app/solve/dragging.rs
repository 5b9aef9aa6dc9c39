//! Dragging the start or an exit, with the search's result following at once.

use std::time::Duration;

use super::state::{Dragging, Solve};
use crate::app::activity::Activity;
use crate::app::stage::Stage;
use crate::make::draft::with_exit_moved;
use crate::maze::{Cell, Tile};
use crate::rules::State;
use crate::search::Planner;

/// What one move of the pointer may take. The rest of a longer search is done in the background.
const AT_ONCE: Duration = Duration::from_millis(10);

impl Solve {
    pub fn drag_end(&mut self, from: Cell, to: Cell, stage: &mut Stage) {
        let maze = stage.maze();
        let start = self.timeline().map(|timeline| timeline.start().at).or(maze.start());
        let is_start = start == Some(from);
        if !(self.is_dragging() || is_start || maze.tile(from) == Tile::Exit) {
            return;
        }
        let is_new =
            self.dragging.take_if(|dragging| dragging.is_dropped).is_some() || self.dragging.is_none();
        let dragging = self.dragging.get_or_insert(Dragging {
            from,
            to: from,
            is_start,
            moved: None,
            is_dropped: false,
        });
        let can_stand = match dragging.is_start {
            true => State::placed(maze, Some(to)).is_ok(),
            false => {
                to == from
                    || (maze.contains(to) && maze.symbol(to) == Tile::Floor.symbol() && start != Some(to))
            }
        };
        if can_stand && to != dragging.to {
            dragging.to = to;
            let moves_exit = !dragging.is_start && to != from;
            dragging.moved = moves_exit.then(|| Planner::new(with_exit_moved(maze, from, to)));
        } else if !is_new {
            return;
        }
        let start = if dragging.is_start { Some(dragging.to) } else { start };
        stage.repaint();
        self.show_result(start, stage);
    }

    fn show_result(&mut self, start: Option<Cell>, stage: &mut Stage) {
        let Some(start) = start.and_then(|start| stage.place(Some(start))) else { return };
        let shows_shortest = self.shows_shortest();
        self.begin(&start, stage);
        if shows_shortest {
            self.find_shortest(stage);
        }
        self.skip_to_end(stage);
        let began = web_time::Instant::now();
        while self.has_work() && began.elapsed() < AT_ONCE {
            self.work(AT_ONCE / 2, stage);
        }
    }

    /// Where an exit was and where it is to be, if one has been moved.
    pub fn drop_end(&mut self) -> Option<(Cell, Cell)> {
        self.dragging.take_if(|dragging| dragging.moved.is_none());
        let dragging = self.dragging.as_mut().filter(|dragging| !dragging.is_dropped)?;
        dragging.is_dropped = true;
        Some((dragging.from, dragging.to))
    }

    /// Goes back to the document's own maze.
    pub fn forget_dropped_exit(&mut self, stage: &mut Stage) {
        if self.dragging.take_if(|dragging| dragging.is_dropped).is_some() {
            stage.repaint();
            self.show_result(self.timeline().map(|timeline| timeline.start().at), stage);
        }
    }

    pub fn is_dragging(&self) -> bool {
        self.dragging.as_ref().is_some_and(|dragging| !dragging.is_dropped)
    }

    pub fn has_moved_exit(&self) -> bool {
        self.dragging.as_ref().is_some_and(|dragging| dragging.moved.is_some())
    }

    /// That of the maze on the board.
    pub(super) fn planner<'a>(&'a self, stage: &'a Stage) -> &'a Planner {
        self.dragging
            .as_ref()
            .and_then(|dragging| dragging.moved.as_ref())
            .unwrap_or(stage.document.planner())
    }
}

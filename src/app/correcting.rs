//! Putting a reading right: the file is read again with the correction, and the result takes the maze's place.

use std::rc::Rc;

use super::action::{Action, Choosing, Done, Open};
use super::commands::Work;
use super::opened::Opened;
use super::opening::take_up;
use super::saving::GAME_SET_ASIDE;
use super::state::App;
use super::status::{Status, Tone, count};
use crate::document::{Correction, Document, File, FileMaze, ReadFile, Refusal, SaveState};
use crate::format::Dialect;
use crate::job::Meter;
use crate::maze::{Cell, Tile};

/// They are stored one by one, with every move of a game.
pub(super) const MOST_CHOSEN_EXITS: usize = 5000;

impl App {
    pub(super) fn correct(&mut self, correction: Correction) {
        let Some(source) = &self.document().source else { return };
        let dialect = if let Correction::Dialect(dialect) = correction { Some(dialect) } else { None };
        let keeps_search = self.solve.has_moved_exit()
            || matches!(correction, Correction::Rules(_) | Correction::ThinWalls(_));
        let lesson = keeps_search.then(|| self.solve.lesson_anew(&self.stage.settings));
        let file = self.awaited.as_ref().unwrap_or(&source.file).clone();
        let corrected = correction.apply(file, source, self.stage.maze(), self.start_on_board());
        let Some(file) = self.stage.accept(corrected) else { return };
        self.awaited = Some(file.clone());

        let store = Rc::clone(&self.services.store);
        let read = self.services.read;
        let mode = self.mode();
        self.commands.wait_for(Work::Opening, async move |meter| {
            match read_again(file, read, &meter).await {
                Ok(maze) => {
                    let mut document = Document::of_file(maze);
                    document.mode = mode;
                    let mut opened = take_up(document, &store, &meter).await;
                    opened.document.lesson = lesson.unwrap_or_default();
                    Action::Done(Done::Corrected(Box::new(opened)))
                }
                Err(error) => Action::Tell(Tone::Bad, refusal(dialect, error.cause)),
            }
        });
    }

    pub(super) fn confirm(&mut self, doubt: String) {
        if let Some(file) = &mut self.awaited {
            file.confirmed.push(doubt.clone());
        }
        self.stage.document.confirm(doubt);
        self.solve.check_again(&mut self.stage);
        self.judge_again(None);
    }

    /// Unlike another maze, a corrected one leaves the user where they were.
    pub(super) fn install_corrected(&mut self, mut opened: Opened) {
        for doubt in self.awaited.take().into_iter().flat_map(|file| file.confirmed) {
            opened.document.confirm(doubt);
        }
        let old = self.document();
        let is_another = old.id != opened.document.id;
        let leaves_game = is_another && old.is_played();
        let is_replaced = is_another && old.save_state == SaveState::AsOpened && !old.is_played();
        let replaced = is_replaced.then_some(old.id);
        let size = |document: &Document| (document.maze().rows(), document.maze().cols());
        let has_same_size = size(old) == size(&opened.document);
        let choosing = self.choosing.filter(|&choosing| choosing == Choosing::Exits);
        let cursor = self.stage.cursor;
        let pointed = self.stage.pointed;

        self.install(opened);
        if let Some(id) = replaced {
            self.services.store.retire(id);
        }
        if leaves_game {
            self.stage.tell(Tone::Plain, GAME_SET_ASIDE);
        }
        if has_same_size {
            self.choosing = choosing.or(self.choosing);
            self.stage.cursor = cursor;
            self.stage.pointed = pointed;
        } else {
            self.stage.camera.fit();
        }
    }

    pub fn can_swap_ends(&self) -> bool {
        self.start_on_board().is_some() && self.stage.maze().count(Tile::Exit) > 0
    }

    pub(super) fn set_choosing(&mut self, choosing: Option<Choosing>) {
        self.choosing = choosing.filter(|_| self.document().source.is_some());
        self.act(&mut |activity, _| activity.pause());
        self.stage.repaint();
    }

    pub(super) fn choose_end(&mut self, choosing: Choosing, cell: Cell) {
        let maze = self.stage.maze();
        if !maze.contains(cell) {
            let (rows, cols) = maze.counted_size();
            let limits = format!("rows 0 to {} and columns 0 to {}", rows - 1, cols - 1);
            return self.stage.tell(Tone::Bad, format!("That cell is outside the maze, which has {limits}."));
        }
        let correction = match choosing {
            Choosing::Start => Correction::Start(cell),
            Choosing::Exit => Correction::Exits(vec![cell]),
            Choosing::Exits if self.stage.maze().count(Tile::Exit) > MOST_CHOSEN_EXITS => {
                return self.stage.tell(Tone::Bad, "This maze has too many exits to change them one by one.");
            }
            Choosing::Exits => {
                let awaited = self.awaited.as_ref().map(|file| file.options.exits.clone());
                let awaited = awaited.filter(|exits| !exits.is_empty());
                let mut exits = awaited.unwrap_or_else(|| self.stage.maze().exits().collect());
                match exits.iter().position(|&exit| exit == cell) {
                    Some(index) => _ = exits.remove(index),
                    None => exits.push(cell),
                }
                Correction::Exits(exits)
            }
        };
        self.open(Open::Corrected(correction));
    }

    pub(super) fn choosing_status(&self) -> Option<Status> {
        let (headline, detail) = match self.choosing? {
            Choosing::Start => ("Choose the start", "Click the cell that should be the start.".into()),
            Choosing::Exit => ("Choose the exit", "Click the cell that should be the exit.".into()),
            Choosing::Exits => {
                let exits = count(self.stage.maze().count(Tile::Exit), "exit");
                ("Add or remove exits", format!("{exits}. Click a cell to add one, or an exit to remove it."))
            }
        };
        Some(Status::new(Tone::Warn, headline, detail))
    }

    /// A heading for the doubts, which stand right under the verdict.
    pub(super) fn doubts_headline(&self) -> Option<&'static str> {
        Some(match &self.document().doubts[..] {
            [] => return None,
            [doubt] if asks_for_exit(doubt) => "The maze needs an exit",
            [_] => "Check this guess",
            _ => "Check these guesses",
        })
    }
}

/// Such a doubt is no guess, so it cannot be right. A document keeps only the sentence.
pub fn asks_for_exit(doubt: &str) -> bool {
    doubt.starts_with("The file marks no exit.")
}

/// A forced dialect may find fewer mazes in the file, and not the open one. Then it gives the first.
async fn read_again(mut file: File, read: ReadFile, meter: &Meter) -> Result<FileMaze, Refusal> {
    let result = read(file.clone(), meter.clone()).await;
    let index = std::mem::take(&mut file.options.index);
    if result.is_err()
        && index > 0
        && file.options.dialect.is_some()
        && let Ok(first) = read(file, meter.clone()).await
        && first.source.count <= index
    {
        return Ok(first);
    }
    result
}

/// The reader's `cause` may speak of a line or a cell, and not of the dialect that was `forced`.
fn refusal(forced: Option<Dialect>, cause: String) -> String {
    match forced.map(|dialect| dialect.refusal().to_string()) {
        Some(refusal) if !cause.contains(&refusal) => format!("{refusal} {cause}"),
        _ => cause,
    }
}

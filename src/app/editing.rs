//! What an edit does to the open document. Only a draft changes in place: anything else is first stored as it is.

use super::make::Edited;
use super::state::App;
use crate::document::{Lesson, Mode, Origin, SaveState};
use crate::job::at_once;
use crate::make::draft::{Draft, Edit};

impl App {
    pub(super) fn take_edit(&mut self, Edited { draft, edit }: Edited) {
        let has_new_cells = !self.document().has_cells_of(draft.maze());
        if !has_new_cells && draft.maze().title() == self.stage.maze().title() {
            return self.stage.document.set_draft(draft);
        }
        let is_new_maze = self.document().draft().is_replaced_by(&edit);
        let keeps_search = matches!(edit, Edit::Rules(_) | Edit::ThinWalls(_) | Edit::MoveExit(..));
        let lesson = keeps_search.then(|| self.solve.lesson_anew(&self.stage.settings));
        if (!is_new_maze || matches!(edit, Edit::Undo)) && self.go_back(&draft, lesson.clone()) {
            return;
        }
        let forks = is_new_maze || self.document().save_state != SaveState::Draft;
        if forks || (has_new_cells && self.document().is_played()) {
            let record = self.store_document();
            self.saving.unedited = Some((record, self.stage.maze().clone()));
        }
        if forks {
            self.stage.document.fork(self.services.store.fresh_id());
        }
        let document = &mut self.stage.document;
        document.set_draft(draft);
        if let Some(lesson) = lesson {
            document.lesson = lesson;
        }
        if is_new_maze {
            document.become_new(if matches!(edit, Edit::Replace(_)) {
                Origin::Generated
            } else {
                Origin::Drawn
            });
        }
        if has_new_cells {
            self.note_new_cells();
        }
    }

    /// Once the edits are undone, it is the level, the file or the earlier draft again, with its game.
    fn go_back(&mut self, draft: &Draft, lesson: Option<Lesson>) -> bool {
        let unedited = self.saving.unedited.take_if(|(_, maze)| maze == draft.maze());
        let restore = async |meter: &_| unedited?.0.to_document_on(draft.maze().clone(), meter).await;
        let Some(mut document) = at_once(restore) else { return false };
        if self.document().is_played() {
            self.store_document();
        } else if document.id != self.document().id {
            self.services.store.retire(self.document().id);
        }
        document.set_draft(draft.clone());
        document.mode = self.mode();
        document.lesson = lesson.unwrap_or(document.lesson);
        self.stage.document = document;
        self.note_new_cells();
        true
    }

    fn note_new_cells(&mut self) {
        self.begin_again();
        if self.mode() != Mode::Make {
            self.enter(self.mode());
        }
    }
}

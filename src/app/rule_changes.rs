//! Changes to the maze that are made outside Make: its rules, its wall style, and an exit that is dragged.
//!
//! A maze from a file is read again with the change, and any other is edited. Either way the search goes on.

use super::action::{Open, RuleChange};
use super::correcting::MOST_CHOSEN_EXITS;
use super::state::App;
use super::status::Tone;
use crate::document::Correction;
use crate::make::draft::Edit;
use crate::maze::Tile;

const NO_ROOMS: &str = "This maze is not made of rooms: that needs an odd number of rows and columns, \
                        and a wall wherever an even row meets an even column. \
                        Make mode can generate one with thin walls.";

impl App {
    pub(super) fn change_rules(&mut self, change: RuleChange) {
        let (correction, edit) = match change {
            RuleChange::Moves(rules) => (Correction::Rules(rules), Edit::Rules(rules)),
            RuleChange::ThinWalls(true) if !self.stage.maze().has_rooms() => {
                return self.stage.tell(Tone::Bad, NO_ROOMS);
            }
            RuleChange::ThinWalls(are_thin) => (Correction::ThinWalls(are_thin), Edit::ThinWalls(are_thin)),
        };
        match self.document().source {
            Some(_) => self.open(Open::Corrected(correction)),
            None => self.make.interrupt(edit),
        }
    }

    pub(super) fn drop_end(&mut self) {
        let Some((from, to)) = self.solve.drop_end() else { return };
        let maze = self.stage.maze();
        if self.document().source.is_some() && maze.count(Tile::Exit) <= MOST_CHOSEN_EXITS {
            let exits = maze.exits().map(|exit| if exit == from { to } else { exit }).collect();
            self.open(Open::Corrected(Correction::Exits(exits)));
        } else {
            self.make.interrupt(Edit::MoveExit(from, to));
        }
    }
}

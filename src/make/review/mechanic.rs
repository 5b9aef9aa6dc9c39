//! What it means for a maze to need a mechanic.

use serde::{Deserialize, Serialize};

use crate::job::{Budget, GaveUp, Meter};
use crate::maze::{Maze, Tile, symbol};
use crate::rules::State;
use crate::search::Planner;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mechanic {
    /// Needed if there is no escape without a push.
    Boxes,
    /// An arrow only forbids, so a maze can always be won without arrows. They are needed if they bar a
    /// shortcut: with plain floor in their place, the escape takes fewer moves.
    OneWay,
    /// Needed if there is no escape when they carry nobody.
    Teleports,
    /// Needed if there is no escape when no door opens.
    Keys,
}

impl Mechanic {
    pub const ALL: [Self; 4] = [Self::Boxes, Self::OneWay, Self::Teleports, Self::Keys];

    /// The maze with this mechanic out of action.
    fn disabled(self, maze: &Maze) -> Maze {
        // A digit that does not stand exactly twice carries nobody, yet still bears no box.
        let teleports: usize = (0..10).map(|digit| maze.count(Tile::Teleport(digit))).sum();
        let mut digit = 0;
        maze.edited(|symbols| {
            for symbol in symbols {
                let tile = match (self, Tile::under(*symbol)) {
                    (Self::Boxes, _) if matches!(*symbol, symbol::BOX | symbol::BOX_ON_PLATE) => Tile::Wall,
                    (Self::OneWay, Tile::OneWay(_)) => Tile::Floor,
                    (Self::Teleports, Tile::Teleport(_)) => {
                        digit += u8::from(teleports == 2);
                        Tile::Teleport(digit)
                    }
                    (Self::Keys, Tile::Door(_)) => Tile::Wall,
                    _ => continue,
                };
                *symbol = tile.symbol();
            }
        })
    }
}

/// Whether a maze whose best escape from its own start takes `fewest_moves` needs `mechanic`.
pub async fn is_needed(
    maze: &Maze,
    fewest_moves: usize,
    mechanic: Mechanic,
    budget: Budget,
    meter: &Meter,
) -> Result<bool, GaveUp> {
    let planner = Planner::new(mechanic.disabled(maze));
    let start = State::placed(planner.maze(), None).ok().filter(|_| fewest_moves > 0);
    let Some(start) = start else { return Ok(false) };
    Ok(if mechanic == Mechanic::OneWay {
        let best = planner.shortest(start, budget).finish_within(meter).await?;
        best.is_some_and(|way| way.moves.len() < fewest_moves)
    } else {
        planner.any_escape(start, budget).finish_within(meter).await?.is_none()
    })
}

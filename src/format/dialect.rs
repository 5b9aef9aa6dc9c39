//! The ways in which other people's files write their cells.

use super::error::ReadError;

/// Its names are part of the stored format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Dialect {
    Characters,
    WideCells,
    Table,
    Array,
    ThinWalls,
    WallBits,
    WallTable,
    Sokoban,
    MovingAi,
}

impl Dialect {
    pub const ALL: [Self; 9] = [
        Self::Characters,
        Self::WideCells,
        Self::Table,
        Self::Array,
        Self::ThinWalls,
        Self::WallBits,
        Self::WallTable,
        Self::Sokoban,
        Self::MovingAi,
    ];

    pub(super) fn refusal(self) -> ReadError {
        ReadError::new(format!("The file cannot be read as {}.", self.label()))
    }

    /// It completes "read as …".
    pub fn label(self) -> &'static str {
        match self {
            Self::Characters => "a character for each cell",
            Self::WideCells => "several characters for each cell",
            Self::Table => "cells between separators",
            Self::Array => "an array in source code",
            Self::ThinWalls => "a drawing with thin walls",
            Self::WallBits => "wall bits for each room",
            Self::WallTable => "a line for each room",
            Self::Sokoban => "a Sokoban level",
            Self::MovingAi => "a Moving AI map",
        }
    }
}

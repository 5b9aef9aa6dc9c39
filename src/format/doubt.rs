//! The guesses that the reader owns up to, and the sentence for each.

use std::fmt;

use super::dialect::Dialect;
use super::error::{list, quote};
use super::meaning::Meaning;
use crate::maze::Cell;

/// A guess that was needed to read a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Doubt {
    // Which text belongs to the maze.
    BlankLineInside,
    CutByOtherLine,
    TextBesideDrawing,
    MissingRows {
        declared: usize,
        rows: usize,
    },
    ChangedByProgram(Cell),

    // How the text is split into cells.
    Dialect(Dialect),
    Tabs,
    BlankMargin,
    MissingCells {
        row: usize,
        cells: usize,
        cols: usize,
    },
    ShortRow {
        row: usize,
    },
    StrippedRow {
        row: usize,
    },
    LongRow {
        row: usize,
    },
    Folded {
        rows: usize,
        cols: usize,
    },
    MarkHidesWall,
    UnevenLines,

    // What the symbols mean.
    /// Which is the wall and which the floor.
    Ground(Vec<(String, Meaning)>),
    Symbols(Vec<(String, Meaning)>),
    OddCell {
        symbol: String,
        cell: Cell,
    },
    SeveralStarts(usize),
    UnevenSokoban {
        boxes: usize,
        plates: usize,
    },
    OpenSokobanWall,

    // The numbers beside the maze.
    UnusedNumbers {
        numbers: Vec<usize>,
        rows: usize,
        cols: usize,
    },
    UnusedCoordinates,
    UnusedEnd(Meaning),
    NumbersTakenFor {
        numbers: [usize; 2],
        end: Meaning,
    },
    AmbiguousCoordinates(Vec<Cell>),
    ContestedEnds,
    UnnamedCells,

    // Where the ends are.
    NoExit,
    GuessedExit,
    BorderIsExit,
    CornerToCorner,
    OppositeCorner(Meaning),
    GapInCorner,
    GapsWithoutWall,
    PyamazeEnds,
    MicromouseEnds,

    // Pictures. A `String` is the name of a colour.
    WallColour(String),
    UnevenCells,
    MixedCells(usize),
    MarkOnWall(String),
    MarkTooLarge(String),
    Frame,
    SeveralInPicture,
    ChangedDrawing,
}

impl Doubt {
    /// Whether the walls are certain, and only the start or the exit is not.
    pub fn is_about_ends(&self) -> bool {
        use Doubt::*;
        matches!(self, TextBesideDrawing | SeveralStarts(_) | MarkOnWall(_) | MarkTooLarge(_))
            || matches!(self, UnusedNumbers { .. } | UnusedCoordinates | UnusedEnd(_) | UnnamedCells)
            || matches!(self, NumbersTakenFor { .. } | AmbiguousCoordinates(_) | ContestedEnds)
            || matches!(self, NoExit | GuessedExit | BorderIsExit | CornerToCorner | OppositeCorner(_))
            || matches!(self, GapInCorner | GapsWithoutWall | PyamazeEnds | MicromouseEnds)
    }
}

/// As in "“0” as wall and “1” as floor".
pub fn spell_meanings(meanings: &[(String, Meaning)]) -> String {
    let spell =
        |(symbol, meaning): &(String, Meaning)| format!("{} as {}", quote(symbol), meaning.label(symbol));
    list(&meanings.iter().map(spell).collect::<Vec<_>>(), "and")
}

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let sentence = match self {
            Self::BlankLineInside => "A blank line was taken to lie inside the maze, not between two mazes.",
            Self::CutByOtherLine => "A line that is no row cuts through the grid, so rows may be missing.",
            Self::TextBesideDrawing => {
                "What is written beside the drawing was left out; it may name the ends."
            }

            Self::MissingRows { declared, rows } => {
                &format!("The array is declared with {declared} rows, but has only {rows}.")
            }
            Self::ChangedByProgram(cell) => {
                &format!("The program changes the cell at {cell}. The array was read as it is written.")
            }

            Self::Dialect(dialect) => &format!("It is a guess to read the file as {}.", dialect.label()),
            Self::Tabs => "Tabs inside the rows were read as blanks, up to every eighth column.",
            Self::BlankMargin => "The blank margin around the walls was taken for floor.",
            Self::MissingCells { row, cells, cols } => {
                &format!("Row {row} has {cells} cells, not {cols}; the rest was filled with wall.")
            }
            Self::ShortRow { row } => {
                &format!("Row {row} is short and was filled up with wall, which may close a gap.")
            }
            Self::StrippedRow { row } => &format!(
                "Row {row} is short and was filled up with floor, as if it had lost blanks at its end."
            ),
            Self::LongRow { row } => {
                &format!("Row {row} is longer than the others, which were filled up with wall.")
            }
            Self::Folded { rows, cols } => {
                &format!("The cells stand in one line and were folded into {rows} rows of {cols}.")
            }
            Self::MarkHidesWall => {
                "A mark stands where the wall below its room would be drawn; that side is open."
            }
            Self::UnevenLines => {
                "The lines are not evenly spaced, so each character of the drawing is one cell."
            }

            Self::Ground(guesses) | Self::Symbols(guesses) => {
                &format!("It is a guess to read {}.", spell_meanings(guesses))
            }
            Self::OddCell { symbol, cell } => {
                &format!("{} at {cell} is no cell of a maze, and was read as floor.", quote(symbol))
            }
            Self::SeveralStarts(starts) => &format!("The file has {starts} starts; the first was taken."),
            Self::UnevenSokoban { boxes, plates } => &format!(
                "This was read as Sokoban, though boxes ({boxes}) and plates ({plates}) differ in number."
            ),
            Self::OpenSokobanWall => {
                "The level's wall is not closed, so the space around it was left as floor."
            }

            Self::UnusedNumbers { numbers, rows, cols } => {
                let shown: Vec<String> = numbers.iter().take(6).map(usize::to_string).collect();
                &format!(
                    "The numbers beside the maze ({}{}) fit neither its size, {rows} rows of {cols}, \
                     nor its open cells, and were left out.",
                    shown.join(" "),
                    if numbers.len() > shown.len() { " …" } else { "" }
                )
            }
            Self::UnusedCoordinates => {
                "The coordinates in the file lie on a wall or outside the maze, and were left out."
            }
            Self::UnusedEnd(end) => &format!(
                "The {} that the file gives lies on a wall or outside the maze, and was left out.",
                end.name()
            ),
            Self::NumbersTakenFor { numbers: [first, second], end } => {
                &format!("“{first} {second}” was taken for the {}.", end.name())
            }
            Self::AmbiguousCoordinates(cells) => &format!(
                "The file's coordinates can be read in more than one way; they were taken for {}.",
                cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" and ")
            ),

            Self::ContestedEnds => "The file gives more than one place for an end; the first was taken.",
            Self::UnnamedCells => {
                "The file mentions cells without saying what they are for; they were taken for its ends."
            }

            Self::GuessedExit => "The file marks no exit, so the one on the board is a guess.",
            Self::NoExit => "The file marks no exit. Choose a cell to be the exit.",
            Self::BorderIsExit => "The file marks no exit, so every open cell of the border is one.",
            Self::CornerToCorner => {
                "The file marks no ends, so the maze runs from the top left to the bottom right."
            }
            Self::OppositeCorner(end) => {
                &format!("The file names no {}, so that was put in the opposite corner.", end.name())
            }
            Self::GapInCorner => {
                "A gap in the border turns a corner, so the maze was taken to end in that corner."
            }
            Self::GapsWithoutWall => {
                "The file marks no ends, so the two open stretches of its border were taken for them."
            }
            Self::PyamazeEnds => {
                "The table names no ends, so the maze runs from the bottom right to the top left, \
                 as in pyamaze."
            }
            Self::MicromouseEnds => {
                "The table names no ends, so the maze runs from the bottom left to the centre, \
                 as in micromouse."
            }

            Self::WallColour(colour) => &format!("It is a guess that the {colour} parts are the walls."),
            Self::UnevenCells => {
                "The picture's cells are uneven, so their size is a guess. Compare it with the maze."
            }
            Self::MixedCells(cells) => &format!(
                "Some cells of the picture ({cells}) are part wall and part floor. Compare it with the maze."
            ),
            Self::MarkOnWall(colour) => &format!("The {colour} mark lies on no open cell and was left out."),
            Self::MarkTooLarge(colour) => {
                &format!("What is drawn in {colour} marks no single cell and was left out.")
            }
            Self::Frame => "What lies around the maze was taken for a frame, and cut off.",
            Self::SeveralInPicture => {
                "The picture may show more than one maze. Crop it if another was meant."
            }
            Self::ChangedDrawing => {
                "The picture was changed after its export. This is the maze from before the change."
            }
        };
        f.write_str(sentence)
    }
}

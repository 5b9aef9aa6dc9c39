//! The user's corrections to a reading, and the options that each comes to.

use super::source::{File, Source};
use crate::format::{Dialect, Meaning, ReadOptions, Side};
use crate::maze::{Cell, Maze, MoveRules, Tile};

pub enum Correction {
    /// Takes the rival of the doubt with this sentence.
    Rival(String),
    /// Takes the alternative with this label.
    Alternative(String),
    Rules(MoveRules),
    ThinWalls(bool),
    Dialect(Dialect),
    Meaning(String, Meaning),
    /// The start becomes the only exit, and the first exit the start.
    SwapEnds,
    Start(Cell),
    /// These take the place of all the exits.
    Exits(Vec<Cell>),
    /// `None` goes back to the file's exits.
    ExitSide(Option<Side>),
    /// Back to the reader's own guesses, and its doubts about them.
    Reset,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CorrectionError {
    #[error("That guess has no other reading.")]
    NoRival,
    #[error("There is nothing to swap until the maze has a start and an exit.")]
    NothingToSwap,
    #[error("That cell is the only exit. Choose another cell, or swap start and exit.")]
    StartOnOnlyExit,
    #[error("That cell is the start. Choose another cell, or swap start and exit.")]
    ExitOnStart,
    #[error("That is the last exit. Add another before you remove it.")]
    NoExitLeft,
}

impl Correction {
    /// `file` as it is to be read next. `source`, `maze` and `start` are what the user has before them.
    pub fn apply(
        self,
        mut file: File,
        source: &Source,
        maze: &Maze,
        start: Option<Cell>,
    ) -> Result<File, CorrectionError> {
        let options = &mut file.options;
        match self {
            Self::Rival(doubt) => {
                let rival = source.rival(&doubt).ok_or(CorrectionError::NoRival)?;
                take_rival(options, &source.file.options, &rival.options);
            }
            Self::Alternative(label) => {
                let alternative = source.alternatives.iter().find(|it| it.label == label);
                options.clone_from(&alternative.ok_or(CorrectionError::NoRival)?.options);
            }
            Self::Rules(rules) => options.rules = Some(rules),
            Self::ThinWalls(has_thin_walls) => options.has_thin_walls = Some(has_thin_walls),
            // Another dialect has other symbols and cells, so the earlier corrections would name nothing.
            Self::Dialect(dialect) => {
                *options = ReadOptions { dialect: Some(dialect), ..options.for_maze(options.index) }
            }
            Self::Meaning(symbol, meaning) => {
                // An end that was chosen on the board would overrule the symbol.
                match meaning {
                    Meaning::Start | Meaning::StartOnPlate => options.start = None,
                    Meaning::Exit => set_exits(options, Vec::new()),
                    _ => {}
                }
                set_meaning(options, symbol, meaning);
            }
            Self::SwapEnds => swap_ends(options, source, maze, start)?,
            Self::Start(cell) if maze.tile(cell) == Tile::Exit && maze.count(Tile::Exit) == 1 => {
                return Err(CorrectionError::StartOnOnlyExit);
            }
            Self::Start(cell) => {
                options.exits.retain(|&exit| exit != cell);
                options.start = Some(cell);
            }
            Self::Exits(exits) if exits.is_empty() => return Err(CorrectionError::NoExitLeft),
            Self::Exits(exits) if maze.start().is_some_and(|start| exits.contains(&start)) => {
                return Err(CorrectionError::ExitOnStart);
            }
            Self::Exits(exits) => set_exits(options, exits),
            Self::ExitSide(side) => {
                set_exits(options, Vec::new());
                options.exit_side = side;
            }
            Self::Reset => {
                // A forced dialect may have found mazes that the reader's own does not.
                let index = if options.dialect.is_some() { 0 } else { options.index };
                *options = ReadOptions { index, ..Default::default() };
                file.confirmed.clear();
            }
        }
        Ok(file)
    }
}

/// Adds how `rival` differs from the reading that is `shown`, since `options` may hold later corrections.
fn take_rival(options: &mut ReadOptions, shown: &ReadOptions, rival: &ReadOptions) {
    // No correction carries over from one dialect to another.
    if options == shown || options.dialect != rival.dialect {
        return options.clone_from(rival);
    }
    for (symbol, meaning) in rival.legend.iter().filter(|entry| !shown.legend.contains(entry)) {
        set_meaning(options, symbol.clone(), *meaning);
    }
    if rival.start != shown.start {
        options.exits.retain(|&exit| Some(exit) != rival.start);
        options.start = rival.start;
    }
    if rival.exits != shown.exits {
        options.start.take_if(|start| rival.exits.contains(start));
        set_exits(options, rival.exits.clone());
    }
}

fn set_meaning(options: &mut ReadOptions, symbol: String, meaning: Meaning) {
    options.legend.retain(|(other, _)| *other != symbol);
    options.legend.push((symbol, meaning));
}

fn set_exits(options: &mut ReadOptions, exits: Vec<Cell>) {
    options.exit = None;
    options.exits = exits;
    options.exit_side = None;
}

fn swap_ends(
    options: &mut ReadOptions,
    source: &Source,
    maze: &Maze,
    start: Option<Cell>,
) -> Result<(), CorrectionError> {
    let exit = maze.first_two(Tile::Exit.symbol()).find(|&exit| Some(exit) != start);
    let (start, exit) = start.zip(exit).ok_or(CorrectionError::NothingToSwap)?;
    let symbol = |meaning| {
        let entry = source.legend.iter().find(|entry| entry.meaning == meaning && entry.count == 1);
        entry.map(|entry| entry.symbol.clone())
    };
    let are_the_files_own =
        !options.moves_ends() && maze.start() == Some(start) && maze.count(Tile::Exit) == 1;
    // Where each end has a symbol, their meanings are swapped, so that the legend stays true.
    if are_the_files_own && let Some(symbols) = symbol(Meaning::Start).zip(symbol(Meaning::Exit)) {
        set_meaning(options, symbols.0, Meaning::Exit);
        set_meaning(options, symbols.1, Meaning::Start);
    } else {
        options.start = Some(exit);
        set_exits(options, vec![start]);
    }
    Ok(())
}

//! Rows of the maze format's symbols.

use super::ReadError;
use crate::maze::{Maze, Tile, symbol};

pub fn read(text: &str, draft: bool) -> Result<Maze, ReadError> {
    let rows = || (1..).zip(text.lines()).filter(|(_, line)| !line.is_empty() && !line.starts_with(';'));
    let cols = rows().next().ok_or_else(|| ReadError::new("The file holds no maze."))?.1.chars().count();
    let height = rows().count();
    ReadError::check_area(height, cols)?;

    let mut symbols = Vec::with_capacity(height * cols);
    let mut has_start = false;
    let mut teleports = [const { Vec::new() }; 10];
    for (line, row) in rows() {
        for (column, character) in (1..).zip(row.chars()) {
            let fault = |cause: String| Err(ReadError::at(line, column, cause));
            let byte = u8::try_from(character).unwrap_or(0);
            match Tile::from_symbol(byte) {
                None => return fault(format!("{character:?} is not a cell of a maze.")),
                Some(Tile::Teleport(digit)) if teleports[usize::from(digit)].len() == 2 => {
                    return fault(format!("teleport {digit} stands a third time; it must stand twice."));
                }
                Some(Tile::Teleport(digit)) => teleports[usize::from(digit)].push((line, column)),
                _ => {}
            }
            if matches!(byte, symbol::START | symbol::START_ON_PLATE)
                && std::mem::replace(&mut has_start, true)
            {
                return fault("this is a second start; a maze has at most one.".into());
            }
            symbols.push(if byte == b' ' { Tile::Floor.symbol() } else { byte });
        }
        if row.len() != cols {
            let cause = format!("this row has {} cells, but the first has {cols}.", row.len());
            return Err(ReadError::at(line, row.len().min(cols) + 1, cause));
        }
    }
    for (digit, places) in teleports.iter().enumerate() {
        if let ([(line, column)], false) = (&places[..], draft) {
            return Err(ReadError::at(*line, *column, format!("teleport {digit} has no twin.")));
        }
    }
    Ok(Maze::new(cols, symbols))
}

//! A two-dimensional integer array as written in C.

use super::ReadError;
use crate::maze::{Maze, Tile};

pub fn read(text: &str) -> Result<Maze, ReadError> {
    let place = |piece: &str, cause: String| {
        let before = &text[..piece.as_ptr().addr() - text.as_ptr().addr()];
        let column = before.rsplit('\n').next().unwrap_or_default().chars().count() + 1;
        ReadError::at(before.matches('\n').count() + 1, column, cause)
    };
    let (mut numbers, mut cells, mut cols) = (Vec::<i64>::new(), Vec::new(), 0);
    for (row, list) in text.split('{').filter_map(|piece| Some(piece.split_once('}')?.0)).enumerate() {
        let before = cells.len();
        for item in list.split(',').map(str::trim).filter(|item| !item.is_empty()) {
            let number = item.parse().map_err(|_| place(item, "this is not a whole number.".into()))?;
            if !numbers.contains(&number) {
                numbers.push(number);
            }
            if numbers.len() > 2 {
                return Err(place(
                    item,
                    format!("{number} is a third number; a maze has only wall and path."),
                ));
            }
            cells.push(number == numbers[0]);
        }
        let length = cells.len() - before;
        if row == 0 {
            cols = length;
        } else if length != cols {
            return Err(place(list, format!("row {row} has {length} cells, but row 0 has {cols}.")));
        }
        ReadError::check_area(row + 1, cols)?;
    }
    if cols == 0 {
        return Err(ReadError::new("The array is empty."));
    }
    let on_border = |index: &usize| *index < cols || index + cols >= cells.len() || (index + 1) % cols <= 1;
    let votes: isize =
        (0..cells.len()).filter(on_border).map(|index| if cells[index] { 1 } else { -1 }).sum();
    let symbol = |&is_first: &bool| if is_first == (votes >= 0) { Tile::Wall } else { Tile::Floor }.symbol();
    Ok(Maze::new(cols, cells.iter().map(symbol).collect()))
}

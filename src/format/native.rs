//! The project's own maze format.

use super::error::{ReadError, quote};
use super::native_extras::{self, COSTS, setting};
use crate::maze::{Extras, Maze, Tile, symbol};
use crate::text::{Grid, lines, width};

const NAME: &str = "maze-escape";

/// The version that the first line names, if it is the format's first line.
pub fn version(text: &str) -> Option<&str> {
    let rest = lines(text.trim_start()).next()?.strip_prefix(';')?.trim_start().strip_prefix(NAME)?;
    Some(rest.trim())
        .filter(|version| version.is_empty() || version.starts_with(|c: char| c.is_ascii_digit()))
}

pub fn read(text: &str) -> Result<Maze, ReadError> {
    let fault = |piece: &str, cause: String| Err(ReadError::within(text, piece, cause));
    let is_basic = match version(text) {
        Some("1") => true,
        Some("2") => false,
        Some(other) => {
            return fault(
                other,
                format!("this is version {} of the maze format; only 1 and 2 can be read.", quote(other)),
            );
        }
        None => return fault(text, format!("the first line is not “; {NAME} 1”.")),
    };
    let is_costs = move |line: &&str| !is_basic && setting(line).is_some_and(|(name, _)| name == COSTS);
    let body = lines(text.trim_start()).take_while(|line| !is_costs(line));
    let rows = body.clone().filter(|line| !line.starts_with(';'));
    let Some(cols) = rows.clone().next().map(width) else {
        return fault(text, "no rows follow this line.".into());
    };
    // An editor may leave spaces on a last line; they are no row unless they are as long as one.
    let is_row = |row: &&str| row.len() == cols || !row.trim_start().is_empty();
    let mut height = 0;
    let mut title = None;
    let mut extras = Extras::default();
    let mut settings = native_extras::Settings::default();
    for line in body.filter(is_row) {
        match line.strip_prefix(';') {
            Some(_) => {
                title = title.or(title_in(line));
                settings.note(line);
            }
            None => height += 1,
        }
    }
    ReadError::check_area(height, cols)?;

    let mut symbols = Vec::with_capacity(text.len().min(height * cols));
    let mut has_start = false;
    let mut teleports = [(0, ""); 10];
    for row in rows.filter(is_row) {
        if !row.bytes().fold(true, |plain, byte| plain & matches!(byte, b'#' | b'.' | b' ')) {
            for (at, byte) in row.bytes().enumerate().filter(|(_, byte)| !matches!(byte, b'#' | b'.')) {
                let rest = &row[at..];
                match Tile::from_symbol(byte).filter(|&tile| !is_basic || tile != Tile::Coin) {
                    None => {
                        let character = rest.chars().next().unwrap_or_default();
                        return fault(rest, format!("{character:?} is not a cell of a maze."));
                    }
                    Some(Tile::Teleport(digit)) => match &mut teleports[usize::from(digit)] {
                        (2, _) => {
                            return fault(
                                rest,
                                format!(
                                    "teleport {digit} appears a third time; it must appear exactly twice."
                                ),
                            );
                        }
                        seen => *seen = (seen.0 + 1, rest),
                    },
                    _ => {}
                }
                if matches!(byte, symbol::START | symbol::START_ON_PLATE)
                    && std::mem::replace(&mut has_start, true)
                {
                    return fault(rest, "this is a second start; a maze has at most one.".into());
                }
            }
        }
        if row.len() != cols {
            let cause = format!("this row has {} cells, but the first has {cols}.", row.len());
            return fault(&row[row.len().min(cols)..], cause);
        }
        symbols.extend_from_slice(row.as_bytes());
    }
    if let Some(digit) = teleports.iter().position(|&(count, _)| count == 1) {
        return fault(teleports[digit].1, format!("teleport {digit} has no twin."));
    }

    let mut grid = Grid { cols, cells: symbols };
    if grid.find(b' ').is_some() {
        grid.replace(b' ', Tile::Floor.symbol());
    }
    let mut costs = Vec::new();
    if !is_basic {
        let tail = lines(text.trim_start()).skip_while(|line| !is_costs(line));
        for line in tail.clone() {
            title = title.or(title_in(line));
            settings.note(line);
        }
        extras.rules = settings.rules(text)?;
        costs = native_extras::read_costs(text, tail, &grid)?;
    }
    extras.has_thin_walls = settings.has_thin_walls();
    extras.costs = &costs;
    Ok(Maze::new(cols, extras.after(cols, grid.cells)).with_title(title.unwrap_or_default()))
}

fn title_in(line: &str) -> Option<&str> {
    line.strip_prefix(';')?.trim_start().strip_prefix("title:")
}

/// In version 1 if that can hold it.
pub fn write(maze: &Maze) -> String {
    let mut text = format!("; {NAME} {}\n", if maze.has_basic_rules() { 1 } else { 2 });
    if !maze.title().is_empty() {
        text += &format!("; title: {}\n", maze.title());
    }
    native_extras::write_settings(maze, &mut text);
    text.reserve_exact(maze.area() + maze.rows());
    for row in maze.symbols().chunks(maze.cols()) {
        text += str::from_utf8(row).unwrap_or_default();
        text.push('\n');
    }
    native_extras::write_costs(maze, &mut text);
    text
}

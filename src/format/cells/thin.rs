//! Drawings with thin walls: `+--+`, `o---o`, box-drawing characters, and `|_|`.

use crate::format::dialect::Dialect;
use crate::format::doubt::Doubt;
use crate::format::error::ReadError;
use crate::format::raw::{LinePart, RawMaze, Unit};
use crate::text::{BLANK, Grid, Symbol, WALL};

/// The evenly spaced lines on which walls stand, along one axis.
#[derive(Default)]
struct Lattice {
    first: Option<usize>,
    last: usize,
    pitch: usize,
}

impl Lattice {
    /// Takes the lines in rising order.
    fn add(&mut self, line: usize) {
        let mut step = line - *self.first.get_or_insert(line);
        while step > 0 {
            // Euclid's algorithm.
            self.pitch %= step;
            std::mem::swap(&mut self.pitch, &mut step);
        }
        self.last = line;
    }
}

/// A drawing as a block grid of 2n+1 cells a side. `None` if it is no such drawing.
pub fn read(raw: &RawMaze) -> Result<Option<RawMaze>, ReadError> {
    let strokes: [Option<LinePart>; 256] =
        std::array::from_fn(|id| LinePart::of(raw.symbols.name(id as Symbol)));
    let stroke = |id: Symbol| strokes[usize::from(id)];
    let Grid { cols, cells } = &raw.grid;
    let is_top = |row: &[u8]| {
        let across = row.iter().filter(|&&id| stroke(id) == Some(LinePart::Across)).count();
        across > 0 && across * 3 >= row.iter().filter(|&&id| id > BLANK).count()
    };
    let Some(top) = cells.chunks(*cols).take(4).position(is_top) else { return Ok(None) };
    // With no upright line, dashes and underscores are floor between walls of blocks.
    if !cells.iter().any(|&id| stroke(id) == Some(LinePart::Down)) {
        return Ok(None);
    }
    let corner = cells[top * cols..].iter().copied().find(|&id| id > BLANK).unwrap_or(BLANK);
    // An underscore is the floor of the room whose line it is on, so it takes no line of its own.
    let underscored = corner == b'_' || cells[top * cols..][..*cols].contains(&b'_') && corner != b'+';
    let is_post = |id: Symbol| id == corner && stroke(id).is_none();

    let mut across = Lattice::default();
    let mut down = Lattice::default();
    let mut has_wall = vec![false; *cols];
    for (y, row) in cells.chunks(*cols).enumerate().skip(top) {
        let mut is_line = !underscored && row.iter().find(|&&id| id > BLANK).is_some_and(|&id| is_post(id));
        for (has_wall, &id) in has_wall.iter_mut().zip(row) {
            *has_wall |=
                matches!(stroke(id), Some(LinePart::Down | LinePart::Joint)) || y == top && is_post(id);
            is_line |= matches!(stroke(id), Some(LinePart::Across | LinePart::Joint));
        }
        if is_line {
            down.add(y);
        }
    }
    (0..*cols).filter(|&x| has_wall[x]).for_each(|x| across.add(x));
    let left = across.first.unwrap_or(0);
    if underscored && across.pitch == 2 {
        // Rooms one character wide are one line high, even where no floor shows it.
        down.pitch = 1;
    }
    if across.pitch < 2 || down.pitch < if underscored { 1 } else { 2 } {
        return Ok(None);
    }
    let wide = (across.last - left) / across.pitch;
    let high = (down.last - top) / down.pitch;
    if wide * high < 2 {
        return Ok(None);
    }
    ReadError::check_area(2 * high + 1, 2 * wide + 1)?;

    // A short line of a drawing lacks only blanks, so padding is floor here.
    let is_mark = |id: &Symbol| *id > BLANK && stroke(*id).is_none();
    let slot =
        |y: usize, room: usize| &cells[y * cols + left + room * across.pitch + 1..][..across.pitch - 1];
    let mut blocks = Vec::with_capacity((2 * high + 1) * (2 * wide + 1));
    let mut hides_wall = false;
    for y in (top..=down.last).step_by(down.pitch) {
        if y > top {
            let lines = y - down.pitch + 1..y + usize::from(underscored);
            let middle = if underscored { y } else { y - down.pitch / 2 };
            for room in 0..=wide {
                let side = cells[middle * cols + left + room * across.pitch];
                blocks.push(match stroke(side) {
                    // It joins the floors of two rooms, and does not part them.
                    Some(LinePart::Across) if underscored => BLANK,
                    Some(_) => WALL,
                    None => side.max(BLANK),
                });
                if room < wide {
                    let mark = lines.clone().flat_map(|line| slot(line, room)).copied().find(is_mark);
                    hides_wall |= underscored && mark.is_some() && slot(y, room).iter().all(is_mark);
                    blocks.push(mark.unwrap_or(BLANK));
                }
            }
        }
        for slot in (0..wide).map(|room| slot(y, room)) {
            let mark = slot.iter().copied().find(is_mark).filter(|_| !underscored || y == top);
            let drawn = if underscored { slot } else { &slot[slot.len() / 2..=slot.len() / 2] };
            let is_wall = drawn.iter().any(|&id| stroke(id).is_some());
            blocks.extend([WALL, mark.unwrap_or(if is_wall { WALL } else { BLANK })]);
        }
        blocks.push(WALL);
    }

    let is_outside = |(y, row): (usize, &[u8])| {
        let inside = if (top..=down.last).contains(&y) { left..across.last + 1 } else { 0..0 };
        row[..inside.start].iter().chain(&row[inside.end..]).any(|&id| id > BLANK)
    };
    let mut drawing = raw.redrawn(Dialect::ThinWalls, Grid { cols: 2 * wide + 1, cells: blocks });
    drawing.unit = Unit::Rooms;
    drawing.ends_doubt = cells.chunks(*cols).enumerate().any(is_outside).then_some(Doubt::TextBesideDrawing);
    drawing.doubts.extend(hides_wall.then_some(Doubt::MarkHidesWall));
    Ok(Some(drawing))
}

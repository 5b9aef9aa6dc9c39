//! One way of reading a picture, with the evidence for it.

use super::ink::{self, DARK, INKS, Inked, LIGHT};
use super::lattice::{self, Lattice, PixelBox};
use super::parts::Part;
use super::{marks, outline, repeats, ruling, sample};
use crate::format::doubt::Doubt;
use crate::format::error::ReadError;
use crate::text::Grid;

pub struct Candidate {
    pub wall: u8,
    /// In the whole picture.
    pub bounds: PixelBox,
    /// The ink of each cell.
    pub grid: Grid,
    pub is_ink_guessed: bool,
    pub is_uneven: bool,
    pub unclear: usize,
    /// Whether its cells have so little to do with the picture that they are not worth showing.
    pub is_lost: bool,
    pub ends_doubt: Option<Doubt>,
    /// How many corners the walls have. A frame adds only a few.
    pub corners: usize,
    /// The share, in hundredths, of the squares of four cells that are all alike. Corridors have none.
    flatness: usize,
    /// The runs of open cells in the border.
    pub gaps: usize,
    pub has_thin_walls: bool,
    pub is_ruled: bool,
    pub is_part: bool,
}

pub fn no_grid() -> ReadError {
    ReadError::new(
        "No maze with a clear, straight grid was found in the picture. \
         Straighten it and crop it to the maze, or take a sharper one.",
    )
}

impl Candidate {
    pub fn of_whole(pixels: &Inked) -> Result<Self, ReadError> {
        let (wall, bounds, is_ink_guessed) = outline::walls(&pixels.inks)?;
        let this = Self::within_outline(pixels, &bounds, wall)?;
        Ok(Self { is_ink_guessed: is_ink_guessed && this.wall == wall, ..this })
    }

    /// Its pixels are sorted anew, so that the shades and colours around it have no say.
    pub fn of_part(picture: &[[u8; 4]], width: usize, part: &Part) -> Option<Self> {
        let pixels = ink::classify(picture, width, &part.surround);
        let [top, left] = [part.surround[0].start, part.surround[1].start];
        let [rows, cols] = &part.bounds;
        let near = [
            (rows.start - top).saturating_sub(1)..pixels.inks.rows().min(rows.end - top + 1),
            (cols.start - left).saturating_sub(1)..pixels.inks.cols.min(cols.end - left + 1),
        ];
        let (bounds, share, area) = outline::outline(&pixels.inks, &near, part.wall)?;
        if share < 75 || area > 70 {
            return None;
        }
        let mut this = Self::within_outline(&pixels, &bounds, part.wall).ok()?;
        this.bounds =
            [bounds[0].start + top..bounds[0].end + top, bounds[1].start + left..bounds[1].end + left];
        this.is_part = true;
        this.is_ink_guessed = this.wall != DARK && !this.is_surely_wall();
        (this.grid.rows().min(this.grid.cols) >= 5 && this.corners >= 12).then_some(this)
    }

    /// The outline's ink is the wall's, except that light ruling round the outside only looks like an outer wall.
    fn within_outline(pixels: &Inked, bounds: &PixelBox, ink: u8) -> Result<Self, ReadError> {
        let this = Self::new(pixels, bounds, ink)?;
        let dark_border = this.grid.border().filter(|&index| this.grid.cells[index] == DARK).count();
        if this.is_ruled && ink == LIGHT && dark_border * 4 >= this.grid.border().count() * 3 {
            return Self::new(pixels, bounds, DARK);
        }
        Ok(this)
    }

    /// On the first lattice that is clean, or else on the least bad.
    fn new(pixels: &Inked, bounds: &PixelBox, wall: u8) -> Result<Self, ReadError> {
        let mut best: Result<Self, _> = Err(no_grid());
        for lattice in lattice::find(&pixels.inks, bounds, wall) {
            match (Self::on(lattice, pixels, bounds, wall), &best) {
                (Ok(next), _) if next.is_clean() => return Ok(next),
                (Ok(next), Ok(best)) if best.flaws() <= next.flaws() => {}
                (Err(_), Ok(_)) => {}
                (next, _) => best = next,
            }
        }
        best
    }

    fn on(lattice: Lattice, pixels: &Inked, bounds: &PixelBox, wall: u8) -> Result<Self, ReadError> {
        let Lattice { mut bands, is_even } = lattice;
        ReadError::check_area(bands[0].len(), bands[1].len())?;
        if bands.iter().any(|bands| bands.len() < 3 || bands.iter().any(|band| band.is_empty())) {
            return Err(no_grid());
        }
        let (mut grid, mut unclear) = sample::sample(pixels, &bands, wall);
        let blocks = ruling::blocks(&bands, &grid, wall);
        let is_ruled = blocks.is_some();
        if let Some(fewer) = blocks.or_else(|| repeats::merged(&bands, &grid)) {
            bands = fewer;
            (grid, unclear) = sample::sample(pixels, &bands, wall);
        }
        let ends_doubt = marks::place(&pixels.inks, &bands, wall, &mut grid);

        let [rows, cols] = [bands[0].len(), bands[1].len()];
        let squares = squares(&grid, wall);
        let flatness = ((squares[0] + squares[4]) as u64 * 100 / ((rows - 1) * (cols - 1)) as u64) as usize;
        // Any picture fits a lattice that is fine enough, but then its corridors are many cells wide.
        let is_fine = bounds[0].len() < 4 * rows || bounds[1].len() < 4 * cols;
        // Blocks one way and lines the other: one of the two was misjudged.
        let widths = bands.each_ref().map(lattice::wall_width);
        let is_lopsided = widths.iter().any(|width| (85..118).contains(width))
            && widths.iter().any(|width| !(62..162).contains(width));
        let is_uneven = !is_even || is_lopsided || is_fine && flatness > 25;
        let border: Vec<bool> = grid.border().map(|index| grid.cells[index] == wall).collect();
        let gaps =
            border.iter().zip(border.iter().cycle().skip(1)).filter(|&(&one, &next)| one && !next).count();
        Ok(Self {
            wall,
            bounds: bounds.clone(),
            is_lost: unclear * 5 > grid.cells.len() || is_fine && is_uneven && unclear > 0,
            grid,
            is_ink_guessed: false,
            is_uneven,
            unclear,
            ends_doubt,
            corners: squares[1] + squares[3],
            flatness,
            is_ruled,
            is_part: false,
            gaps,
            has_thin_walls: bands[0][2].len() * 3 <= bands[0][1].len() * 2 && bands[0][1].len() > 3,
        })
    }

    /// Whether the cells are sure, whatever they mean.
    pub fn is_clean(&self) -> bool {
        !self.is_uneven && self.unclear == 0
    }

    /// The less, the better.
    pub fn flaws(&self) -> (bool, bool, u64) {
        (self.is_lost, self.is_uneven, self.unclear as u64 * 1000 / self.grid.cells.len() as u64)
    }

    pub fn has_marks(&self) -> bool {
        self.grid.cells.iter().any(|&ink| ink > LIGHT)
    }

    /// The floor of a maze of blocks looks like a maze too, but with a gap for each wall that meets the border.
    pub fn is_surely_wall(&self) -> bool {
        self.has_thin_walls || (1..=2).contains(&self.gaps)
    }

    /// Whether it is corridors up to its very border, which leaves no room for a frame or a toolbar.
    pub fn is_plain(&self) -> bool {
        let Grid { cols, ref cells } = self.grid;
        let rows = self.grid.rows();
        let has_wall = |first: usize, step: usize, length: usize| {
            (1..length - 1).any(|at| cells[first + at * step] == self.wall)
        };
        self.is_clean()
            && !self.is_ink_guessed
            && self.ends_doubt.is_none()
            && self.flatness <= 2
            && [0, 1, rows - 2, rows - 1].into_iter().all(|row| has_wall(row * cols, 1, cols))
            && [0, 1, cols - 2, cols - 1].into_iter().all(|col| has_wall(col, cols, rows))
    }

    pub fn doubts(&self) -> Vec<Doubt> {
        let doubts = [
            self.is_ink_guessed.then(|| Doubt::WallColour(INKS[usize::from(self.wall)].into())),
            self.is_uneven.then_some(Doubt::UnevenCells),
            (self.unclear > 0).then_some(Doubt::MixedCells(self.unclear)),
        ];
        doubts.into_iter().flatten().collect()
    }
}

/// How many squares of four cells have each number of walls.
fn squares(grid: &Grid, wall: u8) -> [usize; 5] {
    let mut counts = [0; 5];
    for (above, below) in grid.cells.chunks(grid.cols).zip(grid.cells.chunks(grid.cols).skip(1)) {
        let walls = |col: usize| usize::from(above[col] == wall) + usize::from(below[col] == wall);
        (1..grid.cols).for_each(|col| counts[walls(col - 1) + walls(col)] += 1);
    }
    counts
}

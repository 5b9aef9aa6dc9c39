//! The picture after a trace's last event, from which the marks that the next one changes are worked out.

use hashbrown::HashMap;

use super::event::Event;
use super::marks::Mark;
use crate::job::Charge;
use crate::maze::Maze;

/// The cells are kept in bands, each made on first use, so that no event takes long.
const BAND: usize = 1 << 16;

/// What an entry of `sharers` takes, with room for the map to double.
const SHARER_BYTES: usize = 24;

#[derive(Default)]
pub struct Writer {
    bands: Vec<Band>,
    charge: Charge,
}

#[derive(Default)]
struct Band {
    marks: Vec<u16>,
    /// By cell and direction, how many open states beyond the first share an open mark.
    sharers: HashMap<(u16, u8), u32>,
}

impl Writer {
    /// The band of the cell with this index, and the cell's place in it.
    #[inline(always)]
    fn locate(&mut self, maze: &Maze, index: usize) -> (&mut Band, usize) {
        if self.bands.get(index / BAND).is_none_or(|band| band.marks.is_empty()) {
            self.make_band(maze, index / BAND);
        }
        (&mut self.bands[index / BAND], index % BAND)
    }

    #[cold]
    fn make_band(&mut self, maze: &Maze, number: usize) {
        let cells = BAND.min(maze.area());
        self.bands.resize_with(maze.area().div_ceil(BAND), Band::default);
        self.bands[number].marks = vec![0; cells];
        self.charge.add(2 * cells);
    }

    /// `event`, with the marks that it flips. A state that closes leaves one only if it `stays_marked`.
    #[inline]
    pub fn mark(&mut self, maze: &Maze, event: Event, stays_marked: bool) -> Event {
        if event.is_root() {
            return event;
        }
        let (band, place) = self.locate(maze, event.index());
        let mark = Mark(band.marks[place]);
        let direction = event.direction();
        let key = (place as u16, direction as u8);
        let entries = band.sharers.len();
        let is_shared = if event.closes() {
            band.sharers.get_mut(&key).filter(|count| **count > 0).map(|count| *count -= 1).is_some()
        } else if mark.any(Mark::new(direction, true, false)) {
            *band.sharers.entry(key).or_default() += 1;
            true
        } else {
            false
        };
        let is_first_closed = stays_marked && event.closes() && !mark.any(Mark::new(direction, false, true));
        let event = event.flipping(!is_shared, is_first_closed);
        band.marks[place] ^= event.flips().0;
        if band.sharers.len() > entries {
            self.charge.add(SHARER_BYTES);
        }
        event
    }
}

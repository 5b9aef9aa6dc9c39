//! Works out which of a printout's symbols are the path.

use super::adjacency::neighbours;
use crate::check::read::Printout;
use crate::job::Meter;
use crate::maze::{Cell, Heading, Maze, Tile, symbol};

/// Symbols that draw one path between them.
const STROKES: &[u8] = b"^v<>-|+/UDLRNSEWudlrnsew";
/// Symbols that mark the cells tried, beside a path that is drawn in many others.
const TRIED: &[u8] = b"xXo.";
/// Symbols that no file has for its floor.
const MARKS: &[u8] = b"*@+xX";
const STARTS: &[u8] = b"SsPA@";

pub struct MarkedMaze<'a> {
    pub maze: &'a Maze,
    pub printout: &'a Printout,
    uses: Vec<SymbolUse>,
    floor: Option<u8>,
    /// The cell that a symbol of its own marks as the start.
    start: Option<Cell>,
}

/// How a symbol is used on the cells that are floor or wall in the maze.
#[derive(Clone, Copy, Default)]
struct SymbolUse {
    count: usize,
    /// Its cells that do not lead on both ways. A path has few; floor and dead ends have many.
    loose_ends: usize,
    last_loose_end: Option<Cell>,
    touches_exit: bool,
}

/// The cells that show any of some symbols, taken as the path.
pub struct Marking<'a> {
    drawing: &'a MarkedMaze<'a>,
    symbols: [bool; 256],
}

impl<'a> MarkedMaze<'a> {
    /// `floor` is its symbol in an earlier printout that had nothing drawn in it.
    pub async fn new(maze: &'a Maze, printout: &'a Printout, floor: Option<u8>, meter: &Meter) -> Self {
        let mut drawing =
            Self { maze, printout, uses: vec![SymbolUse::default(); 256], floor: None, start: None };
        let mut starts = [None; STARTS.len()];
        for row in 0..maze.rows() {
            for cell in (0..maze.cols()).map(|col| Cell::new(row, col)) {
                let shown = drawing.shown(cell);
                if let Some(rank) =
                    STARTS.iter().position(|&start| start == shown && start != maze.symbol(cell))
                {
                    starts[rank] = Some(cell);
                }
                if drawing.is_bare(cell) && !(drawing.printout.walls[usize::from(shown)]) {
                    drawing.count(cell);
                }
                meter.spend(1).await;
            }
        }
        // A lone "@" is a start only beside other marks.
        let in_use = drawing.symbols().len();
        let is_lone =
            |symbol: u8| drawing.uses[usize::from(symbol)].count <= 1 && (symbol != b'@' || in_use > 2);
        if let Some((&symbol, cell)) =
            STARTS.iter().zip(starts).find(|&(&symbol, cell)| cell.is_some() && is_lone(symbol))
        {
            drawing.start = cell;
            drawing.uses[usize::from(symbol)] = SymbolUse::default();
        }
        drawing.floor = floor.or_else(|| drawing.guess_floor());
        if let Some(floor) = drawing.floor {
            drawing.uses[usize::from(floor)] = SymbolUse::default();
        }
        drawing
    }

    pub fn floor(&self) -> Option<u8> {
        self.floor
    }

    pub fn has_plain_floor(&self) -> bool {
        self.floor.is_some_and(|floor| {
            floor == b' ' || (floor == b'.' && self.marks() > 0 && !self.may_have_dotted_path())
        })
    }

    /// Whether the dots may be the path instead of the floor, because the search has crossed out all the rest.
    pub fn may_have_dotted_path(&self) -> bool {
        self.floor == Some(b'.') && matches!(self.symbols()[..], [tried] if TRIED.contains(&tried))
    }

    /// How many cells have something drawn on them.
    pub fn marks(&self) -> usize {
        self.uses.iter().map(|used| used.count).sum()
    }

    /// Whether marks follow one another. Those that stand apart are ends that were moved, or other things.
    pub async fn has_trail(&self, meter: &Meter) -> bool {
        let mut linked = 0;
        for row in 0..self.maze.rows() {
            for cell in (0..self.maze.cols()).map(|col| Cell::new(row, col)) {
                meter.spend(1).await;
                if !self.is_mark(cell) {
                    continue;
                }
                // Numbered steps all differ, but so do two ends side by side.
                linked += usize::from(self.neighbours(cell).any(|next| self.is_mark(next)));
                if linked > 2 || self.is_repeated(cell) || self.joins_ends(cell) {
                    return true;
                }
            }
        }
        false
    }

    fn is_mark(&self, cell: Cell) -> bool {
        self.maze.contains(cell)
            && self.is_bare(cell)
            && self.shown(cell) != Tile::Exit.symbol()
            && self.uses[usize::from(self.shown(cell))].count > 0
    }

    /// Whether the next cell has the same mark, or between thin walls the next room has any.
    fn is_repeated(&self, cell: Cell) -> bool {
        let has_thin_walls = self.printout.walls[usize::from(b'|')];
        let is_like = |next| self.is_mark(next) && self.shown(next) == self.shown(cell);
        neighbours(self.maze).iter().any(|&way| {
            let next = cell.toward(way);
            let is_door = self.maze.contains(next) && self.maze.tile(next) != Tile::Wall;
            is_like(next) || (has_thin_walls && is_door && self.is_mark(next.toward(way)))
        })
    }

    fn joins_ends(&self, cell: Cell) -> bool {
        let start = self.start.or(self.maze.start());
        self.neighbours(cell).any(|next| Some(next) == start)
            && self.neighbours(cell).any(|next| self.maze.tile(next) == Tile::Exit)
    }

    pub fn shown(&self, cell: Cell) -> u8 {
        self.printout.symbols[self.maze.index(cell)]
    }

    /// Whether the maze has nothing here that a program would keep showing under its path.
    fn is_bare(&self, cell: Cell) -> bool {
        matches!(self.maze.symbol(cell), b'.' | b'#')
            || (self.maze.symbol(cell) == symbol::START
                && self.shown(cell) != symbol::START
                && self.is_like_a_neighbour(cell))
    }

    fn is_like_a_neighbour(&self, cell: Cell) -> bool {
        self.neighbours(cell).any(|next| self.shown(next) == self.shown(cell))
    }

    fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        neighbours(self.maze)
            .iter()
            .map(move |&way| cell.toward(way))
            .filter(|&next| self.maze.contains(next))
    }

    fn count(&mut self, cell: Cell) {
        let mut links = 0;
        let mut touches_exit = false;
        for next in self.neighbours(cell) {
            links += usize::from(
                self.shown(next) == self.shown(cell) || !matches!(self.maze.symbol(next), b'.' | b'#'),
            );
            touches_exit |= self.maze.tile(next) == Tile::Exit;
        }
        let shown = self.shown(cell);
        let used = &mut self.uses[usize::from(shown)];
        used.count += 1;
        used.touches_exit |= touches_exit;
        if links < 2 && self.maze.symbol(cell) != symbol::START {
            used.loose_ends += 1;
            used.last_loose_end = Some(cell);
        }
    }

    fn symbols(&self) -> Vec<u8> {
        (0..=255).filter(|&symbol| self.uses[usize::from(symbol)].count > 0).collect()
    }

    fn guess_floor(&self) -> Option<u8> {
        if self.printout.is_path_table {
            return Some(b'0');
        }
        let symbols = self.symbols();
        let is_numeric = (b'0'..=b'9').any(|digit| self.printout.walls[usize::from(digit)]);
        let usual: &[u8] = if is_numeric { b" 01." } else { b" .-_" };
        let loosest = || {
            let is_mark =
                |symbol: &u8| MARKS.contains(symbol) || (STROKES.contains(symbol) && symbols.len() > 1);
            let unmarked = symbols.iter().filter(|symbol| !is_mark(symbol));
            let uses = |symbol: u8| self.uses[usize::from(symbol)];
            unmarked.max_by_key(|&&symbol| (uses(symbol).loose_ends, uses(symbol).count))
        };
        usual.iter().find(|symbol| symbols.contains(symbol)).or_else(loosest).copied()
    }

    /// Each of a few symbols; arrows together; or many symbols together, as when the steps are numbered.
    pub fn markings(&self) -> Vec<Marking<'_>> {
        let all = self.symbols();
        let (strokes, others): (Vec<u8>, Vec<u8>) = all.iter().partition(|symbol| STROKES.contains(symbol));
        let untried = Vec::from_iter(all.iter().copied().filter(|symbol| !TRIED.contains(symbol)));
        let mut sets: Vec<&[u8]> = all.chunks(1).filter(|_| others.len() <= 3).collect();
        sets.extend((strokes.len() > 1).then_some(&strokes[..]));
        sets.extend((untried.len() > 2 && untried.len() < all.len()).then_some(&untried[..]));
        sets.extend((others.len() > 2 || sets.is_empty()).then_some(&all[..]));
        let marking = |set: &[u8]| Marking {
            drawing: self,
            symbols: std::array::from_fn(|symbol| set.contains(&(symbol as u8))),
        };
        sets.into_iter().map(marking).collect()
    }
}

impl Marking<'_> {
    pub fn is_marked(&self, cell: Cell) -> bool {
        self.drawing.maze.contains(cell)
            && self.drawing.is_bare(cell)
            && self.symbols[usize::from(self.drawing.shown(cell))]
    }

    /// Whether the path may pass here: on a mark, or on something that a program would not draw over.
    pub fn allows(&self, cell: Cell) -> bool {
        let MarkedMaze { maze, floor, printout, start, .. } = self.drawing;
        let is_empty = |shown: u8| {
            Some(shown) == *floor || (b" .".contains(&shown) && !self.symbols[usize::from(shown)])
        };
        let is_kept = |cell: Cell| {
            maze.tile(cell) == Tile::Exit
                || Some(cell) == *start
                || (maze.contains(cell) && !self.drawing.is_bare(cell) && !is_empty(self.drawing.shown(cell)))
        };
        let is_on = |cell| self.is_marked(cell) || is_kept(cell);
        // Between thin walls only the rooms are marked.
        let joins = |way: Heading| is_on(cell.toward(way)) && is_on(cell.toward(way.opposite()));
        let has_thin_walls = maze.has_thin_walls() || printout.walls[usize::from(b'|')];
        is_on(cell)
            || (has_thin_walls
                && maze.contains(cell)
                && (cell.row + cell.col) % 2 == 1
                && (joins(Heading::Up) || joins(Heading::Left)))
    }

    fn uses(&self) -> impl Iterator<Item = &SymbolUse> {
        self.drawing.uses.iter().zip(self.symbols).filter_map(|(used, is_in)| is_in.then_some(used))
    }

    pub fn marks(&self) -> usize {
        self.uses().map(|used| used.count).sum()
    }

    pub fn touches_exit(&self) -> bool {
        self.uses().any(|used| used.touches_exit)
    }

    /// The way that a cell's arrow or letter points, if the path is drawn in several such.
    pub fn pointer(&self, cell: Cell) -> Option<Heading> {
        let shown = self.drawing.shown(cell);
        let signs =
            [b"^v<>", b"UDLR", b"udlr", b"NSWE", b"nswe"].into_iter().find(|signs| signs.contains(&shown))?;
        let is_in_use = |&&sign: &&u8| self.symbols[usize::from(sign)];
        let way = Heading::STRAIGHT[signs.iter().position(|&sign| sign == shown)?];
        (self.is_marked(cell) && signs.iter().filter(is_in_use).count() > 1).then_some(way)
    }

    /// Where the path begins, for a maze that does not say.
    pub fn start(&self) -> Option<Cell> {
        self.drawing.start.or_else(|| self.uses().find_map(|used| used.last_loose_end))
    }
}

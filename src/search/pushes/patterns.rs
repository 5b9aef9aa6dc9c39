//! The exact moves that every small group of boxes would need if the others were gone, found by one
//! breadth-first search backward from the end. It is worth its cost only in a long search of a small maze.

use super::tables::{MOST_BOXES, NEVER, Tables};
use crate::job::{Buffer, Meter, Queue};
use crate::maze::{Cell, Maze, Tile};
use crate::rules::{Keys, State};
use crate::search::breadth_first::flood;

/// An open cell's number. Those where a box may stand come first.
type Spot = u8;

const NOWHERE: Spot = Spot::MAX;

/// `NEVER` in the table. A longer way counts as one less, which is still not too high.
const NO_WAY: u8 = u8::MAX;

const LARGEST_GROUP: usize = 6;
const MOST_ENTRIES: usize = 1 << 27;

/// The most groups that one state may have to be looked up for.
const MOST_GROUPS: usize = 256;

/// The spots of a group's boxes, in rising order, and then `NOWHERE`.
type Group = [Spot; LARGEST_GROUP];

/// States that wait: a group, and where the person stands.
type States = Queue<(Group, Spot)>;

#[derive(Default)]
pub struct Patterns {
    /// The index of each spot's cell.
    cells: Vec<u32>,
    box_spots: usize,
    box_count: usize,
    /// The boxes in a group; 0 until there is a table.
    pub size: usize,
    /// What the box that is `n`th in its group adds to the group's place in `moves`, for each spot.
    weights: Vec<[u32; 256]>,
    /// For each group, for each spot of the person.
    moves: Buffer<u8>,
}

/// A move that ends on some spot.
#[derive(Clone, Copy)]
struct Arrival {
    from: Spot,
    /// Where it leaves a box, if it can be a push.
    beyond: Spot,
}

impl Patterns {
    /// `None` if the maze is too large, or if some boxes need not reach a plate.
    pub async fn new(maze: &Maze, tables: &Tables, meter: &Meter) -> Option<Self> {
        let box_count = maze.box_count();
        let open_cells = maze.area() - maze.count(Tile::Wall);
        if tables.spare > 0 || !(2..=MOST_BOXES).contains(&box_count) || open_cells > NOWHERE.into() {
            return None;
        }
        let mut cells = Vec::new();
        let mut others = Vec::new();
        for (index, &symbol) in maze.symbols().iter().enumerate() {
            match Tile::under(symbol) {
                Tile::Wall => {}
                tile if tile == Tile::Plate || tables.pushes[index] != 0 => cells.push(index as u32),
                _ => others.push(index as u32),
            }
            meter.spend(1).await;
        }
        let box_spots = cells.len();
        cells.append(&mut others);
        Some(Self { cells, box_spots, box_count, ..Self::default() })
    }

    /// The entries in a table for groups of one more box, if there is to be one.
    pub fn next_entries(&self) -> Option<usize> {
        let size = self.size.max(1) + 1;
        let entries = choose(self.box_spots, size).saturating_mul(self.cells.len());
        let is_allowed = size <= LARGEST_GROUP && (1..=MOST_GROUPS).contains(&choose(self.box_count, size));
        (is_allowed && entries <= MOST_ENTRIES).then_some(entries)
    }

    /// Makes the table that `next_entries` spoke of.
    pub async fn grow(&mut self, maze: &Maze, tables: &Tables, meter: &Meter) {
        let Some(entries) = self.next_entries() else { return };
        self.size = self.size.max(1) + 1;
        // The old table goes before the new one takes its memory.
        self.moves = Buffer::default();
        let weight =
            |nth: usize, spot: usize| (choose(spot.min(self.box_spots), nth) * self.cells.len()) as u32;
        self.weights = (1..=self.size).map(|nth| std::array::from_fn(|spot| weight(nth, spot))).collect();
        self.moves = Buffer::filled(entries, NO_WAY, meter).await;
        let arrivals = self.arrivals(maze, tables);
        let endings = self.endings(maze, meter).await;
        flood(endings, meter, |(group, at), queue| {
            self.step_back(group, at, &arrivals[usize::from(at)], queue)
        })
        .await;
    }

    /// Notes the moves of each new state from which one move leads to this one, and queues it.
    #[inline]
    fn step_back(&mut self, group: Group, at: Spot, arrivals: &[Arrival], queue: &mut States) {
        let first = self.place(&group);
        let moves = (self.moves[first + usize::from(at)] + 1).min(NO_WAY - 1);
        let holds = |spot: Spot| group.iter().fold(false, |holds, &other| holds | (other == spot));
        let mut reach = |entry: &mut u8, state: (Group, Spot)| {
            if *entry == NO_WAY {
                *entry = moves;
                queue.push(state);
            }
        };
        for &Arrival { from, beyond } in arrivals.iter().filter(|arrival| !holds(arrival.from)) {
            reach(&mut self.moves[first + usize::from(from)], (group, from));
            if beyond != NOWHERE && holds(beyond) {
                let before = moved(group, beyond, at);
                let first = self.place(&before);
                reach(&mut self.moves[first + usize::from(from)], (before, from));
            }
        }
    }

    fn arrivals(&self, maze: &Maze, tables: &Tables) -> Vec<Vec<Arrival>> {
        let spot = |cell: Cell| self.spot(maze.index(cell) as u32);
        let mut arrivals = vec![Vec::new(); self.cells.len()];
        for &index in &self.cells {
            let person = State::new(maze, maze.cell(index as usize), Keys::ALL);
            for (step, _) in maze.rules().without_boxes().successors(&person) {
                let can_push = tables.pushes[maze.index(step.entered)] >> step.direction as u8 & 1 == 1;
                let beyond = if can_push { spot(step.beyond()) } else { NOWHERE };
                arrivals[usize::from(spot(step.end(maze)))].push(Arrival { from: spot(person.at), beyond });
            }
        }
        arrivals
    }

    /// Every state in which a group is on plates and the person may stop, noted as needing no moves.
    async fn endings(&mut self, maze: &Maze, meter: &Meter) -> States {
        let tile = |spot: Spot| Tile::under(maze.symbols()[self.cells[usize::from(spot)] as usize]);
        let spots = 0..self.cells.len() as Spot;
        let plates: Vec<Spot> = spots.clone().filter(|&spot| tile(spot) == Tile::Plate).collect();
        let stops: Vec<Spot> =
            spots.filter(|&spot| maze.count(Tile::Exit) == 0 || tile(spot) == Tile::Exit).collect();
        let mut groups = vec![([NOWHERE; LARGEST_GROUP], 0)];
        let mut endings = States::default();
        while let Some((mut group, len)) = groups.pop() {
            if len < self.size {
                for &plate in &plates {
                    group[len] = plate;
                    groups.extend((len == 0 || group[len - 1] < plate).then_some((group, len + 1)));
                }
                continue;
            }
            let first = self.place(&group);
            for &stop in stops.iter().filter(|stop| !group.contains(stop)) {
                self.moves[first + usize::from(stop)] = 0;
                endings.push((group, stop));
            }
            meter.spend(stops.len()).await;
        }
        endings
    }

    fn spot(&self, index: u32) -> Spot {
        let (for_boxes, others) = self.cells.split_at(self.box_spots);
        let spot = for_boxes.binary_search(&index);
        spot.or_else(|_| others.binary_search(&index).map(|spot| self.box_spots + spot))
            .map_or(NOWHERE, |spot| spot as Spot)
    }

    #[inline]
    fn place(&self, group: &Group) -> usize {
        self.weights.iter().zip(group).map(|(weights, &spot)| weights[usize::from(spot)] as usize).sum()
    }

    /// The moves that the neediest group needs, with the person at `at`. No box may be on a dead square.
    pub fn moves_left(&self, at: u32, has_box: impl Fn(usize) -> bool) -> u32 {
        let mut boxes = [0; MOST_BOXES + 1];
        let mut count = 0;
        for (spot, &index) in self.cells[..self.box_spots].iter().enumerate() {
            boxes[count] = spot as Spot;
            count += usize::from(has_box(index as usize));
        }
        match self.most(&boxes[..count], &self.weights, self.spot(at).into()) {
            NO_WAY => NEVER,
            moves => moves.into(),
        }
    }

    /// The highest entry for the groups that begin with one of `boxes` for each of `weights`.
    fn most(&self, boxes: &[Spot], weights: &[[u32; 256]], place: usize) -> u8 {
        let Some((last, weights)) = weights.split_last() else { return 0 };
        let mut most = 0;
        for (before, &spot) in boxes.iter().enumerate().skip(weights.len()) {
            let place = place + last[usize::from(spot)] as usize;
            most = most.max(match weights {
                [] => self.moves[place],
                _ => self.most(&boxes[..before], weights, place),
            });
        }
        most
    }
}

/// The ways to pick `some` of `all`, or `usize::MAX` if they are more.
fn choose(all: usize, some: usize) -> usize {
    let ways = (0..some).fold(1, |ways, taken| ways * all.saturating_sub(taken) as u64 / (taken as u64 + 1));
    ways.try_into().unwrap_or(usize::MAX)
}

/// `group` with the box at `from` moved to `to`.
fn moved(mut group: Group, from: Spot, to: Spot) -> Group {
    let mut nth = group.iter().position(|&spot| spot == from).unwrap_or(0);
    while nth > 0 && group[nth - 1] > to {
        group[nth] = group[nth - 1];
        nth -= 1;
    }
    while nth + 1 < LARGEST_GROUP && group[nth + 1] < to {
        group[nth] = group[nth + 1];
        nth += 1;
    }
    group[nth] = to;
    group
}

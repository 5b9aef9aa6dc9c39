//! The corridors that lead to the vault of a large puzzle.
//!
//! They are a tree of rooms whose root is the vault's porch. The route from the start to the porch is cut
//! by gates, and what opens each gate lies in a dead end before it, so the porch can always be reached.
//! The porch is the only way into the vault, a box pushed onto it can go no further, and no letter or
//! digit stands on both sides of it. So the whole can be solved, and needs all that the vault needs.

use std::sync::Arc;

use super::vault::{self, Site};
use crate::job::{Buffer, Meter};
use crate::make::generate::Dice;
use crate::make::review::Mechanic;
use crate::maze::{Cell, Heading, Letter, Maze, Tile, symbol};

/// The vault has the letters and digits before these.
const LETTERS: [Letter; 3] = [Letter(2), Letter(3), Letter(5)];
const DIGITS: [u8; 3] = [4, 5, 6];

/// The fewest rooms of the route for each gate.
const LEG: usize = 5;

pub async fn build(rows: usize, cols: usize, mechanics: &[Mechanic], dice: &mut Dice, meter: &Meter) -> Maze {
    let mut plan = Plan::new(rows, cols);
    let height = if plan.rows < 11 { plan.rows } else { 9 };
    let width = if plan.cols < 17 { 7 } else { 9 };
    let corner = Cell::new(plan.rows - height, plan.cols - width - 1);
    let vault =
        vault::evolve(Site::with_porch(height, width), mechanics, vault::FULL_EFFORT, dice, meter).await.maze;
    for (index, &symbol) in vault.symbols().iter().enumerate().filter(|&(_, &symbol)| symbol != symbol::START)
    {
        let cell = vault.cell(index);
        plan.put(Cell::new(corner.row + cell.row, corner.col + cell.col), symbol);
    }

    let mut tree = Tree::grow(&mut plan, corner, dice, meter).await;
    let route = tree.route(meter).await;
    plan.put(plan.centre(tree.room(route[0])), symbol::START);
    let mut tips = tree.tips(&route, meter).await;
    if mechanics.contains(&Mechanic::OneWay) {
        tree.add_false_shortcuts(&mut plan, dice, meter).await;
    }

    let kinds = mechanics.iter().filter(|&&mechanic| mechanic != Mechanic::Boxes);
    let mut gates: Vec<_> =
        (0..LETTERS.len()).flat_map(|nth| kinds.clone().map(move |&kind| (kind, nth))).collect();
    gates.truncate(route.len() / LEG);
    dice.shuffle(&mut gates);
    let leg = route.len() / (gates.len() + 1);
    for (number, (kind, nth)) in gates.into_iter().enumerate() {
        let (before, after) = tips[number * leg..][..2 * leg].split_at_mut(leg);
        let last = route[(number + 1) * leg - 1] as usize;
        let mut hide = |tip: u32, tile: Tile| plan.put(plan.centre(tree.room(tip)), tile.symbol());
        let gate = match (kind, take_deepest(before)) {
            (Mechanic::OneWay, _) => Tile::OneWay(tree.onward[last]),
            (Mechanic::Keys, Some(tip)) => {
                hide(tip, Tile::Key(LETTERS[nth]));
                Tile::Door(LETTERS[nth])
            }
            (Mechanic::Teleports, Some(tip)) => {
                let Some(twin) = take_deepest(after) else { continue };
                [tip, twin].into_iter().for_each(|end| hide(end, Tile::Teleport(DIGITS[nth])));
                Tile::Wall
            }
            _ => continue,
        };
        plan.put(plan.centre(tree.room(last as u32)).toward(tree.onward[last]), gate.symbol());
    }
    Maze::build(cols, Arc::new(plan.symbols), meter).await.expect("each digit is used for one pair")
}

/// The far end of the longest branch that leaves the route at one room.
#[derive(Clone, Copy, Default)]
struct Tip {
    room: u32,
    /// In rooms from the route; 0 where there is no branch.
    length: u32,
}

fn take_deepest(tips: &mut [Tip]) -> Option<u32> {
    let tip = std::mem::take(tips.iter_mut().max_by_key(|tip| tip.length)?);
    (tip.length > 0).then_some(tip.room)
}

/// The maze's symbols. A tall maze is seen with rows and columns swapped, so that it is always wide.
struct Plan {
    symbols: Vec<u8>,
    rows: usize,
    cols: usize,
    is_swapped: bool,
}

impl Plan {
    fn new(rows: usize, cols: usize) -> Self {
        let symbols = vec![Tile::Wall.symbol(); rows * cols];
        Self { symbols, rows: rows.min(cols), cols: rows.max(cols), is_swapped: rows > cols }
    }

    fn put(&mut self, cell: Cell, symbol: u8) {
        if self.is_swapped {
            self.symbols[cell.col * self.rows + cell.row] = match Tile::under(symbol) {
                Tile::OneWay(arrow) => Tile::OneWay(Heading::STRAIGHT[arrow as usize ^ 2]).symbol(),
                _ => symbol,
            };
        } else {
            self.symbols[cell.row * self.cols + cell.col] = symbol;
        }
    }

    /// A room's cell. Rooms and walls take turns; on a side of even length the second wall is twice as thick.
    fn centre(&self, room: Cell) -> Cell {
        let along = |at: usize, side: usize| 2 * at + 1 + usize::from(at > 0 && side.is_multiple_of(2));
        Cell::new(along(room.row, self.rows), along(room.col, self.cols))
    }

    /// Opens the wall on one side of a room, and gives the first cell of the gap.
    fn dig(&mut self, room: Cell, direction: Heading) -> Cell {
        let from = self.centre(room);
        let to = self.centre(room.toward(direction));
        let mut cell = from.toward(direction);
        while cell != to {
            self.put(cell, Tile::Floor.symbol());
            cell = cell.toward(direction);
        }
        from.toward(direction)
    }
}

/// Rooms are numbered row by row.
struct Tree {
    rows: usize,
    cols: usize,
    /// Every room, each after the one that it leads to. The porch is first.
    order: Vec<u32>,
    /// For each room, the way to the porch.
    onward: Buffer<Heading>,
    /// For each room, how many rooms lie on its way to the porch, both ends included; 0 in the vault.
    depth: Buffer<u32>,
    /// For each room, the place along the route where its branch leaves it. `tips` fills it in.
    fork: Buffer<u32>,
}

impl Tree {
    /// Digs on from the newest room, and now and then from an older one so that there are real choices.
    async fn grow(plan: &mut Plan, vault: Cell, dice: &mut Dice, meter: &Meter) -> Self {
        let rows = (plan.rows - 1) / 2;
        let cols = (plan.cols - 1) / 2;
        let onward = Buffer::filled(rows * cols, Heading::Up, meter).await;
        let depth = Buffer::filled(rows * cols, 0, meter).await;
        let mut tree = Self { rows, cols, order: Vec::new(), onward, depth, fork: Buffer::default() };
        let porch = Cell::new(rows - 1, (vault.col - 1) / 2);
        tree.add(plan, porch, 1);
        // The porch opens only upward, so that a box pushed out of the vault stops there.
        let mut active = vec![tree.extend(plan, porch, Heading::Up)];
        while let Some(newest) = active.len().checked_sub(1) {
            let place = if dice.chance(15) { dice.below(active.len()) } else { newest };
            let room = tree.room(active[place]);
            let is_free = |next: Cell| {
                tree.number(next).is_some_and(|number| tree.depth[number] == 0)
                    && (plan.centre(next).row < vault.row || next.col <= porch.col)
            };
            let first = dice.below(4);
            let mut ways = (first..first + 4).map(|way| Heading::STRAIGHT[way % 4]);
            match ways.find(|&way| is_free(room.toward(way))) {
                Some(way) => active.push(tree.extend(plan, room, way)),
                None => _ = active.swap_remove(place),
            }
            meter.spend(2).await;
        }
        tree
    }

    fn room(&self, number: u32) -> Cell {
        Cell::new(number as usize / self.cols, number as usize % self.cols)
    }

    fn number(&self, room: Cell) -> Option<usize> {
        (room.row < self.rows && room.col < self.cols).then(|| room.row * self.cols + room.col)
    }

    fn parent(&self, number: u32) -> usize {
        let room = self.room(number).toward(self.onward[number as usize]);
        room.row * self.cols + room.col
    }

    fn add(&mut self, plan: &mut Plan, room: Cell, depth: u32) -> usize {
        let number = room.row * self.cols + room.col;
        plan.put(plan.centre(room), Tile::Floor.symbol());
        self.order.push(number as u32);
        self.depth[number] = depth;
        number
    }

    /// Digs from `room` to a new one, and gives its number.
    fn extend(&mut self, plan: &mut Plan, room: Cell, way: Heading) -> u32 {
        plan.dig(room, way);
        let number = self.add(plan, room.toward(way), self.depth[room.row * self.cols + room.col] + 1);
        self.onward[number] = way.opposite();
        number as u32
    }

    /// The rooms from the farthest one to the porch.
    async fn route(&self, meter: &Meter) -> Vec<u32> {
        let mut room = self.order[0];
        for &other in &self.order {
            if self.depth[other as usize] > self.depth[room as usize] {
                room = other;
            }
            meter.spend(1).await;
        }
        let mut route = vec![room];
        while room != self.order[0] {
            room = self.parent(room) as u32;
            route.push(room);
            meter.spend(1).await;
        }
        route
    }

    /// One for each room of the route.
    async fn tips(&mut self, route: &[u32], meter: &Meter) -> Vec<Tip> {
        let mut tips = vec![Tip::default(); route.len()];
        self.fork = Buffer::filled(self.depth.len(), 0, meter).await;
        for &room in &self.order {
            let depth = self.depth[room as usize];
            let place = route.len() - depth as usize;
            let fork = if route[place] == room { place } else { self.fork[self.parent(room)] as usize };
            self.fork[room as usize] = fork as u32;
            let length = depth - self.depth[route[fork] as usize];
            if length > tips[fork].length {
                tips[fork] = Tip { room, length };
            }
            meter.spend(1).await;
        }
        tips
    }

    /// Arrows through some walls, each pointing back towards the start, so that none gets round a gate.
    async fn add_false_shortcuts(&self, plan: &mut Plan, dice: &mut Dice, meter: &Meter) {
        for &from in &self.order[1..] {
            let room = self.room(from);
            let way = Heading::STRAIGHT[dice.below(4)];
            let leads_back = |to: usize| self.depth[to] > 1 && self.fork[to] + 2 < self.fork[from as usize];
            if self.number(room.toward(way)).is_some_and(leads_back) && dice.chance(60) {
                let gap = plan.dig(room, way);
                plan.put(gap, Tile::OneWay(way).symbol());
            }
            meter.spend(1).await;
        }
    }
}

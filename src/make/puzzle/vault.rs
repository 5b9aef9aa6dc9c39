//! A small chamber, improved by trial and error until it needs each of its mechanics.

use super::rating;
use crate::job::{Budget, Meter};
use crate::make::generate::Dice;
use crate::make::review::{Mechanic, is_needed};
use crate::maze::{Heading, Maze, Tile, symbol};

const WALL: u8 = Tile::Wall.symbol();
const FLOOR: u8 = Tile::Floor.symbol();

/// The effort spent on one vault, in states tried. A trial counts `TRIAL` more for its other costs.
pub const FULL_EFFORT: usize = 800_000;
const TRIAL: usize = 25;

/// Where a vault is to stand.
pub struct Site {
    /// Solid wall, but for a porch.
    shell: Maze,
    /// The cells that may change.
    inside: Vec<usize>,
}

impl Site {
    /// With the start somewhere inside.
    pub fn closed(rows: usize, cols: usize) -> Self {
        Self::new(rows, cols, 0)
    }

    /// With one more column on the left, where the start stands before a gap at the bottom of the wall.
    pub fn with_porch(rows: usize, cols: usize) -> Self {
        let site = Self::new(rows, cols + 1, 1);
        let porch = (rows - 2) * (cols + 1);
        let open = |symbols: &mut [u8]| symbols[porch..porch + 2].copy_from_slice(&[symbol::START, FLOOR]);
        Self { shell: site.shell.edited(open), ..site }
    }

    fn new(rows: usize, cols: usize, left: usize) -> Self {
        let inside = (1..rows - 1).flat_map(|row| (left + 1..cols - 1).map(move |col| row * cols + col));
        Self { shell: Maze::new(cols, vec![WALL; rows * cols]), inside: inside.collect() }
    }

    fn scattered(&self, mechanics: &[Mechanic], dice: &mut Dice) -> Maze {
        let is_roomy = self.inside.len() >= 20 * mechanics.len();
        let mut pieces = String::from(if self.shell.start().is_some() { "E" } else { "SE" });
        for mechanic in mechanics {
            pieces += match (mechanic, is_roomy) {
                (Mechanic::Boxes, true) => "$_$_",
                (Mechanic::Boxes, false) => ["$_", "$_$"][dice.below(2)],
                (Mechanic::OneWay, true) => "^v<>^>",
                (Mechanic::OneWay, false) => "v<",
                (Mechanic::Teleports, true) => "112233",
                (Mechanic::Teleports, false) => "11",
                (Mechanic::Keys, true) => "aAbB",
                (Mechanic::Keys, false) => "aA",
            };
        }
        let mut cells = self.inside.clone();
        dice.shuffle(&mut cells);
        let mut pieces = pieces.bytes();
        self.shell.edited(|symbols| {
            for cell in cells {
                symbols[cell] = pieces.next().unwrap_or_else(|| if dice.chance(30) { WALL } else { FLOOR });
            }
        })
    }

    /// With a wall put up or taken down, a piece moved or an arrow turned, once or twice.
    fn varied(&self, maze: &Maze, dice: &mut Dice) -> Maze {
        maze.edited(|symbols| {
            for _ in 0..=dice.below(2) {
                let [cell, other] = [(); 2].map(|()| self.inside[dice.below(self.inside.len())]);
                match Tile::under(symbols[cell]) {
                    Tile::OneWay(_) if dice.chance(50) => {
                        symbols[cell] = Tile::OneWay(Heading::STRAIGHT[dice.below(4)]).symbol();
                    }
                    Tile::Wall if dice.chance(60) => symbols[cell] = FLOOR,
                    _ if symbols[cell] == FLOOR && dice.chance(60) => symbols[cell] = WALL,
                    _ => symbols.swap(cell, other),
                }
            }
        })
    }
}

/// A vault that can be solved.
#[derive(Clone)]
pub struct Vault {
    pub maze: Maze,
    pub fewest_moves: usize,
    /// How many of the mechanics it does not need.
    idle: usize,
    score: i32,
}

struct Judge<'a> {
    mechanics: &'a [Mechanic],
    meter: &'a Meter,
    work: usize,
}

impl Judge<'_> {
    /// The vault, if it can be solved with fewer than `idle` mechanics unneeded, or with as many and at
    /// least `score`.
    async fn admit(&mut self, maze: Maze, idle: usize, score: i32) -> Option<Vault> {
        self.work += TRIAL;
        self.meter.spend(TRIAL).await;
        let solution = rating::solve(&maze, &mut self.work, self.meter).await?;
        let fewest_moves = solution.len();
        let own_score = rating::score(&maze, &solution, self.meter).await;
        let most_idle = idle.checked_sub(usize::from(own_score < score))?;
        let mut idle = 0;
        for &mechanic in self.mechanics {
            let needed = is_needed(&maze, fewest_moves, mechanic, Budget::UNLIMITED, self.meter);
            idle += usize::from(needed.await != Ok(true));
            if idle > most_idle {
                return None;
            }
        }
        Some(Vault { maze, fewest_moves, idle, score: own_score })
    }
}

/// A vault on `site` that can be solved and needs each of `mechanics`.
pub async fn evolve(
    site: Site,
    mechanics: &[Mechanic],
    effort: usize,
    dice: &mut Dice,
    meter: &Meter,
) -> Vault {
    let mut judge = Judge { mechanics, meter, work: 0 };
    loop {
        let first = judge.admit(site.scattered(mechanics, dice), mechanics.len(), i32::MIN).await;
        let Some(mut vault) = first else { continue };
        judge.work = 0;
        // One that does not need all its mechanics early on seldom comes to, so it makes way for another.
        while judge.work < if vault.idle == 0 { effort } else { effort / 4 } {
            // Accepting a slightly worse vault at first gets the search out of ruts.
            let slack = (4 * (effort - judge.work) / effort) as i32;
            let varied = site.varied(&vault.maze, dice);
            vault = judge.admit(varied, vault.idle, vault.score - slack).await.unwrap_or(vault);
        }
        if vault.idle == 0 {
            return tidied(vault, &site, &mut judge).await;
        }
    }
}

/// Without the pieces that make no difference, and with wall in place of what cannot be reached.
async fn tidied(mut vault: Vault, site: &Site, judge: &mut Judge<'_>) -> Vault {
    for (&cell, filler) in site.inside.iter().flat_map(|cell| [(cell, FLOOR), (cell, WALL)]) {
        let piece = vault.maze.symbols()[cell];
        let without = vault.maze.edited(|symbols| match Tile::under(piece) {
            Tile::Key(_) | Tile::Teleport(_) => {
                let pair = symbols.iter_mut().filter(|symbol| symbol.eq_ignore_ascii_case(&piece));
                pair.for_each(|symbol| *symbol = filler);
            }
            tile if matches!(tile, Tile::OneWay(_)) || piece == symbol::BOX => symbols[cell] = filler,
            _ => {}
        });
        if without != vault.maze
            && let Some(plainer) = judge.admit(without, 0, i32::MIN).await
            && plainer.fewest_moves == vault.fewest_moves
        {
            vault = plainer;
        }
    }
    let joined = rating::joined(&vault.maze, judge.meter).await;
    let maze = vault.maze.edited(|symbols| {
        site.inside
            .iter()
            .filter(|&&cell| !joined.contains(vault.maze.cell(cell)))
            .for_each(|&cell| symbols[cell] = WALL);
    });
    Vault { maze, ..vault }
}

//! Where a picture's rows and columns of cells lie.
//!
//! A cell's sides show as edges between wall and floor. Either walls and corridors take turns at two
//! widths, or all cells are blocks of one size, which need not be a whole number of pixels.

use std::ops::Range;

use crate::text::Grid;

/// A rectangle of pixels: the rows, then the columns.
pub type PixelBox = [Range<usize>; 2];

/// The pixels of each row of cells, or of each column.
pub type Bands = Vec<Range<usize>>;

#[derive(PartialEq)]
pub struct Lattice {
    /// The rows, then the columns.
    pub bands: [Bands; 2],
    /// Whether the edges bear it out.
    pub is_even: bool,
}

/// How wide the even bands are, in hundredths of the odd ones. There are at least two bands, none empty.
pub fn wall_width(bands: &Bands) -> usize {
    let [even, odd] = [0, 1].map(|first| {
        let bands = bands.iter().skip(first).step_by(2);
        bands.clone().map(Range::len).sum::<usize>() * 100 / bands.len()
    });
    even * 100 / odd
}

/// What the lines of pixels along one axis show.
struct Profile {
    /// How many lines have an edge before each position.
    edges: Vec<usize>,
    /// How many runs there are of each length: of floor, then of wall.
    runs: [Vec<usize>; 2],
}

impl Profile {
    fn new(length: usize) -> Self {
        Self { edges: vec![0; length + 1], runs: [vec![0; length + 1], vec![0; length + 1]] }
    }

    /// Notes that a run which began at `since` ends at `at`.
    fn end_run(&mut self, was_wall: bool, since: &mut usize, at: usize) {
        self.edges[at] += 1;
        self.runs[usize::from(was_wall)][at - *since] += 1;
        *since = at;
    }

    /// The places with edges, with those at most `reach` apart taken together.
    fn clusters(&self, reach: usize, least: usize) -> Vec<Range<usize>> {
        let length = self.edges.len() - 1;
        let mut clusters: Vec<Range<usize>> = Vec::new();
        for at in (0..=length).filter(|&at| at == 0 || at == length || self.edges[at] >= least) {
            match clusters.last_mut() {
                Some(last) if at - last.end <= reach => last.end = at,
                _ => clusters.push(at..at),
            }
        }
        clusters
    }

    /// Thin walls wherever the edges show them, if that is about evenly spaced.
    fn lines(&self, wall: usize, floor: usize) -> Option<Bands> {
        // Both edges of a thin wall fall into one cluster.
        let clusters = self.clusters(floor / 2, floor * 2 / 3);
        // Where only one edge shows, the wall may lie on either side of it.
        let sides = |line: &Range<usize>| match line.is_empty() {
            true => [
                line.start.saturating_sub(wall.div_ceil(2)),
                (line.end + wall.div_ceil(2)).min(self.edges.len() - 1),
            ],
            false => [line.start, line.end],
        };
        let cuts: Vec<usize> = clusters.iter().flat_map(sides).collect();
        let pitch = wall + floor;
        let mut bands = Vec::new();
        for (at, pair) in cuts.windows(2).enumerate() {
            let width = pair[1].checked_sub(pair[0])?;
            if at % 2 == 0 {
                // The outer wall is often drawn heavier.
                let is_outer = at == 0 || at + 2 == cuts.len();
                let most =
                    if is_outer { wall + floor / 2 } else { wall + pitch / 8 + usize::from(floor > 4) };
                bands.push(Some(pair[0]..pair[1]).filter(|_| (1..=most).contains(&width))?);
                continue;
            }
            // A line on which no wall happens to stand is put back.
            let rooms = ((width + wall + pitch / 2) / pitch).max(1);
            if ((width + wall) / rooms).abs_diff(pitch) > pitch / 5 + usize::from(floor > 4) {
                return None;
            }
            for room in 0..rooms {
                let [start, end] = [room, room + 1].map(|room| pair[0] + (width + wall) * room / rooms);
                bands.push(Some(start..end - wall).filter(|band| !band.is_empty())?);
                bands.extend((room + 1 < rooms).then_some(end - wall..end));
            }
        }
        Some(bands).filter(|bands| bands.len() > 1)
    }

    /// The cuts of walls and floor by turns, for each even pitch that is about right.
    fn even_cuts(&self, wall: usize, floor: usize, error: usize) -> impl Iterator<Item = Vec<usize>> {
        let span = (self.edges.len() - 1).saturating_sub(wall);
        let pitch = wall + floor;
        let counts = (span / (pitch + error)).max(1)..=span.div_ceil(pitch.saturating_sub(error).max(2));
        let cuts = move |rooms: usize| {
            (0..=rooms).map(|at| (at * span + rooms / 2) / rooms).flat_map(|at| [at, at + wall]).collect()
        };
        counts.map(cuts).filter(|cuts: &Vec<usize>| cuts.is_sorted_by(|a, b| a < b))
    }

    /// The edges from `first` to `last`, and up to `slack` beyond.
    fn edges_near(&self, first: usize, last: usize, slack: usize) -> usize {
        self.edges[first.saturating_sub(slack)..self.edges.len().min(last + slack + 1)].iter().sum()
    }

    fn is_nearly_all(&self, edges: usize) -> bool {
        let all: usize = self.edges.iter().sum();
        edges >= all - all / 16
    }

    /// Thick walls and floor by turns at an even pitch, if nearly all edges fall on its cuts.
    fn stripes(&self, wall: usize, floor: usize) -> Option<Bands> {
        let slack = wall.min(floor) / 4;
        let fits = |cuts: &Vec<usize>| {
            self.is_nearly_all(cuts.iter().map(|&cut| self.edges_near(cut, cut, slack)).sum())
        };
        self.even_cuts(wall, floor, 1).find(fits).map(|cuts| between(&cuts))
    }

    /// The same for strokes, which may end anywhere in the wall that they meet: only the rooms must be clear.
    fn strokes(&self, wall: usize, floor: usize) -> Option<Bands> {
        let slack = (floor / 8).max(1);
        let fit = |cuts: &Vec<usize>| -> usize {
            cuts.chunks(2).map(|sides| self.edges_near(sides[0], sides[1], slack)).sum()
        };
        let best = self.even_cuts(wall, floor, 2).max_by_key(fit)?;
        (floor >= 4 && wall * 4 <= floor * 3 && self.is_nearly_all(fit(&best))).then(|| between(&best))
    }

    /// The even division into blocks of about `unit` pixels whose cuts lie nearest to the edges, and whether
    /// they lie near enough to be sure.
    fn blocks(&self, unit: usize) -> (Bands, bool) {
        let length = self.edges.len() - 1;
        // In hundredths of a block. Edges that have nothing to do with the cuts miss them by 25.
        let miss = |count: usize| {
            let miss = |at: usize| (at * count % length).min(length - at * count % length) as u64;
            let edges = self.edges.iter().enumerate().filter(|(_, edges)| **edges > 0);
            let (missed, all) = edges.fold((0, 0), |(missed, all), (at, &edges)| {
                (missed + miss(at) * edges as u64, all + edges as u64)
            });
            missed * 100 / (all * length as u64).max(1)
        };
        let counts = if unit == 1 {
            length..=length
        } else {
            (length * 5 / (unit * 9)).max(1)..=length * 4 / (unit * 3)
        };
        let (miss, count) = counts.map(|count| (miss(count), count)).min().unwrap_or((0, 1));
        let cut = |at: usize| {
            let even = (at * length + count / 2) / count;
            // Scaling may have rounded the other way.
            let is_truer = |&near: &usize| length > 2 * count && self.edges[near] > 2 * self.edges[even];
            let beside = [(at * length / count), (at * length).div_ceil(count)];
            beside.into_iter().find(is_truer).unwrap_or(even)
        };
        ((0..count).map(|at| cut(at)..cut(at + 1)).collect(), miss < 17)
    }

    /// Cells are mostly square, so the `other` axis helps to measure them.
    fn bands(&self, other: &Self) -> (Bands, bool) {
        let sizes = [shortest(&[self, other], 8), shortest(&[self, other], 3), shortest(&[self], 3)];
        let by_turns = |[floor, wall]: [usize; 2]| {
            if wall * 3 <= floor {
                return self.lines(wall, floor).or_else(|| self.stripes(wall, floor));
            }
            self.stripes(wall, floor).filter(|_| wall.min(floor) * 4 <= wall.max(floor) * 3)
        };
        if let Some(bands) = sizes.into_iter().find_map(by_turns) {
            return (bands, true);
        }
        // Thin walls that fit no pitch can still be cut into blocks, but not into the maze that was meant.
        let is_thin = sizes[1][1] > 1 && sizes[1][1] * 3 <= sizes[1][0];
        let [_, square, oblong] = sizes.map(|[floor, wall]| floor.min(wall));
        let (bands, is_sure) =
            Some(self.blocks(square)).filter(|&(_, is_sure)| is_sure).unwrap_or_else(|| self.blocks(oblong));
        (bands, is_sure && !is_thin)
    }
}

fn between(cuts: &[usize]) -> Bands {
    cuts.windows(2).map(|pair| pair[0]..pair[1]).collect()
}

/// The widths of most corridors and of most walls. Specks and ragged edges make many runs, but of few pixels.
fn commonest(profiles: [&Profile; 2]) -> [usize; 2] {
    let longest = profiles[0].edges.len().max(profiles[1].edges.len());
    [0, 1].map(|kind| {
        let count = |length: usize| -> usize {
            profiles.iter().filter_map(|profile| profile.runs[kind].get(length)).sum()
        };
        (1..longest).max_by_key(|&length| count(length) * length.min(4)).unwrap_or(1)
    })
}

/// The shortest runs of floor and of wall that are more than noise: at most `rarity` times rarer than the commonest.
fn shortest(profiles: &[&Profile], rarity: usize) -> [usize; 2] {
    let longest = profiles.iter().map(|profile| profile.edges.len()).max().unwrap_or(0);
    [0, 1].map(|kind| {
        let count = |length| {
            profiles.iter().filter_map(|profile| profile.runs[kind].get::<usize>(length)).sum::<usize>()
        };
        let most = (0..longest).map(count).max().unwrap_or(0);
        (0..longest).find(|&length| count(length) * rarity > most).unwrap_or(1)
    })
}

/// The lattices that may be meant, the likeliest first.
pub fn find(pixels: &Grid, [rows, cols]: &PixelBox, wall: u8) -> Vec<Lattice> {
    let mut down = Profile::new(rows.len());
    let mut across = Profile::new(cols.len());
    let line = |y: usize| &pixels.cells[(rows.start + y) * pixels.cols..][cols.clone()];
    let mut since_above = vec![0; cols.len()];
    for y in 0..rows.len() {
        let mut since_left = 0;
        for (x, pair) in line(y).windows(2).enumerate() {
            if (pair[0] == wall) != (pair[1] == wall) {
                across.end_run(pair[0] == wall, &mut since_left, x + 1);
            }
        }
        for ((&above, &pixel), since) in line(y.saturating_sub(1)).iter().zip(line(y)).zip(&mut since_above) {
            if (above == wall) != (pixel == wall) {
                down.end_run(above == wall, since, y);
            }
        }
    }
    let [floor, wall] = commonest([&down, &across]);
    let strokes = |profile: &Profile| profile.strokes(wall, floor).map(|bands| (bands, true));
    let moved =
        |bands: Bands, by: usize| bands.into_iter().map(|band| band.start + by..band.end + by).collect();
    let offers = [Some((down.bands(&across), across.bands(&down))), strokes(&down).zip(strokes(&across))];
    let lattice = |((row_bands, are_rows_even), (col_bands, are_cols_even))| Lattice {
        bands: [moved(row_bands, rows.start), moved(col_bands, cols.start)],
        is_even: are_rows_even && are_cols_even,
    };
    let mut lattices: Vec<Lattice> = offers.into_iter().flatten().map(lattice).collect();
    // Blocks that are fine enough fit any strokes, so the fewer cells go first.
    lattices.sort_by_key(|lattice| (!lattice.is_even, lattice.bands[0].len() * lattice.bands[1].len()));
    lattices.dedup();
    lattices
}

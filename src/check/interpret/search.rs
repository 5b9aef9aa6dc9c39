//! Works out which of a log's lines are its visits, and which searches print them.

use hashbrown::{HashMap, HashSet};

use super::family::Family;
use super::fit::{End, Entry, Fit, Role, fit};
use super::graph::Graph;
use crate::check::metered::{any, collect, sum};
use crate::check::read::{Pair, Tag};
use crate::job::Meter;
use crate::maze::{Cell, Tile};

/// A search that keeps no record of its cells goes round for ever, in no more entries than this.
const LONGEST_ROUND: usize = 400;

/// A log, as the search that it shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Search {
    /// Those of the statement that prints the visits, and the retreats.
    pub entries: Vec<Entry>,
    pub is_in_rooms: bool,
    /// Whether it names walls too, as a program does that prints before it tests.
    pub has_looks: bool,
    /// Whether its words speak of pushing or popping.
    pub names_stack: bool,
    /// Each family that prints all of it, the plainest first, or else the one that prints the most.
    pub fits: Vec<Fit>,
    /// The entry at which it first comes round again.
    pub circles: Option<Entry>,
}

impl Search {
    pub fn best(&self) -> &Fit {
        &self.fits[0]
    }

    /// Whether some search prints this, to its end.
    pub fn is_whole(&self) -> bool {
        self.circles.is_none() && self.best().departure.is_none() && !matches!(self.best().end, End::Early(_))
    }

    /// For a maze of plain cells.
    pub async fn of(graph: Graph<'_>, cells: &[Cell], pairs: &[Pair], meter: &Meter) -> Self {
        let statements = Statements::of(pairs, meter).await;
        let mut best = None::<Self>;
        for &choice in &statements.choices() {
            let chosen = cells.iter().zip(pairs).enumerate();
            let entries = chosen.filter_map(|(index, (&cell, pair))| {
                Some(Entry {
                    cell,
                    line: pair.line,
                    role: statements.role(pair, choice, index + 2 >= pairs.len())?,
                })
            });
            let search =
                Self::of_entries(graph, collect(entries, meter).await, &statements, choice, meter).await;
            if search.is_whole() {
                return search;
            }
            let departs = |search: &Self| search.best().departure.is_some();
            if best.as_ref().is_none_or(|best| departs(best) && !departs(&search))
                && !(choice == Choice::PathStack && departs(&search))
            {
                best = Some(search);
            }
        }
        best.expect("every log has one choice of statements")
    }

    async fn of_entries(
        graph: Graph<'_>,
        entries: Vec<Entry>,
        statements: &Statements,
        choice: Choice,
        meter: &Meter,
    ) -> Self {
        let is_visit = |entry: &&Entry| entry.role == Role::Visit;
        let visits = collect(entries.iter().filter(is_visit).copied(), meter).await;
        let walls =
            sum(visits.iter().map(|it| usize::from(graph.maze.tile(it.cell) == Tile::Wall)), meter).await;
        // One wall in a long log is a mistake, and no habit.
        let has_looks = walls > 1 || (walls == 1 && visits.len() < 6) || statements.count(Tag::Look) > 0;
        let is_recursive =
            any(entries.iter().map(|it| matches!(it.role, Role::Leaves | Role::ReturnsTo)), meter).await;
        let adds = statements.count(Tag::Put) > 0 && matches!(choice, Choice::All | Choice::Tag(Tag::Put));
        let families = Family::ALL.into_iter().filter(|&family| family != Family::Discovery || adds);
        let mut fits = Vec::new();
        for family in families.take(if is_recursive { 1 } else { usize::MAX }) {
            fits.push(fit(graph, family, &entries, has_looks, meter).await);
        }
        // Where all moves cost the same, Dijkstra's ties excuse no queue that goes to the exit out of turn.
        if !graph.maze.is_weighted() && fits.iter().any(|fit| fit.family == Family::Queue && fit.jumps_queue)
        {
            fits.iter_mut().for_each(|fit| fit.jumps_queue |= fit.family == Family::LeastCost);
        }
        let rank = |fit: &Fit| match (fit.departure, fit.end) {
            // A family with freer ties explains a little more of anything.
            (Some(_), _) => (0, fit.explained / if fit.family.follows_order() { 1 } else { 2 }),
            (_, End::Early(_)) => (1, 0),
            _ => (2, usize::from(!fit.jumps_queue) + 2 * usize::from(fit.goes_on.is_none())),
        };
        let best = fits.iter().map(rank).max();
        fits.retain(|fit| Some(rank(fit)) == best);
        fits.truncate(if fits[0].departure.is_some() { 1 } else { usize::MAX });
        let circles = match goes_round(&visits, meter).await {
            None if !is_recursive => returns_to_start(graph, &visits, has_looks, meter).await,
            round => round,
        };
        let names_stack =
            statements.count(Tag::Pop) + statements.count(Tag::Put) > 0 && choice != Choice::PathStack;
        Self { entries, is_in_rooms: graph.is_in_rooms, has_looks, names_stack, fits, circles }
    }
}

/// If the log ends in the same round three times over: where the second round of all begins.
async fn goes_round(visits: &[Entry], meter: &Meter) -> Option<Entry> {
    if visits.iter().rev().take(LONGEST_ROUND).all(|visit| visit.cell == visits[visits.len() - 1].cell) {
        return None;
    }
    // A crash may cut the last line short.
    let visits = &visits[..visits.len() - usize::from(visits.len() > 12)];
    for period in 2..=LONGEST_ROUND.min(visits.len() / 3) {
        let mut from = visits.len() - period;
        while from > 0 && visits[from - 1].cell == visits[from - 1 + period].cell {
            from -= 1;
            meter.spend(1).await;
        }
        let moves = visits[from..from + period].iter().any(|visit| visit.cell != visits[from].cell);
        if visits.len() - from >= 3 * period && moves {
            return Some(visits[from + period]);
        }
    }
    None
}

/// If it is back at the start more often than its neighbours can lead there: the first cell that it names again.
async fn returns_to_start(
    graph: Graph<'_>,
    visits: &[Entry],
    has_looks: bool,
    meter: &Meter,
) -> Option<Entry> {
    let start = graph.first();
    let returns = visits.windows(2).map(|two| usize::from(two[0].cell != start && two[1].cell == start));
    if has_looks || sum(returns, meter).await <= 2 * graph.steps(start).count() + 1 {
        return None;
    }
    let mut seen = HashSet::new();
    for (index, &visit) in visits.iter().enumerate() {
        if !seen.insert(visit.cell) && visits[index - 1].cell != visit.cell {
            return Some(visit);
        }
        meter.spend(2).await;
    }
    None
}

/// The lines that are taken for the visits.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    Tag(Tag),
    All,
    Statement(u16),
    /// The pushes, where the stack holds the path and so a pop is a retreat.
    PathStack,
}

/// How many cells each print statement names, and its tag.
struct Statements(HashMap<u16, (usize, Tag)>);

impl Statements {
    async fn of(pairs: &[Pair], meter: &Meter) -> Self {
        let mut statements = HashMap::new();
        for pair in pairs {
            statements.entry(pair.words.digest).or_insert((0, pair.words.tag)).0 += 1;
            meter.spend(1).await;
        }
        Self(statements)
    }

    fn count(&self, tag: Tag) -> usize {
        self.0.values().filter(|it| it.1 == tag).map(|it| it.0).sum()
    }

    /// The likeliest first.
    fn choices(&self) -> Vec<Choice> {
        let common = self.0.iter().filter(|(_, it)| it.0 > 1 && it.1 != Tag::Retreat);
        let mut common = Vec::from_iter(common.map(|(&digest, it)| (usize::MAX - it.0, digest)));
        if common.len() < 2 {
            return vec![Choice::All];
        }
        common.sort_unstable();
        let tags = [Tag::Enter, Tag::Pop, Tag::At, Tag::Put].into_iter().filter(|&tag| self.count(tag) > 1);
        let statements = common.into_iter().take(3).map(|(_, digest)| Choice::Statement(digest));
        let path_stack =
            (self.count(Tag::Put) > 1 && self.count(Tag::Pop) > 1 && self.count(Tag::Enter) == 0)
                .then_some(Choice::PathStack);
        path_stack.into_iter().chain(tags.map(Choice::Tag)).chain([Choice::All]).chain(statements).collect()
    }

    /// `None` for a line that this choice leaves out.
    fn role(&self, pair: &Pair, choice: Choice, is_near_end: bool) -> Option<Role> {
        let is_remark = is_near_end && self.0[&pair.words.digest].0 == 1 && self.0.len() > 1;
        match choice {
            _ if pair.words.tag == Tag::Retreat => {
                Some(if pair.words.leaves { Role::Leaves } else { Role::ReturnsTo })
            }
            Choice::PathStack if pair.words.tag == Tag::Pop => Some(Role::Leaves),
            _ if is_remark => Some(Role::Remark),
            Choice::Tag(tag) if pair.words.tag != tag => None,
            Choice::Statement(digest) if pair.words.digest != digest => None,
            _ => Some(Role::Visit),
        }
    }
}

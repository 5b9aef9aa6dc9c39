//! Doubts from a ranking: where the best candidate is a guess, or a runner-up comes close, and how to get that.

use super::candidate::Candidate;
use super::doubt::{Doubt, spell_meanings};
use super::evidence::Offer;
use super::legend::{MISSING, Tally};
use super::meaning::Meaning;
use super::reading::ReadOptions;
use crate::maze::Tile;
use crate::text::{PAD, Symbol};

/// A rival with more exits than this is not offered, because its options are stored.
const MOST_EXITS: usize = 256;

pub struct Question {
    pub doubt: Doubt,
    /// The runner-up's label, and the options that give it.
    pub rival: Option<(String, ReadOptions)>,
}

impl From<Doubt> for Question {
    fn from(doubt: Doubt) -> Self {
        Self { doubt, rival: None }
    }
}

pub struct Ranking<'a> {
    pub tally: &'a Tally<'a>,
    pub options: &'a ReadOptions,
    /// The best first.
    pub candidates: &'a [Offer<Candidate>],
}

impl Ranking<'_> {
    fn best(&self) -> &Offer<Candidate> {
        &self.candidates[0]
    }

    fn differing(&self, other: &Offer<Candidate>) -> Vec<Symbol> {
        let differs =
            |&id: &Symbol| self.best().value.table[usize::from(id)] != other.value.table[usize::from(id)];
        self.tally.present.iter().copied().filter(differs).collect()
    }

    fn meanings(&self, candidate: &Offer<Candidate>, symbols: &[Symbol]) -> Vec<(String, Meaning)> {
        symbols
            .iter()
            .filter_map(|&id| Some((self.tally.name(id).into(), candidate.value.legend.get(id)?)))
            .collect()
    }

    /// The rival that reads the symbols as `other` does, which also settles the `asked` ones.
    fn with_legend(&self, other: &Offer<Candidate>, asked: &[Symbol]) -> (String, ReadOptions) {
        let mut differing = self.differing(other);
        differing.sort_by_key(|&id| other.value.legend.get(id));
        let mut options = self.options.clone();
        let settled: Vec<Symbol> =
            differing.iter().chain(asked.iter().filter(|id| !differing.contains(id))).copied().collect();
        options.legend.extend(self.meanings(other, &settled));
        (spell_meanings(&self.meanings(other, &differing)), options)
    }

    pub fn about_symbols(&self) -> Vec<Question> {
        let best = self.best();
        let legend = &best.value.legend;
        let ground: Vec<Symbol> = legend.ground.into_iter().flatten().collect();
        let is_wall = |candidate: &Offer<Candidate>, id: Symbol| {
            candidate.value.table[usize::from(id)] == Tile::Wall.symbol()
        };
        let has_other_ground =
            |other: &&Offer<Candidate>| ground.iter().any(|&id| is_wall(best, id) != is_wall(other, id));
        let mut questions = Vec::new();
        let mut guesses = legend.guesses.clone();
        if let Some(other) =
            self.candidates.iter().filter(has_other_ground).find(|other| !best.is_clear_of(other))
        {
            guesses.retain(|id| !ground.contains(id));
            let doubt = Doubt::Ground(self.meanings(best, &ground));
            questions.push(Question { doubt, rival: Some(self.with_legend(other, &ground)) });
        }
        if !guesses.is_empty() {
            let differs_there =
                |other: &&Offer<Candidate>| self.differing(other).iter().any(|id| guesses.contains(id));
            let mut others = self.candidates.iter().filter(differs_there);
            let other = others.clone().find(|other| !has_other_ground(other)).or(others.next());
            let rival = other.map(|other| self.with_legend(other, &guesses));
            questions.push(Question { doubt: Doubt::Symbols(self.meanings(best, &guesses)), rival });
        }
        questions.extend(legend.doubts.iter().map(|doubt| self.about_cells(doubt.clone())));
        questions.extend(self.about_stripped_row());
        questions
    }

    /// For a doubt about some cells that may as well be wall as floor.
    fn about_cells(&self, doubt: Doubt) -> Question {
        let is_padding_wall = self.best().value.legend.get(PAD) == Some(Meaning::Wall);
        let (label, entry) = match &doubt {
            Doubt::OddCell { symbol, .. } => {
                (spell_meanings(&[(symbol.clone(), Meaning::Wall)]), (symbol.clone(), Meaning::Wall))
            }
            Doubt::ShortRow { .. } | Doubt::MissingCells { .. } | Doubt::StrippedRow { .. } => {
                let other = if is_padding_wall { Meaning::Floor } else { Meaning::Wall };
                (format!("the missing cells as {}", other.name()), (MISSING.into(), other))
            }
            _ => return doubt.into(),
        };
        let mut options = self.options.clone();
        options.legend.push(entry);
        Question { doubt, rival: Some((label, options)) }
    }

    /// A short row that was given back its blanks, if wall does nearly as well there.
    fn about_stripped_row(&self) -> Option<Question> {
        let best = self.best();
        let is_close = |other: &Offer<Candidate>| {
            other.value.legend.get(PAD) == Some(Meaning::Wall)
                && self.differing(other).is_empty()
                && !best.is_clear_of(other)
        };
        let is_asked =
            best.value.legend.doubts.iter().any(|doubt| matches!(doubt, Doubt::StrippedRow { .. }));
        if best.value.legend.get(PAD) != Some(Meaning::Floor)
            || is_asked
            || !self.candidates.iter().any(is_close)
        {
            return None;
        }
        let grid = &self.tally.raw.grid;
        Some(self.about_cells(Doubt::StrippedRow { row: grid.find(PAD)? / grid.cols }))
    }

    pub fn about_ends(&self) -> Vec<Question> {
        let best = self.best();
        let ends = &best.value.ends;
        let is_rival = |other: &&Offer<Candidate>| {
            let other = &other.value;
            other.table == best.value.table
                && (other.ends.start, &other.ends.exits) != (ends.start, &ends.exits)
        };
        let other = self.candidates.iter().find(is_rival);
        let is_close =
            other.is_some_and(|other| !best.is_clear_of(other) && other.value.ends.if_close != ends.if_close);
        let mut doubts = ends.doubts.clone();
        if is_close
            && !doubts
                .iter()
                .any(|doubt| matches!(doubt, Doubt::AmbiguousCoordinates(_) | Doubt::NumbersTakenFor { .. }))
        {
            doubts.splice(..0, ends.if_close.clone());
        }
        let mut questions: Vec<Question> = doubts.into_iter().map(Question::from).collect();
        if let Some((question, other)) = questions.first_mut().zip(other) {
            question.rival = self.with_ends(&other.value);
        }
        questions
    }

    fn with_ends(&self, other: &Candidate) -> Option<(String, ReadOptions)> {
        let grid = &self.tally.raw.grid;
        let start = other.ends.start.map(|index| grid.cell(index));
        let exits = Some(&other.ends.exits).filter(|exits| exits.len() <= MOST_EXITS)?;
        let exits: Vec<_> = exits.iter().map(|&index| grid.cell(index as usize)).collect();
        let to = match exits[..] {
            [] => None,
            [exit] => Some(format!("the exit at {exit}")),
            _ => Some(format!("{} exits in the border", exits.len())),
        };
        let label = start
            .map(|start| format!("the start at {start}"))
            .into_iter()
            .chain(to)
            .collect::<Vec<_>>()
            .join(" and ");
        (!label.is_empty()).then(|| (label, ReadOptions { start, exits, ..self.options.clone() }))
    }
}

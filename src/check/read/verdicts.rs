//! The ways in which a program says whether there is a way out.

use super::line::Item;
use super::spelling::direction_word;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stated {
    pub has_way: bool,
    /// Whether it can mean nothing else. "Exit found" may be said of the file, and `None` by a careless `print`.
    pub is_plain: bool,
}

const WAYS: [&str; 7] = ["path", "paths", "solution", "solutions", "route", "routes", "way"];
const GOALS: [&str; 8] = ["exit", "escape", "goal", "target", "destination", "end", "cheese", "treasure"];
const NEGATIONS: [&str; 13] = [
    "not", "without", "neither", "cannot", "t", "unable", "never", "failed", "fails", "cant", "isnt",
    "doesnt", "couldnt",
];
/// Each says no by itself.
const FAILURES: [&str; 8] =
    ["unsolv", "unreach", "impossib", "trapped", "inescap", "unescap", "insolub", "nopath"];
const SUCCESSES: [&str; 5] = ["solved", "escaped", "escapes", "solvable", "escapable"];
const CHEERS: [&str; 7] =
    ["success", "congratulations", "hooray", "victory", "freedom", "reachable", "arrived"];
/// These make a clause one about a single step, a setting, or what is still to be seen.
const ASIDES: [&str; 27] = [
    "here", "further", "forward", "more", "return", "other", "another", "again", "shorter", "better", "yet",
    "whether", "checking", "looking", "trying", "finding", "mean", "legend", "neighbo", "diagonal",
    "necessar", "uniq", "show", "print", "display", "want", "expected",
];

const SMALL_WORDS: [&str; 27] = [
    "a", "an", "the", "is", "was", "there", "has", "have", "can", "be", "does", "to", "from", "start", "out",
    "this", "final", "shortest", "length", "distance", "cost", "steps", "moves", "minimum", "total", "of",
    "number",
];

struct Clause<'a>(&'a [Item<'a>]);

pub fn verdict(items: &[Item]) -> Option<Stated> {
    // A prompt or a reason may share the clause: "File name: Not possible", "Search failed: nothing is left".
    let beside_colon = || {
        let colon = items.iter().rposition(|item| *item == Item::Sign(':'))?;
        let sides = [&items[..colon], &items[colon + 1..]].into_iter();
        sides.filter_map(|side| Clause(side).denial()).next().filter(|_| !Clause(items).is_aside())
    };
    whole_verdict(items).or_else(beside_colon)
}

fn whole_verdict(items: &[Item]) -> Option<Stated> {
    let clause = Clause(items);
    if clause.is_aside() {
        None
    } else if let Some((question, answer)) = clause.short_answer() {
        question.answered(answer)
    } else if items.contains(&Item::Sign('?')) {
        None
    } else if clause.is_negated() {
        clause.denial()
    } else {
        clause.failure().or_else(|| clause.success())
    }
}

pub fn names_exit(items: &[Item]) -> bool {
    Clause(items).has_word(&GOALS)
}

fn stated(has_way: bool, is_plain: bool) -> Option<Stated> {
    Some(Stated { has_way, is_plain })
}

fn is_negation(item: &Item) -> bool {
    item.is_among(&NEGATIONS)
        || matches!(item, Item::Word(word) if word.ends_with("'t") || word.ends_with("'T"))
}

impl Clause<'_> {
    fn has(&self, stems: &[&str]) -> bool {
        self.0.iter().any(|item| item.begins(stems))
    }

    fn has_word(&self, words: &[&str]) -> bool {
        self.0.iter().any(|item| item.is_among(words))
    }

    fn words(&self) -> impl Iterator<Item = &Item<'_>> {
        self.0.iter().filter(|item| matches!(item, Item::Word(_)))
    }

    /// The few items after each that `is_head`.
    fn after(&self, reach: usize, is_head: fn(&Item) -> bool) -> impl Iterator<Item = Clause<'_>> {
        let heads = (0..self.0.len()).filter(move |&at| is_head(&self.0[at]));
        heads.map(move |at| Clause(&self.0[at + 1..self.0.len().min(at + 1 + reach)]))
    }

    fn is_aside(&self) -> bool {
        let is_direction = |item: &Item| matches!(item, Item::Word(word) if direction_word(word).is_some());
        let is_legend = self
            .0
            .windows(2)
            .any(|two| !matches!(two[0], Item::Word(word) if word.len() > 1) && two[1] == Item::Sign('='));
        let is_of_one_way =
            self.after(1, |item| item.is_among(&["this", "that"])).any(|next| next.has_word(&WAYS));
        // "No path found by backtracking" names the method.
        let turns_back =
            self.has(&["backtrack"]) && !self.has_word(&["by", "using", "with", "via", "after", "recursive"]);
        let is_ruler = self.0.first() == Some(&Item::Sign('='));
        (self.has(&ASIDES)
            && !self.after(1, |item| item.is_among(&["without"])).any(|next| next.has_word(&["finding"])))
            || self.has_word(&["if"])
            || (self.words().any(is_direction) && !self.has_word(&["giving"]))
            || (is_legend && !is_ruler)
            || is_of_one_way
            || turns_back
    }

    /// For "Solvable: false" or a bare "YES".
    fn short_answer(&self) -> Option<(Self, Stated)> {
        let (question, has_way, is_plain) = match self.0 {
            [question @ .., Item::Sign('['), Item::Sign(']')] => (question, false, false),
            [question @ .., last] | [question @ .., last, Item::Sign(')')]
                if last.is_among(&["none", "null", "nil"]) =>
            {
                (question, false, false)
            }
            [question @ .., last] if last.is_among(&["yes", "true"]) => (question, true, true),
            [question @ .., last] if last.is_among(&["no", "false", "inf", "infinity"]) => {
                (question, false, true)
            }
            [question @ .., Item::Number { value: -1.0, .. }] if !question.iter().any(Item::is_number) => {
                (question, false, true)
            }
            // As C prints a truth value.
            [.., asked, Item::Sign(':' | '=' | '?'), Item::Number { value: value @ (0.0 | 1.0), .. }]
                if asked.is_among(&["found", "exists", "reachable"])
                    || asked.is_among(&SUCCESSES)
                    || (asked.is_among(&WAYS) && self.has_word(&["has"])) =>
            {
                (&self.0[..self.0.len() - 1], *value == 1.0, true)
            }
            _ => return None,
        };
        Some((Self(question), Stated { has_way, is_plain }))
    }

    /// What `answer` says, if this is the question whether there is a way.
    fn answered(&self, answer: Stated) -> Option<Stated> {
        let bare = [
            "found", "result", "answer", "output", "possible", "success", "maze", "case", "test", "bfs",
            "dfs",
        ];
        let is_of_length =
            !answer.has_way && self.has(&["length", "dist", "cost", "steps", "moves", "shortest"]);
        let is_of_quality = self
            .has(&["optimal", "valid", "match", "same", "parent", "dead", "cycle", "loop", "contain"])
            || (self.has(&["shortest"]) && self.has_word(&["is", "was"]) && !self.ends_in_copula());
        let is_turned = self.has(&FAILURES) || self.has(&["stuck"]);
        let is_of_way =
            self.has_word(&WAYS) || self.has_word(&GOALS) || self.has(&["solv", "escap", "reach"]);
        let is_asked =
            self.words().all(|word| word.is_among(&bare)) || is_of_length || is_turned || is_of_way;
        // "Path hits a wall: false" asks something else.
        let is_known = |word: &Item| {
            [&bare[..], &WAYS, &GOALS, &SMALL_WORDS].iter().any(|known| word.is_among(known))
                || word.begins(&["solv", "escap", "reach", "exist"])
                || word.begins(&FAILURES)
        };
        let is_announced = is_of_way || self.has_word(&["result", "answer"]);
        let is_plain = (answer.is_plain || is_announced) && self.words().all(is_known);
        stated(answer.has_way != is_turned, is_plain).filter(|_| is_asked && !is_of_quality)
    }

    /// "The shortest path is", as against "This path is the shortest".
    fn ends_in_copula(&self) -> bool {
        self.words().last().is_some_and(|word| word.is_among(&["is", "was"]))
    }

    fn is_negated(&self) -> bool {
        self.has_word(&["no"]) || self.0.iter().any(is_negation)
    }

    fn denial(&self) -> Option<Stated> {
        let is_of_way = self.has_word(&WAYS) || self.has_word(&GOALS) || self.has_word(&["out"]);
        let lacks_way = self
            .after(3, |item| item.is_among(&["no"]))
            .any(|next| next.has_word(&WAYS) || next.has_word(&GOALS[..2]));
        let denies = |stems: &[&str]| self.after(5, is_negation).any(|next| next.has(stems));
        let is_short = self.words().count() <= 2;
        let is_of_two_cells = self.0.iter().filter(|item| **item == Item::Cells).count() == 2;
        let has_not_any = self.after(4, is_negation).any(|next| {
            next.has_word(&WAYS) && next.has_word(&["a", "any"]) && !next.has(&["short", "opt", "valid"])
        });
        if lacks_way
            || has_not_any
            || denies(&["solv", "escap", "connect"])
            || (self.has_word(&["maze", "it"]) && denies(&["complet", "make", "finish", "travers"]))
            || (is_of_way && denies(&["find", "found", "reach", "exist", "possible", "get", "locate"]))
        {
            stated(false, true)
        } else {
            let fails = self.has_word(&["failed", "luck"]) || denies(&["found", "possible", "reach"]);
            stated(false, false)
                .filter(|_| (is_short || is_of_two_cells) && fails && !self.0.iter().any(Item::is_number))
        }
    }

    fn failure(&self) -> Option<Stated> {
        // "Unreachable cells: 3" is a figure.
        if self.0.last().is_some_and(Item::is_number) || self.has(&["cell"]) {
            return None;
        }
        let is_stuck = self.has_word(&["stuck", "failure", "fail", "exhausted"])
            || self.has_word(&["giving"])
            || (self.has_word(&["blocked"]) && self.has_word(&["exit", "all"]));
        stated(false, self.has(&FAILURES))
            .filter(|it| it.is_plain || (is_stuck && !self.0.contains(&Item::Cells)))
    }

    fn success(&self) -> Option<Stated> {
        // "Found 0 paths" is a figure.
        if self
            .after(2, |item| matches!(item, Item::Number { value: 0.0, .. }))
            .any(|next| next.has_word(&WAYS))
        {
            return None;
        }
        let finds = self.has_word(&["found", "reached", "exists", "exist"]);
        let has_way = (self.has_word(&WAYS)
            && (finds || (self.has_word(&["there", "has"]) && self.has_word(&["a"]))))
            || (self.has_word(&["can", "is"]) && self.has(&["escape", "possible"]) && !self.has(&["cell"]))
            || (self.has_word(&["can"]) && self.has(&["reach", "get"]) && self.has_word(&GOALS))
            || (self.has_word(&["possible", "connected"])
                && (self.has_word(&GOALS) || self.has_word(&WAYS[..1])))
            || (self.has_word(&["made", "got"]) && self.has_word(&["it", "out"]));
        let is_alone = self.words().count() == 1;
        let gets_there = (finds
            && (self.has_word(&GOALS) || self.has_word(&["it"]) || is_alone)
            && !self.has(&["dead", "start"]))
            || (self.has_word(&CHEERS) && !self.has(&["cell", "build", "load", "read"]))
            || (self.has(&["success"]) && self.has(&["travers", "complet", "navigat"]))
            || (is_alone && self.has_word(&["possible", "free"]));
        let is_plain = has_way || self.has_word(&SUCCESSES);
        stated(true, is_plain).filter(|_| is_plain || gets_there)
    }
}

//! Where a program puts the start and the exit: `start = (1, 1)`, `int exitRow = 8`, `solve(maze, 1, 1, 8, 8)`.

use super::constants::Coordinate;
use super::tokens::{Piece, Program, closing, subscripts};
use crate::format::evidence::Firmness;
use crate::format::meaning::Meaning;
use crate::format::words::{self, Axis};
use crate::text::{Token, is_among};

/// Parts of the names of functions that search a maze.
const SOLVERS: [&str; 17] = [
    "solv", "search", "path", "dfs", "bfs", "find", "walk", "explor", "travers", "star", "maze", "escape",
    "visit", "way", "track", "dijk", "move",
];

/// Two coordinates, in the order in which they are written.
pub type Place = [Coordinate; 2];

#[derive(Clone, Default)]
pub struct Places {
    /// The start and the exit, where they have names.
    pub named: [Option<Place>; 2],
    /// The coordinates that a solver is called with. The maze's size may be among them.
    pub arguments: Vec<Coordinate>,
    pub is_column_first: bool,
    /// How sure that order is.
    pub order: Firmness,
}

/// A coordinate, with the axis if that is named.
type Value = (Option<Axis>, Coordinate);

impl Places {
    pub fn of(program: &Program) -> Self {
        // A name like `ex` or `str` may be for anything, so those that are spelled out come first.
        let [spelled, short] = [false, true].map(|is_short| assigned(program, is_short));
        let tested = goal_test(program);
        let start = spelled[0].or(short[0]);
        let exit = spelled[1].or(short[1]).or(tested);
        let axis_names = start.and_then(|(axis, _)| axis).or(exit.and_then(|(axis, _)| axis));
        let (is_column_first, order) = match axis_names {
            Some(Axis::Row | Axis::Col) => (false, Firmness::Statement),
            names => (matches!(names, Some(Axis::X | Axis::Y)), Firmness::Hint),
        };
        let named = [start, exit].map(|end| end.map(|(_, place)| place));
        Self { named, arguments: arguments(program), is_column_first, order }
    }

    pub fn is_empty(&self) -> bool {
        self.named == [None; 2] && self.arguments.is_empty()
    }

    /// Settles the order of the axes by how the program subscripts its maze.
    pub fn note_habits(&mut self, program: &Program) {
        let tokens = &program.tokens[..];
        let names_x_and_y = self.is_column_first;
        let pairs =
            |x, y| tokens.windows(3).filter(|pair| [pair[0].1, pair[1].1, pair[2].1] == [x, ",", y]).count();
        (self.is_column_first, self.order) = match x_is_column(tokens) {
            _ if self.order == Firmness::Statement => return,
            Some(true) if !names_x_and_y && pairs("y", "x") > 0 => {
                (pairs("x", "y") > pairs("y", "x"), Firmness::Hint)
            }
            Some(is_column) => (is_column, Firmness::Habit),
            None if names_x_and_y || !program.is_code() => return,
            // A nested array is subscripted row first.
            None => (false, Firmness::Habit),
        };
    }
}

/// A place, with one of its axes if those are named.
type Named = Option<(Option<Axis>, Place)>;

fn is_second(axis: Axis) -> bool {
    matches!(axis, Axis::Col | Axis::Y | Axis::Second)
}

/// The first values that the start and the exit are given, by names that are short or by the others.
fn assigned(program: &Program, is_short: bool) -> [Named; 2] {
    let tokens = &program.tokens[..];
    let mut found = [(None, [None; 2]); 2];
    let mut at = 0;
    while at < tokens.len() {
        let (targets, length) = targets(&tokens[at..]);
        let slots =
            targets.iter().flat_map(|&(end, axis)| vec![(end, axis); if axis.is_some() { 1 } else { 2 }]);
        let is_wanted = !targets.is_empty()
            && is_short == (tokens[at].1.len() < 4 && words::meaning(tokens[at].1).is_none());
        at += length;
        let Some(values) = is_wanted.then(|| values(program, &tokens[at..], slots.clone().count())).flatten()
        else {
            continue;
        };
        for (position, ((end, name), (label, value))) in slots.zip(values).enumerate() {
            let (axis_name, place) = &mut found[usize::from(end == Meaning::Exit)];
            let axis = name.or(label);
            *axis_name = axis_name.or(axis);
            place[axis.map_or(position % 2, |axis| is_second(axis).into())].get_or_insert(value);
        }
    }
    found.map(|(axis, [first, second])| Some((axis, [first?, second?])))
}

/// The cell of a test like `if (x == N - 1 && y == N - 1)`, if the program has such tests for one cell only.
fn goal_test(program: &Program) -> Named {
    let half = |at: usize| {
        let [(Token::Word, name), (_, "="), (_, "="), ref rest @ ..] = program.tokens[at..] else {
            return None;
        };
        let (value, rest) =
            Coordinate::read(&rest[usize::from(rest.first()?.1 == "=")..], &program.constants)?;
        Some((words::axis(name)?, value, program.tokens.len() - rest.len()))
    };
    let test = |at: usize| {
        let (axis, first, end) = half(at)?;
        let is_joined = matches!(program.tokens[end..], [(_, "&"), (_, "&"), ..] | [(_, "and"), ..]);
        let (other, second, end) =
            (end..program.tokens.len()).take(6).find_map(half).filter(|_| is_joined)?;
        let place = if is_second(axis) { [second, first] } else { [first, second] };
        let is_whole =
            is_second(axis) != is_second(other) && !matches!(program.tokens.get(end)?.1, "+" | "*" | "/");
        (is_whole && place != [Coordinate::Number(0); 2]).then_some((Some(axis), place))
    };
    let mut tests = (0..program.tokens.len()).filter_map(test);
    tests.next().filter(|first| tests.all(|other| other.1 == first.1))
}

/// The ends that `tokens` begin by giving a value to, and the index of the token at which the value begins.
fn targets(tokens: &[Piece]) -> (Vec<(Meaning, Option<Axis>)>, usize) {
    let mut targets = Vec::new();
    let mut at = 0;
    while let Some(&(Token::Word | Token::Quoted, name)) = tokens.get(at).filter(|_| targets.len() < 4)
        && let Some((end, mut axis)) = words::named_end(name.trim_matches(['"', '\'']))
    {
        at += 1;
        match tokens[at..] {
            [(_, "."), (_, member), ..] if words::axis(member).is_some() => {
                (axis, at) = (words::axis(member), at + 2)
            }
            [(_, "-"), (_, ">"), (_, member), ..] => (axis, at) = (words::axis(member), at + 3),
            [(_, "["), (_, "0"), (_, "]"), ..] => (axis, at) = (Some(Axis::First), at + 3),
            [(_, "["), (_, "1"), (_, "]"), ..] => (axis, at) = (Some(Axis::Second), at + 3),
            [(_, "["), (_, "2"), (_, "]"), ..] => at += 3,
            [(_, "["), (_, "]"), ..] => at += 2,
            _ => {}
        }
        targets.push((end, axis));
        match tokens[at..] {
            [(_, ","), (_, "self" | "this"), (_, "."), ..] => at += 3,
            [(_, ","), ..] => at += 1,
            [(_, "="), (_, "="), ..] => break,
            [(_, "=" | ":"), ..] => return (targets, at + 1),
            // A constructor, as in `Point start(1, 1)`.
            [(_, "(" | "{"), ..] if axis.is_none() && targets.len() == 1 => return (targets, at),
            _ => break,
        }
    }
    (Vec::new(), 1)
}

/// Whether a function of this name only wraps its arguments up.
fn is_wrapper(name: &str) -> bool {
    let names =
        ["new", "int", "tuple", "pair", "make_pair", "np", "std", "array", "point", "pos", "cell", "node"];
    name.starts_with(char::is_uppercase) || is_among(name, &names)
}

/// The coordinates of the expression that `tokens` begin with, if it has `count` and nothing else.
fn values(program: &Program, mut tokens: &[Piece], count: usize) -> Option<Vec<Value>> {
    let mut values = Vec::new();
    let mut depth = 0;
    let mut label = None;
    let is_label = |tokens: &[Piece], depth: usize| depth > 0 && matches!(tokens, [_, (_, ":" | "="), ..]);
    for _ in 0..100 {
        if let Some((value, rest)) =
            Coordinate::read(tokens, &program.constants).filter(|_| !is_label(tokens, depth))
        {
            values.push((label.take(), value));
            tokens = rest;
            continue;
        }
        match *tokens.first()? {
            (_, name) if is_label(tokens, depth) => {
                (label, tokens) = (Some(words::axis(name.trim_matches(['"', '\'']))?), &tokens[1..])
            }
            (Token::Sign('(' | '[' | '{'), _) => depth += 1,
            (Token::Sign(')' | ']' | '}'), _) if depth > 0 => depth -= 1,
            (Token::LineEnd | Token::Sign(','), _) if depth > 0 || values.len() < count => {}
            (Token::LineEnd | Token::Sign(',' | ';' | ')' | ']' | '}'), _) => break,
            (Token::Sign('.' | ':' | '<' | '>'), _) => {}
            (Token::Word, name)
                if is_wrapper(name) && (name == "int" || !matches!(tokens.get(1)?.1, ")" | ";" | ",")) => {}
            // The cell itself, as in `start = grid[1][1]`.
            (Token::Word, _) if count == 2 && subscripts(tokens, 0).is_some() && tokens[1].1 == "[" => {
                label = Some(Axis::Row)
            }
            _ => return None,
        }
        tokens = &tokens[1..];
    }
    (values.len() == count).then_some(values)
}

/// Of the first call of a solver that has four coordinates, or else of the first that has two.
fn arguments(program: &Program) -> Vec<Coordinate> {
    let tokens = &program.tokens[..];
    let call_at = |at: usize| {
        let [(Token::Word, name), (_, "("), ..] = tokens[at..] else { return None };
        let name = name.to_ascii_lowercase();
        let is_other = ["print", "show", "draw", "disp", "gen", "creat", "make", "init"]
            .iter()
            .any(|part| name.contains(part));
        let declares = ["new", "def", "function", "void", "bool", "boolean", "int"];
        let is_declared = tokens[..at].last().is_some_and(|(_, piece)| declares.contains(piece));
        let end = closing(tokens, at + 1)
            .filter(|_| !is_other && !is_declared && SOLVERS.iter().any(|part| name.contains(part)))?;
        let mut coordinates = Vec::new();
        let mut next = at + 2;
        while next < end {
            let one = [1, 2].into_iter().find_map(|count| values(program, &tokens[next..], count));
            match one {
                Some(values) => coordinates.extend(values.into_iter().map(|(_, value)| value)),
                None if coordinates.is_empty() => {}
                None => break,
            }
            while next < end && tokens[next].1 != "," {
                next = closing(tokens, next).unwrap_or(end) + 1;
            }
            next += 1;
        }
        // One size alone in front is that of a square, or it is the maze, by a name like `m`.
        let sizes = coordinates.iter().take_while(|&&first| first == Coordinate::SizeLess(0)).count();
        Some(coordinates.split_off(sizes % 2)).filter(|coordinates| coordinates.len() >= 2)
    };
    let calls: Vec<_> = (0..tokens.len()).filter_map(call_at).collect();
    calls.iter().find(|call| call.len() >= 4).or(calls.first()).cloned().unwrap_or_default()
}

/// Whether the program mostly writes `maze[y][x]` or `maze[p[1]][p[0]]`, if it shows either way.
fn x_is_column(tokens: &[Piece]) -> Option<bool> {
    let axis = |index: &[Piece]| match *index {
        [_, (_, "[" | "("), (_, number), (_, "]" | ")"), ..] => number.parse::<u8>().ok(),
        _ => index.iter().find_map(|&(token, name)| {
            match words::x_or_y(name).filter(|_| token == Token::Word)? {
                Axis::X => Some(0),
                Axis::Y => Some(1),
                _ => None,
            }
        }),
    };
    let vote = |at: usize| {
        let ([row, col], _) = subscripts(tokens, at)?;
        Some(axis(row)?.cmp(&axis(col)?) as i32)
    };
    let votes: i32 = (0..tokens.len()).filter_map(vote).sum();
    (votes != 0).then_some(votes > 0)
}

//! What a program's tests of its cells say about wall and floor, as in `if (maze[r][c] == 1) return false`.

use super::constants::whole_number;
use super::tokens::{Piece, Program, subscripts};
use crate::format::evidence::Look;
use crate::format::looks::look;
use crate::format::meaning::Meaning;
use crate::text::{Token, is_among, unescape};

/// Parts of the names of a solver's other tables.
const OTHER_TABLES: [&str; 14] = [
    "vis", "seen", "sol", "dis", "mark", "path", "dp", "used", "flag", "book", "check", "was", "closed",
    "res",
];
/// How many tokens a condition, and what follows from it, are taken to have at most.
const REACH: usize = 60;

/// Each symbol that the program's tests mostly take for a wall, or mostly for floor.
pub fn compared_symbols(program: &Program) -> Vec<(String, Meaning)> {
    let mut votes: Vec<(String, i32)> = Vec::new();
    for (symbol, is_wall) in (0..program.tokens.len()).filter_map(|at| test_at(program, at)) {
        let vote = if is_wall { 1 } else { -1 };
        match votes.iter_mut().find(|(known, _)| *known == symbol) {
            Some((_, sum)) => *sum += vote,
            None => votes.push((symbol, vote)),
        }
    }
    let meaning = |sum: i32| if sum > 0 { Meaning::Wall } else { Meaning::Floor };
    votes.into_iter().filter(|(_, sum)| *sum != 0).map(|(symbol, sum)| (symbol, meaning(sum))).collect()
}

/// The symbol that the cell named at `at` is compared with, and whether it is taken for a wall.
fn test_at(program: &Program, at: usize) -> Option<(String, bool)> {
    let tokens = &program.tokens[..];
    let (_, end) = subscripts(tokens, at)?;
    let name = tokens[at].1;
    if OTHER_TABLES.iter().any(|part| name.to_ascii_lowercase().contains(part)) {
        return None;
    }
    let previous = tokens[..at].last().map_or("", |&(_, piece)| piece);
    let (symbol, is_equal, end) = match tokens[end..] {
        [(_, first @ ("=" | "!" | "~")), (_, "="), ref rest @ ..] => {
            let strict = usize::from(rest.first()?.1 == "=");
            let (symbol, length) = value(program, &rest[strict..])?;
            (symbol, first == "=", end + 2 + strict + length)
        }
        // A bare cell is true unless it is 0.
        [(_, "&" | "|" | ")" | "and" | "or" | ":" | ";"), ..]
            if ["&", "|", "!", "and", "or", "not"].contains(&previous) || is_if(tokens, at) =>
        {
            ("0".into(), previous == "!" || previous == "not", end)
        }
        _ => return None,
    };
    Some((symbol, is_equal == means_blocked(tokens, at, end)?))
}

fn is_if(tokens: &[Piece], at: usize) -> bool {
    matches!(tokens[..at], [.., (_, "if" | "return")] | [.., (_, "if" | "return"), (_, "(")])
}

/// The symbol that `tokens` begin with, and how many of them it takes.
fn value(program: &Program, tokens: &[Piece]) -> Option<(String, usize)> {
    match *tokens {
        [(_, "-"), (Token::Number, digits), ..] => Some(((-whole_number(digits)?).to_string(), 2)),
        [(Token::Quoted, literal), ..] => Some((unescape(literal), 1)),
        [piece, ..] => {
            Some((program.constants.value(piece).map_or(piece.1.into(), |value| value.to_string()), 1))
        }
        [] => None,
    }
}

/// Whether the test from `at` to `end`, when it holds, says that the cell cannot be entered.
fn means_blocked(tokens: &[Piece], at: usize, end: usize) -> Option<bool> {
    let begins = |&(_, piece): &Piece| [";", "{", "}", ":", "if", "elif", "while", "return"].contains(&piece);
    let before = &tokens[at.saturating_sub(REACH)..at];
    let (context, before) = before.split_at(before.iter().rposition(begins).map_or(0, |start| start + 1));
    let after = &tokens[end..tokens.len().min(end + REACH)];
    let (rest, consequence) = after.split_at(condition_length(after));
    let has = |pieces: &[&str]| before.iter().chain(rest).any(|(_, piece)| pieces.contains(piece));
    let is_all = has(&["&", "and"]);
    // Beside a test of the bounds, the connective tells whether it lists what must hold or what must not.
    if has(&["<", ">"]) && is_all != has(&["|", "or"]) {
        return Some(!is_all);
    }
    if let [function @ .., (_, "return")] = context
        && let Some(is_blocked) = function.windows(2).rev().find_map(asks_if_blocked)
    {
        return Some(is_blocked);
    }
    let is_filler = |piece: &&Piece| piece.0 == Token::LineEnd || ["{", ":", "("].contains(&piece.1);
    let deed: Vec<Piece> = consequence.iter().skip_while(is_filler).take(12).copied().collect();
    let draws_wall =
        |&(token, piece): &Piece| token == Token::Quoted && look(unescape(piece).trim()) == Look::Solid;
    let goes_on =
        |&(_, piece): &Piece| piece == tokens[at].1 || is_among(piece, &["push", "append", "enqueue", "add"]);
    match deed[..] {
        [(_, "continue"), ..] | [(_, "return"), (Token::LineEnd | Token::Sign(';'), _), ..] => Some(true),
        [(_, "return"), (_, value), ..] => is_among(value, &["false", "0", "none", "null"]).then_some(true),
        _ if deed.iter().take_while(|(_, piece)| *piece != ";").any(draws_wall) => Some(true),
        _ => (is_all || deed.iter().take(4).any(goes_on)).then_some(false),
    }
}

/// For a function's name and its bracket, as in `isWall(` or `is_safe(`.
fn asks_if_blocked(pair: &[Piece]) -> Option<bool> {
    let [(Token::Word, name), (_, "(")] = *pair else { return None };
    let name = name.to_ascii_lowercase();
    let has = |parts: &[&str]| parts.iter().any(|part| name.contains(part));
    let is_blocked = has(&["wall", "block", "obstacle", "invalid", "unsafe"]);
    let is_open = has(&["safe", "valid", "open", "free", "passable", "walkable", "canmove", "can_move"]);
    ((is_blocked || is_open) && !name.contains("not")).then_some(is_blocked)
}

/// How many of the tokens after a test still belong to its condition.
fn condition_length(after: &[Piece]) -> usize {
    let is_connective = |piece: &Piece| ["&", "|", "and", "or", ")", "\\"].contains(&piece.1);
    let mut depth = 0;
    let ends = |&at: &usize| {
        let goes_on =
            after[at..].iter().find(|(token, _)| *token != Token::LineEnd).is_some_and(is_connective);
        let is_after_value = at == 0 || !["&", "|", "and", "or", "\\"].contains(&after[at - 1].1);
        let is_after_bracket = depth < 0 && at > 0 && after[at - 1].1 == ")";
        match after[at].0 {
            Token::Sign(':' | ';' | '{') => return true,
            Token::LineEnd if is_after_value && !goes_on => return true,
            _ if is_after_bracket && !goes_on => return true,
            Token::Sign('(') => depth += 1,
            Token::Sign(')') => depth -= 1,
            _ => {}
        }
        false
    };
    (0..after.len()).find(ends).unwrap_or(after.len())
}

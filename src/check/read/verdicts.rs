//! The ways in which a program says whether there is a way out.

use super::line::Item;
use super::spelling::direction_word;

const TOPICS: [&str; 18] = [
    "path",
    "solution",
    "route",
    "way",
    "exit",
    "escap",
    "solv",
    "reach",
    "found",
    "find",
    "goal",
    "possible",
    "result",
    "answer",
    "success",
    "target",
    "destination",
    "output",
];
const NEGATIONS: [&str; 10] =
    ["no", "not", "cannot", "t", "unable", "never", "failed", "fails", "cant", "nowhere"];
/// Each says no by itself.
const FAILURES: [&str; 10] = [
    "unsolv",
    "unreach",
    "impossib",
    "trapped",
    "inescap",
    "unescap",
    "insolub",
    "failure",
    "unsuccess",
    "nopath",
];
const SUCCESSES: [&str; 11] = [
    "solved",
    "escaped",
    "escapes",
    "solvable",
    "escapable",
    "reachable",
    "success",
    "congratulations",
    "hooray",
    "victory",
    "freedom",
];
/// These make a clause one about a single step, the input, or what is still to be seen.
const ASIDES: [&str; 26] = [
    "backtrack",
    "here",
    "further",
    "forward",
    "more",
    "dead",
    "return",
    "file",
    "other",
    "shorter",
    "better",
    "yet",
    "whether",
    "checking",
    "searching",
    "looking",
    "trying",
    "finding",
    "load",
    "cells",
    "mean",
    "legend",
    "neighbo",
    "diagonal",
    "optimal",
    "necessar",
];

pub fn verdict(clause: &[Item]) -> Option<bool> {
    let has = |stems: &[&str]| clause.iter().any(|item| item.begins(stems));
    let has_word = |words: &[&str]| clause.iter().any(|item| item.is_among(words));
    let is_direction = |item: &Item| matches!(item, Item::Word(word) if direction_word(word).is_some());
    let has_topic = has(&TOPICS);
    if !has_topic && !has(&FAILURES) && clause.len() > 8 {
        return None;
    } else if let Some(answer) = short_answer(clause) {
        return answer;
    } else if clause.contains(&Item::Sign('?')) || has_word(&["if"]) || clause.iter().any(is_direction) {
        return None;
    }
    // "No path found by backtracking" names the method, and "No way on, backtracking" has two clauses.
    let is_of_method = has_word(&["by", "using", "with", "via", "after", "recursive"]);
    let is_aside =
        |item: &Item| item.begins(&ASIDES) && !(is_of_method && item.begins(&["backtrack", "cells"]));
    let is_of_one_way =
        clause.windows(2).any(|two| two[0].is_among(&["this", "that"]) && two[1].begins(&["way", "path"]));
    let is_contraction =
        |item: &Item| matches!(item, Item::Word(word) if word.ends_with("'t") || word.ends_with("'T"));
    let is_negated = has_word(&NEGATIONS) || clause.iter().any(is_contraction);
    let words = clause.iter().filter(|item| matches!(item, Item::Word(_))).count();
    if clause.iter().any(is_aside)
        || is_of_one_way
        || (is_negated && has_word(&["the"]) && has(&["shortest"]) && !has(&["find"]))
    {
        None
    } else if has(&FAILURES) || (has_word(&["stuck", "blocked"]) && has(&["maze", "exit", "all"])) {
        // "Unreachable: 3" counts cells.
        Some(is_negated && !has_topic).filter(|_| !matches!(clause, [_, _, Item::Number { .. }]))
    } else if is_negated && (has_topic || has_word(&["out", "luck"]))
        || (words == 1 && has_word(&["failed", "fail"]))
    {
        Some(false)
    } else if is_negated {
        None
    } else {
        let finds = has_word(&["found", "reached", "exists", "exist"])
            && (words <= 2
                || has(&[
                    "path", "solution", "route", "way", "exit", "goal", "end", "escape", "target", "dest",
                ]))
            && !matches!(clause, [Item::Word(_), Item::Word(_), ..] if clause[..2].iter().any(|item| item.is_among(&["start"])));
        let can = has_word(&["can", "there", "has", "is"]) && has(&["escape", "possible", "solution"])
            || (has_word(&["there", "has"]) && has_word(&["a"]) && has(&["path", "way", "route"]))
            || (has_word(&["made", "got"]) && has_word(&["it", "out"]))
            || (words == 1 && has_word(&["possible", "free"]));
        (finds
            || can
            || has_word(&SUCCESSES)
            || (has(&["success"]) && has(&["travers", "complet", "navigat"])))
        .then_some(true)
    }
}

/// For "Solvable: false" or a bare "YES". The inner `None` is for an answer to some other question.
fn short_answer(clause: &[Item]) -> Option<Option<bool>> {
    let (question, answer) = match clause {
        [question @ .., Item::Sign('['), Item::Sign(']')] => (question, false),
        [question @ .., last] if last.is_among(&["yes", "true"]) => (question, true),
        [question @ .., last]
            if last.is_among(&["no", "false", "none", "null", "nil", "inf", "infinity"]) =>
        {
            (question, false)
        }
        [question @ .., Item::Number { value: -1.0, .. }] if !question.iter().any(Item::is_number) => {
            (question, false)
        }
        // As C prints a truth value.
        [.., asked, Item::Sign(':' | '=' | '?'), Item::Number { value: value @ (0.0 | 1.0), .. }]
            if asked.is_among(&["found", "solvable", "exists", "solved", "escaped", "reachable"]) =>
        {
            (&clause[..clause.len() - 1], *value == 1.0)
        }
        _ => return None,
    };
    let has = |stems: &[&str]| question.iter().any(|item| item.begins(stems));
    let is_length = !answer && has(&["length", "dist", "cost", "steps", "moves", "shortest"]);
    let is_of_quality =
        has(&["optimal", "valid", "uniq", "match", "same", "parent", "verbose", "diagonal", "legend"])
            || (has(&["shortest"])
                && clause.last().is_some_and(|last| last.is_among(&["true", "false", "yes", "no"])));
    let words = question.iter().filter(|item| matches!(item, Item::Word(_))).count();
    let is_bare = words == 0 || (words == 1 && has(&["maze", "case", "test", "bfs", "dfs"]));
    let is_turned = has(&FAILURES) || has(&["stuck"]);
    let is_asked = (is_bare || is_length || is_turned || has(&TOPICS)) && !is_of_quality;
    Some(is_asked.then_some(answer != is_turned))
}

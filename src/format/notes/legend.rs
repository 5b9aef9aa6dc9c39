//! A legend in words: `WALL = 1`, `0 is a path`, `1表示墙`.

use std::borrow::Cow;

use crate::format::meaning::Meaning;
use crate::format::words;
use crate::text::{Lexer, Syntax, head, is_among};

/// What may stand between a symbol and the word for its meaning.
const LINKS: [&str; 33] = [
    "=",
    ":",
    "-",
    ">",
    "'",
    "\"",
    "is",
    "are",
    "an",
    "the",
    "for",
    "as",
    "by",
    "means",
    "mean",
    "marks",
    "marked",
    "denotes",
    "denote",
    "denoted",
    "indicates",
    "indicate",
    "represents",
    "represent",
    "represented",
    "stands",
    "cell",
    "cells",
    "es",
    "representa",
    "ist",
    "est",
    "un",
];

/// Chinese, Japanese, Korean and Russian words, of which the lexer sees single signs. The negations come first.
const TRANSLATIONS: [(&[&str], &str); 5] = [
    (&["不可", "不能", "不通", "墙", "牆", "障碍", "壁", "벽", "стен"], " wall "),
    (&["通路", "通道", "可走", "可以走", "可通", "空地", "道路", "통로", "길", "проход"], " path "),
    (&["起点", "入口", "입구", "출발", "вход"], " start "),
    (&["终点", "出口", "출구", "도착", "выход"], " exit "),
    (&["，", "、", "；"], ","),
];

pub fn in_english(line: &str) -> Cow<'_, str> {
    if line.is_ascii() {
        return line.into();
    }
    let mut line = head(line, 400).to_string();
    for (foreign, english) in TRANSLATIONS {
        line = foreign.iter().fold(line, |line, word| line.replace(word, english));
    }
    line.replace(|c: char| c.is_alphabetic() && !c.is_ascii() || "：（）".contains(c), " ").into()
}

/// Adds each symbol that the line pairs with a word for its meaning.
pub fn read(line: &str, legend: &mut Vec<(String, Meaning)>) {
    let line = in_english(line);
    let tokens = || Lexer::new(&line, Syntax::Notes).map(|(_, token)| token);
    // The capitals are symbols.
    let is_link = |token: &&str| is_among(token, &LINKS) || ["a", "s"].contains(token);
    let terms: Vec<&str> = tokens().filter(|token| !is_link(token)).take(64).collect();
    let is_word = |at: usize| terms.get(at).is_some_and(|term| words::meaning(term).is_some());
    let is_symbol = |at: usize| match terms.get(at..).unwrap_or_default() {
        [] => false,
        // `start 1, 2` is a place, but `open 0, 1 wall` is not.
        [first, ",", second, ..] if words::is_number(first) && words::is_number(second) => is_word(at + 3),
        [first, second, ..] if words::is_number(first) => !words::is_number(second),
        [first] if words::is_number(first) => true,
        // `# start here` is a comment, but `# = wall` is not.
        ["#" | "*" | "%", ..] if at == 0 => tokens().take(2).any(|token| is_link(&token)),
        [term, ..] => term.chars().count() == 1 && !"()[]{},;/_".contains(term),
    };
    let mut symbol_leads = None;
    for (at, meaning) in terms.iter().enumerate().filter_map(|(at, term)| Some((at, words::meaning(term)?))) {
        let follows_symbol = at > 0 && is_symbol(at - 1);
        if follows_symbol || is_symbol(at + 1) {
            let place = if *symbol_leads.get_or_insert(follows_symbol) { at.wrapping_sub(1) } else { at + 1 };
            if is_symbol(place) {
                legend.push((terms[place].into(), meaning));
            }
        }
    }
}

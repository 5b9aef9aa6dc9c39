//! The program around an array, as tokens.

use super::constants::Constants;
use crate::text::{Lexer, Syntax, Token, head, is_among};

pub type Piece<'a> = (Token, &'a str);

pub struct Program<'a> {
    pub(super) tokens: Vec<Piece<'a>>,
    pub(super) constants: Constants<'a>,
    pub comments: Vec<&'a str>,
}

impl<'a> Program<'a> {
    /// The `parts` are slices of `text`.
    pub fn new(text: &'a str, parts: &[&'a str]) -> Self {
        let mut program = Self { tokens: Vec::new(), constants: Constants::of(text), comments: Vec::new() };
        for part in parts {
            for (token, piece) in Lexer::new(part, Syntax::Code) {
                match piece.strip_prefix("#define").filter(|_| token == Token::Comment) {
                    // As the assignment that it is.
                    Some(rest) => {
                        let mut words = Lexer::new(rest, Syntax::Code);
                        program.tokens.extend(words.next().into_iter().chain([(Token::Sign('='), "=")]));
                        program.tokens.extend(words.filter(|&(token, _)| token != Token::Comment));
                    }
                    None if token == Token::Comment => program.comments.push(piece),
                    None => program.tokens.push((token, piece)),
                }
            }
            program.tokens.push((Token::Sign(';'), ";"));
        }
        program
    }

    /// Whether it is more than JSON.
    pub fn is_code(&self) -> bool {
        self.tokens
            .iter()
            .any(|&(token, piece)| token == Token::Word && !is_among(piece, &["true", "false", "null"]))
    }

    /// Whether it is MATLAB, which counts rows and columns from 1.
    pub fn counts_from_one(&self, array: &str) -> bool {
        let array = head(array, 1 << 12);
        let has_semicolons = array.starts_with(['[', '\'']) && array.contains(';') && !array.contains('=');
        let has_comments = self.comments.iter().any(|comment| comment.starts_with('%'));
        let is_other = self
            .tokens
            .iter()
            .any(|(_, word)| ["def", "import", "var", "let", "const", "print"].contains(word));
        !is_other && (has_semicolons || has_comments && array.starts_with('['))
    }
}

/// The index of the bracket that closes the one at `open`, if that is near.
pub fn closing(tokens: &[Piece], open: usize) -> Option<usize> {
    let mut depth = 0;
    (open..tokens.len().min(open + 64)).find(|&at| {
        match tokens[at].0 {
            Token::Sign('(' | '[' | '{') => depth += 1,
            Token::Sign(')' | ']' | '}') => depth -= 1,
            _ => {}
        }
        depth <= 0
    })
}

/// The two indices of `maze[row][col]`, `maze[row, col]` or `maze(row, col)` with its name at `at`, and the
/// index of the token after them.
pub fn subscripts<'t, 'a>(tokens: &'t [Piece<'a>], at: usize) -> Option<([&'t [Piece<'a>]; 2], usize)> {
    let [(Token::Word, name), (_, bracket @ ("[" | "(")), ..] = tokens[at..] else { return None };
    let end = closing(tokens, at + 1)?;
    let inside = &tokens[at + 2..end];
    if bracket == "[" && tokens.get(end + 1)?.1 == "[" {
        let second_end = closing(tokens, end + 1)?;
        return Some(([inside, &tokens[end + 2..second_end]], second_end + 1));
    }
    let is_array = bracket == "[" || is_among(name, &["maze", "grid", "map", "m", "a", "board"]);
    let mut halves = inside.split(|&(_, piece)| piece == ",");
    let pair = [halves.next()?, halves.next()?];
    (is_array && halves.next().is_none()).then_some((pair, end + 1))
}

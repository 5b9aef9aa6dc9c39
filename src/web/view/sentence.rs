//! A sentence in which no line ends between "column" and its number.

use crate::web::dom::Node;

/// Every second piece is one that the style sheet keeps whole. The text itself stays as it is.
pub fn write(node: &Node, sentence: &str) {
    let words = Vec::from_iter(sentence.split_inclusive(' '));
    let mut pieces = vec![String::new()];
    let mut rest = &words[..];
    while let [word, others @ ..] = rest {
        rest = others;
        if let [number, others @ ..] = rest
            && ["row ", "column ", "line "].iter().any(|name| name.eq_ignore_ascii_case(word))
            && number.starts_with(|c: char| c.is_ascii_digit())
        {
            let (number, space) = number.split_at(number.trim_end().len());
            pieces.extend([format!("{word}{number}"), space.into()]);
            rest = others;
        } else if let Some(last) = pieces.last_mut() {
            *last += word;
        }
    }
    node.list("piece-template", pieces.len(), &mut |index, piece| _ = piece.text(&pieces[index]));
}

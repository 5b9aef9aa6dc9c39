//! What a symbol's shape suggests.

use super::evidence::Look;
use crate::text::is_among;

pub fn look(symbol: &str) -> Look {
    // `##` looks as `#` does.
    let first = symbol.chars().next().map_or("", |first| &symbol[..first.len_utf8()]);
    let is_repeat =
        !first.starts_with(|c: char| c.is_ascii_digit()) && symbol.trim_start_matches(first).is_empty();
    match if is_repeat { first } else { symbol } {
        " " | "." => Look::Empty,
        "*" | "+" => Look::Thin,
        name if is_among(name, &["0", "false"]) => Look::Zero,
        name if is_among(name, &["1", "-1", "true"]) => Look::One,
        name if is_among(
            name,
            &["-", "_", "o", ",", "·", "•", "░", "○", "□", "⬜", "◻", "口", "none", "null", "nan"],
        ) =>
        {
            Look::Light
        }
        name if is_among(name, &["%", "x", "@", "w", "[", "&", "▒"]) => Look::Heavy,
        "#" | "█" | "▓" | "■" | "▉" | "◼" | "⬛" | "🧱" | "＃" | "Û" => Look::Solid,
        _ => Look::Neutral,
    }
}

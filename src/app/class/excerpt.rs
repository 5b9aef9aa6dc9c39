//! The few lines of an output that are shown beside the table.

use crate::job::Meter;
use crate::text::head;

const LINES: u32 = 5;
/// In bytes.
const LONGEST_LINE: usize = 160;

/// The lines around the one that is blamed, or else the first, each with its number from 1.
pub async fn excerpt(text: &str, blamed: Option<u32>, meter: &Meter) -> Vec<(u32, String)> {
    let first = blamed.unwrap_or(1).saturating_sub(LINES / 2).max(1);
    let mut lines = Vec::new();
    let mut rest = text;
    for number in 1..first + LINES {
        if rest.is_empty() {
            break;
        }
        let (line, after) =
            rest.split_at(memchr::memchr2(b'\n', b'\r', rest.as_bytes()).unwrap_or(rest.len()));
        rest = after.strip_prefix("\r\n").or_else(|| after.get(1..)).unwrap_or_default();
        if number >= first {
            let more = if line.len() > LONGEST_LINE { "…" } else { "" };
            lines.push((number, [head(line, LONGEST_LINE), more].concat()));
        }
        meter.spend(1).await;
    }
    lines
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use crate::job::at_once;

    fn shown(text: &str, blamed: Option<u32>) -> String {
        let lines = at_once(async |meter| super::excerpt(text, blamed, meter).await);
        Vec::from_iter(lines.iter().map(|(number, line)| format!("{number}{line}"))).join(" ")
    }

    #[test]
    fn it_lies_around_the_blamed_line_or_at_the_top() {
        let text = "a\r\nb\r\rd\ne\nf\ng\nh\n";
        assert_eq!(shown(text, None), "1a 2b 3 4d 5e");
        assert_eq!(shown(text, Some(5)), "3 4d 5e 6f 7g");
        assert_eq!(shown(text, Some(8)), "6f 7g 8h");
        assert_eq!(shown(&"é".repeat(999), Some(1)), format!("1{}…", "é".repeat(80)));
    }
}

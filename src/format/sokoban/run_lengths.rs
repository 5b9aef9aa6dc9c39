//! Rows in run lengths: `3#` is `###`, `2(#-)` is `#-#-`, and `|` ends a row.

use crate::format::error::ReadError;
use crate::maze::MAX_CELLS;

/// Brackets inside more than this many others are left as symbols.
const DEEPEST: usize = 64;

/// Calls `visit` with each symbol and how often it stands, in time that does not grow with that.
pub fn each_symbol(line: &str, visit: &mut impl FnMut(u8, usize)) {
    let mut groups = Vec::new();
    for (times, byte) in runs(line) {
        let times = times.saturating_mul(groups.last().copied().unwrap_or(1));
        match byte {
            b'(' if groups.len() < DEEPEST => groups.push(times),
            b')' => _ = groups.pop(),
            _ => visit(byte, times),
        }
    }
}

pub fn expand(line: &str, rows: &mut Vec<u8>) -> Result<(), ReadError> {
    let mut groups = Vec::new();
    for (times, byte) in runs(line) {
        let (start, times) = match byte {
            b'(' if groups.len() < DEEPEST => {
                groups.push((rows.len(), times));
                continue;
            }
            b')' => groups.pop().unwrap_or((rows.len(), 1)),
            _ => {
                rows.push(if byte == b'|' { b'\n' } else { byte });
                (rows.len() - 1, times)
            }
        };
        let end = rows.len();
        // The line ends of the largest maze are no cells.
        let length = (end - start).saturating_mul(times).saturating_add(start);
        ReadError::check_area(1, length.saturating_sub(MAX_CELLS / 2))?;
        while rows.len() < length {
            rows.extend_from_within(start..end);
        }
    }
    rows.push(b'\n');
    Ok(())
}

fn runs(line: &str) -> impl Iterator<Item = (usize, u8)> {
    let mut times = 0_usize;
    line.bytes().filter_map(move |byte| {
        if byte.is_ascii_digit() {
            times = times.saturating_mul(10).saturating_add(usize::from(byte - b'0'));
            return None;
        }
        Some((std::mem::take(&mut times).max(1), byte))
    })
}

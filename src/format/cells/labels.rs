//! Row numbers and quotation marks beside a grid.

/// Takes off the `> ` of a quoted message, and the curly quotes that a word processor puts round strings.
pub fn unquote(rows: &mut [&str]) {
    if rows.len() > 2 && rows.iter().all(|row| row.starts_with("> ")) {
        rows.iter_mut().for_each(|row| *row = &row[2..]);
    }
    if rows.iter().all(|row| row.trim_start().starts_with(['“', '‘'])) {
        let is_quote = |c| "“”‘’".contains(c);
        rows.iter_mut().for_each(|row| *row = row.split(is_quote).nth(1).unwrap_or(row));
    }
}

/// Takes the numbers off if every row has one and they count up or down.
pub fn strip(rows: &mut [&str], has_ruler: bool) {
    let [first, .., last] = *rows else { return };
    let Some((from, first_rest)) = label(first) else { return };
    let Some((_, last_rest)) = label(last) else { return };
    let counts = |expected: &dyn Fn(usize) -> usize| {
        let is_right = |(at, row): (usize, &&str)| {
            label(row).is_some_and(|(number, _)| number == expected(at) || number == expected(at) % 10)
        };
        rows.iter().enumerate().all(is_right)
    };
    // An editor's line numbers begin anywhere.
    let is_numbered = (from <= 1 || from < 100_000 && rows.len() >= 5 && first_rest.contains('#'))
        && counts(&|at| from + at)
        || (rows.len() - 1..=rows.len()).contains(&from) && counts(&|at| from - at);
    // The first column of a small grid of numbers can count by chance.
    let is_clear = has_ruler || rows.len() >= 5 || rows.len() >= 3 && !first_rest.contains(['0', '1']);
    if !is_numbered || !is_clear {
        return;
    }
    // Labels that are padded on the right end where the longest does.
    let cells_at = |row: &str, rest: &str| row.len() - rest.trim_start().len();
    let is_aligned = cells_at(first, first_rest) == cells_at(last, last_rest);
    let aligned_cut = (first.len() - first_rest.len()).max(last.len() - last_rest.len());
    let on_both_sides = [first, last].iter().all(|row| label_on_right(row).is_some())
        && !first_rest.trim().starts_with(['0', '1']);
    for row in rows {
        let whole = if on_both_sides { label_on_right(row).unwrap_or(row) } else { *row };
        let rest = label(whole).map_or(whole, |(_, rest)| rest);
        let padding = if is_aligned { aligned_cut.saturating_sub(whole.len() - rest.len()) } else { 0 };
        *row = &rest[padding.min(rest.len() - rest.trim_start_matches(' ').len())..];
    }
}

/// The number that a row begins with, and what follows it and its punctuation.
fn label(row: &str) -> Option<(usize, &str)> {
    let row = row.trim_start();
    // R quotes its row names.
    let quote = if row.starts_with('"') { "\"" } else { "" };
    let row = &row[quote.len()..];
    let rest = row.trim_start_matches(|c: char| c.is_ascii_digit());
    let number = row[..row.len() - rest.len()].parse().ok()?;
    let rest = rest.strip_prefix(quote)?;
    // A bar is punctuation unless it is a wall, with another to close the row.
    let is_bar = |mark: char| mark == '|' && rest.matches('|').nth(1).is_none();
    let bare = rest.trim_start_matches(' ').strip_prefix(|mark| ":),;\t".contains(mark) || is_bar(mark));
    Some((number, bare.unwrap_or(rest)))
}

/// The row without a repeat of its number at the end.
fn label_on_right(row: &str) -> Option<&str> {
    let cells = row.trim_end().trim_end_matches(|c: char| c.is_ascii_digit());
    (row[cells.len()..].trim_end().parse().ok() == Some(label(row)?.0)).then_some(cells)
}

//! A table with bars between its columns, read as if each figure stood beside its column's name.

use super::line::Item;

#[derive(Default)]
pub struct Table<'a> {
    /// Empty outside a table.
    head: Vec<Item<'a>>,
}

fn columns<'a, 'b>(line: &'b [Item<'a>]) -> impl Iterator<Item = &'b [Item<'a>]> {
    line.split(|item| matches!(item, Item::Sign('|' | '│')))
}

impl<'a> Table<'a> {
    /// For a line of a table, what it says: "Length: 9 | Found: yes", or for its head nothing.
    pub fn spelled_out(&mut self, line: &[Item<'a>]) -> Option<Vec<Item<'a>>> {
        let count = columns(line).count();
        let is_ruler = !line.is_empty() && line.iter().all(|item| matches!(item, Item::Sign(_)));
        if is_ruler {
            None
        } else if count > 1 && count == columns(&self.head).count() {
            let named = columns(&self.head).zip(columns(line));
            Some(
                named
                    .flat_map(|(name, value)| [name, &[Item::Sign(':')], value, &[Item::Sign('|')]].concat())
                    .collect(),
            )
        } else {
            let is_head = count > 1
                && !line.iter().any(|item| {
                    matches!(item, Item::Number { .. } | Item::Cells | Item::Sign(':' | '=' | '!'))
                });
            self.head = if is_head { line.to_vec() } else { Vec::new() };
            is_head.then(Vec::new)
        }
    }
}

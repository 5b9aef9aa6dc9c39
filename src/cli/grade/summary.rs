//! The class's table as text and as JSON.

use std::io::Write;

use anyhow::Result;
use serde_json::{Value, json};
use tabwriter::TabWriter;

use crate::class::{Status, Table};
use crate::cli::terminal::printable;

pub fn object(table: &Table) -> Value {
    let totals = Value::from_iter(Status::ALL.map(|status| (status.key(), table.totals().count(status))));
    let unmatched = table.unmatched.iter().map(|(path, reason)| json!({ "path": path, "reason": reason }));
    json!({ "mazes": table.mazes, "rows": table.rows, "totals": totals, "unmatched": Value::from_iter(unmatched) })
}

pub fn lines(table: &Table) -> Result<Vec<String>> {
    let unmatched = table.unmatched.iter().map(|(path, reason)| format!("  {path}: {reason}"));
    let sections = [
        ("Fail:", reasons(table, Status::Fail)),
        ("Unsure, for you to look at:", reasons(table, Status::Unsure)),
        ("Files that were not graded:", unmatched.collect()),
    ];
    let mut lines = grid(table)?;
    for (heading, section) in sections.into_iter().filter(|(_, section)| !section.is_empty()) {
        lines.extend([String::new(), heading.into()]);
        lines.extend(section);
    }
    let totals = Status::ALL.map(|status| format!("{} {}", table.totals().count(status), status.key()));
    lines.extend([String::new(), totals.join(", ")]);
    Ok(lines)
}

fn grid(table: &Table) -> Result<Vec<String>> {
    let mut columns = TabWriter::new(Vec::new());
    let mazes = Vec::from_iter(table.mazes.iter().map(|maze| printable(maze)));
    writeln!(columns, "student\t{}\tpassed", mazes.join("\t"))?;
    for row in &table.rows {
        let marks = Vec::from_iter(row.marks.iter().map(|mark| mark.status.key())).join("\t");
        let passed = row.totals().count(Status::Pass);
        writeln!(columns, "{}\t{marks}\t{passed}/{}", printable(&row.student), mazes.len())?;
    }
    Ok(String::from_utf8(columns.into_inner()?)?.lines().map(String::from).collect())
}

fn reasons(table: &Table, status: Status) -> Vec<String> {
    let cells =
        table.rows.iter().flat_map(|row| table.mazes.iter().zip(&row.marks).map(move |cell| (row, cell)));
    cells
        .filter(|(_, (_, mark))| mark.status == status)
        .map(|(row, (maze, mark))| format!("  {}, {maze}: {}", row.student, mark.message))
        .collect()
}

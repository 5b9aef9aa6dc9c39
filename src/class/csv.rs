//! The table for a spreadsheet.

use csv_core::{QuoteStyle, Terminator, Writer, WriterBuilder};

use super::table::{Status, Table};

/// Without it Excel takes UTF-8 for the system's own encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// A row for each student: the grades, their totals, and the finding for each maze that was not passed.
pub fn csv(table: &Table) -> Vec<u8> {
    let mut sheet = Sheet {
        writer: WriterBuilder::new().terminator(Terminator::CRLF).quote_style(QuoteStyle::NonNumeric).build(),
        bytes: BYTE_ORDER_MARK.into(),
    };
    let mut head = vec!["student".to_owned()];
    head.extend(table.mazes.iter().cloned());
    head.extend(Status::ALL.map(|status| status.key().to_owned()));
    head.extend(table.mazes.iter().map(|maze| format!("{maze}: finding")));
    sheet.record(&head);
    for row in &table.rows {
        let totals = row.totals();
        let mut fields = vec![row.student.clone()];
        fields.extend(row.marks.iter().map(|mark| mark.status.key().to_owned()));
        fields.extend(Status::ALL.map(|status| totals.count(status).to_string()));
        fields.extend(row.marks.iter().map(|mark| match mark.status {
            Status::Fail | Status::Unsure => mark.message.clone(),
            Status::Pass | Status::Missing => String::new(),
        }));
        sheet.record(&fields);
    }
    sheet.bytes
}

struct Sheet {
    writer: Writer,
    bytes: Vec<u8>,
}

impl Sheet {
    fn record(&mut self, fields: &[String]) {
        for (index, field) in fields.iter().enumerate() {
            let field = as_text(field);
            // Room for every byte to be a quote, which is doubled.
            let mut buffer = vec![0; 2 * field.len() + 8];
            let (_, _, length) = self.writer.field(field.as_bytes(), &mut buffer);
            let rest = &mut buffer[length..];
            let is_last = index + 1 == fields.len();
            let (_, more) = if is_last { self.writer.terminator(rest) } else { self.writer.delimiter(rest) };
            self.bytes.extend(&buffer[..length + more]);
        }
    }
}

/// A spreadsheet runs what looks like a formula, in quotes or not, unless an apostrophe comes first.
fn as_text(field: &str) -> String {
    let is_formula = field.starts_with(['\t', '\r']) || field.trim_start().starts_with(['=', '+', '-', '@']);
    if is_formula { format!("'{field}") } else { field.into() }
}

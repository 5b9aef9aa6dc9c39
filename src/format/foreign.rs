//! Files that are no maze: what each is, and what to do instead.

use super::error::ReadError;
use super::printed;
use super::words::{bare, is_cell, is_prose};
use crate::text::{Splitter, head, lines};

pub const TABLE: &str = "this is a table of names or numbers, not a grid of walls and floor. \
                         Open a file in which most cells are one of two symbols, or all are costs from 1 to 255.";

/// Refuses a document or an archive by its first bytes.
pub fn refuse_bytes(bytes: &[u8]) -> Result<(), ReadError> {
    use infer::{archive, doc, odf};

    const COPY: &str = "Copy the maze from it and paste it here, or save it as plain text.";
    const AS_CSV: &str = "Save its sheet as CSV, or copy the cells and paste them here.";
    let (what, remedy) = match bytes {
        // A mention of one in a comment has no version after it.
        _ if archive::is_pdf(bytes) && memchr::memmem::find(bytes, b"%PDF-").is_some() => {
            ("a PDF", "Copy the maze's text from it and paste it here, or open a screenshot of the maze.")
        }
        _ if bytes.starts_with(b"{") && memchr::memmem::find(bytes, b"\"cell_type\":").is_some() => {
            ("a Jupyter notebook", "Copy the cell that holds the maze, and paste it here.")
        }
        _ if archive::is_rtf(bytes) => ("a rich text (RTF) document", COPY),
        _ if doc::is_docx(bytes) => ("a Word document", COPY),
        _ if odf::is_odt(bytes) => ("an OpenDocument text", COPY),
        _ if doc::is_xlsx(bytes) => ("an Excel workbook", AS_CSV),
        _ if odf::is_ods(bytes) => ("an OpenDocument spreadsheet", AS_CSV),
        _ if doc::is_doc(bytes) => ("an old Word or Excel document", COPY),
        _ if doc::is_pptx(bytes) || odf::is_odp(bytes) => ("a set of slides", COPY),
        _ if [archive::is_zip, archive::is_gz, archive::is_7z, archive::is_rar]
            .iter()
            .any(|is| is(bytes)) =>
        {
            ("an archive", "Unpack it, and open the maze file in it.")
        }
        _ => return Ok(()),
    };
    Err(ReadError::new(format!("This file is {what}, not a maze file. {remedy}")))
}

/// Refuses a program's output or a table of records. More is asked of a text that `has_grid`.
pub fn refuse_text(text: &str, has_grid: bool) -> Result<(), ReadError> {
    if !has_grid && printed::is_output(text) {
        return Err(ReadError::for_output());
    }
    if b",;\t".iter().any(|&separator| is_table(text, separator, has_grid)) {
        return Err(ReadError::within(text, text.trim_start(), TABLE));
    }
    Ok(())
}

/// Whether its lines have as many fields as each other, with a word among those of most.
fn is_table(text: &str, separator: u8, has_grid: bool) -> bool {
    let mut splitter = Splitter::csv(separator);
    let sample: Vec<Vec<&str>> =
        lines(head(text, 1 << 12)).take(8).map(|line| splitter.fields(line).collect()).collect();
    let is_name = |field: &str| matches!(field.as_bytes(), [b'A'..=b'Z', b'a'..=b'z', b'a'..=b'z', ..]);
    let is_word = |field: &&str| {
        !is_cell(bare(field))
            && !field.contains(['[', '{', '(', ']', '}', ')'])
            && (!has_grid || is_prose(field) || is_name(field))
    };
    let with_words = sample.iter().filter(|fields| fields.iter().any(is_word)).count();
    sample.len() > 1
        && sample
            .iter()
            .all(|fields| fields.len() > 1 + usize::from(has_grid) && fields.len() == sample[0].len())
        && with_words * 2 > sample.len()
        && sample[0].iter().all(|field| field.len() < 40)
}

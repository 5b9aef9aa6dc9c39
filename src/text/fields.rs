//! A line's fields, between separators.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

pub struct Splitter {
    separator: u8,
    csv: Option<Reader>,
}

impl Splitter {
    /// Splits at every separator. A space stands for any run of spaces and tabs.
    pub fn plain(separator: u8) -> Self {
        Self { separator, csv: None }
    }

    /// Splits as spreadsheets do: not inside double quotes.
    pub fn csv(separator: u8) -> Self {
        Self { separator, csv: Some(ReaderBuilder::new().delimiter(separator).build()) }
    }

    /// The fields as they stand in `line`, with their quotes and their padding.
    #[inline]
    pub fn fields<'a>(&mut self, line: &'a str) -> impl Iterator<Item = &'a str> {
        let separator = self.separator;
        let is_separator = move |byte: u8| byte == separator || separator == b' ' && byte == b'\t';
        let mut csv = self.csv.as_mut();
        csv.iter_mut().for_each(|csv| csv.reset());
        let mut rest = Some(line);
        let fields = std::iter::from_fn(move || {
            let text = rest?;
            let end = match &mut csv {
                Some(csv) if text.starts_with('"') => end_of_quoted(csv, text),
                _ => text.bytes().position(is_separator),
            };
            rest = end.map(|end| &text[end + 1..]);
            Some(&text[..end.unwrap_or(text.len())])
        });
        fields.filter(move |field| separator != b' ' || !field.is_empty())
    }
}

/// Where the separator after the first field stands, unless that field is the last.
fn end_of_quoted(csv: &mut Reader, text: &str) -> Option<usize> {
    let mut end = 0;
    while end < text.len() {
        let (result, read, _) = csv.read_field(&text.as_bytes()[end..], &mut [0; 16]);
        end += read;
        if matches!(result, ReadFieldResult::Field { .. }) {
            return Some(end - 1);
        }
    }
    None
}

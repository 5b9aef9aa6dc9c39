//! A line's fields, between separators.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

pub struct Splitter {
    separator: u8,
    heeds_quotes: bool,
    /// Made on first use, because that takes longer than reading a small maze does.
    csv: Option<Reader>,
}

impl Splitter {
    /// Splits at every separator. A space stands for any run of spaces and tabs.
    pub fn plain(separator: u8) -> Self {
        Self { separator, heeds_quotes: false, csv: None }
    }

    /// Splits as spreadsheets do: not inside double quotes.
    pub fn csv(separator: u8) -> Self {
        Self { heeds_quotes: separator != b' ', ..Self::plain(separator) }
    }

    /// The fields as they stand in `line`, with their quotes and their padding.
    #[inline]
    pub fn fields<'a>(&mut self, line: &'a str) -> impl Iterator<Item = &'a str> {
        let separator = self.separator;
        let twin = if separator == b' ' { b'\t' } else { separator };
        let bytes = line.as_bytes();
        let mut next = 0;
        std::iter::from_fn(move || {
            while next <= bytes.len() {
                let start = next;
                let rest = &bytes[start..];
                next += rest.iter().position(|&byte| byte == separator || byte == twin).unwrap_or(rest.len());
                if let [b'"', inside @ ..] = &bytes[start..next]
                    && inside.last() != Some(&b'"')
                {
                    next = self.quoted_length(rest).map_or(next, |length| start + length);
                }
                next += 1;
                if next - 1 > start || separator != b' ' {
                    return Some(&line[start..next - 1]);
                }
            }
            None
        })
    }

    pub fn count(&mut self, line: &str) -> usize {
        let bytes = line.as_bytes();
        let is_blank = |byte: u8| (byte == b' ') | (byte == b'\t');
        match self.separator {
            // These loops vectorise.
            b' ' => {
                let ends = bytes
                    .iter()
                    .zip(bytes.iter().skip(1))
                    .filter(|&(&byte, &next)| !is_blank(byte) & is_blank(next));
                ends.count() + usize::from(bytes.last().is_some_and(|&last| !is_blank(last)))
            }
            _ if line.contains('"') => self.fields(line).count(),
            separator => 1 + memchr::memchr_iter(separator, bytes).count(),
        }
    }

    /// The length of the field that `bytes` begins with. A quote that nothing closes is only a character.
    #[cold]
    fn quoted_length(&mut self, bytes: &[u8]) -> Option<usize> {
        memchr::memchr(b'"', &bytes[1..]).filter(|_| self.heeds_quotes)?;
        let csv = self.csv.get_or_insert_with(|| ReaderBuilder::new().delimiter(self.separator).build());
        csv.reset();
        let mut length = 0;
        while length < bytes.len() {
            let (result, read, _) = csv.read_field(&bytes[length..], &mut [0; 16]);
            length += read;
            if matches!(result, ReadFieldResult::Field { .. }) {
                return Some(length - 1);
            }
        }
        Some(length)
    }
}

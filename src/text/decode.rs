//! Bytes to text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// The detector takes up to 100 ns a byte, so it is shown this many to each side of the first that is not ASCII.
const SAMPLE_BYTES: usize = 2048;

/// The detector takes its hint as a top-level domain. This one stands for Western Europe.
const WESTERN: &[u8] = b"de";

/// The text, in the encoding that a browser would take it for.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let middle = Encoding::ascii_valid_up_to(bytes);
    let end = bytes.len().min(middle + SAMPLE_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[middle.saturating_sub(SAMPLE_BYTES)..end], end == bytes.len());
    detector.guess(Some(WESTERN), Utf8Detection::Allow).decode(bytes).0
}

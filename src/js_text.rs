//! Long text out of JavaScript, for the page and the API alike.

use js_sys::JsString;

use crate::job::{BATCH, Meter};

/// A piece at a time, because 50 MB at once takes longer than a budget or a frame. It stops once past `limit` bytes.
pub async fn copy(source: &JsString, limit: usize, meter: &Meter) -> String {
    const PIECE: u32 = 16 * BATCH as u32;
    let mut text = String::with_capacity(limit.min(source.length() as usize));
    let mut start = 0;
    while start < source.length() && text.len() <= limit {
        let ends_in_half_a_pair = (0xd800..0xdc00).contains(&(source.char_code_at(start + PIECE - 1) as u32));
        let end = start + PIECE - u32::from(ends_in_half_a_pair);
        text += &String::from(source.slice(start, end));
        start = end;
        meter.spend(BATCH).await;
    }
    text
}

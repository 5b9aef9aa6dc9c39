//! Bytes into and out of the browser, a piece at a time: copying 64 MiB at once would hold up the page.

use js_sys::{Array, Uint8Array};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag};

use super::waiting::next_task;

pub const PIECE: usize = 2 << 20;

pub async fn from_bytes(bytes: &[u8], media_type: &str) -> Result<Blob, JsValue> {
    let pieces = Array::new();
    for piece in bytes.chunks(PIECE) {
        if pieces.length() > 0 {
            next_task().await;
        }
        pieces.push(&Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(piece)))?.into());
    }
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    Blob::new_with_blob_sequence_and_options(&pieces, &options)
}

pub async fn to_bytes(blob: &Blob) -> Result<Vec<u8>, JsValue> {
    let size = blob.size() as usize;
    let mut bytes = Vec::with_capacity(size);
    for start in (0..size).step_by(PIECE) {
        let piece = blob.slice_with_f64_and_f64(start as f64, (start + PIECE) as f64)?;
        bytes.append(&mut Uint8Array::new(&JsFuture::from(piece.array_buffer()).await?).to_vec());
    }
    Ok(bytes)
}

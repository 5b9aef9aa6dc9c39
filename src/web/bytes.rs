//! Bytes into and out of the browser, a piece at a time: copying 64 MiB at once would hold up the page.

use js_sys::{Array, Uint8Array};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag};

use super::waiting::next_task;

const PIECE: usize = 8 << 20;

/// Calls `copy` with the start and end of each piece.
async fn in_pieces(length: usize, copy: &mut dyn FnMut(usize, usize)) {
    for start in (0..length).step_by(PIECE) {
        if start > 0 {
            next_task().await;
        }
        copy(start, length.min(start + PIECE));
    }
}

pub async fn to_array(bytes: &[u8]) -> Uint8Array {
    let array = Uint8Array::new_with_length(bytes.len() as u32);
    in_pieces(bytes.len(), &mut |start, end| {
        array.subarray(start as u32, end as u32).copy_from(&bytes[start..end])
    })
    .await;
    array
}

pub async fn from_array(array: &Uint8Array) -> Vec<u8> {
    let mut bytes = vec![0; array.length() as usize];
    in_pieces(bytes.len(), &mut |start, end| {
        array.subarray(start as u32, end as u32).copy_to(&mut bytes[start..end])
    })
    .await;
    bytes
}

pub async fn to_blob(bytes: &[u8], media_type: &str) -> Result<Blob, JsValue> {
    let pieces = Array::new();
    // Making a blob is several times slower than a copy.
    for piece in bytes.chunks(PIECE / 4) {
        if pieces.length() > 0 {
            next_task().await;
        }
        pieces.push(&Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(piece)))?.into());
    }
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    Blob::new_with_blob_sequence_and_options(&pieces, &options)
}

pub async fn from_blob(blob: &Blob) -> Result<Vec<u8>, JsValue> {
    Ok(from_array(&Uint8Array::new(&JsFuture::from(blob.array_buffer()).await?)).await)
}

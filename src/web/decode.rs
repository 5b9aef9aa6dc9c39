//! Pictures to pixels, by the browser: red, green, blue and alpha for each, row by row.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, FileReader, HtmlImageElement, ImageBitmap, OffscreenCanvas, OffscreenCanvasRenderingContext2d,
};

use super::bytes;
use super::canvas::Surface;
use super::waiting::{called_back, next_task};

pub const UNDECODABLE: &str =
    "It is a picture that this browser cannot decode. Save it as a PNG, and open that.";

/// A small SVG is enlarged to about the first, so that thin lines show, and a large one reduced to the second.
const SVG_SIDES: [u32; 2] = [2048, 4096];
/// The rows of pixels that are drawn between two pauses.
const BAND: u32 = 256;

#[wasm_bindgen]
extern "C" {
    /// A window and a worker both have it, but web-sys binds it apart for each.
    #[wasm_bindgen(js_name = createImageBitmap)]
    fn create_image_bitmap(picture: &Blob) -> Promise;
}

pub async fn bitmap(file: &[u8]) -> Result<web_sys::ImageData, JsValue> {
    let picture = bytes::to_blob(file, "").await?;
    let bitmap: ImageBitmap = JsFuture::from(create_image_bitmap(&picture)).await?.unchecked_into();
    let canvas = OffscreenCanvas::new(bitmap.width(), bitmap.height())?;
    let context: OffscreenCanvasRenderingContext2d =
        canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    context.draw_image_with_image_bitmap(&bitmap, 0.0, 0.0)?;
    bitmap.close();
    context.get_image_data(0.0, 0.0, canvas.width().into(), canvas.height().into())
}

/// The width, the height, and the file followed by its pixels. Only the page can do this: it takes an `<img>`,
/// in which an SVG runs no script and fetches nothing.
pub async fn svg(file: &[u8]) -> Result<(u32, u32, Vec<u8>), JsValue> {
    // The content security policy allows `data:` pictures, but not `blob:`.
    let reader = FileReader::new()?;
    reader.read_as_data_url(&bytes::to_blob(file, "image/svg+xml").await?)?;
    called_back(&mut |end, _| reader.set_onloadend(Some(end))).await?;
    let image = HtmlImageElement::new()?;
    image.set_src(&reader.result()?.as_string().ok_or(JsValue::NULL)?);
    JsFuture::from(image.decode()).await?;
    next_task().await;

    let [width, height] = drawn_size([image.natural_width(), image.natural_height()]);
    let surface = Surface::readable();
    let mut bytes = Vec::with_capacity(file.len() + (width * height * 4) as usize);
    bytes.extend_from_slice(file);
    for top in (0..height).step_by(BAND as usize) {
        next_task().await;
        let [y, width_drawn, height_drawn] = [-f64::from(top), width.into(), height.into()];
        let draw = || {
            _ = surface.context.draw_image_with_html_image_element_and_dw_and_dh(
                &image,
                0.0,
                y,
                width_drawn,
                height_drawn,
            )
        };
        bytes.extend(surface.pixels_of([width, BAND.min(height - top)], &draw).ok_or(JsValue::NULL)?);
    }
    Ok((width, height, bytes))
}

/// Enlarging by a whole number keeps the edges on the pixels.
fn drawn_size(natural: [u32; 2]) -> [u32; 2] {
    let [usual, most] = SVG_SIDES;
    match natural[0].max(natural[1]) {
        // Some browsers give no size to an SVG that states none.
        0 => [usual; 2],
        longer if longer <= most => natural.map(|side| (side * (usual / longer).max(1)).max(1)),
        longer => {
            natural.map(|side| (u64::from(side) * u64::from(most)).div_ceil(longer.into()).max(1) as u32)
        }
    }
}

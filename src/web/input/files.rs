//! Files that are dropped, picked or pasted. The browser decodes pictures; all else goes on as bytes.

use std::cell::Cell;

use js_sys::Uint8Array;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{ClipboardEvent, DataTransfer, DragEvent, Event, File, HtmlInputElement, ImageBitmap};

use super::on;
use crate::app::Action;
use crate::app::opening::{Contents, Open, PASTED};
use crate::app::status::Tone;
use crate::format;
use crate::web::canvas::Surface;
use crate::web::runner::dispatch;
use crate::web::{dialogs, dom};

thread_local! {
    /// Counts the files asked for, so that a slow one cannot replace a later one.
    static LATEST: Cell<u32> = const { Cell::new(0) };
}

pub fn listen() {
    let (document, input) = (dom::document(), dom::id("file"));
    on(&input.0.clone(), "change", move |_: &Event| {
        input.cast::<HtmlInputElement>().files().and_then(|files| files.get(0)).into_iter().for_each(open);
        // Lets the same file be picked again after it has been edited.
        input.set_value("");
    });
    on(&document, "dragover", |event: &DragEvent| {
        if is_for_page(event, event.data_transfer()) {
            event.prevent_default();
            dom::id("drop-hint").show(true);
        }
    });
    on(&document, "dragleave", |_: &Event| _ = dom::id("drop-hint").show(false));
    on(&document, "drop", |event: &DragEvent| {
        dom::id("drop-hint").show(false);
        receive(event, event.data_transfer());
    });
    on(&document, "paste", |event: &ClipboardEvent| receive(event, event.clipboard_data()));
}

/// Text aimed at a field is the field's.
fn is_for_page(event: &Event, data: Option<DataTransfer>) -> bool {
    let is_in_field = dom::closest(event, "textarea, [type=text], [type=number]").is_some();
    let has_files = data.is_some_and(|data| data.types().includes(&"Files".into(), 0));
    !is_in_field || (has_files && event.type_() != "paste")
}

fn receive(event: &Event, data: Option<DataTransfer>) {
    let Some(data) = data.filter(|data| is_for_page(event, Some(data.clone()))) else { return };
    event.prevent_default();
    let text = data.get_data("text/plain").unwrap_or_default();
    // A spreadsheet offers its cells both as text and as a picture, and a file manager a file with its name.
    let is_table = event.type_() == "paste" && text.trim().contains('\n');
    match data.files().and_then(|files| files.get(0)).filter(|_| !is_table) {
        Some(file) => open(file),
        None if text.is_empty() => {}
        None => open_text(text),
    }
}

pub fn open_text(text: String) {
    deliver(PASTED.into(), Contents::Bytes(text.into_bytes()));
}

fn open(file: File) {
    let number = LATEST.get() + 1;
    LATEST.set(number);
    spawn_local(async move {
        let contents = load(&file).await;
        match contents {
            _ if LATEST.get() != number => {}
            Ok(contents) => deliver(file.name(), contents),
            Err(cause) => {
                dispatch(Action::Tell(Tone::Bad, format!("{} was not opened. {cause}", file.name())))
            }
        }
    });
}

fn deliver(name: String, contents: Contents) {
    dispatch(Action::Open(Open::File(name, contents)));
    dialogs::close_unless_failed();
}

async fn load(file: &File) -> Result<Contents, String> {
    format::check_file_size(file.size() as u64).map_err(|error| error.to_string())?;
    let buffer = JsFuture::from(file.array_buffer()).await.map_err(|_| "The browser could not read it.")?;
    let bytes = Uint8Array::new(&buffer).to_vec();
    match format::picture_size(&bytes) {
        None => Ok(Contents::Bytes(bytes)),
        Some(Err(error)) => Err(error.to_string()),
        Some(Ok(_)) => {
            decode(file).await.map_err(|_| "It is a picture that the browser cannot decode.".into())
        }
    }
}

async fn decode(file: &File) -> Result<Contents, JsValue> {
    let bitmap: ImageBitmap =
        JsFuture::from(dom::window().create_image_bitmap_with_blob(file)?).await?.unchecked_into();
    let (width, height) = (bitmap.width(), bitmap.height());
    let surface = Surface::new(width, height);
    surface.context.draw_image_with_image_bitmap(&bitmap, 0.0, 0.0)?;
    bitmap.close();
    let pixels = surface.context.get_image_data(0.0, 0.0, width.into(), height.into())?;
    Ok(Contents::Picture { width, height, rgba: pixels.data().0 })
}

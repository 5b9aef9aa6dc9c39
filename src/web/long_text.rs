//! A browser takes seconds to lay out a megabyte in a text field. So a long paste is held beside the field,
//! which shows only how it begins.

use js_sys::{JsString, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{ClipboardEvent, HtmlTextAreaElement};

use super::dom::Node;

/// In characters.
const LONGEST_SHOWN: u32 = 30_000;
const BEGINNING: u32 = 200;
/// The field's property that holds the text.
const WHOLE: &str = "wholeText";

#[wasm_bindgen::prelude::wasm_bindgen]
extern "C" {
    /// `DataTransfer`, with its text left in JavaScript.
    type Clipboard;
    #[wasm_bindgen(method, js_name = getData)]
    fn get_data(this: &Clipboard, format: &str) -> JsString;
}

/// A part of a long text cannot be edited, so an edit takes the place of it all.
pub fn before_edit(field: &Node) {
    if held(field).is_some() {
        field.set_value("");
    }
}

pub fn paste(field: &Node, event: &ClipboardEvent) {
    let Some(data) = event.clipboard_data() else { return };
    let mut text = data.unchecked_ref::<Clipboard>().get_data("text/plain");
    if text.length() <= LONGEST_SHOWN {
        return;
    }
    event.prevent_default();
    if held(field).is_none() {
        let area: &HtmlTextAreaElement = field.cast();
        let old = whole(field);
        let [start, end] =
            [area.selection_start(), area.selection_end()].map(|at| at.ok().flatten().unwrap_or(0));
        text = old.slice(0, start).concat(&text).concat(&old.slice(end, old.length()));
    }
    show(field, &text);
}

pub fn show(field: &Node, text: &JsString) {
    _ = Reflect::set(&field.0, &WHOLE.into(), text);
    field.set_value(&if text.length() <= LONGEST_SHOWN { text.into() } else { summary(text) });
}

fn summary(text: &JsString) -> String {
    let beginning = String::from(text.slice(0, BEGINNING)).replace('\r', "");
    format!("[{} characters, too many to show. All are used. They begin:]\n{beginning}", text.length())
}

/// The long text, while the field still stands for it.
fn held(field: &Node) -> Option<JsString> {
    let text = Reflect::get(&field.0, &WHOLE.into()).ok()?.dyn_into().ok()?;
    (field.value() == summary(&text)).then_some(text)
}

pub fn whole(field: &Node) -> JsString {
    held(field)
        .unwrap_or_else(|| Reflect::get(&field.0, &"value".into()).unwrap_or(JsValue::NULL).unchecked_into())
}

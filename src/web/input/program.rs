//! The file, the fields and the editor of "My program", and the news of its Python.

use js_sys::Reflect;
use wasm_bindgen::prelude::wasm_bindgen;
use web_sys::{Event, HtmlInputElement, HtmlTextAreaElement, KeyboardEvent};

use super::files;
use crate::app::markup::named;
use crate::app::status::Tone;
use crate::app::{Action, Work, program, receipt};
use crate::program::MAX_PROGRAM_BYTES;
use crate::web::dom;
use crate::web::runner::Page;

#[wasm_bindgen]
extern "C" {
    /// It alone types into a field so that Undo takes it back.
    #[wasm_bindgen(js_namespace = document, js_name = execCommand)]
    fn exec_command(command: &str, shows_interface: bool, value: &str) -> bool;
}

pub fn listen(page: &Page) {
    page.on(&dom::id("program-file").0, "change", |page, _: &Event| {
        let input = dom::id("program-file");
        let Some(file) = input.cast::<HtmlInputElement>().files().and_then(|files| files.get(0)) else {
            return;
        };
        input.set_value("");
        let action = async move {
            // One byte more shows that it is too large.
            match files::load(&file, MAX_PROGRAM_BYTES as f64 + 1.0).await {
                Ok(start) => Action::Program(program::Action::Open(file.name(), start.into())),
                Err(cause) => Action::Tell(Tone::Bad, receipt::refused(&[file.name()], &cause)),
            }
        };
        page.change(|app| app.commands.wait_for(Work::Opening, async |_| action.await));
    });
    page.on(&dom::id("app").0, "input", |page, event: &Event| {
        let Some(field) = dom::closest(event, "[data-field]") else { return };
        if let Some(name) = field.get("data-field").and_then(|name| named(&name)) {
            page.dispatch(Action::Program(program::Action::Edit(name, field.value())));
        }
    });
    page.on(&dom::id("app").0, "keydown", |page, event: &KeyboardEvent| {
        if dom::closest(event, "[data-field]").is_none() || event.is_composing() || event.key() != "Enter" {
            return;
        }
        if event.ctrl_key() || event.meta_key() {
            event.prevent_default();
            page.dispatch(Action::Program(program::Action::Run));
        } else if dom::id("source").has_focus() && exec_command("insertText", false, &new_line()) {
            event.prevent_default();
        }
    });
    page.on(&dom::window(), "readiness", |page, event: &Event| {
        let detail = Reflect::get(event, &"detail".into()).ok().and_then(|detail| detail.as_string());
        if let Some(readiness) = detail.and_then(|detail| serde_json::from_str(&detail).ok()) {
            page.dispatch(Action::Program(program::Action::Readiness(readiness)));
        }
    });
}

/// Indented as Python wants it. Tab is left to move the focus.
fn new_line() -> String {
    let editor = dom::id("source");
    let caret = editor.cast::<HtmlTextAreaElement>().selection_start().ok().flatten().unwrap_or(0);
    let before =
        String::from_utf16_lossy(&Vec::from_iter(editor.value().encode_utf16().take(caret as usize)));
    let line = before.rsplit('\n').next().unwrap_or_default();
    let indent = &line[..line.len() - line.trim_start().len()];
    let deeper = if indent.contains('\t') { "\t" } else { "    " };
    format!("\n{indent}{}", if line.trim_end().ends_with(':') { deeper } else { "" })
}

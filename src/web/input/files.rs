//! Files that are dropped, picked or pasted.

use web_sys::{ClipboardEvent, DataTransfer, DragEvent, Event, File, HtmlInputElement};

use crate::app::status::Tone;
use crate::app::{Action, Library, OPENING, Open, PASTED};
use crate::format;
use crate::storage::backup::{self, BackupError};
use crate::web::runner::Page;
use crate::web::{bytes, dom};

pub fn listen(page: &Page) {
    for (input, take) in [("file", open as fn(&Page, File)), ("backup", restore)] {
        let input = dom::id(input);
        page.on(&input.0.clone(), "change", move |page, _: &Event| {
            if let Some(file) = input.cast::<HtmlInputElement>().files().and_then(|files| files.get(0)) {
                take(page, file);
            }
            // Lets the same file be picked again after it has been edited.
            input.set_value("");
        });
    }
    let document = dom::document();
    page.on(&document, "dragover", |_, event: &DragEvent| {
        if is_for_page(event, event.data_transfer()) {
            event.prevent_default();
            dom::id("drop-hint").show(true);
        }
    });
    page.on(&document, "dragleave", |_, _: &Event| _ = dom::id("drop-hint").show(false));
    page.on(&document, "drop", |page, event: &DragEvent| {
        dom::id("drop-hint").show(false);
        receive(page, event, event.data_transfer());
    });
    page.on(&document, "paste", |page, event: &ClipboardEvent| receive(page, event, event.clipboard_data()));
}

/// Text aimed at a field is the field's.
fn is_for_page(event: &Event, data: Option<DataTransfer>) -> bool {
    let is_in_field = dom::closest(event, "textarea, [type=text], [type=number]").is_some();
    let has_files = data.is_some_and(|data| data.types().includes(&"Files".into(), 0));
    !is_in_field || (has_files && event.type_() != "paste")
}

fn receive(page: &Page, event: &Event, data: Option<DataTransfer>) {
    let Some(data) = data.filter(|data| is_for_page(event, Some(data.clone()))) else { return };
    event.prevent_default();
    let text = data.get_data("text/plain").unwrap_or_default();
    // A spreadsheet offers its cells both as text and as a picture, and a file manager a file with its name.
    let is_table = event.type_() == "paste" && text.trim().contains('\n');
    match data.files().and_then(|files| files.get(0)).filter(|_| !is_table) {
        Some(file) => open(page, file),
        None if text.is_empty() => {}
        None => page.dispatch(Action::Open(Open::File(PASTED.into(), text.into_bytes().into()))),
    }
}

fn open(page: &Page, file: File) {
    let name = file.name();
    let size_check = format::check_file_size(file.size() as u64).map_err(|error| error.to_string());
    load(page, file, size_check, |bytes| {
        if backup::is_backup(&bytes) {
            Action::Library(Library::Restore(bytes))
        } else {
            Action::Open(Open::File(name, bytes.into()))
        }
    });
}

fn restore(page: &Page, file: File) {
    let fits = file.size() <= backup::MAX_BYTES as f64;
    let size_check = if fits { Ok(()) } else { Err(BackupError::TooLarge.to_string()) };
    load(page, file, size_check, |bytes| Action::Library(Library::Restore(bytes)));
}

fn load(
    page: &Page,
    file: File,
    size_check: Result<(), String>,
    then: impl FnOnce(Vec<u8>) -> Action + 'static,
) {
    page.change(|app| {
        app.commands.wait_for(OPENING, async move |_| {
            let bytes = async {
                size_check?;
                bytes::from_blob(&file).await.or(Err(String::from("The browser could not read it.")))
            };
            let refuse = |cause| Action::Tell(Tone::Bad, format!("{} was not opened. {cause}", file.name()));
            bytes.await.map_or_else(refuse, then)
        });
    });
}

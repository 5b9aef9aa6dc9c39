//! Files that are dropped, picked or pasted.

use web_sys::{ClipboardEvent, DataTransfer, DragEvent, Event, File, HtmlInputElement};

use crate::app::status::Tone;
use crate::app::{Action, Mazes, Open, PASTED, Work};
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
    load(page, file, false);
}

fn restore(page: &Page, file: File) {
    load(page, file, true);
}

/// A backup is known by how it begins, so it can be dropped like a maze.
fn load(page: &Page, file: File, must_be_backup: bool) {
    let name = file.name();
    let action = async move {
        let read = async |end: f64| {
            let bytes = async { bytes::from_blob(&file.slice_with_f64_and_f64(0.0, end)?).await };
            bytes.await.or(Err(String::from("The browser could not read it.")))
        };
        let size_check = format::check_file_size(file.size() as u64);
        let is_large_backup = size_check.is_err() && backup::is_backup(&read(100.0).await?);
        if !must_be_backup && !is_large_backup {
            size_check.map_err(|error| error.to_string())?;
        } else if file.size() > backup::MAX_BYTES as f64 {
            return Err(BackupError::TooLarge.to_string());
        }
        let bytes = read(file.size()).await?;
        Ok(if must_be_backup || backup::is_backup(&bytes) {
            Action::Mazes(Mazes::Restore(bytes))
        } else {
            Action::Open(Open::File(file.name(), bytes.into()))
        })
    };
    let refuse = move |cause| Action::Tell(Tone::Bad, format!("{name} was not opened. {cause}"));
    page.change(|app| app.commands.wait_for(Work::Opening, async |_| action.await.unwrap_or_else(refuse)));
}

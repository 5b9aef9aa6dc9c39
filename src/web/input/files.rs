//! Files that are dropped, picked or pasted.

use web_sys::{ClipboardEvent, DataTransfer, DragEvent, Event, File, FileList, HtmlInputElement};

use crate::app::status::Tone;
use crate::app::{Action, Incoming, Mazes, Open, Work, receipt};
use crate::document::{Bytes, PASTED};
use crate::format;
use crate::storage::backup::{self, BackupError};
use crate::web::runner::Page;
use crate::web::{bytes, dom};

pub fn listen(page: &Page) {
    for (input, take) in [("file", open as fn(&Page, Vec<File>)), ("backup", restore)] {
        let input = dom::id(input);
        page.on(&input.0.clone(), "change", move |page, _: &Event| {
            take(page, all(input.cast::<HtmlInputElement>().files()));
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

/// Text aimed at a field is the field's, and "Grade a class" takes its own files.
fn is_for_page(event: &Event, data: Option<DataTransfer>) -> bool {
    let is_in_field = dom::closest(event, "textarea, [type=text], [type=number]").is_some();
    let has_files = data.is_some_and(|data| data.types().includes(&"Files".into(), 0));
    !dom::id("class").is_open() && (!is_in_field || (has_files && event.type_() != "paste"))
}

fn receive(page: &Page, event: &Event, data: Option<DataTransfer>) {
    let Some(data) = data.filter(|data| is_for_page(event, Some(data.clone()))) else { return };
    event.prevent_default();
    let text = data.get_data("text/plain").unwrap_or_default();
    let files = all(data.files());
    // A spreadsheet offers its cells both as text and as a picture, and a file manager its files with their names.
    let is_table = event.type_() == "paste" && files.len() == 1 && text.trim().contains('\n');
    if !files.is_empty() && !is_table {
        open(page, files);
    } else if !text.is_empty() {
        page.dispatch(Action::Open(Open::File(PASTED.into(), text.into_bytes().into())));
    }
}

fn all(list: Option<FileList>) -> Vec<File> {
    list.iter().flat_map(|list| (0..list.length()).filter_map(|index| list.get(index))).collect()
}

fn open(page: &Page, files: Vec<File>) {
    match &files[..] {
        [] => {}
        [file] => open_alone(page, file.clone(), false),
        _ => page.dispatch(Action::Open(Open::Files(files.into_iter().map(one_of_several).collect()))),
    }
}

fn restore(page: &Page, files: Vec<File>) {
    files.into_iter().for_each(|file| open_alone(page, file, true));
}

/// A backup is known by how it begins, so it can be dropped like a maze.
fn open_alone(page: &Page, file: File, must_be_backup: bool) {
    let name = file.name();
    let action = async move {
        if must_be_backup || is_backup(&file).await? {
            if file.size() > backup::MAX_BYTES as f64 {
                return Err(BackupError::TooLarge.to_string());
            }
            return Ok(Action::Mazes(Mazes::Restore(load(&file, file.size()).await?)));
        }
        Ok(Action::Open(Open::File(file.name(), load_maze(&file).await?)))
    };
    let refuse = move |cause: String| Action::Tell(Tone::Bad, receipt::refused(&[name], &cause));
    page.change(|app| app.commands.wait_for(Work::Opening, async |_| action.await.unwrap_or_else(refuse)));
}

fn one_of_several(file: File) -> Incoming {
    let name = file.name();
    let bytes = async move {
        if is_backup(&file).await? {
            return Err("To restore a backup, open it on its own.".into());
        }
        load_maze(&file).await
    };
    Incoming { name, bytes: Box::pin(bytes) }
}

async fn is_backup(file: &File) -> Result<bool, String> {
    Ok(backup::is_backup(&load(file, 100.0).await?))
}

async fn load_maze(file: &File) -> Result<Bytes, String> {
    format::check_file_size(file.size() as u64).map_err(|error| error.to_string())?;
    Ok(load(file, file.size()).await?.into())
}

/// The file's first `length` bytes.
pub async fn load(file: &File, length: f64) -> Result<Vec<u8>, String> {
    let bytes = async { bytes::from_blob(&file.slice_with_f64_and_f64(0.0, length)?).await };
    bytes.await.or(Err("The browser could not read it.".into()))
}

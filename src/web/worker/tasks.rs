//! What a worker can do. A task and its answer are each some JSON and a run of bytes.

use js_sys::Promise;
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, ImageBitmap, OffscreenCanvas, OffscreenCanvasRenderingContext2d};

use crate::document::{Bytes, File, FileMaze, Refusal, Source};
use crate::format::{self, TextFormat};
use crate::maze::{Cell, Direction, Maze};
use crate::rules::State;
use crate::teach;
use crate::web::bytes;

#[derive(Serialize, Deserialize)]
pub enum Request {
    /// From the file's bytes to the maze's symbols.
    Read(File),
    /// From the maze's symbols to text.
    Export { cols: usize, title: String, format: TextFormat },
    /// From the maze's symbols and then a letter for each move, to text.
    ResultText { cols: usize, area: usize, start: Cell },
}

/// All of a `FileMaze` but its bytes.
#[derive(Serialize, Deserialize)]
pub struct ReadHeader {
    pub cols: usize,
    pub title: String,
    pub doubts: Vec<String>,
    pub source: Source,
}

pub type Answer = Result<(Option<ReadHeader>, Bytes), Refusal>;

pub async fn perform(task: Request, bytes: Bytes) -> Answer {
    let text = match task {
        Request::Read(file) => return read(File { bytes, ..file }).await,
        Request::Export { cols, title, format } => {
            format::export(&Maze::new(cols, bytes.to_vec()).with_title(&title), format).map_err(sentence)?
        }
        Request::ResultText { cols, area, start } => {
            let (symbols, letters) = bytes.split_at(area);
            let maze = Maze::new(cols, symbols.to_vec());
            let moves: Vec<_> =
                letters.iter().filter_map(|&letter| Direction::from_letter(letter.into())).collect();
            teach::result_text(&maze, &State::placed(&maze, Some(start)).map_err(sentence)?, &moves)
        }
    };
    Ok((None, text.into_bytes().into()))
}

fn sentence(error: impl ToString) -> String {
    error.to_string()
}

async fn read(file: File) -> Answer {
    let reading = match format::picture_size(&file.bytes) {
        None => format::read(&file.bytes, &file.options),
        Some(Err(error)) => Err(error),
        Some(Ok(_)) => {
            let picture =
                decode(&file.bytes).await.or(Err("It is a picture that the browser cannot decode."))?;
            format::read_picture(picture.width(), picture.height(), &picture.data(), &file.options)
        }
    };
    let FileMaze { maze, doubts, source } = FileMaze::new(file, reading?);
    let found = ReadHeader { cols: maze.cols(), title: maze.title().into(), doubts, source };
    Ok((Some(found), maze.shared_symbols().clone()))
}

#[wasm_bindgen]
extern "C" {
    /// A window and a worker both have it, but web-sys binds it apart for each.
    #[wasm_bindgen(js_name = createImageBitmap)]
    fn create_image_bitmap(picture: &Blob) -> Promise;
}

async fn decode(bytes: &[u8]) -> Result<web_sys::ImageData, JsValue> {
    let picture = bytes::to_blob(bytes, "").await?;
    let bitmap: ImageBitmap = JsFuture::from(create_image_bitmap(&picture)).await?.unchecked_into();
    let canvas = OffscreenCanvas::new(bitmap.width(), bitmap.height())?;
    let context: OffscreenCanvasRenderingContext2d =
        canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    context.draw_image_with_image_bitmap(&bitmap, 0.0, 0.0)?;
    bitmap.close();
    context.get_image_data(0.0, 0.0, canvas.width().into(), canvas.height().into())
}

//! What a worker can do. A task and its answer are each some JSON and a run of bytes.

use serde::{Deserialize, Serialize};

use crate::document::{Bytes, File, FileMaze, Refusal, Source};
use crate::format::{self, Decoder, ReadError, Reading, TextFormat};
use crate::maze::{Cell, Heading, Maze};
use crate::rules::State;
use crate::teach;
use crate::web::decode;

#[derive(Serialize, Deserialize)]
pub enum Request {
    /// From the file's bytes to the maze's bytes.
    Read(File),
    /// The same for an SVG, whose `length` bytes are followed by the pixels that the page has drawn.
    ReadDrawn { file: File, length: usize, width: u32, height: u32 },
    /// From the maze's bytes to the packed text that a PNG carries.
    Pack { cols: usize, title: String },
    /// From the maze's bytes to text.
    Export { cols: usize, title: String, format: TextFormat },
    /// From the maze's bytes and then a letter for each move, to text.
    ResultText { cols: usize, length: usize, start: Cell },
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
        Request::ReadDrawn { file, length, width, height } => {
            let (svg, pixels) = bytes.split_at(length);
            let reading = format::read_picture(width, height, pixels, &file.options);
            return answer(File { bytes: svg.to_vec().into(), ..file }, reading);
        }
        Request::Pack { cols, title } => {
            return Ok((None, format::pack(&Maze::new(cols, bytes.to_vec()).with_title(&title)).into()));
        }
        Request::Export { cols, title, format } => {
            format::export(&Maze::new(cols, bytes.to_vec()).with_title(&title), format).map_err(sentence)?
        }
        Request::ResultText { cols, length, start } => {
            let (symbols, letters) = bytes.split_at(length);
            let maze = Maze::new(cols, symbols.to_vec());
            let moves: Vec<_> =
                letters.iter().filter_map(|&letter| Heading::from_letter(letter.into())).collect();
            teach::result_text(&maze, &State::placed(&maze, Some(start)).map_err(sentence)?, &moves)
        }
    };
    Ok((None, text.into_bytes().into()))
}

fn sentence(error: impl ToString) -> String {
    error.to_string()
}

async fn read(file: File) -> Answer {
    let reading = if format::picture_decoder(&file.bytes) == Some(Decoder::Bitmap) {
        let picture = decode::bitmap(&file.bytes).await.or(Err(decode::UNDECODABLE))?;
        format::read_picture(picture.width(), picture.height(), &picture.data(), &file.options)
    } else {
        format::read(&file.bytes, &file.options)
    };
    answer(file, reading)
}

fn answer(file: File, reading: Result<Reading, ReadError>) -> Answer {
    let FileMaze { maze, doubts, source } = FileMaze::new(file, reading?);

    let found = ReadHeader { cols: maze.cols(), title: maze.title().into(), doubts, source };
    Ok((Some(found), maze.bytes().clone()))
}

//! The tasks as functions of the page, which does a small one itself.

use std::sync::Arc;

use super::messages::ask_worker;
use super::tasks::{Answer, ReadHeader, Request, perform};
use crate::document::{Bytes, File, FileMaze, Refusal};
use crate::format::{self, Decoder, TextFormat};
use crate::job::Meter;
use crate::maze::{Cell, Heading, Maze};
use crate::web::decode;

/// Starting a worker takes longer than a task of this size.
const MOST_BYTES_ON_THE_PAGE: usize = 64 << 10;

async fn request(task: Request, bytes: Bytes) -> Answer {
    // A small picture can unfold to millions of pixels.
    let is_picture = matches!(task, Request::Read(_)) && format::picture_size(&bytes).is_some();
    if (is_picture || bytes.len() > MOST_BYTES_ON_THE_PAGE)
        && let Some(answer) = ask_worker(&task, &bytes).await
    {
        return answer;
    }
    perform(task, bytes).await
}

pub async fn read(file: File, meter: Meter) -> Result<FileMaze, Refusal> {
    let bytes = Arc::clone(&file.bytes);
    let (found, symbols) = if format::picture_decoder(&bytes) == Some(Decoder::Svg) {
        let (width, height, drawn) = decode::svg(&bytes).await.or(Err(decode::UNDECODABLE))?;
        request(Request::ReadDrawn { file, length: bytes.len(), width, height }, drawn.into()).await?
    } else {
        request(Request::Read(file), Arc::clone(&bytes)).await?
    };
    let ReadHeader { cols, title, doubts, mut source } = found.expect("a reading has a header");
    let maze = Maze::build(cols, symbols, &meter).await.expect("a reading is a maze");
    source.file.bytes = bytes;
    Ok(FileMaze { maze: maze.with_title(&title), doubts, source })
}

pub async fn export(maze: &Maze, format: TextFormat) -> Result<Bytes, String> {
    let task = Request::Export { cols: maze.cols(), title: maze.title().into(), format };
    Ok(request(task, Arc::clone(maze.bytes())).await?.1)
}

pub async fn packed(maze: &Maze) -> Result<Bytes, String> {
    let task = Request::Pack { cols: maze.cols(), title: maze.title().into() };
    Ok(request(task, Arc::clone(maze.bytes())).await?.1)
}

pub async fn result_text(
    maze: &Maze,
    start: Cell,
    moves: &[Heading],
    meter: &Meter,
) -> Result<Bytes, String> {
    let mut bytes = maze.bytes().to_vec();
    for moves in moves.chunks(1 << 16) {
        bytes.extend(moves.iter().map(|direction| direction.letter() as u8));
        meter.spend(moves.len()).await;
    }
    Ok(request(Request::ResultText { cols: maze.cols(), length: maze.bytes().len(), start }, bytes.into())
        .await?
        .1)
}

//! Bytes, or a maze, as a short run of characters that are safe in a URL.

use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::core::{CompressorOxide, create_comp_flags_from_zip_params};
use miniz_oxide::deflate::stream::deflate;
use miniz_oxide::inflate::stream::{InflateState, inflate};
use miniz_oxide::{DataFormat, MZFlush, MZStatus};

use crate::job::Meter;
use crate::maze::{MAX_CELLS, Maze};

const MAX_TITLE_BYTES: usize = 1 << 16;
/// The bytes between two pauses. It divides by 3 and by 4, so base64 can be cut there.
const PIECE: usize = 12 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnpackError {
    Damaged,
    PastLimits,
}

/// `None` as soon as it would take more than `limit` characters.
pub async fn pack(bytes: &[u8], limit: usize, meter: &Meter) -> Option<String> {
    // On the few symbols of a large maze, the higher levels take seconds.
    let level = if bytes.len() <= 1 << 16 { 6 } else { 1 };
    let mut compressor = Box::new(CompressorOxide::new(create_comp_flags_from_zip_params(level, 15, 0)));
    let mut rest = bytes;
    let mut piece = vec![0; PIECE];
    let mut filled = 0;
    let mut packed = String::new();
    while packed.len() <= limit {
        let flush = if rest.len() <= PIECE { MZFlush::Finish } else { MZFlush::None };
        let done = deflate(&mut compressor, &rest[..rest.len().min(PIECE)], &mut piece[filled..], flush);
        rest = &rest[done.bytes_consumed..];
        filled += done.bytes_written;
        let has_ended = done.status.ok()? == MZStatus::StreamEnd;
        if filled == PIECE || has_ended {
            URL_SAFE_NO_PAD.encode_string(&piece[..std::mem::take(&mut filled)], &mut packed);
        }
        if has_ended {
            return (packed.len() <= limit).then_some(packed);
        }
        meter.spend(PIECE).await;
    }
    None
}

/// Stops as soon as there are more than `limit` bytes.
pub async fn unpack(packed: &[u8], limit: usize, meter: &Meter) -> Result<Vec<u8>, UnpackError> {
    let mut deflated = Vec::new();
    for piece in packed.chunks(PIECE) {
        URL_SAFE_NO_PAD.decode_vec(piece, &mut deflated).or(Err(UnpackError::Damaged))?;
        meter.spend(PIECE / 8).await;
    }
    let mut state = InflateState::new_boxed(DataFormat::Zlib);
    let mut rest = &deflated[..];
    let mut piece = vec![0; PIECE];
    let mut bytes = Vec::new();
    loop {
        let done = inflate(&mut state, rest, &mut piece, MZFlush::None);
        rest = &rest[done.bytes_consumed..];
        if bytes.len() + done.bytes_written > limit {
            return Err(UnpackError::PastLimits);
        }
        bytes.extend_from_slice(&piece[..done.bytes_written]);
        if done.status.or(Err(UnpackError::Damaged))? == MZStatus::StreamEnd {
            return Ok(bytes);
        }
        meter.spend(PIECE / 4).await;
    }
}

/// The maze's symbols and its title.
pub async fn pack_maze(maze: &Maze, limit: usize, meter: &Meter) -> Option<String> {
    let size = format!("{}x{}.", maze.rows(), maze.cols());
    let room = limit.checked_sub(size.len()).filter(|_| maze.title().len() <= MAX_TITLE_BYTES)?;
    Some(size + &pack(&[maze.symbols(), maze.title().as_bytes()].concat(), room, meter).await?)
}

/// Takes memory for no more cells than the text claims, and only if that claim is within the limit.
pub async fn unpack_maze(packed: &str, meter: &Meter) -> Result<Maze, UnpackError> {
    use UnpackError::{Damaged, PastLimits};
    let (size, data) = packed.split_once('.').ok_or(Damaged)?;
    let (rows, cols) =
        size.split_once('x').and_then(|(rows, cols)| number(rows).zip(number(cols))).ok_or(Damaged)?;
    let area = Some(rows.saturating_mul(cols)).filter(|&area| area <= MAX_CELLS).ok_or(PastLimits)?;
    let mut symbols = unpack(data.as_bytes(), area + MAX_TITLE_BYTES, meter).await?;
    let title = symbols.get(area..).and_then(|title| str::from_utf8(title).ok()).ok_or(Damaged)?.to_owned();
    symbols.truncate(area);
    symbols.shrink_to_fit();
    Ok(Maze::build(cols, Arc::new(symbols), meter).await.ok_or(Damaged)?.with_title(&title))
}

/// Digits only. One too large for this platform is the largest that it has.
pub fn number(digits: &str) -> Option<usize> {
    (!digits.is_empty() && digits.bytes().all(|digit| digit.is_ascii_digit()))
        .then(|| digits.parse().unwrap_or(usize::MAX))
}

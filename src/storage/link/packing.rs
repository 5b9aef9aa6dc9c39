//! A maze as a short run of characters that are safe in a URL.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::core::{
    CompressorOxide, TDEFLFlush, TDEFLStatus, compress, create_comp_flags_from_zip_params,
};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use crate::maze::{MAX_CELLS, Maze, Tile, symbol};

const MAX_TITLE_BYTES: usize = 1 << 16;

/// The maze does not fit in the characters allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("This maze is too large to fit in {limit} characters.")]
pub struct TooLarge {
    pub limit: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum UnpackError {
    #[error("The maze is cut off or damaged.")]
    Damaged,
    #[error("The maze is larger than the limit of 16,777,216 cells (4096×4096), or than it claims to be.")]
    PastLimits,
}

/// The maze and its title in at most `limit` characters. The work stops as soon as those are used up.
pub fn pack(maze: &Maze, limit: usize) -> Result<String, TooLarge> {
    let mut packed = format!("{}x{}.", maze.rows(), maze.cols());
    let room = limit
        .checked_sub(packed.len())
        .filter(|_| maze.title().len() <= MAX_TITLE_BYTES)
        .ok_or(TooLarge { limit })?;
    let content = [maze.symbols(), maze.title().as_bytes()].concat();
    // On the few symbols of a large maze, the higher levels take seconds.
    let level = if maze.area() <= 1 << 16 { 6 } else { 1 };
    let mut compressor = Box::new(CompressorOxide::new(create_comp_flags_from_zip_params(level, 15, 0)));
    let mut deflated = vec![0; (room / 4 * 3 + room % 4 * 3 / 4).min(2 * content.len() + 64)];
    let (TDEFLStatus::Done, _, length) =
        compress(&mut compressor, &content, &mut deflated, TDEFLFlush::Finish)
    else {
        return Err(TooLarge { limit });
    };
    URL_SAFE_NO_PAD.encode_string(&deflated[..length], &mut packed);
    Ok(packed)
}

/// Takes memory for no more cells than the text claims, and only if that claim is within the limit.
pub fn unpack(packed: &str) -> Result<Maze, UnpackError> {
    use UnpackError::{Damaged, PastLimits};
    let (size, data) = packed.split_once('.').ok_or(Damaged)?;
    let (rows, cols) =
        size.split_once('x').and_then(|(rows, cols)| number(rows).zip(number(cols))).ok_or(Damaged)?;
    let area = match rows.saturating_mul(cols) {
        0 => return Err(Damaged),
        area @ ..=MAX_CELLS => area,
        _ => return Err(PastLimits),
    };
    let deflated = URL_SAFE_NO_PAD.decode(data).map_err(|_| Damaged)?;
    let mut symbols = decompress_to_vec_zlib_with_limit(&deflated, area + MAX_TITLE_BYTES)
        .map_err(|error| if error.status == TINFLStatus::HasMoreOutput { PastLimits } else { Damaged })?;
    let title = symbols.get(area..).and_then(|title| str::from_utf8(title).ok()).ok_or(Damaged)?.to_owned();
    symbols.truncate(area);
    symbols.shrink_to_fit();
    if !is_a_maze(&symbols) {
        return Err(Damaged);
    }
    Ok(Maze::new(cols, symbols).with_title(&title))
}

/// Digits only. One too large for this platform is the largest that it has.
pub fn number(digits: &str) -> Option<usize> {
    (!digits.is_empty() && digits.bytes().all(|digit| digit.is_ascii_digit()))
        .then(|| digits.parse().unwrap_or(usize::MAX))
}

/// Whether all are symbols of the maze format, with at most one start and two ends to a teleport.
fn is_a_maze(symbols: &[u8]) -> bool {
    let mut counts = [0_u32; 256];
    symbols.iter().for_each(|&symbol| counts[usize::from(symbol)] += 1);
    let count = |symbol: u8| counts[usize::from(symbol)];
    let is_allowed = |symbol: u8| match Tile::from_symbol(symbol).filter(|_| symbol != b' ') {
        Some(Tile::Teleport(_)) => count(symbol) <= 2,
        Some(_) => true,
        None => count(symbol) == 0,
    };
    (0..=255).all(is_allowed) && count(symbol::START) + count(symbol::START_ON_PLATE) <= 1
}

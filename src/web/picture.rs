//! The whole maze as a picture, in the light theme. A large one is drawn a band of rows at a time.

use std::ops::Range;
use std::time::Duration;

use js_sys::Array;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, BlobPropertyBag};

use super::canvas::Surface;
use super::waiting::{called_back, next_task};
use super::{bytes, theme};
use crate::art::{self, Overview, Scene, UNIT, Window};
use crate::maze::Maze;

/// An SVG of more cells than this is too large to be of use.
const MOST_SHAPED_CELLS: usize = 512 * 512;
const MOST_DETAILED_CELLS: usize = 128 * 128;
/// In pixels. Older phones fail silently on a larger canvas.
const LONGEST_SIDE: usize = 4096;
/// The cells that are drawn between two pauses, as shapes and as pixels.
const SHAPED_BAND: usize = 1 << 13;
const PIXEL_BAND: usize = 1 << 18;

/// Lends the scene for a moment, because the page goes on between two bands. `false` if its maze is gone.
pub type Lender<'a> = &'a dyn Fn(&mut dyn FnMut(&Scene)) -> bool;

pub type Drawn<T> = Result<T, &'static str>;

async fn in_bands(
    maze: &Maze,
    cells: usize,
    lend: Lender<'_>,
    draw: &mut dyn FnMut(&Scene, Range<usize>),
) -> Drawn<()> {
    let height = cells.div_ceil(maze.cols());
    for top in (0..maze.rows()).step_by(height) {
        if top > 0 {
            next_task().await;
        }
        if !lend(&mut |scene| draw(scene, top..maze.rows().min(top + height))) {
            return Err("The maze changed while it was being drawn.");
        }
    }
    Ok(())
}

/// With a row more on each side, since a cell just outside can still send a trail in.
fn around(maze: &Maze, rows: &Range<usize>) -> Window {
    Window { rows: rows.start.saturating_sub(1)..maze.rows().min(rows.end + 1), cols: 0..maze.cols() }
}

pub fn check_svg_size(maze: &Maze) -> Drawn<()> {
    let refusal = "An SVG or a worksheet holds at most 262,144 cells (512×512). A PNG holds more.";
    if maze.area() > MOST_SHAPED_CELLS { Err(refusal) } else { Ok(()) }
}

pub async fn svg(maze: &Maze, title: &str, lend: Lender<'_>) -> Drawn<String> {
    check_svg_size(maze)?;
    let palette = theme::light_palette();
    let mut svg = art::svg_head(&Window::whole(maze), title);
    in_bands(maze, SHAPED_BAND, lend, &mut |scene, rows| {
        let window = around(maze, &rows);
        let drawing = art::draw(scene, &window, maze.area() <= MOST_DETAILED_CELLS);
        let shapes = art::svg_shapes(&drawing, &|ink| palette.get(ink).to_string());
        if rows.len() == maze.rows() {
            svg += &shapes;
            return;
        }
        // Each band is cut at its top only. It lies over the last one's extra row, so no seam shows.
        let (width, height) = window.size();
        let top = rows.start * UNIT as usize;
        let cut = (rows.start - window.rows.start) * UNIT as usize;
        svg += &format!(
            r#"<svg y="{top}" width="{width}" height="{height}" viewBox="0 {cut} {width} {height}">"#
        );
        svg += &(shapes + "</svg>");
    })
    .await?;
    Ok(svg + "</svg>")
}

/// `chunk` is put into the file.
pub async fn png(maze: &Maze, chunk: &[u8], lend: Lender<'_>) -> Drawn<Option<Blob>> {
    let palette = theme::light_palette();
    let is_shaped = maze.area() <= MOST_SHAPED_CELLS;
    let cell = if is_shaped { (LONGEST_SIDE / maze.rows().max(maze.cols())).clamp(1, 48) } else { 1 };
    let surface = Surface::readable((maze.cols() * cell) as u32, (maze.rows() * cell) as u32);
    let pixels = |cells: usize| (cells * cell) as f64;
    // Large cells take as long to fill as many small ones.
    let band = if is_shaped { SHAPED_BAND.min(2 * PIXEL_BAND / (cell * cell)) } else { PIXEL_BAND };
    in_bands(maze, band, lend, &mut |scene, rows| {
        if is_shaped {
            let window = around(maze, &rows);
            let drawing = art::draw(scene, &window, cell >= 16);
            surface.clipped([0, rows.start, maze.cols(), rows.len()].map(pixels), &mut || {
                surface.paint(
                    &drawing,
                    &palette,
                    (0.0, pixels(window.rows.start)),
                    pixels(1) / f64::from(UNIT),
                );
            });
            surface.finish_drawing();
        } else {
            let mut overview = Overview::default();
            overview.render(scene, &Window { rows, cols: 0..maze.cols() }, 0, &palette, Duration::MAX);
            surface.put(&overview.bitmap, overview.bitmap.window.rows.start as u32);
        }
    })
    .await?;
    let file = called_back(&mut |succeed, _| _ = surface.canvas.to_blob(succeed)).await;
    Ok(async { with_chunk(&file?.dyn_into()?, chunk).await }.await.ok())
}

/// It goes after the pixels, where no viewer has to read past it.
async fn with_chunk(png: &Blob, chunk: &[u8]) -> Result<Blob, JsValue> {
    const LAST_CHUNK_BYTES: i32 = 12;
    let before = png.slice_with_i32_and_i32(0, -LAST_CHUNK_BYTES)?;
    let after = png.slice_with_i32(-LAST_CHUNK_BYTES)?;
    let chunk = bytes::to_blob(chunk, "").await?;
    let options = BlobPropertyBag::new();
    options.set_type("image/png");
    Blob::new_with_blob_sequence_and_options(&Array::of3(&before, &chunk, &after), &options)
}

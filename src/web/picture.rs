//! The whole maze as a picture, in the light theme. A large one is drawn a band of rows at a time.

use std::io::Write;
use std::ops::Range;
use std::time::Duration;

use png::chunk::ChunkType;
use png::{ColorType, DeflateCompression, Encoder, Filter};

use super::canvas::Surface;
use super::theme;
use super::waiting::next_task;
use crate::art::{self, Overview, Palette, Scene, UNIT, Window};
use crate::format::PNG_CHUNK;
use crate::maze::Maze;

/// An SVG of more cells than this is too large to be of use.
const MOST_SHAPED_CELLS: usize = 512 * 512;
const MOST_DETAILED_CELLS: usize = 128 * 128;
/// In pixels, for shapes. Older phones fail silently on a wider canvas.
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
        let drawing = art::draw(scene, &window, if maze.area() <= MOST_DETAILED_CELLS { 48.0 } else { 6.0 });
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

/// The file, which carries the maze's `packed` text. A canvas of the whole picture would hold up the page, both
/// when it is made and when it is encoded, so each band is encoded as soon as it is drawn.
pub async fn png(maze: &Maze, packed: &[u8], lend: Lender<'_>) -> Drawn<Vec<u8>> {
    const IN_MEMORY: &str = "a picture of its stated size is written to memory";
    let palette = theme::light_palette();
    let largest_cell = (LONGEST_SIDE / maze.rows().max(maze.cols())).min(48);
    let is_shaped = maze.area() <= MOST_SHAPED_CELLS && largest_cell > 0;
    let cell = if is_shaped { largest_cell } else { 1 };

    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, (maze.cols() * cell) as u32, (maze.rows() * cell) as u32);
    encoder.set_color(ColorType::Rgba);
    // Most rows of pixels in a cell are like the one above.
    encoder.set_filter(if is_shaped { Filter::Up } else { Filter::NoFilter });
    encoder.set_deflate_compression(DeflateCompression::Level(if is_shaped { 2 } else { 1 }));
    let mut writer = encoder.write_header().expect(IN_MEMORY);
    let mut stream = writer.stream_writer_with_size(1 << 16).expect(IN_MEMORY);

    let surface = Surface::readable();
    let mut is_whole = true;
    // Large cells take as long to fill as many small ones.
    let band = if is_shaped { SHAPED_BAND.min(PIXEL_BAND / (cell * cell)) } else { PIXEL_BAND };
    in_bands(maze, band, lend, &mut |scene, rows| {
        let pixels = if is_shaped {
            shaped_band(&surface, scene, &rows, cell, &palette)
        } else {
            let mut overview = Overview::default();
            overview.render(scene, &Window { rows, cols: 0..maze.cols() }, 0, &palette, Duration::MAX);
            Some(overview.bitmap.pixels.into_flattened())
        };
        is_whole &= pixels.is_some_and(|pixels| stream.write_all(&pixels).is_ok());
    })
    .await?;
    if !is_whole || stream.finish().is_err() {
        return Err("The browser could not draw the picture.");
    }
    // After the pixels, where no viewer has to read past it.
    writer.write_chunk(ChunkType(PNG_CHUNK), packed).expect(IN_MEMORY);
    writer.finish().expect(IN_MEMORY);
    Ok(file)
}

/// The pixels of these rows, with `cell` to the side of a cell.
pub fn shaped_band(
    surface: &Surface,
    scene: &Scene,
    rows: &Range<usize>,
    cell: usize,
    palette: &Palette,
) -> Option<Vec<u8>> {
    let pixels = |cells: usize| (cells * cell) as f64;
    let window = around(scene.maze, rows);
    let drawing = art::draw(scene, &window, cell as f64);
    let origin = (0.0, -pixels(rows.start - window.rows.start));
    let size = [scene.maze.cols(), rows.len()].map(|cells| (cells * cell) as u32);
    surface.pixels_of(size, &|| surface.paint(&drawing, palette, origin, pixels(1) / f64::from(UNIT)))
}

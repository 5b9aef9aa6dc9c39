//! The whole maze as a picture, in the light theme.

use std::time::Duration;

use super::canvas::Surface;
use super::theme;
use crate::art::{self, Overview, Scene, UNIT, Window};

/// An SVG of more cells than this is too large to be of use.
const MOST_SHAPED_CELLS: usize = 512 * 512;
const MOST_DETAILED_CELLS: usize = 128 * 128;
/// In pixels. Older phones fail silently on a larger canvas.
const LONGEST_SIDE: usize = 4096;

pub fn svg(scene: &Scene, title: &str) -> Result<String, &'static str> {
    let (window, palette) = (Window::whole(scene.maze), theme::light_palette());
    if window.area() > MOST_SHAPED_CELLS {
        return Err("An SVG or a worksheet holds at most 262,144 cells (512×512). A PNG holds more.");
    }
    let drawing = art::draw(scene, &window, window.area() <= MOST_DETAILED_CELLS);
    Ok(art::svg(&drawing, &window, title, |ink| palette.get(ink).to_string()))
}

pub fn bitmap(scene: &Scene) -> Surface {
    let (window, palette) = (Window::whole(scene.maze), theme::light_palette());
    let (rows, cols) = (window.rows.len(), window.cols.len());
    let is_shaped = window.area() <= MOST_SHAPED_CELLS;
    let cell = if is_shaped { (LONGEST_SIDE / rows.max(cols)).clamp(1, 48) } else { 1 };
    let surface = Surface::new((cols * cell) as u32, (rows * cell) as u32);
    if is_shaped {
        surface.paint(
            &art::draw(scene, &window, cell >= 16),
            &palette,
            (0.0, 0.0),
            cell as f64 / f64::from(UNIT),
        );
    } else {
        let mut overview = Overview::default();
        overview.render(scene, &window, 0, &palette, Duration::MAX);
        surface.put(&overview.bitmap);
    }
    surface
}

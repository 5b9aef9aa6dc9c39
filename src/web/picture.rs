//! The whole maze as a picture, in the light theme.

use std::time::Duration;

use wasm_bindgen::{JsCast, JsValue};
use web_sys::Blob;

use super::canvas::Surface;
use super::waiting::{called_back, next_task};
use super::{dom, theme};
use crate::app::App;
use crate::art::{self, Ink, Overview, Scene, UNIT, Window};
use crate::maze::Maze;

/// An SVG of more cells than this is too large to be of use.
const MOST_SHAPED_CELLS: usize = 512 * 512;
const MOST_DETAILED_CELLS: usize = 128 * 128;
/// In pixels. Older phones fail silently on a larger canvas.
const LONGEST_SIDE: usize = 4096;
/// The cells that are drawn between two pauses, as shapes and as pixels.
const SHAPED_BAND: usize = 1 << 12;
const PIXEL_BAND: usize = 1 << 18;

/// The board as it is seen, or else the bare maze.
pub fn with_scene<T>(app: &App, draw: &dyn Fn(&Scene) -> T) -> T {
    app.with_scenes(&mut |scenes| {
        let seen = &scenes[0];
        let bare = Scene { start: seen.start, ..Scene::of(seen.maze) };
        if !dom::id("with-trails").is_ticked() {
            return draw(&bare);
        }
        let rings = seen.rings.iter().copied().filter(|&(_, ink)| ink != Ink::Accent).collect();
        draw(&Scene { trails: seen.trails.clone(), state: seen.state, rings, ..bare })
    })
}

pub fn svg(scene: &Scene, title: &str) -> Result<String, &'static str> {
    let window = Window::whole(scene.maze);
    let palette = theme::light_palette();
    if window.area() > MOST_SHAPED_CELLS {
        return Err("An SVG or a worksheet holds at most 262,144 cells (512×512). A PNG holds more.");
    }
    let drawing = art::draw(scene, &window, window.area() <= MOST_DETAILED_CELLS);
    Ok(art::svg(&drawing, &window, title, |ink| palette.get(ink).to_string()))
}

/// Draws a band of rows at a time, for each of which `visit` lends the state.
pub async fn png(maze: &Maze, visit: &dyn Fn(&mut dyn FnMut(&App))) -> Result<Blob, JsValue> {
    let palette = theme::light_palette();
    let is_shaped = maze.area() <= MOST_SHAPED_CELLS;
    let cell = if is_shaped { (LONGEST_SIDE / maze.rows().max(maze.cols())).clamp(1, 48) } else { 1 };
    let surface = Surface::new((maze.cols() * cell) as u32, (maze.rows() * cell) as u32);
    let height = if is_shaped { SHAPED_BAND } else { PIXEL_BAND }.div_ceil(maze.cols());
    for top in (0..maze.rows()).step_by(height) {
        let band = |beyond: usize| Window {
            rows: top.saturating_sub(beyond)..maze.rows().min(top + height + beyond),
            cols: 0..maze.cols(),
        };
        let draw = |scene: &Scene| {
            if is_shaped {
                // A cell just outside can still send a trail in.
                let corner = (0.0, (band(1).rows.start * cell) as f64);
                surface.clipped(
                    [0, top, maze.cols(), height].map(|cells| (cells * cell) as f64),
                    &mut || {
                        surface.paint(
                            &art::draw(scene, &band(1), cell >= 16),
                            &palette,
                            corner,
                            cell as f64 / f64::from(UNIT),
                        );
                    },
                );
            } else {
                let mut overview = Overview::default();
                overview.render(scene, &band(0), 0, &palette, Duration::MAX);
                surface.put(&overview.bitmap, overview.bitmap.window.rows.start as u32);
            }
        };
        let mut is_same_maze = false;
        visit(&mut |app| {
            is_same_maze = app.document().has_cells_of(maze);
            if is_same_maze {
                with_scene(app, &draw);
            }
        });
        if !is_same_maze {
            return Err(JsValue::NULL);
        }
        next_task().await;
    }
    called_back(&mut |succeed, _| _ = surface.canvas.to_blob(succeed)).await?.dyn_into()
}

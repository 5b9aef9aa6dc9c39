//! The board. Large cells are drawn as shapes; small ones as pixels, with the people and ends pinned on.

mod paint;
mod rulers;

use std::time::Duration;

pub use paint::Surface;

use super::{dom, theme};
use crate::app::App;
use crate::app::camera::Camera;
use crate::art::{self, Drawing, Ink, Overview, Palette, Scene, Trail, UNIT, Window};
use crate::maze::{Cell, Tile, symbol};

/// More cells than this take too long to draw as shapes.
const MOST_SHAPED_CELLS: usize = 8000;
/// What a frame may spend on repainting pixels.
const PIXEL_TIME: Duration = Duration::from_millis(2);
const PIN_SIZE: f64 = 22.0;

pub struct Board {
    surface: Surface,
    /// Carries the pixels, because `putImageData` cannot scale.
    carrier: Surface,
    palette: Palette,
    panes: Vec<Pane>,
}

#[derive(Default)]
struct Pane {
    overview: Overview,
    /// What the overview was painted from.
    source: (u64, Vec<Trail>),
}

impl Board {
    pub fn new() -> Self {
        let surface = Surface::of(dom::id("board").cast::<web_sys::HtmlCanvasElement>().clone());
        Self { surface, carrier: Surface::new(1, 1), palette: theme::palette(), panes: Vec::new() }
    }

    pub fn use_palette(&mut self, palette: Palette) {
        self.palette = palette;
        self.panes.iter_mut().for_each(|pane| pane.overview.invalidate());
    }

    /// Returns whether the picture is complete, or needs more frames.
    pub fn draw(&mut self, app: &mut App) -> bool {
        let ratio = dom::window().device_pixel_ratio();
        let (width, height) = app.stage.camera.canvas();
        self.surface.resize((width * ratio).round() as u32, (height * ratio).round() as u32);
        let context = self.surface.context.clone();
        _ = context.set_transform(ratio, 0.0, 0.0, ratio, 0.0, 0.0);
        context.set_fill_style_str(&self.palette.get(Ink::Stage).to_string());
        context.fill_rect(0.0, 0.0, width + 1.0, height + 1.0);

        let maze = app.stage.maze().clone();
        for (pane, run) in self.panes.iter_mut().zip(&mut app.solve.runs) {
            run.timeline.marks_mut().take_changes(&mut |cells| pane.overview.touch(&maze, cells));
        }
        app.with_scenes(&mut |scenes| {
            let camera = &app.stage.camera;
            self.panes.resize_with(scenes.len(), Pane::default);
            let mut is_complete = true;
            for (index, scene) in scenes.iter().enumerate() {
                let area = camera.pane(index);
                context.save();
                context.begin_path();
                context.rect(area.left, area.top, area.width, area.height);
                context.clip();
                // Among thin walls a room takes four cells, and is no more work than one.
                let cells =
                    camera.window(0).area() * scenes.len() / if maze.has_thin_walls() { 4 } else { 1 };
                if cells <= MOST_SHAPED_CELLS && camera.cell_size() >= 3.0 {
                    self.draw_shapes(art::draw, scene, camera, index);
                    context.restore();
                } else {
                    is_complete &= self.draw_pixels(scene, camera, index, app.stage.picture);
                    self.draw_shapes(art::way_back, scene, camera, index);
                    context.restore();
                    self.draw_pins(scene, camera, index);
                }
                let name = app
                    .solve
                    .runs
                    .get(index)
                    .filter(|_| scenes.len() > 1)
                    .map(|run| run.recorder.algorithm.name());
                if camera.has_rulers() {
                    rulers::draw(&context, camera, index, name, &maze, app.stage.pointed, &self.palette);
                }
            }
            is_complete
        })
    }

    fn draw_shapes(
        &self,
        draw: fn(&Scene, &Window, f64) -> Drawing,
        scene: &Scene,
        camera: &Camera,
        pane: usize,
    ) {
        // A cell just outside can still send a trail in.
        let window = camera.window(1);
        let cell = camera.cell_size();
        let drawing = draw(scene, &window, cell);
        let corner = point(camera, pane, window.rows.start as f64, window.cols.start as f64);
        self.surface.paint(&drawing, &self.palette, corner, cell / f64::from(UNIT));
    }

    fn draw_pixels(&mut self, scene: &Scene, camera: &Camera, index: usize, picture: u64) -> bool {
        let time = PIXEL_TIME / self.panes.len() as u32;
        let pane = &mut self.panes[index];
        let cell = camera.cell_size();
        let source = (picture, scene.trails.iter().map(|&(trail, _)| trail).collect());
        if pane.source != source {
            pane.source = source;
            pane.overview.invalidate();
        }
        // The finest level whose pixels are no smaller than the screen's, so that none is skipped.
        let level = (1.0 / cell).log2().ceil().max(0.0) as u32;
        let is_complete = pane.overview.render(scene, &camera.window(0), level, &self.palette, time);
        let bitmap = &pane.overview.bitmap;
        let context = &self.surface.context;
        self.carrier.put(bitmap);
        let (x, y) = point(camera, index, bitmap.window.rows.start as f64, bitmap.window.cols.start as f64);
        let width = bitmap.window.cols.len() as f64 * cell;
        let height = bitmap.window.rows.len() as f64 * cell;
        // Small pixels of uneven width would make a pattern that is not in the maze.
        context.set_image_smoothing_enabled(cell < 3.0);
        _ = context.draw_image_with_html_canvas_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
            &self.carrier.canvas,
            0.0,
            0.0,
            bitmap.width as f64,
            bitmap.height as f64,
            x,
            y,
            width,
            height,
        );
        is_complete
    }

    fn draw_pins(&self, scene: &Scene, camera: &Camera, pane: usize) {
        let window = camera.window(0);
        let size = PIN_SIZE.max(camera.cell_size());
        let pin = |drawing: art::Drawing, cell: Cell| {
            if window.contains(cell) {
                let middle = point(camera, pane, cell.row as f64 + 0.5, cell.col as f64 + 0.5);
                self.surface.paint(&drawing, &self.palette, middle, size / f64::from(UNIT));
            }
        };
        let exit = Tile::Exit.symbol();
        scene.maze.first_two(exit).for_each(|cell| pin(art::pin(Some(exit)), cell));
        scene.start.into_iter().for_each(|cell| pin(art::pin(Some(symbol::START)), cell));
        if let Some(state) = scene.state {
            state.boxes(scene.maze).take(64).for_each(|cell| pin(art::pin(Some(symbol::BOX)), cell));
            pin(art::pin(None), state.at);
        }
        scene.rings.iter().take(64).for_each(|&(cell, ink)| pin(art::ring(ink), cell));
    }
}

fn point(camera: &Camera, pane: usize, row: f64, col: f64) -> (f64, f64) {
    let (left, top) = camera.origin(pane);
    let cell = camera.cell_size();
    (left + col * cell, top + row * cell)
}

//! The row and column numbers. They stand beside the maze, and stay at the pane's edge when it slides past.

use std::ops::Range;

use web_sys::CanvasRenderingContext2d;

use super::paint::FONT;
use crate::app::camera::Camera;
use crate::art::{Ink, Palette, Window};
use crate::maze::{Cell, Maze};

/// The numbers of the `pointed` cell stand out, and `name` goes above all the rest.
pub fn draw(
    context: &CanvasRenderingContext2d,
    camera: &Camera,
    pane: usize,
    name: Option<&str>,
    maze: &Maze,
    pointed: Option<Cell>,
    palette: &Palette,
) {
    let area = camera.pane(pane);
    let origin = camera.origin(pane);
    // Among thin walls the rooms are numbered. One is two cells wide, and the first begins half a cell in.
    let (cells, inset) = if maze.has_thin_walls() { (2, camera.cell_size() / 2.0) } else { (1, 0.0) };
    let cell = camera.cell_size() * cells as f64;
    let counted = |seen: Range<usize>| seen.start / cells..seen.end / cells;
    let window = camera.window(0);
    let window = Window { rows: counted(window.rows), cols: counted(window.cols) };
    let pointed = pointed.filter(|cell| cells == 1 || cell.is_room()).map(|cell| maze.numbers(cell));
    let left = origin.0.max(area.left);
    let top = origin.1.max(area.top);
    let scale = camera.text_scale;
    let set_pen = |ink: Ink, weight: u16, size: u8| {
        let size = (f64::from(size) * scale) as u32;
        context.set_fill_style_str(&palette.get(ink).to_string());
        context.set_font(&format!("{weight} {size}px {FONT}"));
    };
    let column_room = 6.0 + 7.0 * scale * f64::from(window.cols.end.max(1).ilog10() + 1);
    let rulers = [
        (
            true,
            window.cols,
            pointed.map(|cell| cell.col),
            column_room,
            origin.0,
            area.left..area.left + area.width,
        ),
        (
            false,
            window.rows,
            pointed.map(|cell| cell.row),
            16.0 * scale,
            origin.1,
            area.top..area.top + area.height,
        ),
    ];
    context.set_text_baseline("middle");
    for (is_across, numbers, pointed, room, first, seen) in rulers {
        let middle = |number: usize| first + inset + (number as f64 + 0.5) * cell;
        let write = |number: usize| {
            let (x, y) =
                if is_across { (middle(number), top - 10.0 * scale) } else { (left - 6.0, middle(number)) };
            if seen.contains(&middle(number)) {
                _ = context.fill_text(itoa::Buffer::new().format(number), x, y);
            }
        };
        context.set_text_align(if is_across { "center" } else { "right" });
        set_pen(Ink::Muted, 400, 12);
        let is_clear =
            |number: &usize| pointed.is_none_or(|other| number.abs_diff(other) as f64 * cell >= room);
        thinned(numbers, room / cell).filter(is_clear).for_each(write);
        set_pen(Ink::Accent, 700, 12);
        pointed.into_iter().for_each(write);
    }
    if let Some(name) = name {
        set_pen(Ink::Accent, 700, 14);
        context.set_text_align("left");
        _ = context.fill_text(name, left, top - camera.ruler_height() - 9.0 * scale);
    }
}

/// Every 1st, 2nd, 5th, 10th, 20th … number, so that they are at least `apart`.
fn thinned(numbers: Range<usize>, apart: f64) -> impl Iterator<Item = usize> {
    let strides = (0..9).flat_map(|power| [1, 2, 5].map(|lead| lead * 10_usize.pow(power)));
    let stride = strides.into_iter().find(|&stride| stride as f64 >= apart).unwrap_or(1 << 30);
    (numbers.start.next_multiple_of(stride)..numbers.end).step_by(stride)
}

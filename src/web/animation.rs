//! A run as an animated GIF, in the light theme.

use std::ops::Range;

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::canvas::Surface;
use super::picture::{Drawn, shaped_band};
use super::theme;
use super::waiting::next_task;
use crate::app::solve::Film;

/// In pixels.
const LONGEST_SIDE: usize = 768;
const LARGEST_CELL: usize = 64;
/// In hundredths of a second: what a frame takes at most, all frames together, and the last.
const SLOWEST: usize = 50;
const LONGEST: usize = 3000;
const LAST_PAUSE: u16 = 300;
/// How coarsely the colours are sampled, from 1 to 30, for a picture of more than a GIF holds.
const SAMPLING: i32 = 20;
const FAILED: &str = "The browser could not draw the picture.";

/// `progress` is told the share that is done.
pub async fn gif(mut film: Film, progress: &dyn Fn(f64)) -> Drawn<Vec<u8>> {
    let maze = film.scene(0).maze.clone();
    let cell = (LONGEST_SIDE / maze.rows().max(maze.cols())).clamp(1, LARGEST_CELL);
    let [width, height] = [maze.cols(), maze.rows()].map(|cells| cells * cell);
    let mut encoder = Encoder::new(Vec::new(), width as u16, height as u16, &[]).or(Err(FAILED))?;
    encoder.set_repeat(Repeat::Infinite).or(Err(FAILED))?;
    let (surface, palette) = (Surface::readable(), theme::light_palette());
    let frames = film.frames();
    let mut before = Vec::new();
    for number in 0..frames {
        let pixels =
            shaped_band(&surface, &film.scene(number), &(0..maze.rows()), cell, &palette).ok_or(FAILED)?;
        let [rows, cols] = changed(&before, &pixels, width);
        let mut part = Vec::new();
        for row in rows.clone() {
            part.extend_from_slice(&pixels[4 * (row * width + cols.start)..4 * (row * width + cols.end)]);
        }
        next_task().await;
        let frame = Frame {
            left: cols.start as u16,
            top: rows.start as u16,
            delay: if number + 1 == frames { LAST_PAUSE } else { SLOWEST.min(LONGEST / frames) as u16 },
            dispose: DisposalMethod::Keep,
            ..Frame::from_rgba_speed(cols.len() as u16, rows.len() as u16, &mut part, SAMPLING)
        };
        encoder.write_frame(&frame).or(Err(FAILED))?;
        before = pixels;
        progress((number + 1) as f64 / frames as f64);
    }
    encoder.into_inner().or(Err(FAILED))
}

/// The rows and columns within which a picture differs from the one before. They hold at least one pixel.
fn changed(before: &[u8], pixels: &[u8], width: usize) -> [Range<usize>; 2] {
    if before.is_empty() {
        return [0..pixels.len() / 4 / width, 0..width];
    }
    let mut area: Option<[Range<usize>; 2]> = None;
    let lines = before.chunks(4 * width).zip(pixels.chunks(4 * width));
    for (row, (old, new)) in lines.enumerate().filter(|(_, (old, new))| old != new) {
        let differs = |&byte: &usize| old[byte] != new[byte];
        let [first, last] =
            [(0..old.len()).find(differs), (0..old.len()).rfind(differs)].map(|byte| byte.unwrap_or(0) / 4);
        let [rows, cols] = area.unwrap_or([row..row, first..last]);
        area = Some([rows.start..row + 1, cols.start.min(first)..cols.end.max(last + 1)]);
    }
    area.unwrap_or([0..1, 0..1])
}

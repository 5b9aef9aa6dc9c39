//! Sorting pixels into dark, light and the colours of marks.

use super::lattice::PixelBox;
use crate::text::Grid;

/// The inks' names in the legend.
pub const INKS: [&str; 6] = ["dark", "light", "red", "green", "blue", "yellow"];
pub const DARK: u8 = 0;
pub const LIGHT: u8 = 1;
pub const RED: u8 = 2;
pub const GREEN: u8 = 3;

/// How far apart the channels of a colour are.
const STRONG: u8 = 80;
const FAINT: u8 = 16;

pub struct Inked {
    pub inks: Grid,
    /// The brightness of each pixel.
    pub shades: Vec<u8>,
    /// The brightest shade that is dark.
    pub level: u8,
}

/// Sorts the pixels of `area`, in a picture that is `width` wide.
pub fn classify(picture: &[[u8; 4]], width: usize, [rows, cols]: &PixelBox) -> Inked {
    let lines = || rows.clone().map(|y| &picture[y * width..][cols.clone()]);
    // Lines on a transparent ground need a backdrop that they stand out from.
    let is_dark =
        |pixel: &[u8; 4]| pixel[3] >= 128 && brightness(*pixel, 255) < 160 && hue(*pixel, STRONG) == 0;
    let is_white = |pixel: &[u8; 4]| pixel.iter().all(|&channel| channel > 200);
    let backdrop = if !lines().flatten().any(is_dark) && lines().flatten().any(is_white) { 0 } else { 255 };

    let mut histograms = [[0_u32; 256]; INKS.len()];
    let mut cells = Vec::with_capacity(rows.len() * cols.len());
    let mut shades = Vec::with_capacity(cells.capacity());
    for line in lines() {
        cells.extend(line.iter().map(|&pixel| hue(pixel, STRONG)));
        shades.extend(line.iter().map(|&pixel| brightness(pixel, backdrop)));
    }
    for (&hue, &shade) in cells.iter().zip(&shades) {
        histograms[usize::from(hue)][usize::from(shade)] += 1;
    }
    // A colour is a mark while it is rarer than both wall and floor; otherwise it is one of them.
    let counts = histograms.map(|histogram| histogram.iter().sum::<u32>());
    let ground = |is_mark: [bool; INKS.len()]| {
        let sum = |level: usize| {
            (0..INKS.len()).filter(|&ink| !is_mark[ink]).map(|ink| histograms[ink][level]).sum()
        };
        std::array::from_fn(sum)
    };
    let all = cells.len() as u32;
    let mut is_mark: [bool; INKS.len()] = std::array::from_fn(|ink| ink > 0 && counts[ink] < all / 3);
    let (level, rarer) = threshold(&ground(is_mark));
    // The blurred rims of coloured lines are no walls of their own, however many they are.
    let mut rims = [0; INKS.len()];
    for ((&pixel, &ink), &shade) in lines().flatten().zip(&cells).zip(&shades) {
        if ink == 0 && shade <= level {
            rims[usize::from(hue(pixel, FAINT))] += 1;
        }
    }
    let is_line = |ink: usize| rims[ink] * 2 > rarer && counts[ink] * 4 > rims[ink];
    is_mark = std::array::from_fn(|ink| is_mark[ink] && counts[ink] <= rarer && !is_line(ink));
    let (level, _) = threshold(&ground(is_mark));
    for (ink, &shade) in cells.iter_mut().zip(&shades) {
        if !is_mark[usize::from(*ink)] {
            *ink = u8::from(shade > level);
        }
    }
    Inked { inks: Grid { cols: cols.len(), cells }, shades, level }
}

#[inline]
fn brightness([red, green, blue, alpha]: [u8; 4], backdrop: u32) -> u8 {
    let own = (u32::from(red) * 77 + u32::from(green) * 150 + u32::from(blue) * 29) >> 8;
    ((own * u32::from(alpha) + backdrop * u32::from(255 - alpha)) / 255) as u8
}

/// The ink of a colour that is at least so strong, or 0.
#[inline]
fn hue([red, green, blue, alpha]: [u8; 4], strength: u8) -> u8 {
    let high = red.max(green).max(blue);
    let low = red.min(green).min(blue);
    if alpha < 128 || high - low < strength {
        return 0;
    }
    match [red, green, blue].map(|channel| channel > low.midpoint(high)) {
        [true, false, _] => RED,
        [false, true, false] => GREEN,
        [true, true, _] => 5,
        _ => 4,
    }
}

/// The brightness that best parts the histogram in two (Otsu's method), and the size of the smaller part.
fn threshold(histogram: &[u32; 256]) -> (u8, u32) {
    let weight = |level: usize| f64::from(histogram[level]) * level as f64;
    let all: u32 = histogram.iter().sum();
    let all_weight: f64 = (0..256).map(weight).sum();
    let mut below = 0;
    let mut below_weight = 0.0;
    let mut best = (u8::MAX, 0);
    let mut best_score = 0.0;
    for (level, count) in histogram.iter().enumerate() {
        below += count;
        below_weight += weight(level);
        if below > 0 && below < all {
            let dark = below_weight / f64::from(below);
            let light = (all_weight - below_weight) / f64::from(all - below);
            let score = f64::from(below) * f64::from(all - below) * (light - dark) * (light - dark);
            // Shades this close are noise on one shade.
            if score > best_score && light - dark > 32.0 {
                best = (dark.midpoint(light) as u8, below.min(all - below));
                best_score = score;
            }
        }
    }
    best
}

//! What the board looks like, as shapes and pixels that no browser is needed for. The canvas, the legend's
//! icons and the exported pictures all come from here, so they cannot drift apart.

mod blocks;
mod board;
mod burst;
mod drawing;
mod easel;
mod figures;
mod icon;
mod ink;
mod lines;
mod overview;
mod patch;
mod scene;
mod sprites;
mod svg;
mod trails;

pub use board::{draw, pin, ring};
pub use drawing::{Drawing, Form, Pose, UNIT};
pub use figures::way_back;
pub use icon::{icon, thumbnail};
pub use ink::{Ink, Palette};
pub use overview::{Bitmap, Overview};
pub use scene::{Burst, Motion, Scene, Trail, Window};
pub use svg::{escape_markup, svg_head, svg_shapes};

//! Drawings and pixels onto a 2D context.

use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData, Path2d};

use crate::art::{Bitmap, Drawing, Form, Palette, Pose};
use crate::web::dom;

pub const FONT: &str = "Inter, system-ui, sans-serif";

pub struct Surface {
    pub canvas: HtmlCanvasElement,
    pub context: CanvasRenderingContext2d,
}

impl Surface {
    pub fn of(canvas: HtmlCanvasElement) -> Self {
        let context = canvas.get_context("2d").ok().flatten().expect("the browser can draw in 2D");
        Self { canvas, context: context.unchecked_into() }
    }

    /// One that is not on the page.
    pub fn new(width: u32, height: u32) -> Self {
        let surface =
            Self::of(dom::document().create_element("canvas").expect("a valid name").unchecked_into());
        surface.resize(width, height);
        surface
    }

    /// One whose pixels will be read back, and so are best kept off the graphics card.
    pub fn readable() -> Self {
        let canvas: HtmlCanvasElement =
            dom::document().create_element("canvas").expect("a valid name").unchecked_into();
        let options = js_sys::Object::new();
        _ = js_sys::Reflect::set(&options, &"willReadFrequently".into(), &true.into());
        _ = canvas.get_context_with_context_options("2d", &options);
        Self::of(canvas)
    }

    /// The pixels of what `draw` paints on a clear canvas of this size.
    pub fn pixels_of(&self, [width, height]: [u32; 2], draw: &dyn Fn()) -> Option<Vec<u8>> {
        self.resize(width, height);
        self.context.clear_rect(0.0, 0.0, width.into(), height.into());
        draw();
        Some(self.context.get_image_data(0.0, 0.0, width.into(), height.into()).ok()?.data().0)
    }

    /// Setting a canvas's size clears it and is slow, even when the size is the same.
    pub fn resize(&self, width: u32, height: u32) {
        if (self.canvas.width(), self.canvas.height()) != (width, height) {
            self.canvas.set_width(width);
            self.canvas.set_height(height);
        }
    }

    /// Puts the bitmap at the top left, growing to hold it.
    pub fn put(&self, bitmap: &Bitmap) {
        let width = bitmap.width as u32;
        let height = bitmap.height as u32;
        self.resize(width.max(self.canvas.width()), height.max(self.canvas.height()));
        let pixels = Clamped(bitmap.pixels.as_flattened());
        if let Ok(image) = ImageData::new_with_u8_clamped_array_and_sh(pixels, width, height) {
            _ = self.context.put_image_data(&image, 0.0, 0.0);
        }
    }

    /// Paints `drawing` with its origin at `(x, y)`, and `scale` pixels to each of its units.
    pub fn paint(&self, drawing: &Drawing, palette: &Palette, (x, y): (f64, f64), scale: f64) {
        let context = &self.context;
        context.save();
        _ = context.transform(scale, 0.0, 0.0, scale, x, y);
        context.set_line_cap("round");
        context.set_line_join("round");
        context.set_text_align("center");
        context.set_text_baseline("alphabetic");
        let path = |data: &str| Path2d::new_with_path_string(data).expect("any text makes a path");
        let mut ink = None;
        let mut font_size = 0;
        for shape in &drawing.0 {
            if ink.replace(shape.ink) != Some(shape.ink) {
                let colour = palette.get(shape.ink).to_string();
                context.set_fill_style_str(&colour);
                context.set_stroke_style_str(&colour);
            }
            if let Form::Text { size, .. } = shape.form
                && std::mem::replace(&mut font_size, size) != size
            {
                context.set_font(&format!("700 {size}px {FONT}"));
            }
            if let Some(Pose { about, scale: (wide, tall), opacity }) = shape.pose {
                context.save();
                let x = f64::from(about.0);
                let y = f64::from(about.1);
                _ = context.transform(wide, 0.0, 0.0, tall, x * (1.0 - wide), y * (1.0 - tall));
                context.set_global_alpha(opacity);
            }
            match &shape.form {
                Form::Fill(data) => context.fill_with_path_2d(&path(data)),
                Form::Stroke(data, width) => {
                    context.set_line_width(f64::from(*width));
                    context.stroke_with_path(&path(data));
                }
                &Form::Text { ref text, centre: (x, y), size } => {
                    _ = context.fill_text(text, x.into(), f64::from(y) + 0.36 * f64::from(size));
                }
            }
            if shape.pose.is_some() {
                context.restore();
            }
        }
        context.restore();
    }
}

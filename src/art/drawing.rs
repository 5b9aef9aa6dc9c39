//! A list of shapes in SVG's path syntax, which a canvas reads too. A whole layer is one path, so that a
//! frame takes dozens of calls into the browser and not thousands.

use super::ink::Ink;

/// The side of a cell. All coordinates are whole numbers, which are quick to write and to parse.
pub const UNIT: i32 = 100;
pub const MIDDLE: i32 = UNIT / 2;

pub type Point = (i32, i32);

#[derive(Default)]
pub struct Path(String);

impl Path {
    fn command(&mut self, letter: char, numbers: &[i32]) -> &mut Self {
        self.0.push(letter);
        for &number in numbers {
            self.0.push_str(itoa::Buffer::new().format(number));
            self.0.push(' ');
        }
        self
    }

    pub fn move_to(&mut self, (x, y): Point) -> &mut Self {
        self.command('M', &[x, y])
    }

    pub fn line(&mut self, from: Point, (x, y): Point) {
        self.move_to(from).command('L', &[x, y]);
    }

    pub fn circle(&mut self, (x, y): Point, radius: i32) {
        self.move_to((x - radius, y));
        for across in [2 * radius, -2 * radius] {
            self.command('a', &[radius, radius, 0, 0, 1, across, 0]);
        }
        self.0.push('z');
    }

    /// `radii` go clockwise from the top left corner.
    pub fn rectangle(&mut self, (x, y): Point, (width, height): Point, [a, b, c, d]: [i32; 4]) {
        self.move_to((x + a, y));
        self.command('h', &[width - a - b]).corner((b, 0), (b, b));
        self.command('v', &[height - b - c]).corner((0, c), (-c, c));
        self.command('h', &[c + d - width]).corner((-d, 0), (-d, -d));
        if a > 0 {
            self.command('v', &[d + a - height]).corner((0, -a), (a, -a));
        }
        self.0.push('z');
    }

    fn corner(&mut self, tip: Point, end: Point) {
        if end != (0, 0) {
            self.command('q', &[tip.0, tip.1, end.0, end.1]);
        }
    }

    pub fn figure(&mut self, (left, top): Point, figure: &Figure) {
        match *figure {
            Figure::Circle(x, y, radius) => self.circle((left + x, top + y), radius),
            Figure::Rectangle(x, y, width, height, radius) => {
                self.rectangle((left + x, top + y), (width, height), [radius; 4]);
            }
            Figure::Trace(x, y, rest) => self.move_to((left + x, top + y)).0.push_str(rest),
        }
    }
}

/// Placed from a cell's top left corner.
pub enum Figure {
    Circle(i32, i32, i32),
    /// Left, top, width, height and the corners' radius.
    Rectangle(i32, i32, i32, i32, i32),
    /// A point, and relative path commands from it.
    Trace(i32, i32, &'static str),
}

/// One layer of a sprite. Without an ink of its own it takes the sprite's tint.
pub enum Part {
    Fill(Option<Ink>, &'static [Figure]),
    Stroke(Option<Ink>, i32, &'static [Figure]),
    /// The sprite's letter or digit: its centre and size.
    Label(Option<Ink>, Point, i32),
}

#[derive(Clone, Copy)]
pub struct Sprite {
    pub parts: &'static [Part],
    pub tint: Ink,
    pub label: char,
}

/// Scales a shape about a point, and fades it.
#[derive(Clone, Copy, PartialEq)]
pub struct Pose {
    pub about: Point,
    pub scale: (f64, f64),
    pub opacity: f64,
}

pub enum Form {
    Fill(String),
    /// With round caps and joins, and this width.
    Stroke(String, i32),
    Text {
        text: String,
        centre: Point,
        size: i32,
    },
}

pub struct Shape {
    pub form: Form,
    pub ink: Ink,
    pub pose: Option<Pose>,
}

/// Shapes from back to front.
#[derive(Default)]
pub struct Drawing(pub Vec<Shape>);

impl Drawing {
    pub fn fill(&mut self, path: &Path, ink: Ink) {
        if !path.0.is_empty() {
            self.0.push(Shape { form: Form::Fill(path.0.clone()), ink, pose: None });
        }
    }

    pub fn stroke(&mut self, path: &Path, ink: Ink, width: i32) {
        if !path.0.is_empty() {
            self.0.push(Shape { form: Form::Stroke(path.0.clone(), width), ink, pose: None });
        }
    }

    /// `fill`, letting what lies under it show through.
    pub fn wash(&mut self, path: &Path, ink: Ink, opacity: f64) {
        let first = self.0.len();
        self.fill(path, ink);
        self.pose_from(first, Pose { about: (0, 0), scale: (1.0, 1.0), opacity });
    }

    /// Only ever our own figures and letters, so an SVG need not escape it.
    pub fn write(&mut self, text: String, centre: Point, size: i32, ink: Ink) {
        self.0.push(Shape { form: Form::Text { text, centre, size }, ink, pose: None });
    }

    /// Draws `sprite` in each cell whose top left corner is given.
    pub fn stamp(&mut self, sprite: Sprite, corners: &[Point]) {
        let path = |figures: &[Figure]| {
            let mut path = Path::default();
            corners.iter().for_each(|&corner| figures.iter().for_each(|figure| path.figure(corner, figure)));
            path
        };
        for part in sprite.parts {
            match *part {
                Part::Fill(ink, figures) => self.fill(&path(figures), ink.unwrap_or(sprite.tint)),
                Part::Stroke(ink, width, figures) => {
                    self.stroke(&path(figures), ink.unwrap_or(sprite.tint), width)
                }
                Part::Label(ink, (x, y), size) => self.0.extend(corners.iter().map(|&(left, top)| Shape {
                    form: Form::Text { text: sprite.label.into(), centre: (left + x, top + y), size },
                    ink: ink.unwrap_or(sprite.tint),
                    pose: None,
                })),
            }
        }
    }

    /// Draws `sprite` once, scaled about the middle of its cell and faded.
    pub fn stamp_posed(&mut self, sprite: Sprite, corner: Point, scale: (f64, f64), opacity: f64) {
        let first = self.0.len();
        self.stamp(sprite, &[corner]);
        self.pose_from(first, Pose { about: (corner.0 + UNIT / 2, corner.1 + UNIT / 2), scale, opacity });
    }

    fn pose_from(&mut self, first: usize, pose: Pose) {
        self.0[first..].iter_mut().for_each(|shape| shape.pose = Some(pose));
    }
}

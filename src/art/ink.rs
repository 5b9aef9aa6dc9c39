//! Colours, named by purpose. The style sheet gives each its value.

use std::fmt;

use crate::maze::Letter;

macro_rules! inks {
    ($($ink:ident $variable:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Ink { $($ink,)* }

        impl Ink {
            const ALL: &[Self] = &[$(Self::$ink,)*];

            /// The CSS variable that holds it.
            pub fn variable(self) -> &'static str {
                match self { $(Self::$ink => $variable,)* }
            }
        }
    };
}

inks! {
    Stage "--stage",
    Text "--text",
    Muted "--muted",
    Accent "--accent",
    Floor "--floor",
    Grid "--grid",
    Wall "--wall",
    WallSide "--wall-side",
    Alley "--alley",
    AlleyMark "--alley-mark",
    NoEscape "--no-escape",
    NoEscapeMark "--no-escape-mark",
    Reach "--reach",
    Exploring "--exploring",
    ExploringEdge "--exploring-edge",
    Abandoned "--abandoned",
    AbandonedArea "--abandoned-area",
    Escaped "--escaped",
    Expanded "--expanded",
    Shortest "--shortest",
    Checked "--checked",
    Exit "--exit",
    Arrow "--arrow",
    Cost "--cost",
    Coin "--coin",
    Crate "--crate",
    CrateEdge "--crate-edge",
    Skin "--skin",
    Outline "--outline",
    OnTint "--on-tint",
    Tint0 "--tint-0",
    Tint1 "--tint-1",
    Tint2 "--tint-2",
    Tint3 "--tint-3",
    Tint4 "--tint-4",
}

impl Ink {
    const TINTS: [Self; 5] = [Self::Tint0, Self::Tint1, Self::Tint2, Self::Tint3, Self::Tint4];

    pub fn of_letter(letter: Letter) -> Self {
        Self::TINTS[usize::from(letter.0) % Self::TINTS.len()]
    }

    /// Counts down the tints, so that teleport 1 and key a differ.
    pub fn of_teleport(digit: u8) -> Self {
        Self::TINTS[usize::from(10 - digit) % Self::TINTS.len()]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rgb(pub [u8; 3]);

impl Rgb {
    /// From `rgb(red, green, blue)`, which is how browsers give a computed colour.
    fn parse(text: &str) -> Option<Self> {
        let mut parts = text.strip_prefix("rgb(")?.split([',', ')']).map(|part| part.trim().parse().ok());
        Some(Self([parts.next()??, parts.next()??, parts.next()??]))
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

#[derive(Clone, PartialEq, Eq)]
pub struct Palette(Vec<Rgb>);

impl Palette {
    /// `value` gives a CSS variable's computed colour.
    pub fn new(value: impl Fn(&str) -> String) -> Self {
        Self(Ink::ALL.iter().map(|ink| Rgb::parse(&value(ink.variable())).unwrap_or_default()).collect())
    }

    pub fn get(&self, ink: Ink) -> Rgb {
        self.0[ink as usize]
    }
}

//! Everything that stands in one cell, drawn in a square of 100.

use super::drawing::Figure::{self, Circle, Rectangle, Trace};
use super::drawing::Part::{self, Fill, Label, Stroke};
use super::drawing::Sprite;
use super::ink::Ink;
use crate::maze::Tile;

const fn sprite(tint: Ink, parts: &'static [Part]) -> Sprite {
    Sprite { parts, tint, label: ' ' }
}

const BODY: &[Figure] = &[Trace(24, 84, "q0-34 26-34t26 34q0 6-6 6h-40q-6 0-6-6z")];
const HEAD: &[Figure] = &[Circle(50, 35, 24)];
pub const PERSON: Sprite = sprite(
    Ink::Accent,
    &[
        Stroke(Some(Ink::Outline), 9, BODY),
        Fill(None, BODY),
        Stroke(Some(Ink::Outline), 9, HEAD),
        Fill(Some(Ink::Skin), HEAD),
        Fill(Some(Ink::Outline), &[Circle(41, 33, 4), Circle(59, 33, 4)]),
        Stroke(Some(Ink::Outline), 3, &[Trace(42, 44, "q8 7 16 0")]),
    ],
);

pub const START: Sprite = Sprite {
    tint: Ink::Accent,
    label: 'S',
    parts: &[
        Fill(Some(Ink::Floor), &[Circle(50, 50, 28)]),
        Stroke(None, 7, &[Circle(50, 50, 28)]),
        Label(None, (50, 50), 34),
    ],
};

/// What rounds off the inside of a bend in a wall, clockwise from the top left of the open cell.
pub const FILLETS: [Figure; 4] = [
    Trace(-1, -1, "h17v1q-16 0-16 16h-1z"),
    Trace(101, -1, "v17h-1q0-16-16-16v-1z"),
    Trace(101, 101, "h-17v-1q16 0 16-16h1z"),
    Trace(-1, 101, "v-17h1q0 16 16 16v1z"),
];

const CRATE: &[Figure] = &[Rectangle(12, 12, 76, 76, 12)];
const CRATE_BOARDS: &[Part] = &[
    Fill(None, CRATE),
    Stroke(Some(Ink::CrateEdge), 6, CRATE),
    Stroke(Some(Ink::CrateEdge), 5, &[Rectangle(27, 27, 46, 46, 2), Trace(28, 72, "l44-44")]),
];
pub const BOX: Sprite = sprite(Ink::Crate, CRATE_BOARDS);
pub const BOX_ON_PLATE: Sprite = sprite(
    Ink::Crate,
    &[
        Fill(None, CRATE),
        Stroke(Some(Ink::Exit), 10, CRATE),
        Stroke(Some(Ink::Outline), 10, &[Trace(32, 52, "l13 13 24-28")]),
    ],
);

/// Where a coin lay, which shows why a way goes there.
pub const TAKEN_COIN: Sprite = sprite(Ink::Coin, &[Stroke(None, 5, &[Circle(50, 50, 36)])]);

pub const ALLEY_DOT: Sprite = sprite(Ink::AlleyMark, &[Fill(None, &[Rectangle(44, 44, 12, 12, 4)])]);
pub const NO_ESCAPE_HATCH: Sprite =
    sprite(Ink::NoEscapeMark, &[Stroke(None, 4, &[Trace(0, 50, "l50-50"), Trace(50, 100, "l50-50")])]);
pub const ROOM_HATCH: Sprite =
    sprite(Ink::NoEscapeMark, &[Stroke(None, 5, &[Trace(-50, 50, "l100-100"), Trace(50, 150, "l100-100")])]);
pub const UNKNOWN: Sprite = sprite(
    Ink::AlleyMark,
    &[Stroke(None, 7, &[Trace(38, 40, "a12 12 0 1 1 18 10q-6 3-6 8"), Trace(50, 72, "v1")])],
);
pub const CROSS: Sprite =
    sprite(Ink::Abandoned, &[Stroke(None, 11, &[Trace(34, 34, "l32 32"), Trace(34, 66, "l32-32")])]);
pub const FOOTPRINT: Sprite = sprite(
    Ink::Expanded,
    &[Fill(
        None,
        &[
            Rectangle(26, 34, 18, 28, 9),
            Rectangle(28, 66, 14, 12, 6),
            Rectangle(56, 22, 18, 28, 9),
            Rectangle(58, 54, 14, 12, 6),
        ],
    )],
);

pub const fn ring(ink: Ink) -> Sprite {
    const EDGE: &[Figure] = &[Rectangle(6, 6, 88, 88, 16)];
    // The halo sets it off from a wall.
    sprite(ink, &[Stroke(Some(Ink::Floor), 13, EDGE), Stroke(None, 7, EDGE)])
}

const EXIT: &[Part] = &[
    Fill(None, &[Rectangle(7, 7, 86, 86, 18)]),
    Stroke(Some(Ink::OnTint), 7, &[Trace(34, 76, "v-52")]),
    Fill(Some(Ink::OnTint), &[Trace(34, 22, "h42l-11 16 11 16h-42z")]),
];
/// Until every plate is covered and every coin taken: an outline, with a padlock.
pub const SHUT_EXIT: Sprite = sprite(
    Ink::Exit,
    &[
        Stroke(None, 5, &[Rectangle(9, 9, 82, 82, 16)]),
        Stroke(None, 6, &[Trace(26, 76, "v-52")]),
        Fill(None, &[Trace(26, 21, "h34l-9 12 9 12h-34z")]),
        Stroke(Some(Ink::Muted), 5, &[Trace(56, 62, "v-4a8 8 0 0 1 16 0v4")]),
        Fill(Some(Ink::Muted), &[Rectangle(49, 61, 30, 21, 4)]),
    ],
);
const PLATE: &[Part] =
    &[Stroke(None, 6, &[Rectangle(22, 22, 56, 56, 10)]), Fill(None, &[Trace(50, 37, "l13 13-13 13-13-13z")])];
const COIN: &[Part] = &[
    Fill(None, &[Circle(50, 50, 27)]),
    Stroke(Some(Ink::CrateEdge), 5, &[Circle(50, 50, 27)]),
    Fill(Some(Ink::Skin), &[Trace(50, 32, "l5 12 13 1-10 9 3 12-11-7-11 7 3-12-10-9 13-1z")]),
];
const ARROWS: [&[Part]; 4] = [
    &[Stroke(None, 11, &[Trace(28, 46, "l22-22 22 22"), Trace(28, 76, "l22-22 22 22")])],
    &[Stroke(None, 11, &[Trace(28, 54, "l22 22 22-22"), Trace(28, 24, "l22 22 22-22")])],
    &[Stroke(None, 11, &[Trace(46, 28, "l-22 22 22 22"), Trace(76, 28, "l-22 22 22 22")])],
    &[Stroke(None, 11, &[Trace(54, 28, "l22 22-22 22"), Trace(24, 28, "l22 22-22 22")])],
];
const TELEPORT: &[Part] = &[
    Stroke(None, 6, &[Trace(9, 43, "a42 42 0 0 1 62-29"), Trace(91, 57, "a42 42 0 0 1-62 29")]),
    Fill(None, &[Circle(50, 50, 31)]),
    Label(Some(Ink::OnTint), (50, 50), 44),
];
const KEY: &[Part] = &[
    Stroke(None, 11, &[Trace(52, 50, "h36v16"), Trace(73, 50, "v12")]),
    Fill(None, &[Circle(34, 50, 27)]),
    Label(Some(Ink::OnTint), (34, 46), 44),
];
const DOOR: &[Part] = &[
    Fill(None, &[Trace(10, 96, "v-52a40 40 0 0 1 80 0v52z")]),
    Label(Some(Ink::OnTint), (50, 50), 52),
    Stroke(Some(Ink::OnTint), 4, &[Trace(26, 83, "h48")]),
];
const OPEN_DOOR: &[Part] =
    &[Stroke(None, 7, &[Trace(12, 92, "v-48a38 38 0 0 1 76 0v48")]), Label(None, (50, 28), 28)];

/// Walls and floor have none. A door whose key is held `is_open`.
pub fn of_tile(tile: Tile, is_open: bool) -> Option<Sprite> {
    let labelled = |tint, parts| Sprite { parts, tint, label: char::from(tile.symbol()) };
    Some(match tile {
        Tile::Wall | Tile::Floor => return None,
        Tile::Exit => sprite(Ink::Exit, EXIT),
        Tile::Plate => sprite(Ink::Exit, PLATE),
        Tile::Coin => sprite(Ink::Coin, COIN),
        Tile::OneWay(direction) => sprite(Ink::Arrow, ARROWS[direction as usize]),
        Tile::Teleport(digit) => labelled(Ink::of_teleport(digit), TELEPORT),
        Tile::Key(letter) => labelled(Ink::of_letter(letter), KEY),
        Tile::Door(letter) => labelled(Ink::of_letter(letter), if is_open { OPEN_DOOR } else { DOOR }),
    })
}

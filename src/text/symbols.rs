//! A byte for each symbol that a grid is written in.

/// The number of a symbol. An ASCII character is its own number, so that a row of them is copied as it is.
pub type Symbol = u8;

/// What a short row lacks.
pub const PAD: Symbol = 0;
/// A wall that was drawn as a line, given as a bit, or spelled out.
pub const WALL: Symbol = 1;
pub const BLANK: Symbol = b' ';

const FIRST_NAMED: usize = 128;

static ASCII: [u8; FIRST_NAMED] = {
    let mut bytes = [0; FIRST_NAMED];
    let mut at = 0;
    while at < FIRST_NAMED {
        bytes[at] = at as u8;
        at += 1;
    }
    bytes
};

#[derive(Clone)]
pub struct Symbols {
    /// The symbols from `FIRST_NAMED` on.
    names: Vec<String>,
    /// The latest symbol for each hash, which spares nearly every search of `names`.
    recent: [Symbol; 256],
}

impl Default for Symbols {
    fn default() -> Self {
        Self { names: Vec::new(), recent: [PAD; 256] }
    }
}

impl Symbols {
    pub fn name(&self, symbol: Symbol) -> &str {
        match usize::from(symbol) {
            _ if symbol == WALL => "wall",
            ascii @ ..FIRST_NAMED => str::from_utf8(&ASCII[ascii..=ascii]).unwrap_or_default(),
            named => self.names.get(named - FIRST_NAMED).map_or("", String::as_str),
        }
    }

    /// The symbol's number, unless all numbers are taken.
    #[inline]
    pub fn intern(&mut self, name: &str) -> Option<Symbol> {
        match *name.as_bytes() {
            [] => Some(BLANK),
            [byte] => Some(byte),
            [b'w', b'a', b'l', b'l'] => Some(WALL),
            _ => self.intern_long(name),
        }
    }

    fn intern_long(&mut self, name: &str) -> Option<Symbol> {
        let hash = name.bytes().fold(0, |hash: u8, byte| hash.wrapping_mul(31).wrapping_add(byte)) as usize;
        if self.name(self.recent[hash]) != name {
            let number = self.names.iter().position(|known| known == name).unwrap_or(self.names.len());
            self.recent[hash] = (FIRST_NAMED + number).try_into().ok()?;
            if number == self.names.len() {
                self.names.push(name.into());
            }
        }
        Some(self.recent[hash])
    }
}

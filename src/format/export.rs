//! A maze as text for other programs.

use super::error::list;
use super::native;
use super::read::check_file_size;
use super::read::read;
use super::reading::ReadOptions;
use crate::maze::{Maze, MoveRules, Tile, symbol};

/// Java compiles an array's initialiser to code, of which a class may have 64 KiB. A larger maze gets
/// a string for each row.
const MAX_JAVA_NUMBERS: usize = 6000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TextFormat {
    Native,
    /// Only the rows, in `#`, `.`, `S` and `E`.
    Plain,
    C,
    Java,
    Python,
}

impl TextFormat {
    /// Without the dot.
    pub fn extension(self) -> &'static str {
        ["maze", "txt", "c", "java", "py"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ExportError {
    #[error("This format cannot hold {0}. The maze format can.")]
    Mechanics(String),
    #[error("Teleport {0} has no twin, so the file would not open again. Place its twin, or paint over it.")]
    LoneTeleport(u8),
    #[error(
        "In this format the file would open as a different maze. \
         Mark a start and an exit, or use the maze format."
    )]
    Ambiguous,
    #[error("In this format the file would be larger than the limit of 64 MiB. Use the maze format.")]
    TooLarge,
    #[error("With these costs the file would be larger than the limit of 64 MiB, and would not open again.")]
    TooManyCosts,
}

/// Text that opens again as the same maze. `Plain` has no place for the title, and only `Native` has one for the
/// wall style.
pub fn export(maze: &Maze, format: TextFormat) -> Result<String, ExportError> {
    let title = || quoted(maze.title(), format);
    let text = match format {
        TextFormat::Native => {
            let lone = (0..10).find(|&digit| maze.count(Tile::Teleport(digit)) == 1);
            let text =
                lone.map_or_else(|| Ok(native::write(maze)), |digit| Err(ExportError::LoneTeleport(digit)))?;
            return check_file_size(text.len() as u64).map(|()| text).or(Err(ExportError::TooManyCosts));
        }
        _ if !maze.is_plain() => return Err(ExportError::Mechanics(mechanics(maze))),
        TextFormat::Plain => rows(maze, String::new(), ["", "", "\n"], char::from, "")?,
        TextFormat::C => {
            let head = format!(
                "enum {{ FLOOR = 0, WALL = 1, START = 2, EXIT = 3 }};\n\nconst char *title = {};\n\n\
                 int maze[{}][{}] = {{\n",
                title(),
                maze.rows(),
                maze.cols()
            );
            rows(maze, head, ["    {", ",", "},\n"], digit, "};\n")?
        }
        TextFormat::Java => {
            let class = format!(
                "class Maze {{\n    static final int FLOOR = 0, WALL = 1, START = 2, EXIT = 3;\n\n    \
                 static final String TITLE = {};\n\n    static final ",
                title()
            );
            let foot = "    };\n}\n";
            if maze.area() > MAX_JAVA_NUMBERS && maze.cols() > 2 {
                rows(maze, class + "String[] MAZE = {\n", ["        \"", "", "\",\n"], digit, foot)?
            } else {
                rows(maze, class + "int[][] MAZE = {\n", ["        {", ",", "},\n"], digit, foot)?
            }
        }
        TextFormat::Python => {
            let head =
                format!("FLOOR = 0\nWALL = 1\nSTART = 2\nEXIT = 3\n\ntitle = {}\n\nmaze = [\n", title());
            rows(maze, head, ["    [", ",", "],\n"], digit, "]\n")?
        }
    };
    // These formats cannot say "no start" or "no exit": a reader takes the gaps in the border for them.
    let again = read(text.as_bytes(), &ReadOptions::default());
    let same =
        again.is_ok_and(|again| again.maze.cols() == maze.cols() && again.maze.symbols() == maze.symbols());
    if same { Ok(text) } else { Err(ExportError::Ambiguous) }
}

fn rows(
    maze: &Maze,
    mut text: String,
    [open, comma, close]: [&str; 3],
    spell: fn(u8) -> char,
    foot: &str,
) -> Result<String, ExportError> {
    let row_size = open.len() + maze.cols() + (maze.cols() - 1) * comma.len() + close.len();
    let size = maze.rows().saturating_mul(row_size).saturating_add(text.len() + foot.len());
    check_file_size(size as u64).map_err(|_| ExportError::TooLarge)?;
    text.reserve(size);
    for row in maze.symbols().chunks(maze.cols()) {
        for (col, &symbol) in row.iter().enumerate() {
            text += if col == 0 { open } else { comma };
            text.push(spell(symbol));
        }
        text += close;
    }
    Ok(text + foot)
}

fn digit(symbol: u8) -> char {
    match Tile::under(symbol) {
        Tile::Wall => '1',
        Tile::Exit => '3',
        _ if symbol == symbol::START => '2',
        _ => '0',
    }
}

/// A string literal. Doubling a backslash also disarms Java's `\u`, and `\?` disarms C's trigraphs.
fn quoted(title: &str, format: TextFormat) -> String {
    let mut literal = String::from('"');
    for character in title.chars() {
        if matches!(character, '"' | '\\') || (character == '?' && format == TextFormat::C) {
            literal.push('\\');
        }
        literal.push(character);
    }
    literal + "\""
}

/// "boxes, keys or doors".
fn mechanics(maze: &Maze) -> String {
    let mut names = Vec::new();
    for symbol in (0..128).filter(|&symbol| maze.first_two(symbol).next().is_some()) {
        let tile = match Tile::under(symbol) {
            Tile::Plate => Some("plates"),
            Tile::Coin => Some("coins"),
            Tile::OneWay(_) => Some("one-way cells"),
            Tile::Teleport(_) => Some("teleports"),
            Tile::Key(_) => Some("keys"),
            Tile::Door(_) => Some("doors"),
            Tile::Wall | Tile::Floor | Tile::Exit => None,
        };
        let load = matches!(symbol, symbol::BOX | symbol::BOX_ON_PLATE).then_some("boxes");
        for name in [load, tile].into_iter().flatten().map(String::from) {
            if !names.contains(&name) {
                names.push(name);
            }
        }
    }
    names.extend(maze.has_costs().then(|| "costs".into()));
    names.extend((maze.move_rules() != MoveRules::FOUR).then(|| "moves other than the usual four".into()));
    list(&names, "or")
}

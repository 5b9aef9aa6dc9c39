//! A path, printed in each form that the checker reads.

use crate::maze::{Cell, Heading, Maze};

pub const FORMS: usize = 16;
/// The forms from this one on are drawings, which show no order and so no step that is missing.
pub const FIRST_DRAWING: usize = 10;

/// `cells` begins with the start, and `moves` leads from each to the next.
pub fn print(form: usize, maze: &Maze, cells: &[Cell], moves: &[Heading]) -> String {
    let each = |between: &str, spell: &dyn Fn(usize, Cell) -> String| {
        Vec::from_iter(cells.iter().enumerate().map(|(index, &cell)| spell(index, cell))).join(between)
    };
    let spelled = |between: &str, names: [&str; 4]| {
        Vec::from_iter(moves.iter().map(|&way| names[way as usize])).join(between)
    };
    let pointing = |signs: [&'static str; 4]| {
        move |index: usize| moves.get(index).map_or("*", |&way| signs[way as usize]).into()
    };
    match form {
        0 => format!("Path: [{}]", each(", ", &|_, it| format!("({}, {})", it.row, it.col))),
        1 => format!("Solution:\n{}", each("\n", &|_, it| format!("{} {}", it.row, it.col))),
        2 => format!(
            "Route: [{}]",
            each(", ", &|_, it| format!("(np.int64({}), np.int64({}))", it.row, it.col))
        ),
        3 => format!(
            "The path is\n{}",
            each("\n", &|index, it| format!("Step {index}: row {}, col {}", it.row, it.col))
        ),
        4 => format!("Path: {}", each(" -> ", &|_, it| format!("Point(x={}, y={})", it.col, it.row))),
        5 => spelled("", ["U", "D", "L", "R"]),
        6 => format!("Directions: {}", spelled(", ", ["north", "south", "west", "east"])),
        7 => format!("Moves: {}", spelled(" ", ["↑", "↓", "←", "→"])),
        8 => spelled("\n", ["Go up", "Go down", "Go left", "Go right"]),
        9 => turns(moves),
        10 => drawn(maze, cells, "", &|_| "*".into()),
        11 => drawn(maze, cells, " ", &|_| "X".into()),
        12 => drawn(maze, cells, "", &pointing(["^", "v", "<", ">"])),
        13 => drawn(maze, cells, "", &pointing(["N", "S", "W", "E"])),
        14 => drawn(maze, cells, "\t", &|index| index.to_string()),
        _ => format!(
            "Before:\n{}\nAfter:\n{}",
            drawn(maze, &[], "", &|_| "".into()),
            drawn(maze, cells, "", &|_| "o".into())
        ),
    }
}

fn turns(moves: &[Heading]) -> String {
    let turn = |two: &[Heading]| match two[1] {
        way if way == two[0] => "F",
        way if way == two[0].to_the_right() => "R F",
        way if way == two[0].opposite() => "R R F",
        _ => "L F",
    };
    format!("Facing {}\nPath: F {}", moves[0].name(), Vec::from_iter(moves.windows(2).map(turn)).join(" "))
}

fn drawn(maze: &Maze, cells: &[Cell], between: &str, mark: &dyn Fn(usize) -> String) -> String {
    let shown = |cell: Cell| match (maze.symbol(cell), cells.iter().position(|&other| other == cell)) {
        (b'.' | b'#', Some(index)) => mark(index),
        (symbol, _) => char::from(symbol).into(),
    };
    let row =
        |row: usize| Vec::from_iter((0..maze.cols()).map(|col| shown(Cell::new(row, col)))).join(between);
    Vec::from_iter((0..maze.rows()).map(row)).join("\n")
}

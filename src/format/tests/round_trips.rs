use proptest::prelude::*;

use super::{assert_reads, open, rows};
use crate::format::export::{ExportError, TextFormat, export};
use crate::maze::Maze;
use crate::testing::{config, maze, mazes, mixed_mazes};

/// Rooms at the odd cells, posts at the even ones, and random walls between. The start and the exit are gaps
/// in the left and the right wall.
pub fn room_mazes() -> impl Strategy<Value = Maze> {
    (4..12_usize, 4..12_usize).prop_flat_map(|(high, wide)| {
        let rows = 2 * high + 1;
        let cols = 2 * wide + 1;
        let walls = prop::collection::vec(any::<bool>(), rows * cols);
        (walls, 0..high, 0..high).prop_map(move |(walls, entrance, exit)| {
            let symbol = |index: usize| match (index / cols, index % cols) {
                (row, 0) if row == 2 * entrance + 1 => b'S',
                (row, col) if (row, col) == (2 * exit + 1, cols - 1) => b'E',
                (row, col) if row % (rows - 1) == 0 || col % (cols - 1) == 0 => b'#',
                (row, col) if row % 2 == col % 2 => b"#."[row % 2],
                _ => b"#."[usize::from(walls[index])],
            };
            Maze::new(cols, (0..rows * cols).map(symbol).collect())
        })
    })
}

/// The rows, with `cells` standing for wall, floor, start and exit.
fn spelled(maze: &Maze, cells: [&str; 4], separator: &str) -> Vec<String> {
    let spell = |symbol: &u8| cells[b"#.SE".iter().position(|known| known == symbol).unwrap()];
    maze.symbols()
        .chunks(maze.cols())
        .map(|row| row.iter().map(spell).collect::<Vec<_>>().join(separator))
        .collect()
}

fn drawn(maze: &Maze, post: &str, across: &str) -> String {
    let piece =
        |(index, &symbol): (usize, &u8)| match (index / maze.cols() % 2, index % maze.cols() % 2, symbol) {
            (0, 0, _) => post.to_string(),
            (0, _, b'#') => across.into(),
            (_, 0, b'#') => "|".into(),
            (_, 0, _) => " ".into(),
            _ => " ".repeat(across.len()),
        };
    let pieces: Vec<String> = maze.symbols().iter().enumerate().map(piece).collect();
    pieces.chunks(maze.cols()).map(|row| row.concat().trim_end().to_string() + "\n").collect()
}

fn underscored(maze: &Maze, joint: char) -> String {
    let is_wall = |row: usize, col: usize| maze.symbols()[row * maze.cols() + col] == b'#';
    let line = |row: usize| {
        let character = |col: usize| match col % 2 {
            0 if is_wall(row, col) => '|',
            0 if col > 0
                && col + 1 < maze.cols()
                && is_wall(row + 1, col - 1)
                && is_wall(row + 1, col + 1) =>
            {
                joint
            }
            1 if is_wall(row + 1, col) => '_',
            _ => ' ',
        };
        (0..maze.cols()).map(character).chain(['\n']).collect::<String>()
    };
    format!(" {}\n{}", "_".repeat(maze.cols() - 2), String::from_iter((1..maze.rows()).step_by(2).map(line)))
}

fn hex(maze: &Maze, [north, east, south, west]: [u8; 4]) -> String {
    let bit =
        |row: usize, col: usize, bit| if maze.symbols()[row * maze.cols() + col] == b'#' { bit } else { 0 };
    let room = |r, c| bit(r - 1, c, north) | bit(r, c + 1, east) | bit(r + 1, c, south) | bit(r, c - 1, west);
    let line =
        |r| (1..maze.cols()).step_by(2).map(|c| format!("{:X}", room(r, c))).collect::<String>() + "\n";
    (1..maze.rows()).step_by(2).map(line).collect()
}

const SYMBOLS: [[&str; 4]; 10] = [
    ["#", ".", "S", "E"],
    ["#", " ", " ", " "],
    ["*", " ", "s", "g"],
    ["X", "O", "A", "B"],
    ["1", "0", "0", "0"],
    ["0", "1", "S", "F"],
    ["0", " ", " ", " "],
    ["+", "-", "S", "X"],
    ["█", " ", "S", "E"],
    ["⬛", "⬜", "🚩", "🏁"],
];

const TITLES: &str = r#"[a-z0-9 "'\\?*/#;:=,{}\[\]`é]{0,12}(\\u000a|\?\?/|\\|""")?"#;

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn grids_read_back(
        maze in room_mazes(),
        cells in prop::sample::select(&SYMBOLS[..]),
        separator in prop::sample::select(&["", " ", ",", ", ", ";", "\t"][..]),
        end in prop::sample::select(&["\n", "\r\n", "\r", "\n\n"][..]),
        indent in prop::sample::select(&["", "   "][..]),
    ) {
        let lines = spelled(&maze, cells, separator);
        let grid: String = lines.iter().map(|line| format!("{indent}{line}{end}")).collect();
        let sized = format!("{} {}{end}{grid}", maze.cols(), maze.rows());
        let titled = format!("The garden{end}{end}{grid}{end}Good luck.");
        assert_reads(&[&grid, &sized, &titled], &rows(&maze), "");
    }

    #[test]
    fn wide_and_numbered_grids_read_back(maze in room_mazes()) {
        let wide = spelled(&maze, ["██", "  ", "S ", " E"], "").join("\n");
        let lines = spelled(&maze, ["#", " ", "S", "E"], "");
        let numbered = |label: fn(usize) -> String| -> String {
            lines.iter().enumerate().map(|(row, line)| format!("{}{line}\n", label(row))).collect()
        };
        let ruler = |digit: fn(usize) -> String| format!("   {}\n", (0..maze.cols()).map(digit).collect::<String>());
        let tens = ruler(|col| if col < 10 { " ".into() } else { (col / 10).to_string() });
        let ruled = tens + &ruler(|col| (col % 10).to_string()) + &numbered(|row| format!("{row:2} "));
        let loose = [numbered(|row| format!("{row:<3}")), numbered(|row| format!("{}: ", row + 1))];
        assert_reads(&[&wide, &ruled, &loose[0], &loose[1]], &rows(&maze), "");
    }

    #[test]
    fn arrays_read_back(maze in room_mazes(), wall in -9..99, floor in -9..99) {
        prop_assume!(wall != floor);
        let [wall, floor] = [wall, floor].map(|number: i32| number.to_string());
        let numbers = spelled(&maze, [&wall, &floor, &floor, &floor], ", ");
        let characters = spelled(&maze, ["'#'", "' '", "'S'", "'E'"], ",");
        let texts = [
            format!("int maze[R][C] = {{\n{{{}}}\n}};", numbers.join("}, // a row\n{")),
            format!("{{\"maze\": [[{}]]}}", numbers.join("], [")),
            format!("maze = [\n[{}],\n]", characters.join("],\n[")),
            format!("String[] maze = {{\"{}\"}};", spelled(&maze, ["#", " ", "S", "E"], "").join("\",\n\"")),
        ];
        assert_reads(&texts.each_ref().map(String::as_str), &rows(&maze), "");
    }

    #[test]
    fn thin_walls_read_back(maze in room_mazes()) {
        // A corridor from gap to gap is an empty line, which raises a doubt.
        prop_assume!(!drawn(&maze, "+", "--").contains("\n\n"));
        let texts = [drawn(&maze, "+", "--"), drawn(&maze, "o", "---"), hex(&maze, [1, 2, 4, 8]), hex(&maze, [1, 4, 2, 8])];
        assert_reads(&texts.each_ref().map(String::as_str), &rows(&maze), "");
    }

    #[test]
    fn underscores_read_back(maze in room_mazes()) {
        let texts = [underscored(&maze, '_'), underscored(&maze, ' ')];
        prop_assume!(texts[0].lines().skip(1).all(|line| line.contains('|')));
        assert_reads(&texts.each_ref().map(String::as_str), &rows(&maze), "");
    }

    #[test]
    fn maps_and_levels_read_back(maze in room_mazes()) {
        let map = spelled(&maze, ["@", ".", ".", "."], "").join("\n");
        let map = format!("type octile\nheight {}\nwidth {}\nmap\n{map}", maze.rows(), maze.cols());
        assert_reads(&[&map], &rows(&maze), "");
        let level = spelled(&maze, ["#", " ", "#", "#"], "").join("\n");
        let level = level.replacen(' ', "@", 1).replacen(' ', "$", 1).replacen(' ', "*", 1).replacen(' ', ".", 1);
        let expected = level.replace('.', "_").replace(' ', ".").replace('@', "S").replace('\n', " ");
        assert_reads(&[&level], &expected, "");
    }

    #[test]
    fn the_maze_format_holds_every_maze(maze in mixed_mazes(), title in TITLES) {
        let maze = maze.with_title(&title);
        prop_assert_eq!(&open(maze.to_text()).maze, &maze);
        let half_made = maze.edited(|symbols| symbols[0] = b'7');
        prop_assert!(matches!(export(&half_made, TextFormat::Native), Err(ExportError::LoneTeleport(_))));
    }

    #[test]
    fn exports_open_again(
        maze in mazes(12, "##..", &["E", "E"]),
        cols in prop::option::of(1..4_usize),
        title in TITLES,
    ) {
        let maze = match cols {
            Some(cols) => Maze::new(cols, [b"SE", &b"#..#.##..#"[..]].concat()[..cols * maze.rows().min(12 / cols)].to_vec()),
            None => maze,
        };
        assert_reads(&[&rows(&maze).replace(' ', "\n"), &export(&maze, TextFormat::Plain).unwrap_or_default()], &rows(&maze), "");
        let maze = maze.with_title(&title);
        for format in [TextFormat::C, TextFormat::Java, TextFormat::Python] {
            let reading = open(export(&maze, format).unwrap_or_else(|error| panic!("{format:?} {:?} {} {error}", maze.title(), rows(&maze))));
            prop_assert_eq!((&reading.maze, reading.doubts.len()), (&maze, 0));
        }
    }
}

#[test]
fn a_large_java_export_has_a_string_for_each_row() {
    let large = Maze::new(100, ["SE", &"#..".repeat(3333)[1..]].concat().into_bytes()).with_title("Wide");
    let text = export(&large, TextFormat::Java).unwrap();
    assert!(text.contains("String[] MAZE"));
    assert_eq!(open(text).maze, large);
}

#[test]
fn a_title_stays_text() {
    let titled = maze("SE").with_title("\"; */ \\u000a ??/");
    assert!(export(&titled, TextFormat::C).unwrap().contains(r#"= "\"; */ \\u000a \?\?/";"#));
    assert!(export(&titled, TextFormat::Java).unwrap().contains(r#"= "\"; */ \\u000a ??/";"#));
}

#[test]
fn an_export_says_what_it_cannot_hold() {
    let error = export(&maze("S$aA>E"), TextFormat::C).unwrap_err();
    assert_eq!(
        error.to_string(),
        "This format cannot hold boxes, one-way cells, doors or keys. The maze format can."
    );
    assert_eq!(export(&maze("#.# #E# ###"), TextFormat::Plain), Err(ExportError::Ambiguous));
}

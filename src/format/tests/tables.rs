//! What spreadsheets save, and records of rooms.

use super::{assert_reads, open, refusal, rows};

const MAZE: &str = "###### #S...# ####.# #E...# ######";
const SHEET: &str = "1,1,1,1,1,1\n1,S,0,0,0,1\n1,1,1,1,0,1\n1,E,0,0,0,1\n1,1,1,1,1,1";

#[test]
fn a_sheet_as_spreadsheets_save_it() {
    let each_line = |change: &dyn Fn(usize, &str) -> String| {
        SHEET.lines().enumerate().map(|(row, line)| change(row, line) + "\r\n").collect::<String>()
    };
    let texts = [
        SHEET.replace('0', ""),
        SHEET.replace('0', "").replace(',', "\t"),
        SHEET.replace('0', "").replace(',', ";").replace('1', "x"),
        format!("Week three,,,,,\n,,,,,\n{SHEET}"),
        SHEET.replace(',', ";").replace('0', "0,00").replace('1', "1,00"),
        SHEET.replace('0', "0.0").replace('1', "1.0"),
        format!("\u{feff}sep=;\n{}", SHEET.replace(',', ";")),
        format!("\"V1\",\"V2\",\"V3\",\"V4\",\"V5\",\"V6\"\n{SHEET}"),
        format!(",0,1,2,3,4,5\n{}", each_line(&|row, line| format!("{row},{line}"))),
        each_line(&|_, line| format!("\"{}\"", line.replace(',', "\",\""))),
        each_line(&|_, line| format!("{line},")),
        format!(",,,,,,,\n{},,,,,,,", each_line(&|_, line| format!(",{line},"))),
    ];
    assert_reads(&texts.each_ref().map(String::as_str), MAZE, "");
}

#[test]
fn a_blank_line_loses_no_row() {
    assert_reads(&[&SHEET.replace('0', "").replacen('\n', "\n\n", 1)], MAZE, "blank line");
}

#[test]
fn json_may_quote_its_numbers_and_end_with_its_name() {
    let grid = format!("[[{}]]", SHEET.replace(['S', 'E'], "0").replace('\n', "],["));
    let maze =
        open(format!(r#"{{"grid": {grid}, "start": ["1", "1"], "end": ["3", "1"], "name": "Bend"}}"#)).maze;
    assert_eq!((rows(&maze).as_str(), maze.title()), (MAZE, "Bend"));
}

#[test]
fn a_cell_with_an_error_is_named_and_is_no_start() {
    for error in ["n/a", "#REF!", "#N/A", "NaN"] {
        let reading = open(SHEET.replace('S', error));
        assert_eq!(reading.maze.start(), None);
        assert!(reading.doubts[0].to_string().starts_with(&format!("“{error}” at row 1, column 1")));
    }
}

/// Two rows of three rooms, each with its walls in the order north, east, south and west.
const ROOMS: [[&str; 3]; 2] = [["1011", "1010", "1100"], ["1011", "1010", "0110"]];

fn record(walls: &str) -> String {
    let flags = ["north", "east", "south", "west"].iter().zip(walls.chars());
    let fields: Vec<String> = flags.map(|(side, flag)| format!("\"{side}\": {}", flag == '1')).collect();
    format!("{{{}}}", fields.join(", "))
}

#[test]
fn rooms_may_be_listed_by_row_or_by_column() {
    let by_row = ROOMS.map(|row| row.map(record).join(", ")).join("], [");
    let by_column = [0, 1, 2].map(|col| ROOMS.map(|row| record(row[col])).join(", ")).join("], [");
    for lists in [&by_row, &by_column] {
        assert_eq!(rows(&open(format!("[[{lists}]]")).maze), "####### #.....# #####.# #.....# #######");
    }
    let at_odds = by_row.replacen("\"east\": false", "\"east\": true", 1);
    assert!(refusal(format!("[[{at_odds}]]")).contains("neighbours disagree"));
}

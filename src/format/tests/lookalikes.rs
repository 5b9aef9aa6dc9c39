//! Files that resemble one dialect and are another.

use super::{assert_reads, open, rows};

const MARKED: &str = "##### #S#E# #.#.# #...# #####";
const ARRAY: &str = "m = [[1,1,1,1,1], [1,0,1,0,1], [1,0,1,0,1], [1,0,0,0,1], [1,1,1,1,1]]";

#[test]
fn underscores_and_bars_that_draw_no_lines() {
    let texts = [
        "#S###\n#___#\n###_#\n#___#\n#E###",
        "X S X X X\nX _ _ _ X\nX X X _ X\nX _ _ _ X\nX E X X X",
        "|S|||\n|   |\n||| |\n|   |\n|E|||",
        "|S|||\n|...|\n|||.|\n|...|\n|E|||",
    ];
    assert_reads(&texts, "#S### #...# ###.# #...# #E###", "");
}

#[test]
fn rows_that_look_like_words() {
    assert_reads(&["SOXOOG\nOOXOXO\nOOOOXO"], "S.#..E ..#.#. ....#.", "");
    let table = "1 0 1 1 1\n1 0 0 0 0\n1 1 1 1 1".replace('1', "True").replace('0', "False");
    assert_reads(&[&table, &table.replace(' ', ",")], "#S### #...E #####", "");
}

#[test]
fn wall_bits_that_look_like_coordinates() {
    let maze = open("13 5 5 5 3\n13 5 5 5 6").maze;
    assert_eq!(rows(&maze), "########### #.........# #########.# #.........# ###########");
}

#[test]
fn likely_marks() {
    assert_reads(&["#####\n#o#*#\n# # #\n#   #\n#####"], MARKED, "“o” as start");
    assert_reads(&["#####\n#1#2#\n# # #\n#   #\n#####"], MARKED, "“1” as start");
    // Beside Pac-Man and his one dot, a `G` is a ghost.
    assert_reads(&["%%%%%\n%P%.%\n% % %\n% G %\n%%%%%"], MARKED, "“G” as floor");
}

#[test]
fn numbers_that_are_no_coordinates() {
    let marked = MARKED.replace(' ', "\n");
    assert_reads(&[&format!("5 5 30\n{marked}"), &format!("1 1\n1 3\n5 5\n{marked}")], MARKED, "");
    let rooms = "2 3\n#.#####\n#.....#\n#.###.#\n#.#...#\n#####.#";
    assert_reads(&[rooms], "#S##### #.....# #.###.# #.#...# #####E#", "");
}

#[test]
fn bare_coordinates_may_give_the_exit_first() {
    let grid = "xxxx x\nx    x\nx xxxx";
    assert_reads(
        &[&format!("6 3\n0 4\n2 1\n{grid}")],
        "####E# #....# #S####",
        "“0 4” was taken for the exit",
    );
    assert_reads(&[&format!("3 6\n0 4\n2 1\n{grid}")], "####S# #....# #E####", "");
    assert_reads(
        &[&format!("3 6\n0 4\n1 2\n{grid}")],
        "####S# #.E..# #.####",
        "“0 4” was taken for the start",
    );
}

#[test]
fn a_program_has_other_tables_and_other_exits() {
    let ends = "start_row, start_col = 1, 1\nend_row, end_col = 1, 3";
    let texts = [
        format!("colours = [(255,0,0), (0,255,0), (0,0,255)]\n{ARRAY}\n{ends}"),
        format!("moves = [(0,1,'R'), (1,0,'D'), (0,-1,'L'), (-1,0,'U')]\n{ARRAY}\n{ends}"),
        format!("{ARRAY}\nexit(3)\n# 1\n{ends}"),
        format!("{ARRAY}\nsolve(m, start, end)\n# (3, 3)\n{ends}"),
    ];
    assert_reads(&texts.each_ref().map(String::as_str), MARKED, "");
    let listed = open(format!("{ARRAY}\nstart, end = (1, 1), (3, 3)")).maze;
    assert_eq!(rows(&listed), "##### #S#.# #.#.# #..E# #####");
}

#[test]
fn stars_in_a_frame_may_draw_the_way() {
    let reading = open("+------+\n|S**** |\n|    * |\n| E*** |\n+------+");
    assert_eq!(reading.rivals[0].label, "“*” as floor");
}

#[test]
fn queries_under_a_grid_are_no_rows() {
    let grid = "0 0 0 1 0 0 0 0 0\n1 1 0 1 0 1 1 1 0\n0 0 0 0 0 0 0 1 0\n0 1 1 1 1 1 0 0 0";
    let reading = open(format!("4 9 3\n{grid}\n0 0 3 8\n2 0 0 4\n0 1 2 6"));
    assert_eq!((reading.count, reading.maze.rows(), reading.maze.cols()), (1, 4, 9));
}

#[test]
fn what_a_mail_or_an_editor_puts_before_each_row_is_no_cell() {
    let prefixed = |prefix: &dyn Fn(usize) -> String| -> String {
        MARKED.split(' ').enumerate().map(|(row, cells)| prefix(row) + cells + "\n").collect()
    };
    assert_reads(&[&prefixed(&|_| "> ".into()), &prefixed(&|row| format!("{:3}  ", row + 8))], MARKED, "");
}

#[test]
fn a_legend_in_spanish_turns_the_ends_round() {
    assert_reads(&["E = entrada, S = salida\n#####\n#E#S#\n#.#.#\n#...#\n#####"], MARKED, "");
}

#[test]
fn a_lone_obstacle_is_wall() {
    assert_reads(&["S...\n..X.\n...G"], "S... ..#. ...E", "“X” as wall");
}

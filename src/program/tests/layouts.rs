use crate::check::TEST_MAZES;
use crate::maze::{Cell, Maze, MoveRules};
use crate::program::{Layout, LayoutError};
use crate::testing::maze;

const OWN: &str = "##### #.S.# #..E# #####";
const OTHER: &str = "S.# #.E";

fn written(own: &str, file: &str) -> Result<Vec<String>, LayoutError> {
    let layouts = Layout::of(&maze(own), file.as_bytes())?;
    Ok(layouts.iter().map(|layout| layout.write(&maze(OTHER)).1).collect())
}

#[test]
fn another_maze_is_written_as_the_file_is() {
    for (file, other) in [
        ("XXXXX\r\nX A X\r\nX  BX\r\nXXXXX", "A X\r\nX B"),
        ("4 5\n1 1 1 1 1 \n1 0 2 0 1 \n1 0 0 3 1 \n1 1 1 1 1 \n", "2 3\n2 0 1 \n1 0 3 \n"),
        ("5,4\n1,1,1,1,1\n1,0,S,0,1\n1,0,0,E,1\n1,1,1,1,1\n\n", "3,2\nS,0,1\n1,0,E\n\n"),
        ("4\n5\n11111\n10001\n10001\n11111\nstart 1 2\nend 2 3\n", "2\n3\n001\n100\nstart 0 0\nend 1 2\n"),
        ("(3, 2) (4, 3)\n#####\n#...#\n#...#\n#####\n", "(1, 1) (3, 2)\n..#\n#..\n"),
        ("Maze 1\n██████████\n██  S   ██\n██    E ██\n██████████\n", "Maze 1\nS   ██\n██  E \n"),
    ] {
        assert_eq!(written(OWN, file), Ok(vec![other.into()]), "{file}");
    }
}

#[test]
fn what_a_file_leaves_open_is_not_guessed() {
    let square = "#### #S.# #.E# ####";
    assert_eq!(written(square, "4\n####\n#S.#\n#.E#\n####\n"), Ok(vec!["3\nS.#\n#.E\n###\n".into()]));
    let both = ["0 0\n1 2\n..#\n#..\n", "0 0\n2 1\n..#\n#..\n"].map(String::from);
    assert_eq!(written(square, "1 1\n2 2\n####\n#..#\n#..#\n####\n"), Ok(both.into()));
    assert_eq!(written(OWN, "11111\n10001\n10001\n11111\n"), Err(LayoutError::NoEnds));
    assert_eq!(written(OWN, "77\n#####\n#.S.#\n#..E#\n#####\n"), Err(LayoutError::OtherNumbers));
    assert_eq!(written(OWN, "[[1,1,1,1,1],[1,0,2,0,1],[1,0,0,3,1],[1,1,1,1,1]]"), Err(LayoutError::NotRows));
}

#[test]
fn a_grid_with_no_marks_gets_test_mazes_from_corner_to_corner() {
    let layouts = Layout::of(&maze("S.# #.E"), b"0 0 1\n1 0 0\n").unwrap();
    let written = Vec::from_iter(
        TEST_MAZES.iter().filter_map(|test| Some((test, layouts[0].write_test(test, MoveRules::FOUR)?))),
    );
    assert_eq!((written.len(), &written[0].1.1.bytes[..]), (8, &b"0 0\n"[..]));
    for (test, (maze, _)) in written {
        let has_way = |maze: &Maze| maze.best_way(None, Default::default()).unwrap().way().is_some();
        assert_eq!(has_way(&maze), has_way(&test.maze()), "{}", test.name);
        assert!(maze.start() == Some(Cell::default()) && maze.exits().eq([maze.cell(maze.area() - 1)]));
    }
}

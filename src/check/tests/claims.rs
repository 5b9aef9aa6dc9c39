//! Verdicts, lengths and whatever else an output says.

use super::FindingKind::*;
use super::*;

const SEALED: &str = "###### #S.#E# ######";

#[test]
fn a_verdict_is_read_in_every_usual_wording() {
    let noes = "No path found.|no solution|NO|False|-1|None|[]|Solvable: false|Path exists? No|The maze is unsolvable|\
        I couldn't find a way out :(|The exit can’t be reached.|Trapped!|Shortest distance: inf|Path not found|\
        There is no way out.|Impossible|Found: 0|Failed to find a path|No path from (1, 1) to (1, 4)|Trapped: True|\
        Searching for a path...\nNo escape|Exit found at (1, 4)\nNo path|Number of paths: 0|Found 0 path(s)|\
        Search failed: open list is empty|(1, 4) is not reachable from (1, 1)|File name: Not possible|\
        BFS finished without finding the exit.";
    let ayes = "Path found!|YES|true|1|Solvable: True|The maze is solvable.|The person can escape!|Solved|Found: 1|\
        There is a way out|Found the exit at (1, 6)|Trapped: False|Maze loaded successfully\nA path exists";
    for (texts, has_way) in [(noes, false), (ayes, true)] {
        for text in texts.split('|') {
            assert_finds(ROOMS, task(Task::Verdict), text, (!has_way).then_some(FalseClaim));
            assert_finds(SEALED, task(Task::Verdict), text, has_way.then_some(FalseClaim));
        }
    }
    for asked in Task::ALL {
        assert_finds(SEALED, task(asked), "No path", None);
    }
}

#[test]
fn a_verdict_or_a_length_alone_has_a_form_of_its_own() {
    for (text, form) in [("Solvable", Form::Verdict), ("Shortest: 9", Form::Length)] {
        let report = checked(ROOMS, text);
        assert_eq!((report.form, report.moves.len(), report.escapes, report.fault), (form, 0, false, None));
        assert_eq!(report.findings[0].kind, NoAnswer);
    }
    assert_eq!(checked(ROOMS, "No path").findings[0].advice.as_deref(), Some(PRINT_A_LOG));
}

#[test]
fn a_stated_length_must_be_true() {
    let wordings = "Length: %|Steps: %|% steps|Path length = %|Solved in % moves|Total cost: %.0|Path (% cells)|\
        The shortest path has % moves.|Distance to the exit: %|Breadth-first search found a path of length %|\
        Nodes explored: 23, path length: %|Path from (1, 1) to (1, 6) has length %|Number of moves: %";
    for wording in wordings.split('|') {
        for (number, expected) in [
            ("9", None),
            ("10", None),
            ("8", Some(FalseClaim)),
            ("11", Some(FalseClaim)),
            ("99", Some(FalseClaim)),
        ] {
            let claim = wording.replace('%', number);
            assert_finds(ROOMS, task(Task::Path), &format!("RRDDRRUUR\n{claim}"), expected);
            assert_finds(ROOMS, task(Task::Length), &claim, expected);
        }
    }
    assert_finds(ROOMS, task(Task::Length), "8", Some(FalseClaim));
    assert_finds(ROOMS, task(Task::Path), "RRDDRRUUR\n8", Some(Unclear));
    let in_moves = Assignment { length_in: Some(LengthUnit::Moves), ..task(Task::Length) };
    assert_finds(ROOMS, in_moves, "10", Some(FalseClaim));
    assert_finds(ROOMS, Assignment { length_in: Some(LengthUnit::Cells), ..in_moves }, "10", None);
}

#[test]
fn other_figures_are_not_graded() {
    let figures = "Nodes expanded: 23|Explored 1,234 cells|Time: 0.0012 s|Max queue length: 3|Recursive calls: 41|\
        Maze size: 7 x 7|Dead ends: 2|Backtracking steps: 4|Open cells: 22|Manhattan distance: 5|Turns: 4|\
        Path length: 9\nSteps taken: 31|Took 12 ms|Visited 23 cells in 0.5 seconds|Diagonals allowed: False";
    for figure in figures.split('|') {
        assert_finds(ROOMS, task(Task::Shortest), &format!("RRDDRRUUR\n{figure}"), None);
    }
}

#[test]
fn a_length_is_held_to_the_path_that_it_is_about() {
    let detour = "DDDDRRRRUUUUR";
    assert_finds(ROOMS, task(Task::Path), &format!("{detour}\nLength: 13"), None);
    assert_finds(ROOMS, task(Task::Path), &format!("{detour}\nLength: 9"), Some(FalseClaim));
    assert_finds(ROOMS, task(Task::Path), &format!("{detour}\nShortest length: 13"), Some(FalseClaim));
    assert_finds(ROOMS, task(Task::Shortest), &format!("{detour}\nLength: 13"), Some(NotShortest));
    assert_finds(ROOMS, task(Task::Verdict), "Found a path of 13 moves", None);
    assert_finds(ROOMS, task(Task::Verdict), "Found a path of 11 moves", Some(FalseClaim));
    assert_finds(ROOMS, task(Task::Shortest), "DFS length: 13\nBFS length: 9\nPath: RRDDRRUUR", None);
    assert_finds(ROOMS, task(Task::Path), "RRDDRRUUR\nSteps taken: 31", Some(Unclear));
}

#[test]
fn a_cost_is_not_a_number_of_moves() {
    let maze = Maze::parse("; maze-escape 2\nS.E\n...\n; costs:\n1 9 1\n1 1 3").unwrap();
    for (text, grade) in [
        ("Cost: 6", Grade::Pass),
        ("Cost: 4", Grade::Fail),
        ("DRRU\nMoves: 4", Grade::Fail),
        ("DRRU\n4 moves, cost 6", Grade::Pass),
    ] {
        assert_eq!(graded(&maze, task(Task::Length), text).0, grade, "{text}");
    }
}

#[test]
fn one_right_part_hides_no_wrong_one() {
    let list = format!("{WAY:?}");
    let flooded = ROOMS.replace('.', "*").replace(' ', "\n");
    for (text, expected) in [
        (format!("{list}\n{flooded}"), DeadEndsLeftIn),
        (flooded, DeadEndsLeftIn),
        (format!("{list}\nMoves: RRDDRRUU"), StopsShort),
        ("RRDDRRUURR".into(), Wall),
        ("RRDDRRUURL".into(), PassesTheExit),
        ("#######\n#S>v#>E\n#.#v#^#\n#.#<>^#\n#.###.#\n#.....#\n#######".into(), FalseClaim),
        ("#######\n#S**#*E\n#.#*#*#\n#.#***#\n#.#*#.#\n#.....#\n#######".into(), Wall),
    ] {
        assert_finds(ROOMS, task(Task::Path), &text, Some(expected));
    }
}

#[test]
fn all_paths_are_counted() {
    let block = "S.# ... #.E";
    for (text, expected) in [
        ("All possible paths: ['DRDR', 'DRRD', 'RDDR', 'RDRD']", None),
        ("1: D R D R\n2: D R R D\n3: R D D R\n4: R D R D\nTotal paths: 4", None),
        ("DRDR DRRD RDDR RDRD\n5 paths", Some(FalseClaim)),
        ("DRDR DRRD RDDR RDDR", Some(MissingPaths)),
        ("DRDR DRRD RDDR RDRD DDRR", Some(Wall)),
    ] {
        assert_finds(block, task(Task::AllPaths), text, expected);
    }
}

#[test]
fn a_grade_that_rests_on_a_guess_is_unsure() {
    let grade = |rows: &str, doubt, text: &str| {
        let request = Request { doubt, ..Request::new(Planner::new(maze(rows)), task(Task::Path)) };
        check(request, text.into(), Budget::default()).finish().unwrap().unwrap().grade
    };
    assert_eq!(grade("S..", None, "No path"), Grade::Unsure);
    assert_eq!(grade(SEALED, Some(MazeDoubt::Ends), "No path"), Grade::Unsure);
    assert_eq!(grade(ROOMS, Some(MazeDoubt::Ends), "RRDD"), Grade::Unsure);
    assert_eq!(grade(ROOMS, Some(MazeDoubt::Ends), "RDDD"), Grade::Fail);
    assert_eq!(grade(ROOMS, Some(MazeDoubt::Cells), "RDDD"), Grade::Unsure);
    assert_eq!(grade(ROOMS, Some(MazeDoubt::Cells), "RRDDRRUUR"), Grade::Pass);
    assert_eq!(grade(SEALED, Some(MazeDoubt::Walls), "No path"), Grade::Unsure);
    assert_eq!(grade("S.#. .##. #.#E", Some(MazeDoubt::Walls), "No path"), Grade::Pass);
    assert_eq!(grade(ROOMS, Some(MazeDoubt::Walls), "RRDD"), Grade::Fail);
    assert_eq!(grade(ROOMS, None, "Path found!\nB2 C2 D2 D3 D4 E4 F4 F3 F2 G2"), Grade::Unsure);
}

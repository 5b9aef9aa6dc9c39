use super::*;

fn spelled(pattern: &str, between: &str) -> String {
    let cell = |(index, (row, col)): (usize, &(usize, usize))| {
        let number = |text: String, (name, number): (&str, usize)| text.replace(name, &number.to_string());
        [("%r", *row), ("%c", *col), ("%R", row + 1), ("%C", col + 1), ("%n", index + 1)]
            .into_iter()
            .fold(pattern.into(), number)
    };
    WAY.iter().enumerate().map(cell).collect::<Vec<_>>().join(between)
}

#[test]
fn coordinates_are_read_in_every_usual_spelling() {
    let patterns = [
        "(%r,%c)",
        "[%r, %c]",
        "%r %c",
        "%r,%c",
        "{%r; %c}",
        "row %r col %c",
        "Row: %r, Column: %c",
        "r=%r c=%c",
        "x=%c y=%r",
        "r%rc%c",
        "maze[%r][%c]",
        "Point[x=%c, y=%r]",
        "{\"row\": %r, \"col\": %c}",
        "(row, col) = (%r, %c)",
        "(%r, %c, %n)",
    ];
    for pattern in patterns {
        for between in [" ", ", ", " -> ", "→", "-", "\n", "\r\n", "\r"] {
            let report = assert_is_the_way(&spelled(pattern, between), Form::Coordinates);
            assert_eq!(report.notes, ["Read as a path of coordinates."], "{pattern} {between}");
        }
    }
    for pattern in [
        "%n. (%r, %c)",
        "%n: %r %c",
        "%n %r %c",
        "Step %n: %r,%c",
        "[%n] [%r, %c]",
        "%n) move to %r, %c",
        "  [\n    %r,\n    %c\n  ],",
        "\u{1b}[32m(%r, %c)\u{1b}[0m",
    ] {
        assert_is_the_way(&spelled(pattern, "\n"), Form::Coordinates);
    }
}

#[test]
fn chatter_is_passed_over() {
    for list in [spelled("(%r, %c)", " -> "), spelled("(%r, %c)", "\n"), spelled("%r %c", "\n")] {
        for (before, after) in [
            ("Maze 7 x 7\nStart: (1, 1)\nExit: (1, 6)\nPath:\n", "\nLength: 9, took 0.25 s"),
            ("Path from (1, 1) to (1, 6): ", "\nExplored 1,234 cells. Started at (1, 1)."),
            ("Enter the start: 5 5\n", "\nFound the exit at (1, 6)!"),
            ("Solving with backtracking, walls are #. Path: ", "\nDone"),
            (
                "  0 1 2 3 4 5 6\n0 1 1 1 1 1 1 1\n1 1 0 0 0 1 0 0\n2 1 0 1 0 1 0 1\n3 1 0 1 0 0 0 1\n4 1 0 1 1 1 0 1\n5 1 0 0 0 0 0 1\n6 1 1 1 1 1 1 1\n",
                "",
            ),
        ] {
            let report = assert_is_the_way(&format!("{before}{list}{after}"), Form::Coordinates);
            assert_eq!(report.notes.len(), 1, "{before}{list}{after}");
        }
    }
    let edges: Vec<String> =
        WAY.windows(2).map(|two| format!("Move from {:?} to {:?}", two[0], two[1])).collect();
    assert_is_the_way(&edges.join("\n"), Form::Coordinates);
    let growing: Vec<String> =
        (1..=WAY.len()).map(|length| format!("Path so far: {:?}", &WAY[..length])).collect();
    assert_is_the_way(&growing.join("\n"), Form::Coordinates);
    assert_is_the_way(&format!("{:?}", &WAY[1..]), Form::Coordinates);
}

#[test]
fn another_numbering_is_noticed() {
    for (pattern, expected) in
        [("(%c, %r)", (true, false)), ("(%R, %C)", (false, true)), ("(%C, %R)", (true, true))]
    {
        let forward = spelled(pattern, ";");
        let backward = forward.rsplit(';').collect::<Vec<_>>().join(" <- ");
        for (text, is_reversed) in [(forward, false), (backward, true)] {
            let report = assert_is_the_way(&text, Form::Coordinates);
            assert_eq!(
                ((report.is_swapped, report.counts_from_one), report.is_reversed),
                (expected, is_reversed)
            );
        }
    }
    let report = checked(ROOMS, "(2,2) (2,3) (2,4) (3,4) (3,5)");
    assert_eq!(report.verdict, "Not legal: step 4 enters a wall at row 2, column 4.");
    assert_eq!(report.notes[1], "The output counts from 1: here rows and columns count from 0.");
}

#[test]
fn a_fault_is_not_explained_away() {
    // Swapped, these would be legal.
    let report = checked(ROOMS, "(1,1) (1,2) (1,3) (1,4) (1,5)");
    assert_eq!((report.is_swapped, report.fault.unwrap().step), (false, 3));
}

#[test]
fn the_first_bad_step_is_named() {
    for (rows, text, why, (row, col)) in [
        (ROOMS, "(1,1) (1,2) (2,2) (3,2)", "step 2 enters a wall at row 2, column 2", (2, 2)),
        (ROOMS, "(1,1) (1,2) (2,2)", "step 2 enters a wall at row 2, column 2", (2, 2)),
        (ROOMS, "RD", "step 2 enters a wall at row 2, column 2", (2, 2)),
        (
            ROOMS,
            "(1,1) (1,2) (2,3) (3,3)",
            "step 2 jumps from row 1, column 2 to row 2, column 3, which is not next to it",
            (2, 3),
        ),
        (
            ROOMS,
            "(5,3) (5,4)",
            "it begins at row 5, column 3, but the person starts at row 1, column 1",
            (5, 3),
        ),
        ("S.E", "(0,0) (-1,0)", "step 1 leaves the maze, going up from row 0, column 0", (0, 0)),
        ("#.E", "(0,0) (0,1)", "it begins at row 0, column 0, where the person cannot be placed", (0, 0)),
        ("S<E", "(0,0) (0,1)", "step 1 goes against the arrow at row 0, column 1", (0, 1)),
        ("SAE#a", "(0,0) (0,1) (0,2)", "step 1 enters door A at row 0, column 1 without its key", (0, 1)),
        ("S<E", "RR", "step 1 goes against the arrow at row 0, column 1", (0, 1)),
        ("SvE", "RR", "step 2 does not follow the arrow at row 0, column 1", (0, 1)),
        ("SAEa", "RR", "step 1 enters door A at row 0, column 1 without its key", (0, 1)),
        ("S$E", "RR", "step 1 pushes a box that cannot move, at row 0, column 1", (0, 1)),
    ] {
        let report = checked(rows, text);
        assert_eq!(report.verdict, format!("Not legal: {why}."));
        let fault = report.fault.unwrap();
        assert_eq!((fault.cell, report.moves.len()), (Cell::new(row, col), fault.step.saturating_sub(1)));
    }
}

#[test]
fn the_length_is_held_against_the_shortest() {
    for (text, end) in [
        ("RRDDRRUUR", "It escapes in 9 moves, which is the shortest possible."),
        ("DDDDRRRRUUUUR", "It escapes in 13 moves, 4 more than the shortest way (9 moves)."),
        ("RRD", "It does not escape: it ends at row 2, column 3 after 3 moves."),
    ] {
        assert_eq!(checked(ROOMS, text).verdict, format!("Every step is legal. {end}"));
    }
    assert!(checked(ROOMS, "RRDDRRUURR").notes[1].contains("goes on after the escape"));
    assert_eq!(checked("S.#E", "R").notes[1], "There is no escape from this start.");
}

#[test]
fn moves_are_read_in_every_usual_spelling() {
    for text in [
        "RRDDRRUUR",
        "rrddRRuur",
        "Path from S to E: EESSEENNE\nTook 0.5 s",
        "e e s s e e n n e",
        "['R', 'R', 'D', 'D', 'R', 'R', 'U', 'U', 'R']",
        "Order: up, down, left, right\nright, right, down, down, right, right, up, up, right",
        "All right! East → east → south → south → east → east → north → north → east",
        "1. CheckedWalk right\n2. CheckedWalk right\n3. CheckedWalk down\n4. CheckedWalk down\n5. CheckedWalk right\n6. CheckedWalk right\n7. CheckedWalk up\n8. CheckedWalk up\n9. CheckedWalk right",
        "Start (1, 1), exit (1, 6)\nRRDDR\nRUUR\nIt's 9 moves.",
        "→→↓↓→→↑↑→",
        ">>vv>>^^>",
        "R2D2R2U2R",
        "right x2, down x2, right x2, up x2, right",
        "2 east, 2 south, 2 east, 2 north, 1 east",
        "1 R 2 R 3 D 4 D 5 R 6 R 7 U 8 U 9 R",
        "R->R->D->D->R->R->U->U->R",
    ] {
        assert!(!assert_is_the_way(text, Form::Moves).is_reversed, "{text}");
    }
    assert!(assert_is_the_way("Reversed: RUURRDDRR", Form::Moves).is_reversed);
}

#[test]
fn without_a_start_the_output_gives_one() {
    let rows = ROOMS.replace('S', ".");
    let backward: Vec<_> = WAY.iter().rev().collect();
    for text in
        [format!("{WAY:?}"), format!("{backward:?}"), spelled("%R %C", "\n"), "From (1, 1): RRDDRRUUR".into()]
    {
        let report = checked(&rows, &text);
        assert_eq!(
            (report.start.unwrap().at, report.moves.len(), report.escapes),
            (Cell::new(1, 1), 9, true),
            "{text}"
        );
    }
}

#[test]
fn a_teleport_goes_by_either_end_or_both() {
    for text in ["(0,0) (0,1) (0,4) (0,5)", "(0,0) (0,4) (0,5)", "(0,0) (0,1) (0,5)"] {
        assert_eq!(
            checked("S1##1E", text).verdict,
            "Every step is legal. It escapes in 2 moves, which is the shortest possible."
        );
    }
}

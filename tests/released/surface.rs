//! A program written against every public item. Most of what it holds is that it compiles.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::time::Duration;

use maze_escape::{
    Algorithm, Budget, Cell, Direction, Maze, Order, OrderError, Outcome, PlaceError, ReadError, Solver,
    Step, StepKind,
};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::json;

macro_rules! implements {
    ($($type:ty),+: $($bounds:tt)+) => {
        const _: () = {
            const fn check<T: $($bounds)+>() {}
            $(check::<$type>();)+
        };
    };
}

implements!(
    Algorithm, Budget, Cell, Direction, Maze, Order, OrderError, Outcome, PlaceError, ReadError, Step, StepKind:
    Clone + Debug + Eq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static
);
implements!(Algorithm, Budget, Cell, Direction, Order, PlaceError, Step, StepKind: Copy);
implements!(Algorithm, Budget, Cell, Order: Default);
implements!(Cell, Direction: Ord + Hash);
implements!(Cell, Order: Display);
implements!(Algorithm, Cell, Order, StepKind: Serialize);
implements!(Algorithm, Order: DeserializeOwned);
implements!(OrderError, PlaceError, ReadError: Error);
implements!(Solver: Unpin + 'static);

const START: Cell = Cell::new(0, 1);
const MINUTE: Budget = Budget::time(Duration::from_secs(60));
const CELLAR: &str = "; maze-escape 1\n; title: Cellar\n.S.E\n#A$E\n";

/// `Direction` and `Outcome` are exhaustive, so neither match has a wildcard.
fn describe(outcome: Outcome) -> String {
    let name = |direction| match direction {
        Direction::Up => "up",
        Direction::Down => "down",
        Direction::Left => "left",
        Direction::Right => "right",
    };
    match outcome {
        Outcome::Escaped { moves } => moves.into_iter().map(name).collect::<Vec<_>>().join(" "),
        Outcome::Trapped => "trapped".into(),
        Outcome::GaveUp { reason } => reason,
    }
}

#[test]
fn a_maze_is_read_described_and_solved() -> Result<(), Box<dyn Error>> {
    let maze: Maze = Maze::parse(CELLAR)?;
    assert_eq!(Maze::parse(Vec::from(CELLAR))?, maze);
    let facts: (usize, usize, &str, Option<Cell>) = (maze.rows(), maze.cols(), maze.title(), maze.start());
    assert_eq!(facts, (2, 4, "Cellar", Some(START)));
    assert_eq!(maze.exits().collect::<Vec<_>>(), [Cell { row: 0, col: 3 }, Cell { row: 1, col: 3 }]);
    let text: String = maze.to_text();
    assert_eq!(text, CELLAR);

    let outcome: Result<Outcome, PlaceError> = maze.shortest(None, Budget::default());
    assert_eq!(outcome.clone()?.moves(), Some(&[Direction::Right; 2][..]));
    assert_eq!(describe(outcome?), "right right");
    assert_eq!(Maze::parse("; maze-escape 1\nS#E")?.shortest(None, MINUTE)?, Outcome::Trapped);
    assert_eq!(Outcome::GaveUp { reason: String::new() }.moves(), None);
    Ok(())
}

#[test]
fn a_solver_steps_seeks_and_finishes() -> Result<(), PlaceError> {
    let maze = Maze::parse(CELLAR).unwrap();
    let mut solver = Solver::new(&maze, Some(START), Algorithm::Backtrack, Order::default())?;
    let reached: usize = solver.seek(2, MINUTE);
    let Step { kind, cell, .. } = solver.step().unwrap();
    assert_eq!((reached, kind, cell), (2, StepKind::Retreat, Cell::default()));
    assert_eq!(describe(solver.finish(MINUTE)), "right right");
    assert_eq!(solver.step(), None);
    assert_eq!(solver.seek(0, MINUTE), 0);
    assert_eq!(solver.step().map(|step| step.kind), Some(StepKind::Enter));
    Ok(())
}

#[test]
fn errors_keep_their_variants_and_words() {
    let error: ReadError = Maze::parse("; maze-escape 1\nS?E").unwrap_err();
    assert_eq!((error.line(), error.column()), (Some(2_usize), Some(2_usize)));
    assert_eq!(error.to_string(), "Line 2, column 2: '?' is not a cell of a maze.");

    let error: OrderError = "UUDD".parse::<Order>().unwrap_err();
    assert_eq!(error.to_string(), "The order must be the letters U, D, L and R, once each, not \"UUDD\".");

    let maze = Maze::parse(CELLAR).unwrap();
    for (cell, variant, why) in [
        (Cell::new(2, 0), PlaceError::Outside as fn(Cell) -> PlaceError, "that is outside the maze"),
        (Cell::new(1, 0), PlaceError::Wall, "that is a wall"),
        (Cell::new(1, 1), PlaceError::Door, "that is a door"),
        (Cell::new(1, 2), PlaceError::Box, "a box stands there"),
    ] {
        assert_eq!(maze.shortest(Some(cell), MINUTE), Err(variant(cell)));
        assert_eq!(variant(cell).to_string(), format!("The person cannot be placed at {cell}: {why}."));
    }
    assert_eq!(Maze::parse("; maze-escape 1\n.E").unwrap().shortest(None, MINUTE), Err(PlaceError::NoStart));
}

#[test]
fn values_keep_their_defaults_order_and_spelling() {
    assert_eq!(Algorithm::default(), Algorithm::Backtrack);
    assert_eq!(Budget::default(), Budget::time(Duration::from_secs(10)));
    assert_eq!(Order::default().to_string(), "UDLR");
    assert_eq!(START.to_string(), "row 0, column 1");
    assert!(START < Cell::new(1, 0));

    let directions = [Direction::Up, Direction::Down, Direction::Left, Direction::Right];
    assert!(directions.is_sorted());
    assert_eq!(directions.map(|direction| direction as u8), [0, 1, 2, 3]);
    assert_eq!(directions.map(Direction::letter), ['U', 'D', 'L', 'R']);

    let kinds = [StepKind::Enter, StepKind::Retreat, StepKind::Queue, StepKind::Expand];
    let algorithms = [Algorithm::Backtrack, Algorithm::Bfs, Algorithm::AStar];
    let order: Order = serde_json::from_value(json!("RDLU")).unwrap();
    assert_eq!(json!(kinds), json!(["enter", "retreat", "queue", "expand"]));
    assert_eq!(json!(algorithms), json!(["backtrack", "bfs", "astar"]));
    assert_eq!(json!([order, START]), json!(["RDLU", { "row": 0, "col": 1 }]));
}

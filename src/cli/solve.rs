//! `maze-escape solve`.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use serde_json::json;

use super::exit::Exit;
use super::reader::Reader;
use super::{terminal, values};
use crate::job::Budget;
use crate::maze::{Cell, Heading, Maze};
use crate::rules::{Order, State, Way};
use crate::search::{Algorithm, Solver, Verdict};

#[derive(clap::Args)]
pub struct Arguments {
    /// The maze's file, or - for standard input
    maze: PathBuf,
    /// Give the way that this search finds, which may not be the best
    #[arg(long, value_parser = values::algorithm())]
    algorithm: Option<Algorithm>,
    /// The order in which that search tries the directions [default: UDLR]
    #[arg(long, value_name = "LETTERS", requires = "algorithm")]
    order: Option<String>,
    /// Give the way as cells, not as moves
    #[arg(long)]
    cells: bool,
    /// Give up after this long
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = values::seconds)]
    budget: Duration,
    #[command(flatten)]
    reader: Reader,
}

pub fn run(arguments: Arguments, json: bool) -> Result<Exit> {
    let (_, reading) = arguments.reader.open(&arguments.maze)?;
    let maze = &reading.maze;
    let Some(start) = maze.start() else { bail!("The maze has no start. Give one with --start.") };
    ensure!(
        maze.exits().next().is_some() || !maze.rules().needs_exit(),
        "The maze has no exit. Give one with --exit."
    );
    let (exit, lines, mut object) = match terminal::with_spinner("Searching", || search(maze, &arguments))? {
        Verdict::Escaped(way) => {
            let moves = Heading::spell(way.moves());
            let mut object = json!({ "status": "escaped", "moves": moves });
            if let Some(cost) = way.length.cost() {
                object["cost"] = cost.into();
            }
            let mut lines = vec![format!("Escaped in {}.", way.length)];
            if arguments.cells {
                let cells = cells(maze, start, &way)?;
                lines.extend(cells.iter().map(|cell| format!("({}, {})", cell.row, cell.col)));
                object["cells"] = json!(cells);
            } else {
                lines.push(moves);
            }
            (Exit::Pass, lines, object)
        }
        Verdict::Trapped => (Exit::Fail, vec!["There is no way out.".into()], json!({ "status": "trapped" })),
        Verdict::GaveUp { reason } => (
            Exit::Unsure,
            vec![format!("Gave up: {reason}.")],
            json!({ "status": "gave-up", "reason": reason }),
        ),
    };
    if json {
        object["doubts"] = reading.doubts.iter().map(ToString::to_string).collect();
        terminal::print_json(&object)?;
    } else {
        terminal::print_lines(lines)?;
    }
    Ok(exit)
}

fn search(maze: &Maze, arguments: &Arguments) -> Result<Verdict> {
    let budget = Budget::time(arguments.budget);
    let Some(algorithm) = arguments.algorithm else { return Ok(maze.best_way(None, budget)?) };
    let order =
        arguments.order.as_ref().map(|order| Order::parse_for(order, maze.move_rules())).transpose()?;
    Ok(Solver::new(maze, None, algorithm, order.unwrap_or_default())?.run_to_end(budget))
}

/// Where the person stands before the first move, and after each.
fn cells(maze: &Maze, start: Cell, way: &Way) -> Result<Vec<Cell>> {
    let mut state = State::placed(maze, Some(start))?;
    let ends = maze.rules().replay(&mut state, way.moves()).map(|step| step.end(maze));
    Ok([start].into_iter().chain(ends).collect())
}

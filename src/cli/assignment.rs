//! The flags that say what an output has to do to pass.

use std::time::Duration;

use anyhow::Result;

use super::values;
use crate::check::{Assignment, LengthUnit, Task};
use crate::job::Budget;
use crate::maze::Maze;
use crate::rules::Order;
use crate::search::Algorithm;

#[derive(clap::Args)]
#[command(next_help_heading = "The assignment")]
pub struct AssignmentFlags {
    /// What the output must give
    #[arg(long, default_value = "path", value_parser = values::one_of(Task::ALL))]
    task: Task,
    /// Hold a log to this order of directions, such as RDLU [default: any]
    #[arg(long, value_name = "LETTERS")]
    order: Option<String>,
    /// Hold a log to this search [default: any]
    #[arg(long, value_parser = values::algorithm())]
    algorithm: Option<Algorithm>,
    /// What a stated length counts [default: either]
    #[arg(long, value_name = "UNIT", value_parser = values::one_of([LengthUnit::Moves, LengthUnit::Cells]))]
    length_in: Option<LengthUnit>,
    /// How long one output may take to check, before its grade is unsure
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = values::seconds)]
    budget: Duration,
}

impl AssignmentFlags {
    /// The maze decides which letters an order has.
    pub fn for_maze(&self, maze: &Maze) -> Result<Assignment> {
        let &Self { task, algorithm, length_in, .. } = self;
        let order =
            self.order.as_ref().map(|order| Order::parse_for(order, maze.move_rules())).transpose()?;
        Ok(Assignment { task, order, algorithm, length_in, ..Assignment::default() })
    }

    pub fn budget(&self) -> Budget {
        Budget::time(self.budget)
    }
}

//! Each problem as a finding.

use super::fault::{does, place, spell};
use super::verdict::search_name;
use crate::check::assignment::{Assignment, Task};
use crate::check::fault::{EntryKind, Fault, FaultKind};
use crate::check::grade::{Finding, FindingKind};
use crate::check::interpret::Departure;
use crate::check::judge::{Mistake, Problem, Unclear, What};
use crate::check::read::{Figure, Measure};
use crate::maze::{Cell, Heading, Maze};
use crate::rules::Length;
use crate::search::Algorithm;
use crate::text::capitalised;

const LONGEST_EXAMPLE: usize = 60;
/// The page follows it with a line of code.
pub const PRINT_A_LOG: &str =
    "To see where the search goes wrong, print each cell as you enter it, then check that output.";

pub fn finding(maze: &Maze, assignment: Assignment, problem: &Problem) -> Finding {
    let wording = Wording { maze, assignment, problem };
    let (kind, message) = wording.kind_and_message();
    let mistake = if let What::Mistake { mistake, .. } = problem.what { Some(mistake) } else { None };
    let advice = match problem.what {
        What::SaysNoWay { has_log: false, .. } => Some(PRINT_A_LOG),
        What::NotShortest { .. } if maze.is_weighted() => {
            Some("Dijkstra’s algorithm and A* find the least cost.")
        }
        What::NotShortest { .. } => {
            Some("Recursion or a stack finds a path, but not always the shortest. Use a queue.")
        }
        What::MissingPaths { .. } => {
            Some("Unmark a cell when its call returns, and keep searching after you find a path.")
        }
        What::Backwards(_) => Some("They were collected from the exit back to the start. Reverse the list."),
        What::NoAnswer(_) => {
            Some("If you printed all that your assignment asks for, choose the task that matches it.")
        }
        What::WrongAlgorithm { wanted: Algorithm::Bfs, .. } => {
            Some("Take cells from the front of the queue. Taking them from the back makes it a stack.")
        }
        _ => mistake.map(Mistake::advice),
    };
    Finding {
        kind,
        message,
        line: problem.line,
        is_in_source: false,
        cell: problem.cell.filter(|&cell| maze.contains(cell)),
        advice: advice.map(Into::into),
        maze: mistake.map(Mistake::smallest_maze),
        habit: mistake.map(Mistake::habit),
    }
}

struct Wording<'a> {
    maze: &'a Maze,
    assignment: Assignment,
    problem: &'a Problem,
}

impl Wording<'_> {
    fn place(&self, cell: Cell) -> String {
        place(self.maze, cell, self.problem.is_in_rooms)
    }

    fn step(&self, fault: Fault) -> String {
        let step = if self.problem.is_in_rooms { fault.step.div_ceil(2) } else { fault.step };
        spell(fault, step, &|cell| self.place(cell)).replace("a wall at the doorway", "the wall")
    }

    fn kind_and_message(&self) -> (FindingKind, String) {
        use FindingKind::{
            FalseClaim, MissingPaths, NoAnswer, NoVisitedSet, NotShortest, PassesTheExit, StopsShort, Wall,
            WrongAlgorithm, WrongOrder,
        };
        let here = self.problem.cell.map_or_else(String::new, |cell| self.place(cell));
        let best = if self.maze.is_weighted() { "cheapest" } else { "shortest" };
        match &self.problem.what {
            What::Backwards(fault) => (
                fault.map_or(StopsShort, |fault| kind_of(fault.kind)),
                "These moves are backwards: they only reach the exit if you read them from last to first."
                    .into(),
            ),
            What::BadStep(fault) => (kind_of(fault.kind), capitalised(self.step(*fault)) + "."),
            What::StopsShort if self.maze.has_layouts() => {
                (StopsShort, format!("The path ends at {here}, but the maze is not solved yet."))
            }
            What::StopsShort => (StopsShort, format!("The path ends at {here}, before it reaches the exit.")),
            What::GoesOn(Some(fault)) => {
                (kind_of(fault.kind), format!("The path goes on after the exit, and {}.", self.step(*fault)))
            }
            What::GoesOn(None) => {
                (PassesTheExit, format!("The path reaches the exit at {here}, but does not stop there."))
            }
            What::MarkOnWall => (Wall, format!("The drawing has a mark on the wall at {here}.")),
            What::PointsAway => (FalseClaim, format!("The mark at {here} points away from the path.")),
            What::NotShortest { own, best: least } => {
                (NotShortest, format!("This way takes {own}, but the {best} takes {least}."))
            }
            What::Mistake { mistake, is_other } => (mistake.kind(), self.mistake(*mistake, *is_other, &here)),
            What::Departs(departure) => self.departure(departure, &here),
            What::LogStops => (StopsShort, format!("The log stops early: {here} has not been visited yet.")),
            What::WrongOrder(step) => {
                let order = self.assignment.order.unwrap_or_default().within(self.maze.move_rules()).names();
                let step = step.map(|(taken, due)| {
                    format!(": it goes {} to {here}, but should try {} first", taken.name(), due.name())
                });
                (
                    WrongOrder,
                    format!("The log does not follow the order {order}{}.", step.unwrap_or_default()),
                )
            }
            What::WrongAlgorithm { wanted, found } => {
                let found = found.map(|found| format!(" It fits {}.", search_name(found)));
                (
                    WrongAlgorithm,
                    format!("This is not the log of {}.{}", search_name(*wanted), found.unwrap_or_default()),
                )
            }
            What::SaysNoWay { best, .. } => {
                (FalseClaim, format!("It says that there is no way out, but there is one that takes {best}."))
            }
            What::SaysWay => (FalseClaim, "It says that there is a way out, but there is none.".into()),
            What::FalseLength { stated, real, is_of_best } => {
                let way = if *is_of_best { format!("the {best} way") } else { "its own path".into() };
                (FalseClaim, format!("It gives {}, but {way} {}.", figure(stated), takes(*real)))
            }
            What::FalseCount { stated, count, is_complete } => (
                FalseClaim,
                format!("It counts {stated}, but the number of paths is {}.", count_of(*count, *is_complete)),
            ),
            What::NoAnswer(task) => {
                let asked = match task {
                    Task::Verdict => "whether there is a way".into(),
                    Task::Length if self.maze.is_weighted() => "the least cost".into(),
                    Task::Length => "the length of the shortest way".into(),
                    Task::Shortest => format!("the {best} way itself"),
                    Task::Path | Task::AllPaths => "the way itself".into(),
                };
                (NoAnswer, format!("The task asks for {asked}, and the output does not give that."))
            }
            What::MissingPaths { listed, count, is_complete, example } => {
                let example = example.as_ref().filter(|moves| moves.len() <= LONGEST_EXAMPLE);
                let example =
                    example.map(|moves| format!(" One that is missing is {}.", Heading::show(moves)));
                (
                    MissingPaths,
                    format!(
                        "It lists {listed} of the {} paths.{}",
                        count_of(*count, *is_complete),
                        example.unwrap_or_default()
                    ),
                )
            }
            What::RepeatsCell => (NoVisitedSet, "One of the paths visits the same cell twice.".into()),
            What::Unclear(why) => (FindingKind::Unclear, unclear(*why).into()),
        }
    }

    fn mistake(&self, mistake: Mistake, is_other: bool, here: &str) -> String {
        let habit = mistake.habit();
        let evidence = match mistake {
            _ if is_other => return format!("A search that {habit} would print the same output here."),
            Mistake::NoVisitedSet => format!(" It enters {here} again."),
            Mistake::KeepsDeadEnds(1) => format!(" The cell at {here} is not on the way out."),
            Mistake::KeepsDeadEnds(count) => {
                format!(" It shows {count} cells that are not on the way out, the first at {here}.")
            }
            _ => String::new(),
        };
        format!("This is the output of a search that {habit}.{evidence}")
    }

    fn departure(&self, departure: &Departure, here: &str) -> (FindingKind, String) {
        let begins = format!("The log {} {here}", does(departure.kind));
        match (departure.kind, departure.due) {
            (EntryKind::Wall | EntryKind::Outside, _) => (FindingKind::Wall, begins + "."),
            (_, Some((_, _, due))) if !departure.is_cut_off => {
                (FindingKind::UnsoundLog, format!("{begins}, but {} should come first.", self.place(due)))
            }
            _ => (FindingKind::Jump, format!("{begins}, but no earlier cell leads there.")),
        }
    }
}

fn kind_of(fault: FaultKind) -> FindingKind {
    match fault {
        FaultKind::BeginsElsewhere { .. }
        | FaultKind::BeginsWhereNobodyStands
        | FaultKind::BeginsOutside(_) => FindingKind::WrongStart,
        FaultKind::Wall | FaultKind::LeavesMaze(_) | FaultKind::CutsCorner => FindingKind::Wall,
        FaultKind::Jumps { .. } | FaultKind::BreaksOff => FindingKind::Jump,
        FaultKind::NotAllowed(way) if way.is_diagonal() => FindingKind::Jump,
        FaultKind::Departs { .. } => FindingKind::UnsoundLog,
        _ => FindingKind::IllegalMove,
    }
}

fn figure(figure: &Figure) -> String {
    let noun = if figure.measure == Measure::Cost { "cost" } else { "length" };
    format!("a {noun} of {:.*}", usize::from(figure.decimals.min(4)), figure.value)
}

fn takes(length: Length) -> String {
    let has_only_moves = length.rooms.is_none() && length.cost().is_none();
    if has_only_moves {
        format!("takes {length}, through {} cells", length.moves + 1)
    } else {
        format!("takes {length}")
    }
}

fn count_of(count: u64, is_complete: bool) -> String {
    if is_complete { count.to_string() } else { format!("{count} or more") }
}

fn unclear(why: Unclear) -> &'static str {
    match why {
        Unclear::PathOrLog => {
            "These cells could be a path or a log, and only one of the two would pass. Say which they are."
        }
        Unclear::NoExit => "The maze has no exit, so the output cannot be checked.",
        Unclear::MazeInDoubt => {
            "The grade depends on a guess about how to read the maze file. Confirm or correct that guess."
        }
        Unclear::BestUnknown => "The best way through this maze could not be worked out in time.",
        Unclear::CountUnknown => "The paths through this maze could not all be counted in time.",
        Unclear::UnreadPart => "The answer may be on this line, but the checker cannot read its format.",
        Unclear::Tangled => {
            "The marks may be one winding path, or a path plus extra cells. \
             Print the path as a list of cells."
        }
        Unclear::OtherWalls => "The walls in the drawing are not all where this maze has them.",
        Unclear::LoggedMoves => {
            "This looks like a log of moves. To have it checked, print the cells instead."
        }
        Unclear::UnknownSearch => {
            "The log does not match any of the usual searches, so it could not be checked."
        }
        Unclear::ExitOutOfTurn => {
            "The log visits the exit before other cells that were waiting. \
             That is only correct if the program checks for the exit as soon as it sees a cell."
        }
        Unclear::NoVerdict => "There is no way out, but the checker could not find where the output says so.",
        Unclear::StepsOrWork => {
            "This number of steps is not the path’s length. It may be how many steps the search took."
        }
        Unclear::UnnamedNumber => {
            "This number is not the path’s length, and the output does not say what it means."
        }
        Unclear::CalledShortest => {
            "The output calls this path the shortest, but it is not. The task does not ask for the shortest."
        }

        Unclear::RightByLuck => {
            "The output is right that there is no way out, but the search did not look everywhere."
        }
        Unclear::Crashed => "What was printed is right, but then the program crashed.",
        Unclear::UnseenPath => "This length is not the shortest, and its path is not shown.",
    }
}

//! A run's calls and moments in the program's own words.

use super::recording::{Ending, Happening, Recording};
use super::visits::Visits;
use crate::maze::{Maze, Tile};

/// As in "solve(3, 4)", without what is too large to show.
pub fn call_text(recording: &Recording, call: usize) -> String {
    let shown = Vec::from_iter(recording.calls[call].arguments.iter().flatten().map(String::as_str));
    format!("{}({})", recording.shape_of(call).function, shown.join(", "))
}

/// As in "solve(maze, row=3, col=4)".
pub fn whole_call_text(recording: &Recording, call: usize) -> String {
    let shape = recording.shape_of(call);
    let arguments =
        shape.arguments.iter().zip(&recording.calls[call].arguments).filter(|(name, _)| *name != "self");
    let arguments =
        arguments.map(|(name, text)| text.as_ref().map_or(name.clone(), |text| format!("{name}={text}")));
    format!("{}({})", shape.function, Vec::from_iter(arguments).join(", "))
}

/// Without a capital or a full stop, like a caption.
pub fn sentence(recording: &Recording, visits: &Visits, maze: &Maze, moment: usize) -> String {
    let now = recording.moments[moment];
    let line = now.line;
    let inside = now.call.map(|call| format!(", inside {}", call_text(recording, call))).unwrap_or_default();
    match (now.what, now.call) {
        (Happening::Call, Some(call)) => {
            let there = match visits.of_call(call).map(|visit| &visits.all[visit]) {
                Some(visit) if visit.cell.is_none() => ", which is outside the maze",
                Some(visit) if visit.is_on(maze, Tile::Wall) => ", which is a wall",
                Some(visit) if visit.is_on(maze, Tile::Exit) => ", which is the exit",
                _ => "",
            };
            format!("line {} calls {}{there}", recording.calls[call].line, whole_call_text(recording, call))
        }
        (Happening::Return, Some(call)) => {
            let result = recording.calls[call].result.as_ref();
            let does =
                if result.is_some_and(|it| it.is_success.is_none()) { "is ended by" } else { "returns" };
            format!("the call {} {does} {}", call_text(recording, call), result.map_or("", |it| &it.text))
        }
        (Happening::Wrap(index), _) => {
            format!("line {line}{inside}: the index {index} wraps round to the far side")
        }
        (Happening::Beginning, _) => "the program has not begun".into(),
        (Happening::End, _) => {
            let ends = match &recording.ending {
                Ending::Finished => "the program has ended".into(),
                _ if line == 0 => "the program stops".into(),
                _ => format!("the program stops on line {line}{inside}"),
            };
            let lack = match (recording.lacks_calls, recording.lacks_lines) {
                (true, _) => "; only its first 100,000 calls are shown",
                (_, true) => "; only its first 400,000 lines are shown",
                _ => "",
            };
            ends + lack
        }
        _ => format!("line {line} runs{inside}"),
    }
}

//! Compare's choice of searches, and its table, which counts up with the timeline.

use crate::app::solve::Solve;
use crate::app::status::count;
use crate::maze::Maze;
use crate::search::{Algorithm, Verdict};
use crate::trace::Discipline;
use crate::web::dom::id;

pub fn render(solve: &Solve, maze: &Maze) {
    id("compare").press(solve.is_comparing);
    let choices = if solve.is_comparing { Algorithm::COMPARABLE } else { &[] };
    id("compared").show(solve.is_comparing).list("chip-template", choices.len(), &mut |index, chip| {
        let algorithm = choices[index];
        chip.set_value(algorithm.key()).text(algorithm.name()).press(solve.compared.contains(&algorithm));
    });

    id("comparison").show(solve.runs.len() > 1);
    id("explored-heading").text(if maze.has_layouts() { "States explored" } else { "Cells explored" });
    id("cost-heading").show(maze.is_weighted());
    id("comparison-lines").list("comparison-template", solve.runs.len(), &mut |index, line| {
        let run = &solve.runs[index];
        let tally = run.timeline.tally_now();
        let [length, cost] = match run.timeline.verdict() {
            Some(Verdict::Escaped(way)) => {
                let rooms = way.length.rooms.map(|rooms| format!(" ({})", count(rooms, "room")));
                [format!("{}{}", way.moves.len(), rooms.unwrap_or_default()), way.length.figure()]
            }
            Some(Verdict::Trapped) => ["none".into(), "–".into()],
            Some(Verdict::GaveUp { .. }) => ["gave up".into(), "–".into()],
            None => ["…".into(), "…".into()],
        };
        let has_list = !matches!(run.timeline.discipline, Discipline::Walk(_));
        let peak = if has_list { tally.peak.to_string() } else { "–".into() };
        for (column, text) in (0..).zip([run.name(), &tally.explored.to_string(), &length, &cost, &peak]) {
            line.child(column).text(text);
        }
        line.child(3).show(maze.is_weighted());
    });
}

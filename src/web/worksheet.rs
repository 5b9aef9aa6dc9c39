//! Two pages to print: the maze, and its answer.

use gloo_timers::callback::Timeout;

use super::{dom, picture};
use crate::app::status::{Status, count};
use crate::art::{Scene, Trail};
use crate::job::{Budget, Meter};
use crate::maze::{Cell, Direction};
use crate::rules::State;
use crate::search::Planner;
use crate::trace::Route;

pub async fn print(planner: Planner, start: Option<Cell>, name: &str, meter: &Meter) -> Result<(), String> {
    let maze = planner.maze();
    picture::check_svg_size(maze)?;
    let start = State::placed(maze, start).map_err(|error| error.to_string())?;
    let answer = planner.shortest(start.clone(), Budget::default()).finish_within(meter).await;
    let moves = answer.map_err(|why| format!("The answer was not found. {}", Status::gave_up(why).detail))?;
    let route = Route::along(maze, &start, moves.as_deref().unwrap_or_default(), meter).await;

    for (place, trails) in
        [("worksheet-maze", Vec::new()), ("answer-maze", vec![(Trail::Escaped, &route.marks)])]
    {
        let scene = Scene { start: Some(start.at), trails, ..Scene::of(maze) };
        let lend = |draw: &mut dyn FnMut(&Scene)| {
            draw(&scene);
            true
        };
        dom::id(place).0.set_inner_html(&picture::svg(maze, "", &lend).await?);
    }
    let rules = if maze.is_plain() { String::new() } else { dom::id("rules").0.inner_html() };
    dom::id("worksheet-rules").0.set_inner_html(&rules);
    dom::id("worksheet-title").text(name);
    dom::id("answer-title").text(&format!("Answer: {name}"));
    dom::id("answer-text").text(&match moves {
        // Where boxes move, the line alone does not give the order.
        Some(moves) if maze.is_plain() => {
            format!("The shortest way out takes {}.", count(moves.len(), "move"))
        }
        Some(moves) => format!(
            "The shortest way out takes {}: {}",
            count(moves.len(), "move"),
            Vec::from_iter(moves.chunks(5).map(Direction::spell)).join(" ")
        ),
        None => "There is no way out.".into(),
    });
    dom::id("worksheet").flag("data-ready", true);
    // Later, because printing blocks, and the page must be free to answer meanwhile.
    Timeout::new(0, || _ = dom::window().print()).forget();
    Ok(())
}

/// Printing gives the page itself again.
pub fn put_away() {
    dom::id("worksheet").flag("data-ready", false);
}

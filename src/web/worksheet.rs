//! Two pages to print: the maze, and its answer.

use gloo_timers::callback::Timeout;

use super::{dom, picture};
use crate::app::App;
use crate::app::status::{Status, count};
use crate::art::{Scene, Trail};
use crate::job::GaveUp;
use crate::maze::Direction;
use crate::rules::State;
use crate::search::Found;
use crate::trace::Route;

pub fn print(app: &App, answer: Result<Found, GaveUp>) -> Result<(), String> {
    fill(app, answer)?;
    // Later, because printing blocks, and the page must be free to answer meanwhile.
    Timeout::new(0, || _ = dom::window().print()).forget();
    Ok(())
}

/// Printing gives the page itself again.
pub fn put_away() {
    dom::id("worksheet").flag("data-ready", false);
}

fn fill(app: &App, answer: Result<Found, GaveUp>) -> Result<(), String> {
    let maze = app.stage.maze();
    let moves =
        answer.map_err(|gave_up| format!("The answer was not found. {}", Status::gave_up(gave_up).detail))?;
    let start = State::placed(maze, app.start_in_view()).map_err(|error| error.to_string())?;
    let route = moves.as_ref().map(|moves| Route::new(maze, &start, moves));

    let mut scene = Scene { start: Some(start.at), ..Scene::of(maze) };
    dom::id("worksheet-maze").0.set_inner_html(&picture::svg(&scene, "")?);
    scene.trails.extend(route.iter().map(|route| (Trail::Escaped, &route.marks)));
    dom::id("answer-maze").0.set_inner_html(&picture::svg(&scene, "")?);

    let rules = if maze.is_plain() { String::new() } else { dom::id("rules").0.inner_html() };
    dom::id("worksheet-rules").0.set_inner_html(&rules);
    dom::id("worksheet-title").text(&app.document().name);
    dom::id("answer-title").text(&format!("Answer: {}", app.document().name));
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
    Ok(())
}

//! Two pages to print: the maze, and its answer.

use gloo_timers::callback::Timeout;

use super::{dom, picture};
use crate::app::status::Status;
use crate::art::{Scene, Trail};
use crate::job::{Budget, Meter};
use crate::maze::{Cell, Heading, Letter, Maze, Tile};
use crate::rules::{State, Way, diagonal_unit, spell_cost};
use crate::search::Planner;
use crate::trace::Route;

pub async fn print(planner: Planner, start: Option<Cell>, name: &str, meter: &Meter) -> Result<(), String> {
    let maze = planner.maze();
    picture::check_svg_size(maze)?;
    let start = State::placed(maze, start).map_err(|error| error.to_string())?;
    let answer = planner.shortest(start.clone(), Budget::default()).finish_within(meter).await;
    let way = answer.map_err(|why| format!("The answer was not found. {}", Status::gave_up(why).detail))?;
    let route = Route::along(maze, &start, way.as_ref().map_or(&[], Way::moves), meter).await;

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
    let rules =
        dom::all("#rules li").filter(|rule| is_used(maze, &rule.get("data-tile").unwrap_or_default()));
    dom::id("worksheet-rules").0.set_inner_html(&String::from_iter(rules.map(|rule| rule.0.outer_html())));
    dom::id("worksheet-task").text(&task(maze));
    dom::id("worksheet-title").text(name);
    dom::id("answer-title").text(&format!("Answer: {name}"));
    let best = if maze.is_weighted() { "cheapest" } else { "shortest" };
    dom::id("answer-text").text(&match way {
        Some(way) if maze.has_plain_cells() => format!("The {best} way out takes {}.", way.length),
        // Where a way can cross itself, the line alone does not give the order.
        Some(way) => {
            let moves = Vec::from_iter(Heading::show(&way.moves).chars());
            let groups = Vec::from_iter(moves.chunks(5).map(String::from_iter));
            format!("The {best} way out takes {}: {}", way.length, groups.join(" "))
        }
        None => "There is no way out.".into(),
    });
    dom::id("worksheet").flag("data-ready", true);
    // Later, because printing blocks, and the page must be free to answer meanwhile.
    Timeout::new(0, || _ = dom::window().print()).forget();
    Ok(())
}

fn task(maze: &Maze) -> String {
    let rules = maze.move_rules();
    let mut task = format!("Start at S, and escape by moving {}.", rules.names());
    if !rules.cuts_corners() {
        task += " A diagonal move may not cut the corner of a wall.";
    }
    if rules.diagonal_cost() != 1.0 {
        task += &format!(" A diagonal move costs {} times as much.", spell_cost(diagonal_unit(rules)));
    }
    task + if maze.is_weighted() { " Find the cheapest way." } else { "" }
}

/// Whether the rule with this picture bears on the maze. A plain one needs none.
fn is_used(maze: &Maze, picture: &str) -> bool {
    let has = |tile: Tile| maze.count(tile) > 0;
    match picture {
        "E" => has(Tile::Exit) && !maze.is_plain(),
        "cost" => maze.has_costs(),
        "%" => has(Tile::Coin),
        "$" => maze.box_count() > 0,
        "_" => maze.plate_count() > 0,
        "a" => Letter::all().map(Tile::Door).any(has),
        "1" => (0..10).map(Tile::Teleport).any(has),
        _ => Heading::STRAIGHT.map(Tile::OneWay).into_iter().any(has),
    }
}

/// Printing gives the page itself again.
pub fn put_away() {
    dom::id("worksheet").flag("data-ready", false);
}

//! The legend, which lists only what can be seen on this maze in this mode.

use crate::app::App;
use crate::art::{Scene, Trail};
use crate::document::Mode;
use crate::maze::{Heading, Letter, Maze, Tile};
use crate::trace::Discipline;
use crate::web::dom;

/// An icon's name and its label.
type Entry = (String, &'static str);

pub fn render(app: &App) {
    let mut entries = tiles(app.stage.maze());
    let mut add = |words: &[(&str, &'static str)]| {
        let new =
            words.iter().map(|&(icon, label)| (icon.into(), label)).filter(|entry| !entries.contains(entry));
        entries.extend(Vec::from_iter(new));
    };
    let running = Vec::from_iter(app.solve.runs.iter().map(|run| run.timeline.discipline));
    let kinds = if running.is_empty() { vec![app.stage.settings.algorithm.discipline()] } else { running };
    let is_any = |test: fn(Discipline) -> bool| kinds.iter().copied().any(test);
    app.with_scenes(&mut |scenes: &[Scene]| {
        if app.mode() == Mode::Solve
            && app.stage.settings.marks_dead_ends
            && app.choosing.is_none()
            && app.solve.quiz.is_none()
        {
            add(&[("alley", "Blind alley"), ("no-escape", "No escape")]);
        }
        if app.has_unknown_cells() {
            add(&[("unknown", "Unknown")]);
        }
        let mut trails: Vec<Trail> =
            scenes.iter().flat_map(|scene| &scene.trails).map(|&(trail, _)| trail).collect();
        if trails.is_empty() && app.mode() == Mode::Solve {
            trails.push(if is_any(Discipline::is_path) { Trail::Exploring } else { Trail::Frontier });
        }
        for trail in trails {
            add(match trail {
                Trail::Escaped if app.mode() == Mode::Play => &[("escaped", "Hint")],
                Trail::Escaped if !is_any(Discipline::is_path) => &[],
                Trail::Exploring | Trail::Escaped if !is_any(|kind| kind == Discipline::Recursion) => {
                    &[("exploring", "Exploring"), ("escaped", "Way out")]
                }
                Trail::Exploring | Trail::Escaped => {
                    &[("exploring", "Exploring"), ("abandoned", "Abandoned"), ("escaped", "Way out")]
                }
                Trail::Frontier if is_any(|kind| kind == Discipline::Stack) => {
                    &[("queued", "Waiting"), ("expanded", "Expanded"), ("escaped", "Way out")]
                }
                Trail::Frontier => {
                    &[("queued", "In the queue"), ("expanded", "Expanded"), ("escaped", "Way out")]
                }
                Trail::Shortest => &[("shortest", "Shortest")],
                Trail::Checked => &[("checked", "Your output")],
                Trail::Ghost => &[("ghost", "What a correct search does next")],
                Trail::Footprints => &[("footprint", "Footprint")],
                Trail::Reach => &[("reach", "In reach")],
            });
        }
    });
    // The style sheet shows the one under the board if there is room, and else that in the panel.
    for legend in dom::all(".legend") {
        legend.list("legend-template", entries.len(), &mut |index, item| {
            item.child(0).tile(&entries[index].0);
            item.child(1).text(entries[index].1);
        });
    }
}

fn tiles(maze: &Maze) -> Vec<Entry> {
    let first = |tiles: &mut dyn Iterator<Item = Tile>| {
        tiles.filter(|&tile| maze.count(tile) > 0).map(Tile::symbol).next()
    };
    let found = [
        (first(&mut [Tile::Exit].into_iter()), "Exit"),
        (first(&mut [Tile::Coin].into_iter()), "Coin"),
        ((maze.box_count() > 0).then_some(b'$'), "Box"),
        ((maze.plate_count() > 0).then_some(b'_'), "Plate"),
        (first(&mut Letter::all().map(Tile::Key)), "Key"),
        (first(&mut Letter::all().map(Tile::Door)), "Door"),
        (first(&mut (0..10).map(Tile::Teleport)), "Teleport"),
        (first(&mut Heading::STRAIGHT.into_iter().map(Tile::OneWay)), "One-way"),
    ];
    let tiles = found.into_iter().filter_map(|(symbol, label)| Some((char::from(symbol?).into(), label)));
    tiles.chain(maze.has_costs().then(|| ("cost".into(), "Costs more"))).collect()
}

//! The panel in which a maze's rules are chosen.

use crate::app::App;
use crate::maze::{Heading, MoveRules};
use crate::web::dom::{self, id};

pub const PRESETS: [(&str, MoveRules); 4] = [
    ("Four directions", MoveRules::FOUR),
    ("Eight directions", MoveRules::EIGHT),
    ("Eight, no cut corners, √2", MoveRules::OCTILE),
    ("Right and down only", MoveRules::RIGHT_AND_DOWN),
];
const OTHER: &str = "Your own";

pub fn render(app: &App) {
    let maze = app.stage.maze();
    let rules = maze.move_rules();
    let preset = PRESETS.iter().position(|&(_, preset)| preset == rules);
    let fold = id("rules-fold");
    fold.show(!app.document().is_exercise());
    id("rules-name").text(preset.map_or(OTHER, |preset| PRESETS[preset].0));
    // What the user has just chosen stays while the maze is being changed.
    if !fold.is_open() || app.commands.is_waiting() || app.make.is_editing() {
        return;
    }

    let names = PRESETS.iter().map(|&(name, _)| name).chain(preset.is_none().then_some(OTHER));
    let options = Vec::from_iter(names.enumerate().map(|(index, name)| (index.to_string(), name.into())));
    id("preset").options(&options).set_value(&preset.unwrap_or(PRESETS.len()).to_string());
    for button in dom::all(".compass button") {
        button.press(
            button.value().parse().ok().and_then(Heading::from_letter).is_some_and(|way| rules.allows(way)),
        );
    }
    id("diagonal-rules").show(rules.has_diagonals());
    id("cuts-corners").tick(rules.cuts_corners());
    let cost = id("diagonal-cost");
    // A number that was refused goes when the field is left.
    if cost.is_outdated(&rules.diagonal_cost().to_string()) || !cost.has_focus() {
        cost.set_value(&((rules.diagonal_cost() * 1e7).round() / 1e7).to_string());
    }
    id("thin-walls").enable(!rules.has_diagonals()).tick(maze.has_thin_walls());
    id("no-thin-walls").show(rules.has_diagonals() && maze.has_rooms());
}

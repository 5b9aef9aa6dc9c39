//! Rules, dragged ends, all paths and thin walls, as the page has them.

use super::tab::Tab;
use crate::app::library::EXAMPLES;
use crate::app::{Action, OfferKind, Open, RuleChange, play, solve};
use crate::document::{Correction, Mode};
use crate::maze::{Cell, Heading, MoveRules};
use crate::search::Algorithm;
use crate::storage::Settings;

const THIN: &str = "+--+--+\n   |  |\n+  +  +\n|      \n+--+--+";

fn solved(tab: &mut Tab) -> String {
    tab.act(Action::Solve(solve::Action::SkipToEnd)).status().headline
}

fn search_by(tab: &mut Tab, algorithm: Algorithm) -> &mut Tab {
    let settings = Settings { algorithm, ..tab.stage.settings.clone() };
    tab.act(Action::Set(settings))
}

fn example(name: &str) -> Open {
    Open::Example(EXAMPLES.iter().position(|example| example.name == name).unwrap())
}

#[test]
fn a_change_of_rules_keeps_the_file_and_the_search_through_a_reload() {
    let mut tab = Tab::with("S.. ... ..E");
    assert_eq!(solved(search_by(&mut tab, Algorithm::Bfs)), "Escaped in 4 moves");
    tab.act(Action::Rules(RuleChange::Moves(MoveRules::OCTILE)));
    assert_eq!(tab.status().headline, "Escaped in 2 moves at a cost of 2.83");
    assert!(tab.reload().settle().document().source.is_some());
    assert_eq!(tab.status().headline, "Escaped in 2 moves at a cost of 2.83");
    assert_eq!(tab.recent(), ["file"]);
}

#[test]
fn a_level_under_other_rules_is_a_draft_until_they_are_changed_back() {
    let mut tab = Tab::new();
    tab.open(Open::Level(0)).act(Action::Rules(RuleChange::Moves(MoveRules::EIGHT)));
    assert_eq!((tab.document().level(), tab.mode(), tab.document().game.is_some()), (None, Mode::Play, true));
    assert_eq!(tab.act(Action::Rules(RuleChange::Moves(MoveRules::FOUR))).document().level(), Some(0));
}

#[test]
fn a_game_with_diagonals_and_a_restart_comes_back_whole() {
    let mut tab = Tab::with("S... .... ...E");
    tab.act(Action::Rules(RuleChange::Moves(MoveRules::EIGHT)));
    tab.steer("33").act(Action::Play(play::Action::Restart)).steer("R1").reload();
    assert_eq!(tab.moves(), "R1");
    assert_eq!(tab.act(Action::Undo).act(Action::Undo).act(Action::Undo).moves(), "33");
}

#[test]
fn the_result_follows_a_dragged_start_or_exit() {
    for is_file in [true, false] {
        let mut tab = Tab::with("S...E #.###");
        if !is_file {
            tab.stage.document.source = None;
        }
        let at = |col| Cell::new(0, col);
        assert_eq!(tab.act(Action::DragEnd(at(0), at(1))).status().headline, "Escaped in 3 moves");
        assert_eq!(tab.act(Action::DragEnd(at(0), Cell::new(1, 0))).status().headline, "Escaped in 3 moves");
        tab.act(Action::DropEnd).act(Action::DragEnd(at(4), at(3)));
        assert_eq!((tab.status().headline, tab.rows()), ("Escaped in 2 moves".into(), "S...E #.###".into()));
        tab.act(Action::DropEnd).reload().settle();
        assert_eq!((tab.status().headline, tab.rows()), ("Escaped in 2 moves".into(), "S..E. #.###".into()));
    }
}

#[test]
fn no_cell_between_the_start_and_an_exit_is_a_dead_end() {
    let marks = |tab: &Tab| {
        let is_marked =
            |col| ["alley", "no escape"].iter().any(|mark| tab.describe(Cell::new(0, col)).contains(mark));
        String::from_iter((0..tab.stage.maze().cols()).map(|col| if is_marked(col) { 'x' } else { '-' }))
    };
    let mut tab = Tab::with(".....E");
    assert_eq!(marks(tab.act(Action::SetChoosing(None))), "xxxxx-");
    assert_eq!(marks(tab.act(Action::Choose(Cell::new(0, 2)))), "xx----");
    assert_eq!(marks(&Tab::with("Sa>.AE")), "------");
}

#[test]
fn all_paths_are_counted_and_stepped_through() {
    let mut tab = Tab::with("S.. ... ..E");
    assert_eq!(solved(search_by(&mut tab, Algorithm::AllPaths)), "Escaped by 12 paths");
    tab.act(Action::Solve(solve::Action::ShowPath(11))).reload().settle();
    assert_eq!(Heading::spell(&tab.solve.way_out().unwrap().1), "RRDLLDRR");
    assert_eq!(tab.solve.timeline().unwrap().tally_now().paths, 12);
    assert_eq!(tab.act(Action::Solve(solve::Action::StepBack)).solve.paths().unwrap().shown, None);
}

#[test]
fn compare_takes_two_to_four_searches() {
    let mut tab = Tab::with("S.E");
    tab.act(Action::Solve(solve::Action::ToggleCompare));
    let mut toggle =
        |algorithm| tab.act(Action::Solve(solve::Action::ToggleCompared(algorithm))).solve.runs.len();
    let toggled = [Algorithm::Greedy, Algorithm::Stack, Algorithm::Bfs, Algorithm::AStar, Algorithm::Greedy];
    assert_eq!(toggled.map(&mut toggle), [4, 4, 3, 2, 2]);
    assert!(tab.notice().starts_with("Compare takes two to four"));
    assert_eq!(tab.reload().solve.compared, [Algorithm::Backtrack, Algorithm::Greedy]);
}

#[test]
fn among_thin_walls_a_player_goes_from_room_to_room() {
    let mut tab = Tab::new();
    tab.open_text(THIN, "thin");
    assert_eq!(tab.steer("RD").moves(), "RDD");
    assert_eq!(tab.act(Action::Undo).moves(), "R");
    assert_eq!(tab.act(Action::Redo).steer("RR").status().headline, "Escaped in 6 moves (3 rooms)");
    assert_eq!(tab.describe(Cell::new(2, 3)), "the doorway below row 0, column 1: floor");
}

#[test]
fn only_a_maze_of_rooms_takes_thin_walls() {
    assert!(
        Tab::with("S.. ... ..E")
            .act(Action::Rules(RuleChange::ThinWalls(true)))
            .notice()
            .contains("not made of rooms")
    );
    assert!(
        Tab::with("### S.E ###")
            .act(Action::Rules(RuleChange::ThinWalls(true)))
            .stage
            .maze()
            .has_thin_walls()
    );
}

#[test]
fn costs_are_one_click_away() {
    let mut tab = Tab::new();
    tab.open_text("1 3 7\n2 5 4\n6 8 9", "table");
    assert_eq!(tab.stage.offer.as_ref().map(|offer| offer.kind), Some(OfferKind::Costs));
    assert!(tab.act(Action::OpenOffer).stage.maze().has_costs());
    tab.open_text("#####\n#S9E#\n#####", "nine")
        .correct(Correction::Alternative("Read the numbers as costs".into()));
    assert_eq!(solved(&mut tab), "Escaped in 2 moves at a cost of 10");
}

#[test]
fn a_file_with_one_cost_changed_is_no_output() {
    let mut tab = Tab::new();
    for text in ["1 3 1 2\n1 5 1 8\n4 2 7 1\n3 9 1 2", "1 3 1 2\n1 1 1 8\n4 2 7 1\n3 9 1 2"] {
        tab.open_text(text, "table");
        if tab.stage.offer.as_ref().is_some_and(|offer| offer.kind == OfferKind::Costs) {
            tab.act(Action::OpenOffer);
        } else if !tab.stage.maze().has_costs() {
            tab.correct(Correction::Alternative("Read the numbers as costs".into()));
        }
    }
    assert_eq!((tab.stage.maze().has_costs(), tab.stage.maze().cost(Cell::new(1, 1))), (true, 1));
}

#[test]
fn with_diagonals_thin_walls_are_blocks() {
    let mut tab = Tab::new();
    tab.open_text(THIN, "rooms").act(Action::Rules(RuleChange::Moves(MoveRules::EIGHT)));
    assert!(!tab.stage.maze().has_thin_walls());
    assert!(tab.act(Action::Rules(RuleChange::Moves(MoveRules::FOUR))).stage.maze().has_thin_walls());
}

#[test]
fn a_waiting_state_says_what_it_holds() {
    let mut tab = Tab::with("Sa%%.E");
    search_by(&mut tab, Algorithm::Bfs).act(Action::Solve(solve::Action::SkipToEnd));
    let trace = tab.solve.timeline().unwrap();
    let entries = trace.ledger().up_to(trace.position()).unwrap().to_vec();
    let at_exit = entries.iter().find(|entry| entry.event.cell(trace.maze()).col == 5).unwrap();
    assert_eq!(crate::teach::waiting_figure(trace, at_exit), "keys a · 2 coins · distance 5");
}

#[test]
fn each_search_has_an_example_that_shows_its_point() {
    let mut tab = Tab::new();
    for (name, own, best) in [
        ("Side streets", "Escaped in 8 moves", 8),
        ("Courtyard", "Escaped in 12 moves", 8),
        ("Ripples", "Escaped in 12 moves", 12),
        ("The marsh", "Escaped in 14 moves at a cost of 14", 14),
        ("Open country", "Escaped in 13 moves at a cost of 14.24", 13),
        ("The bay", "Escaped in 28 moves", 16),
        ("Hedges", "Escaped in 82 moves (41 rooms)", 38),
        ("The island", "Gave up", 12),
        ("City blocks", "Escaped by 4 paths", 6),
        ("Loose change", "Escaped in 21 moves", 21),
    ] {
        assert_eq!(solved(tab.open(example(name))), own);
        let headline = tab.act(Action::Solve(solve::Action::Shortest)).status().headline;
        assert!(headline.starts_with(&format!("Escaped in {best} moves")), "{name}: {headline}");
    }
    search_by(&mut tab, Algorithm::Bfs).open(Open::Example(0)).open(example("Loose change"));
    assert_eq!(tab.stage.settings.algorithm, Algorithm::AStar);
}

#[test]
fn a_thin_walled_file_finds_the_game_that_was_played_among_blocks() {
    let mut tab = Tab::new();
    tab.open_text(THIN, "thin").act(Action::Rules(RuleChange::ThinWalls(false)));
    tab.stage.document.source.as_mut().unwrap().file.options.has_thin_walls = None;
    tab.steer("RD").open(Open::Level(0));
    assert_eq!(tab.open_text(THIN, "thin").moves(), "RD");
}

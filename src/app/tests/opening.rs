//! Nothing is lost by opening something else, by a reload or by a crash.

use super::tab::{COLLECTION, Tab};
use crate::app::{Action, Mazes, Open, make, play, solve};
use crate::document::{Correction, Mode, PASTED};
use crate::format::Meaning;
use crate::make::generate::{Generator, Recipe};
use crate::maze::Cell;
use crate::storage::link::Link;
use crate::testing::maze;

#[test]
fn whatever_is_opened_the_game_that_it_displaces_comes_back() {
    let recipe = Recipe { algorithm: Generator::Prim, rows: 9, cols: 9, seed: 1, loops: 0 };
    let ways: [fn(&mut Tab) -> &mut Tab; 7] = [
        |tab| tab.open_rows("SE", "other"),
        |tab| tab.open_text("#####\n#S.E#\n#####", PASTED),
        |tab| tab.open(Open::Level(3)),
        |tab| tab.open(Open::Example(1)),
        |tab| tab.open(Open::Footprints(1)),
        |tab| tab.open(Open::Link(Link::new(maze("SE")).into())),
        |tab| tab.edit(make::Action::Blank(4, 4)),
    ];
    let generate = |tab: &mut Tab| _ = tab.edit(make::Action::Generate(recipe, false));
    for way in ways.map(Some).into_iter().chain([None]) {
        let mut tab = Tab::with("S....E");
        tab.steer("RRR").act(Action::Undo);
        match way {
            Some(way) => _ = way(&mut tab),
            None => generate(&mut tab),
        }
        assert_ne!(tab.rows(), "S....E");
        let mut tab = tab.beside();
        assert_eq!(tab.open_listed("file").moves(), "RR");
        assert_eq!(tab.mode(), Mode::Play);
        assert_eq!(tab.act(Action::Redo).moves(), "RRR");
    }
}

#[test]
fn each_level_and_each_maze_of_a_collection_keeps_its_own_game() {
    let mut tab = Tab::new();
    tab.open(Open::Level(0)).steer("RR").open(Open::Level(1));
    tab.open_text(COLLECTION, "two").steer("R").open(Open::Index(1)).steer("RRR").reload();
    assert_eq!(tab.open(Open::Index(0)).moves(), "R");
    assert_eq!(tab.open(Open::Index(1)).moves(), "RRR");
    assert_eq!(tab.open(Open::Level(0)).moves(), "RR");
    assert_eq!(tab.open_text(COLLECTION, "two").moves(), "R");
    assert_eq!(tab.browser.count("file:"), 1);
}

#[test]
fn leafing_through_a_file_lists_it_once_and_deleting_it_frees_its_room() {
    let mut tab = Tab::new();
    tab.open_text(COLLECTION, "two")
        .open(Open::Index(1))
        .correct(Correction::SwapEnds)
        .open(Open::Example(0));
    assert_eq!(tab.recent(), ["two: Far"]);
    let id = tab.recent_mazes()[0].id;
    tab.act(Action::Mazes(Mazes::Delete(id)));
    assert_eq!((tab.recent().len(), tab.browser.count("file:")), (0, 0));
}

#[test]
fn a_corrected_reading_is_kept_when_the_file_is_opened_again() {
    let mut tab = Tab::new();
    tab.open_text(COLLECTION, "two")
        .correct(Correction::SwapEnds)
        .open_text(COLLECTION, "two")
        .open(Open::Index(1));
    assert_eq!(tab.open_listed("two: Near").rows(), "##### #E.S# #####");
}

#[test]
fn a_reload_keeps_the_legend_and_the_shortest_path() {
    let mut tab = Tab::new();
    tab.open_text("######\n#S##E#\n#.##.#\n#....#\n######\n", "grid")
        .correct(Correction::Meaning("#".into(), Meaning::Floor));
    tab.act(Action::Solve(solve::Action::Shortest));
    let status = tab.status();
    assert_eq!(status.headline, "Escaped in 3 moves by the shortest path");
    for mut tab in [tab.beside(), {
        tab.reload();
        tab
    }] {
        assert_eq!(tab.status(), status);
        assert_eq!(
            tab.correct(Correction::Meaning("#".into(), Meaning::Wall)).rows(),
            "###### #S##E# #.##.# #....# ######"
        );
    }
}

#[test]
fn a_reload_keeps_what_was_not_yet_written() {
    let mut tab = Tab::with("S....E");
    tab.steer("R");
    tab.update(Action::Play(play::Action::Restart));
    tab.update(Action::Open(Open::File("two".into(), COLLECTION.as_bytes().to_vec().into())));
    tab.settle().reload();
    assert_eq!(tab.open(Open::Index(1)).rows(), "####### #S...E# #######");
    assert_eq!(tab.open_listed("file").moves(), "");
    assert_eq!(tab.act(Action::Undo).moves(), "R");
}

#[test]
fn what_a_closed_tab_had_not_written_is_there_for_the_next() {
    for is_overtaken in [false, true] {
        let mut closed = Tab::with("S....E");
        let mut other = closed.steer("R").beside();
        closed.update(Action::Play(play::Action::Restart));
        closed.closing_note();
        if is_overtaken {
            other.steer("R");
        }
        let mut next = closed.beside();
        assert_eq!(next.recent().len(), 1 + usize::from(is_overtaken));
        assert!(next.beside().recent_mazes().iter().any(|entry| entry.moves == Some(0)));
        assert!(next.browser.local.borrow().is_empty());
    }
}

#[test]
fn an_example_keeps_its_search_and_another_start_leaves_the_old_game_listed() {
    let mut tab = Tab::new();
    let status =
        tab.act(Action::Choose(Cell::new(1, 1))).act(Action::Solve(solve::Action::Shortest)).status();
    assert_eq!(tab.open_rows("...E", "file").open(Open::Example(0)).status(), status);

    tab.open_listed("file").steer("").act(Action::Choose(Cell::new(0, 0))).steer("RR");
    tab.act(Action::Play(play::Action::NewStart)).act(Action::Choose(Cell::new(0, 1)));
    assert_eq!(Vec::from_iter(tab.recent_mazes().iter().map(|entry| entry.moves)), [None, Some(2)]);
}

#[test]
fn a_reload_keeps_the_start_of_a_game_apart_from_that_of_a_search() {
    let mut tab = Tab::with("...E");
    tab.act(Action::Choose(Cell::new(0, 0))).steer("").act(Action::Play(play::Action::NewStart));
    tab.act(Action::Choose(Cell::new(0, 2))).reload();
    assert_eq!(tab.start_in_view(), Some(Cell::new(0, 2)));
}

#[test]
fn a_large_maze_is_stored_once_and_a_move_writes_little() {
    let mut tab = Tab::with(&format!("S{}E", ".".repeat(1100 * 1100)));
    tab.browser.written.set(0);
    tab.steer("RR");
    assert!(tab.browser.written.get() < 10_000);
    assert!(!tab.has_work_at_risk());
    assert_eq!((tab.reload().moves(), tab.stage.maze().area()), ("RR".into(), 1100 * 1100 + 2));
}

#[test]
fn a_refused_or_stopped_opening_leaves_the_page_as_it_is() {
    let mut tab = Tab::with("S..E");
    tab.steer("R").open_text("", "empty");
    assert!(tab.notice().starts_with("“empty” was not opened."));
    tab.update(Action::Open(Open::Level(0)));
    assert_eq!((tab.act(Action::Stop).rows(), tab.moves()), ("S..E".into(), "R".into()));
}

#[test]
fn with_storage_full_work_lasts_and_is_written_once_there_is_room() {
    let mut tab = Tab::with("S..E");
    tab.browser.is_full.set(true);
    tab.steer("R").open(Open::Level(0));
    assert!(tab.notice().contains("storage is full") && tab.has_work_at_risk());
    assert_eq!(tab.reload().open_listed("file").moves(), "R");
    tab.browser.is_full.set(false);
    assert!(!tab.steer("R").has_work_at_risk());
    assert_eq!(tab.beside().open_listed("file").moves(), "RR");
}

#[test]
fn a_damaged_document_is_neither_half_opened_nor_overwritten() {
    for (part, from, to) in
        [("details:", "\"RR\"", "\"RU\""), ("details:", "{", "["), ("maze:", ".", "#"), ("entry:", "{", "[")]
    {
        let mut tab = Tab::new();
        let id = tab.open(Open::Level(0)).steer("RR").document().id;
        let key = format!("{part}{:016x}", id.0);
        let damaged = String::from_utf8_lossy(&tab.browser.database.borrow()[&key]).replacen(from, to, 1);
        tab.browser.database.borrow_mut().insert(key.clone(), damaged.clone().into());

        let mut tab = tab.beside();
        assert!(tab.notice().contains("damaged"), "{part}{to}");
        assert_eq!(tab.document().name, "Classic");
        assert_eq!(tab.open(Open::Level(0)).steer("R").beside().moves(), "R");
        assert_eq!(tab.browser.database.borrow()[&key], damaged.as_bytes());
    }
}

#[test]
fn every_maze_of_a_large_collection_can_be_reached() {
    let mut tab = Tab::new();
    tab.open_text(
        &Vec::from_iter((0..5000).map(|number| format!("; L{number}\n#####\n#@$.#\n#####\n"))).join("\n"),
        "many",
    );
    let listed =
        |tab: &Tab| Vec::from_iter(tab.document().source.iter().flat_map(|it| &it.choices).map(|it| it.0));
    assert!(listed(&tab).len() < 500 && listed(&tab).contains(&4999));
    // No two stops are further apart than the neighbours of one reach.
    assert!(listed(&tab).windows(2).all(|pair| pair[1] - pair[0] <= 100));
    assert_eq!(tab.open(Open::Index(3333)).document().name, "many: L3333");
    assert!(listed(&tab).contains(&3334));
}

#[test]
fn a_file_without_an_exit_still_asks_for_one_after_a_reload() {
    let mut tab = Tab::new();
    tab.open_text("#####\n#S..#\n#####\n", "open").reload().act(Action::Choose(Cell::new(1, 3)));
    assert_eq!(tab.rows(), "##### #S.E# #####");
}

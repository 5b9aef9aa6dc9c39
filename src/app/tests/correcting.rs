//! Putting a reading right.

use super::tab::{COLLECTION, Tab};
use crate::app::{Action, Choosing, Incoming, Open, asks_for_exit, solve};
use crate::document::{Correction, Preview};
use crate::format::{Dialect, Meaning, Side};
use crate::maze::Cell;
use crate::testing::maze;

const UNUSUAL_MARKS: &str = "######\n#R..C#\n#....#\n######\n";
const SHORT_ROW: &str = "#######\n#S....#\n#.##\n#....E#\n#######\n";

impl Tab {
    fn choose_as(&mut self, choosing: Choosing, cells: &[(usize, usize)]) -> &mut Self {
        self.act(Action::SetChoosing(Some(choosing)));
        for &(row, col) in cells {
            self.act(Action::Choose(Cell::new(row, col)));
        }
        self
    }

    fn doubts(&self) -> Vec<String> {
        self.document().doubts.clone()
    }
}

#[test]
fn a_rival_is_what_its_picture_shows_and_settles_its_doubt() {
    for text in [UNUSUAL_MARKS, "1 1 0 1\n1 0 0 1\n1 1 1 1\n0 1 1 1\n"] {
        let mut tab = Tab::new();
        let first = (tab.open_text(text, "file").rows(), tab.doubts());
        let rival = tab.reload().document().source.as_ref().unwrap().rivals[0].clone();
        tab.correct(Correction::Rival(rival.doubt.clone()));
        assert_eq!(tab.stage.maze().symbols(), rival.preview.to_maze().unwrap().symbols());
        assert_ne!(tab.rows(), first.0);
        assert!(!tab.doubts().contains(&rival.doubt));
        assert_eq!((tab.reload().correct(Correction::Reset).rows(), tab.doubts()), first);
        assert_eq!(tab.recent(), ["file"]);
    }
}

#[test]
fn the_preview_of_a_large_maze_is_small_and_keeps_its_ends() {
    let preview = Preview::of(&maze(&format!(".S{}E.", ".".repeat(1000))), 41).to_maze().unwrap();
    assert!(preview.cols() <= 41);
    assert_eq!(preview.start(), Some(Cell::new(0, 0)));
    assert_eq!(Vec::from_iter(preview.exits()), [Cell::new(0, preview.cols() - 1)]);
}

#[test]
fn a_confirmed_guess_is_not_asked_again_until_the_reading_is_reset() {
    let mut tab = Tab::new();
    let doubts = tab.open_text(SHORT_ROW, "file").doubts();
    assert_eq!(doubts.len(), 1);
    assert!(tab.act(Action::Confirm(doubts[0].clone())).doubts().is_empty());
    assert!(tab.reload().doubts().is_empty() && tab.beside().doubts().is_empty());
    assert!(tab.open(Open::Example(0)).open_text(SHORT_ROW, "file").doubts().is_empty());
    assert!(tab.correct(Correction::SwapEnds).reload().doubts().is_empty());
    assert_eq!(tab.correct(Correction::Reset).doubts(), doubts);
}

#[test]
fn a_settled_doubt_goes_even_if_the_maze_and_its_game_stay() {
    let mut tab = Tab::new();
    tab.open_text(UNUSUAL_MARKS, "file").steer("D");
    assert!(!tab.doubts().is_empty());
    for entry in tab.document().source.clone().unwrap().legend {
        tab.correct(Correction::Meaning(entry.symbol, entry.meaning));
    }
    assert_eq!((tab.doubts().len(), tab.moves()), (0, "D".into()));
}

#[test]
fn a_swap_takes_the_ends_that_are_on_the_board() {
    let mut tab = Tab::new();
    tab.open_text("######\n#S..E#\n######\n", "file").choose_as(Choosing::Exit, &[(1, 3)]);
    assert_eq!(tab.correct(Correction::SwapEnds).rows(), "###### #E.S.# ######");
    assert_eq!(tab.correct(Correction::SwapEnds).rows(), "###### #S.E.# ######");
    tab.act(Action::Choose(Cell::new(1, 4)));
    assert_eq!(tab.correct(Correction::SwapEnds).rows(), "###### #..SE# ######");
    assert_eq!(tab.recent(), ["file"]);
}

#[test]
fn exits_are_added_and_removed_until_the_user_is_done() {
    let mut tab = Tab::with("S..E ....");
    assert_eq!(tab.choose_as(Choosing::Exits, &[(1, 0), (1, 2), (0, 3)]).rows(), "S... E.E.");
    assert!(tab.status().detail.starts_with("2 exits."));
    assert!(tab.choose_as(Choosing::Exits, &[(0, 0)]).notice().contains("is the start"));
    assert!(tab.choose_as(Choosing::Exits, &[(1, 0), (1, 2)]).notice().contains("last exit"));
    assert_eq!(tab.act(Action::SetChoosing(None)).act(Action::Choose(Cell::new(0, 1))).rows(), "S... ..E.");
}

#[test]
fn a_click_that_comes_before_the_last_is_read_loses_neither() {
    let mut tab = Tab::with("S..E");
    tab.choose_as(Choosing::Exits, &[]).update(Action::Choose(Cell::new(0, 1)));
    assert_eq!(tab.act(Action::Choose(Cell::new(0, 2))).rows(), "SEEE");
}

#[test]
fn what_is_done_while_a_correction_is_read_adds_to_it() {
    let mut tab = Tab::new();
    let doubt = tab.open_text(SHORT_ROW, "file").doubts().remove(0);
    tab.update(Action::Open(Open::Corrected(Correction::Start(Cell::new(1, 2)))));
    tab.update(Action::Open(Open::Corrected(Correction::Exits(vec![Cell::new(1, 4)]))));
    assert!(tab.act(Action::Confirm(doubt)).reload().doubts().is_empty());
    assert!(tab.rows().starts_with("####### #.S.E.# "));
}

#[test]
fn a_correction_that_was_stopped_is_forgotten() {
    let mut tab = Tab::with("S..E");
    tab.update(Action::Open(Open::Corrected(Correction::Start(Cell::new(0, 1)))));
    assert_eq!(tab.act(Action::Stop).choose_as(Choosing::Exit, &[(0, 2)]).rows(), "S.E.");
}

#[test]
fn a_correction_says_where_the_game_went_and_taking_it_back_resumes_that() {
    let mut tab = Tab::with("S..E");
    assert!(tab.steer("R").correct(Correction::SwapEnds).notice().contains("under Mazes"));
    assert_eq!((tab.moves(), tab.correct(Correction::Reset).moves()), (String::new(), "R".into()));
}

#[test]
fn the_start_and_a_side_can_be_chosen() {
    let mut tab = Tab::with("S..E .#..");
    assert!(tab.choose_as(Choosing::Start, &[(0, 3)]).notice().contains("only exit"));
    assert_eq!(tab.choose_as(Choosing::Start, &[(0, 1)]).rows(), ".S.E .#..");
    assert_eq!(tab.choosing, None);
    assert_eq!(tab.correct(Correction::ExitSide(Some(Side::Bottom))).rows(), ".S.. E#EE");
    assert_eq!(tab.choose_as(Choosing::Exits, &[(1, 2)]).rows(), ".S.. E#.E");
    assert_eq!(tab.choose_as(Choosing::Start, &[(1, 0)]).rows(), ".... S#.E");
    assert_eq!(tab.correct(Correction::ExitSide(None)).rows(), "...E S#..");
}

#[test]
fn a_forced_dialect_drops_the_other_corrections_and_a_refused_one_changes_nothing() {
    let mut tab = Tab::new();
    let dialect = |tab: &Tab| tab.document().source.as_ref().unwrap().dialect;
    tab.open_text("# # # # #\n# S . E #\n# # # # #\n", "file").correct(Correction::SwapEnds);
    let before = (tab.rows(), dialect(&tab), tab.recent());
    for refused in [Dialect::MovingAi, Dialect::Array, Dialect::WallTable] {
        assert_eq!(
            tab.correct(Correction::Dialect(refused)).notice().matches("cannot be read as").count(),
            1
        );
        assert_eq!((tab.rows(), dialect(&tab), tab.recent()), before);
    }

    tab.correct(Correction::Dialect(Dialect::Characters)).reload();
    assert_eq!(dialect(&tab), Some(Dialect::Characters));
    assert_eq!((tab.stage.maze().cols(), tab.stage.maze().start()), (9, Some(Cell::new(1, 2))));
}

#[test]
fn a_forced_dialect_holds_for_the_whole_file() {
    let mut tab = Tab::new();
    tab.open_text(COLLECTION, "two").correct(Correction::Dialect(Dialect::Characters)).open(Open::Index(1));
    assert_eq!(tab.document().source.as_ref().unwrap().file.options.dialect, Some(Dialect::Characters));
}

#[test]
fn each_maze_of_a_file_keeps_its_corrections() {
    let mut tab = Tab::new();
    tab.open_text(COLLECTION, "two").correct(Correction::SwapEnds).open(Open::Index(1));
    assert_eq!(tab.choose_as(Choosing::Exit, &[(1, 3)]).open(Open::Index(0)).rows(), "##### #E.S# #####");
    assert_eq!(tab.reload().open(Open::Index(1)).rows(), "####### #S.E..# #######");
    assert_eq!(tab.recent(), ["two: Far", "two: Near"]);
}

#[test]
fn a_file_that_is_opened_again_has_its_rival_and_is_listed_once() {
    let mut tab = Tab::new();
    let doubt = tab.open_text(UNUSUAL_MARKS, "file").doubts().remove(0);
    let (taken, doubts) = (tab.correct(Correction::Rival(doubt)).rows(), tab.doubts());
    let mut tab = tab.open(Open::Example(0)).beside();
    assert_eq!(tab.open_text(UNUSUAL_MARKS, "file").rows(), taken);
    assert_eq!((tab.doubts(), &*tab.notice()), (doubts, "Opened “file”, with your earlier corrections."));
    let files = [("other", SHORT_ROW), ("file", UNUSUAL_MARKS)];
    tab.open(Open::Files(
        files.map(|(name, text)| Incoming::loaded(name.into(), Vec::from(text).into())).into(),
    ));
    assert_eq!(tab.recent(), ["file", "other"]);
}

#[test]
fn corrections_that_were_taken_back_are_not_recalled() {
    let mut tab = Tab::new();
    tab.open_text(COLLECTION, "two").correct(Correction::SwapEnds).steer("L").correct(Correction::Reset);
    assert_eq!(tab.open(Open::Index(1)).open(Open::Index(0)).rows(), "##### #S.E# #####");
}

#[test]
fn a_dialect_is_recalled_from_any_maze_of_the_file() {
    let mut tab = Tab::new();
    tab.open_text(COLLECTION, "two").open(Open::Index(1)).correct(Correction::Dialect(Dialect::Characters));
    let source = tab.open_text(COLLECTION, "two").document().source.clone().unwrap();
    assert_eq!((source.file.options.index, source.file.options.dialect), (0, Some(Dialect::Characters)));
}

#[test]
fn a_rival_adds_to_a_correction_that_is_still_being_read() {
    let mut tab = Tab::new();
    let doubt = tab.open_text(SHORT_ROW, "file").doubts().remove(0);
    tab.update(Action::Open(Open::Corrected(Correction::Start(Cell::new(1, 2)))));
    assert!(tab.correct(Correction::Rival(doubt)).rows().starts_with("####### #.S...# #.##... "));
}

#[test]
fn a_dialect_that_finds_fewer_mazes_gives_the_first() {
    let file = "#####\n#S.E#\n#####\n\n#####\n#S..#\n#..E#\n#####\n";
    let mut tab = Tab::new();
    // The reader's own guess finds two mazes, and any forced dialect one.
    tab.services.read = |file, _| {
        let end = if file.options.dialect.is_some() { 18 } else { file.bytes.len() };
        let reading = crate::format::read(&file.bytes[..end], &file.options);
        Box::pin(async { Ok(crate::document::FileMaze::new(file, reading?)) })
    };
    assert_eq!(tab.open_text(file, "two").open(Open::Index(1)).stage.maze().rows(), 4);
    assert_eq!(tab.correct(Correction::Dialect(Dialect::Characters)).rows(), "##### #S.E# #####");
}

#[test]
fn row_and_column_name_the_cell_that_is_being_chosen() {
    let place = |col| Action::Solve(solve::Action::Place(Cell::new(0, col)));
    let mut tab = Tab::with("S...E");
    assert!(tab.choose_as(Choosing::Exit, &[]).act(place(9)).notice().contains("columns 0 to 4"));
    assert_eq!(tab.act(place(3)).rows(), "S..E.");
    assert_eq!(tab.choose_as(Choosing::Start, &[]).act(place(1)).rows(), ".S.E.");
    assert_eq!(tab.choose_as(Choosing::Exits, &[]).act(place(4)).act(place(0)).rows(), "ES.EE");
    assert!(tab.solve.runs.is_empty());
}

#[test]
fn a_missing_exit_is_no_guess() {
    let mut tab = Tab::new();
    tab.open_text("#####\n#S..#\n#####\n", "file").act(Action::SetChoosing(None));
    assert!(asks_for_exit(&tab.doubts()[0]));
    assert_eq!(tab.status().headline, "The maze needs an exit");
}

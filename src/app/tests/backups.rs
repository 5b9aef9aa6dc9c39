use super::tab::{COLLECTION, Tab};
use crate::app::{Action, Mazes, Open, make, play, solve};
use crate::document::{Correction, Mode};
use crate::job::at_once;
use crate::maze::Cell;

/// A won level, a collection, a saved maze and a draft.
fn busy_tab() -> Tab {
    let mut tab = Tab::new();
    tab.win_level(0).act(Action::Play(play::Action::Restart)).act(Action::Undo);
    tab.open_text(COLLECTION, "two.txt").open(Open::Index(1)).correct(Correction::SwapEnds).steer("L");
    tab.act(Action::Mode(Mode::Solve))
        .open_rows("S... ...E", "file")
        .act(Action::Choose(Cell::new(1, 0)))
        .act(Action::Solve(solve::Action::Shortest));
    tab.save_named("Hall", false);
    tab.edit(make::Action::Title("Annex".into())).paint(1);
    tab
}

fn backup(tab: &mut Tab) -> Vec<u8> {
    at_once(tab.backup()).unwrap().0
}

fn restore(tab: &mut Tab, file: &[u8]) -> String {
    tab.act(Action::Mazes(Mazes::Restore(file.into()))).notice()
}

#[test]
fn a_backup_brings_everything_to_another_browser_once() {
    let file = backup(&mut busy_tab());
    let saved_on_windows = format!("\u{feff}{}", str::from_utf8(&file).unwrap().replace('\n', "\r\n"));
    let mut tab = Tab::new();
    assert!(restore(tab.open(Open::Level(0)).open(Open::Example(0)), &file).starts_with("Restored 4 mazes"));
    assert!(restore(&mut tab, saved_on_windows.as_bytes()).ends_with("were here already."));
    let mut tab = tab.beside();
    assert_eq!((tab.saved(), tab.recent()), (busy_tab().saved(), busy_tab().recent()));
    assert_eq!(tab.progress.stars(0), 3);
    assert_eq!(tab.open_listed("two.txt: Far").moves(), "L");
    assert_eq!(tab.open(Open::Index(0)).rows(), "##### #S.E# #####");
}

#[test]
fn restoring_overwrites_no_work() {
    let file = backup(&mut busy_tab());
    let mut tab = Tab::new();
    tab.open(Open::Level(0)).steer("R").save_named("Hall", false);
    restore(&mut tab, &file);
    restore(&mut tab, &file);
    assert_eq!(tab.recent(), ["Annex", "First steps", "First steps", "two.txt: Far"]);
    assert_eq!(tab.saved(), ["Hall", "Hall (restored)"]);
    assert_eq!(tab.open(Open::Level(0)).moves(), "R");
}

#[test]
fn the_open_maze_does_not_overwrite_its_restored_game() {
    let file = backup(&mut busy_tab());
    let mut tab = Tab::new();
    restore(tab.open(Open::Level(0)), &file);
    tab.steer("R").open(Open::Level(1));
    assert!(restore(&mut tab, &file).ends_with("were here already."));
    let games = tab.services.store.entries(&|entry| entry.name == "First steps");
    assert_eq!(Vec::from_iter(games.iter().map(|entry| entry.moves)), [Some(1), Some(16)]);
}

#[test]
fn a_backup_or_a_restore_that_storage_fails_says_so() {
    let mut tab = busy_tab();
    let file = backup(&mut tab);
    tab.browser.database.borrow_mut().insert("entry:0".into(), b"{oops".into());
    let (_, news) = at_once(tab.backup()).unwrap();
    assert!(tab.act(news).notice().ends_with("could not be listed."));

    let mut tab = Tab::new();
    tab.browser.is_full.set(true);
    tab.update(Action::Mazes(Mazes::Restore(file)));
    assert!(tab.settle().notice().ends_with("so keep the backup."));
}

#[test]
fn a_backup_that_is_cut_or_changed_anywhere_is_never_taken_for_whole() {
    let file = backup(&mut busy_tab());
    for end in (0..file.len()).step_by(37) {
        let news = restore(&mut Tab::new(), &file[..end]);
        assert!(news.contains("damaged") || news.contains("not a backup"), "{news}");
        let mut changed = file.clone();
        changed[end] ^= 1;
        let mut tab = Tab::new();
        restore(&mut tab, &changed);
        for entry in tab.services.store.entries(&|_| true) {
            assert_eq!(tab.open(Open::Stored(entry.id)).document().id, entry.id);
        }
    }
    let newer = String::from_utf8(file).unwrap().replacen("\"version\":2", "\"version\":3", 1);
    assert!(restore(&mut Tab::new(), newer.as_bytes()).contains("newer version"));
}

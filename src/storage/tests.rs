use proptest::prelude::*;

use super::memory::Browser;
use super::packing::{UnpackError, pack, unpack};
use super::preferences::Theme;
use super::*;
use crate::document::{Document, Mode, SaveState};
use crate::job::at_once;
use crate::maze::{Cell, Heading};
use crate::search::Algorithm;
use crate::teach::Language;
use crate::testing::{config, maze};

/// As the page wrote them. Every later version must read these; never edit them.
const VERSION_1: &str = include_str!("../../tests/stored-v1.json");
const VERSION_2: &str = include_str!("../../tests/stored-v2.backup");

fn documents(store: &Store) -> Vec<Document> {
    let load = |id| at_once(async |meter| store.load(id).await.unwrap().to_document(meter).await.unwrap());
    let mut documents: Vec<_> = store.entries(&|_| true).iter().map(|entry| load(entry.id)).collect();
    documents.sort_by(|a, b| a.name.cmp(&b.name));
    documents
}

fn version_1() -> Browser {
    let browser = Browser::default();
    browser.local.replace(serde_json::from_str(VERSION_1).unwrap());
    browser
}

#[test]
fn data_of_version_1_opens_whole() {
    let browser = version_1();
    let mut preferences = browser.preferences();
    let open = at_once(async |meter| migrate(&mut preferences, &browser.store(), meter).await);
    let settings = Settings {
        is_muted: false,
        shows_code: true,
        shows_tree: false,
        algorithm: Algorithm::AStar,
        order: "RDLU".parse().unwrap(),
        language: Language::Java,
        theme: Theme::Dark,
        marks_dead_ends: false,
        warns: false,
        keys_anywhere: false,
        assignment: Default::default(),
    };
    assert_eq!(preferences.settings(), settings);
    assert_eq!(Vec::from_iter(preferences.bests()), [("first-steps".into(), 16)]);
    assert_eq!(preferences.error, None);
    assert_eq!(browser.local.borrow().len(), 2);

    let store = browser.store();
    at_once(async |_| store.refresh(None).await).unwrap();
    let [half_made, cellar] = &documents(&store)[..] else { panic!("not two documents") };
    assert_eq!(half_made.name, "Half made (draft)");
    assert_eq!(*half_made.maze(), maze("S.1.").with_title("Half made"));
    assert_eq!(*cellar.maze(), maze("Sa$_.1 >v^<A1 #####E").with_title("My cellar"));
    assert_eq!([half_made.save_state, cellar.save_state], [SaveState::Saved; 2]);
    assert_eq!((open, cellar.mode, cellar.has_footprints), (Some(cellar.id), Mode::Play, true));
    assert_eq!(Heading::spell(&cellar.game.as_ref().unwrap().moves()), "RR");
}

#[test]
fn data_of_version_1_stays_until_its_copy_is_written() {
    let browser = version_1();
    for is_full in [true, true, false, false] {
        browser.is_full.set(is_full);
        let store = browser.store();
        at_once(async |meter| {
            store.refresh(None).await.unwrap();
            migrate(&mut browser.preferences(), &store, meter).await
        });
        assert_eq!(documents(&store).len(), 2);
        assert_eq!(browser.local.borrow().len(), if is_full { 5 } else { 2 });
    }
}

#[test]
fn data_of_version_2_opens_whole() {
    let store = Browser::default().store();
    let (header, summary) =
        at_once(async |meter| backup::restore(VERSION_2.as_bytes(), &store, None, meter).await).unwrap();
    assert_eq!((summary.copied, summary.lost, header.solved["first-steps"]), (4, 0, 16));
    let [draft, level, saved, member] = &documents(&store)[..] else { panic!("not four documents") };

    assert_eq!((&*draft.name, draft.save_state, draft.mode), ("Annex", SaveState::Draft, Mode::Make));
    assert_eq!(draft.draft_of, Some((saved.id, "Hall".into())));
    let undone = draft.draft().edited(crate::make::draft::Edit::Undo).finish().unwrap().unwrap();
    assert_eq!(*undone.maze(), maze("S... ...E").with_title("Annex"));

    assert_eq!(level.id, Document::of_level(level.level().unwrap()).id);
    let game = level.game.as_ref().unwrap();
    assert_eq!((game.path().len(), game.acts().len(), game.undone()), (16, 17, 1));

    assert_eq!((saved.lesson.start, saved.lesson.shows_shortest), (Some(Cell::new(1, 0)), true));
    let source = member.source.as_ref().unwrap();
    assert_eq!((&*member.name, source.count, source.file.options.index), ("two.txt: Far", 2, 1));
    assert!(source.is_corrected() && source.file.bytes.starts_with(b"; Near"));
}

#[test]
fn unreadable_settings_are_set_aside_every_time() {
    let browser = Browser::default();
    for (text, error) in [
        ("{oops", StorageError::Damaged),
        (r#"{"version":2,"data":{}}"#, StorageError::Newer),
        (r#"{"version":1,"data":7}"#, StorageError::Damaged),
    ] {
        browser.set("maze-escape:settings", text);
        let mut preferences = browser.preferences();
        preferences.change_settings(&Settings::default(), &Settings::default());
        assert_eq!(preferences.error, Some(error));
    }
    assert_eq!(browser.local.borrow()["maze-escape:aside:1:settings"], "{oops");
    assert_eq!(browser.local.borrow().len(), 4);
}

#[test]
fn unreadable_data_stays_where_it_is_if_there_is_no_room_beside_it() {
    let browser = Browser::default();
    browser.set("maze-escape:solved:level", "{oops");
    browser.is_full.set(true);
    let mut preferences = browser.preferences();
    assert_eq!(preferences.best("level"), None);
    browser.is_full.set(false);
    preferences.note_score("level", 9);
    assert_eq!(browser.local.borrow()["maze-escape:solved:level"], "{oops");
    assert_eq!(preferences.best("level"), Some(9));
}

#[test]
fn only_a_better_win_is_noted() {
    let mut preferences = Browser::default().preferences();
    [20, 14, 16].into_iter().for_each(|moves| _ = preferences.note_score("level", moves));
    assert_eq!(preferences.best("level"), Some(14));
}

#[test]
fn two_tabs_keep_each_other_s_settings() {
    let browser = Browser::default();
    let before = Settings::default();
    browser.preferences().change_settings(&before, &Settings { theme: Theme::Dark, ..before.clone() });
    browser.preferences().change_settings(&before, &Settings { warns: false, ..before.clone() });
    assert_eq!(browser.preferences().settings(), Settings { theme: Theme::Dark, warns: false, ..before });
}

proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn packing_reads_back_and_keeps_exactly_to_its_limits(bytes in prop::collection::vec(any::<u8>(), 1..40_000)) {
        at_once(async |meter| {
            let packed = pack(&bytes, usize::MAX, meter).await.unwrap();
            assert_eq!(pack(&bytes, packed.len(), meter).await.as_ref(), Some(&packed));
            assert_eq!(pack(&bytes, packed.len() - 1, meter).await, None);
            assert_eq!(unpack(packed.as_bytes(), bytes.len(), meter).await.as_ref(), Ok(&bytes));
            assert_eq!(unpack(packed.as_bytes(), bytes.len() - 1, meter).await, Err(UnpackError::PastLimits));
            let cut = &packed.as_bytes()[..packed.len() - 4];
            assert_eq!(unpack(cut, bytes.len(), meter).await, Err(UnpackError::Damaged));
        });
    }
}

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::link::{self, Mode};
use super::records::Theme;
use super::*;
use crate::search::Algorithm;
use crate::teach::Language;
use crate::testing::maze;

/// Clones share the contents, as tabs do.
#[derive(Clone, Default)]
pub struct TestShelf {
    pub contents: Rc<RefCell<BTreeMap<String, String>>>,
    pub is_full: bool,
}

impl TestShelf {
    pub fn store(&self) -> Store {
        Store::new(Some(Box::new(self.clone())))
    }

    fn holding(records: &[(&str, &str)]) -> Self {
        let shelf = Self::default();
        records.iter().for_each(|(key, value)| assert!(shelf.set(key, value)));
        shelf
    }
}

impl Shelf for TestShelf {
    fn get(&self, key: &str) -> Option<String> {
        self.contents.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> bool {
        if !self.is_full {
            self.contents.borrow_mut().insert(key.into(), value.into());
        }
        !self.is_full
    }

    fn remove(&self, key: &str) {
        self.contents.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.contents.borrow().keys().cloned().collect()
    }
}

/// As the page wrote it. Every later version must read this; never edit it.
const VERSION_1: &str = include_str!("../../tests/stored-v1.json");

#[test]
fn data_of_version_1_opens_whole() {
    let contents = Rc::new(RefCell::new(serde_json::from_str(VERSION_1).unwrap()));
    let mut store = TestShelf { contents, is_full: false }.store();
    let settings = Settings {
        algorithm: Algorithm::AStar,
        order: "RDLU".parse().unwrap(),
        language: Language::Java,
        theme: Theme::Dark,
        marks_dead_ends: false,
        warns: false,
        keys_anywhere: false,
    };
    assert_eq!(store.settings(), settings);
    assert_eq!((store.best("first-steps"), store.best("islands")), (Some(16), None));

    let cellar = maze("Sa$_.1 >v^<A1 #####E").with_title("Cellar");
    assert_eq!(store.maze_names(), ["Half made (draft)", "My cellar"]);
    assert_eq!(link::unpack(&store.maze("My cellar").unwrap()).unwrap(), cellar);
    assert_eq!(link::unpack(&store.maze("Half made (draft)").unwrap()).unwrap().symbols().len(), 4);

    let session = store.session(Slot::Open).unwrap();
    assert_eq!(link::unpack(&session.maze.unwrap()).unwrap(), cellar);
    assert_eq!((session.origin, session.mode), (Origin::Kept("My cellar".into()), Mode::Play));
    assert_eq!((session.start, session.footprints, &*session.moves), (Some((0, 0)), true, "RR"));
    assert_eq!(store.take_trouble(), None);
}

#[test]
fn origins_keep_their_stored_names() {
    let origins = [
        Origin::Other,
        Origin::Unsaved,
        Origin::Level("a".into()),
        Origin::Footprints,
        Origin::Kept("b".into()),
    ];
    let stored = r#"["other","unsaved",{"level":"a"},"footprints",{"kept":"b"}]"#;
    assert_eq!(serde_json::from_str::<[Origin; 5]>(stored).unwrap(), origins);
}

#[test]
fn unreadable_data_is_set_aside_every_time() {
    let shelf = TestShelf::default();
    for (text, word) in [
        ("{oops", "damaged"),
        (r#"{"version":2,"data":{}}"#, "newer"),
        (r#"{"version":1,"data":7}"#, "damaged"),
    ] {
        shelf.set("maze-escape:settings", text);
        let mut store = shelf.store();
        let settings = store.settings();
        store.set_settings(&settings);
        assert!(store.take_trouble().unwrap().to_string().contains(word));
    }
    assert_eq!(shelf.get("maze-escape:aside:1:settings").unwrap(), "{oops");
    assert_eq!(shelf.keys().len(), 4);
}

#[test]
fn unreadable_data_stays_where_it_is_if_there_is_no_room_beside_it() {
    let shelf = TestShelf { is_full: true, ..TestShelf::holding(&[("maze-escape:maze:Hall", "{oops")]) };
    let mut store = shelf.store();
    assert_eq!(store.maze("Hall"), None);
    store.set_maze("Hall", "new");
    assert_eq!(shelf.get("maze-escape:maze:Hall").unwrap(), "{oops");
    assert_eq!(store.maze("Hall").unwrap(), "new");
    assert!(store.has_maze_at_risk());
}

#[test]
fn only_a_better_win_is_noted() {
    let mut store = TestShelf::default().store();
    [20, 14, 16].into_iter().for_each(|moves| store.note_win("level", moves));
    assert_eq!(store.best("level"), Some(14));
}

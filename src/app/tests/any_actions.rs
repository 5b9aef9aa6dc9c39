use std::time::Duration;

use proptest::prelude::*;

use super::tab::Tab;
use crate::app::{Action, Choosing, Mazes, Open, RuleChange, View, make, play, solve};
use crate::art::{Window, draw};
use crate::document::{Correction, Mode};
use crate::format::Side;
use crate::make::draft::Brush;
use crate::maze::{Cell, Heading, MoveRules};
use crate::search::Algorithm;
use crate::storage::Settings;
use crate::testing::{config, course_mazes, varied_mazes};

/// One of everything that the page can send, some of it out of range.
fn action(kind: u8, a: usize, b: usize) -> Action {
    let cell = Cell::new(a % 3, b % 3);
    let direction = Heading::ALL[a % 8];
    let tools =
        [make::Tool::Pencil, make::Tool::Line, make::Tool::Outline, make::Tool::Filled, make::Tool::Pan];
    match kind {
        0..=2 => Action::Mode([Mode::Solve, Mode::Play, Mode::Make][a % 3]),
        3..=5 => Action::Choose(cell),
        6 => Action::Undo,
        7 => Action::Redo,
        8 => Action::Stop,
        9 => Action::Solve(solve::Action::Place(Cell::new(a, b))),
        10 => Action::Solve(solve::Action::ToggleRun),
        11 => Action::Solve(solve::Action::Seek(a * b)),
        12 => Action::Solve(solve::Action::JumpToCall(a)),
        13 => Action::Solve(solve::Action::Shortest),
        14 => Action::Solve(solve::Action::ToggleCompare),
        15 => Action::Solve(solve::Action::Check(format!("({a}, {b}) ({a}, {}) ({a}, {b})", b + 1))),
        16 | 17 => Action::Play(play::Action::Move(direction)),
        18 => Action::Play(play::Action::Hint),
        19 => Action::Play(play::Action::Rewind),
        20 => Action::Play(play::Action::Footprints(a > b)),
        21 => Action::Make(make::Action::Brush(Brush::of(b"#.SE$_aA1>"[a]))),
        22 => Action::Make(make::Action::Tool(tools[a % 5])),
        23 => Action::Make(make::Action::Resize(3 + a % 3, 3 + b % 3)),
        24 => Action::Make(make::Action::Press(cell)),
        25 => Action::Make(make::Action::Release),
        26 => Action::View(View::Cursor(direction)),
        27 => Action::View(View::Zoom(a as f64 / 3.0 + 0.1, Some((b as f64 * 70.0, 99.0)))),
        28 => Action::View(View::Resize((a as f64 * 70.0, b as f64 * 50.0))),
        29 => Action::SetChoosing(Some([Choosing::Start, Choosing::Exit, Choosing::Exits][a % 3])),
        30 => Action::Open(Open::Example(a % 2)),
        31 => Action::Make(make::Action::Title("t".repeat(a % 3))),
        32 => Action::Make(make::Action::Blank(3 + a, 3 + b)),
        33 => Action::Mazes(Mazes::Save { name: "t".repeat(1 + a % 2), replaces: a > b }),
        34 => Action::Play(play::Action::Restart),
        35 => Action::Open(Open::Corrected(Correction::SwapEnds)),
        36 => Action::Open(Open::Corrected(Correction::ExitSide(
            [None, Some(Side::Top), Some(Side::Right)][a % 3],
        ))),
        37 => Action::Open(Open::Corrected(Correction::Reset)),
        38 => Action::Open(Open::File("path".into(), b"[(1, 1), (1, 2), (1, 3), (2, 3)]".to_vec().into())),
        39 => Action::Rules(RuleChange::Moves(
            [MoveRules::FOUR, MoveRules::OCTILE, MoveRules::RIGHT_AND_DOWN][a % 3],
        )),
        40 => Action::Rules(RuleChange::ThinWalls(a > 2)),
        41 => Action::Make(make::Action::Brush([Brush::Coin, Brush::Cost(1 + b as u8)][a % 2])),
        42 => Action::Solve(solve::Action::ToggleCompared(Algorithm::ALL[a])),
        43 => Action::Solve(solve::Action::ShowPath(a)),
        44 => Action::Set(Settings { algorithm: Algorithm::COMPARABLE[a % 9], ..Settings::default() }),
        45 => Action::Open(Open::Example(4 + a)),
        46 => Action::View(View::Hover(Some((a as f64 * 50.0, b as f64 * 40.0)))),
        _ => Action::CheckOffer,
    }
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn after_any_actions_the_board_draws_and_a_reload_restores_it(
        maze in prop_oneof![varied_mazes(), course_mazes()],
        actions in prop::collection::vec((0..48_u8, 0..10_usize, 0..10_usize), 0..50),
    ) {
        let mut app = Tab::new();
        app.open_text(&maze.to_text(), "file");
        for (kind, a, b) in actions {
            let action = action(kind, a, b);
            // Play has no control that begins a search.
            if app.mode() == Mode::Play && matches!(action, Action::Solve(_)) {
                continue;
            }
            app.update(action);
            app.work(Duration::from_millis(1));
            app.advance(Duration::from_millis(90));
            if a == b || kind >= 30 {
                app.settle().save();
            }
            prop_assert!(!app.status().headline.is_empty());
            prop_assert!(app.make.findings(app.stage.maze()).iter().all(|(_, line)| line.ends_with('.')));
            prop_assert!(app.stage.pointed.is_none_or(|cell| app.describe(cell).contains("row")));
            let shapes = app.with_scenes(&mut |scenes| draw(&scenes[0], &Window::whole(scenes[0].maze), 50.0).0.len());
            prop_assert!(shapes > 0);
        }
        let kept = |app: &mut Tab| {
            let document = app.settle().document();
            let game = document.game.as_ref().map(|game| (game.state().clone(), game.acts().to_vec(), game.undone()));
            let edits = (document.draft().can_undo(), document.draft().can_redo());
            (document.maze().clone(), document.name.clone(), document.mode, document.lesson.clone(), game, edits)
        };
        let before = kept(&mut app);
        prop_assert_eq!(&kept(app.reload()), &before);
        let id = app.document().id;
        let mut other = app.beside();
        if app.has_own_maze_open() {
            let after = kept(other.open(Open::Stored(id)));
            prop_assert_eq!((after.0, after.1, after.5), (before.0, before.1, before.5));
        }
        prop_assert!(!app.notice().contains("Another tab"));
    }
}

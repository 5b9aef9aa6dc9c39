use proptest::prelude::*;

use super::opening::Contents;
use super::*;
use crate::art::{Window, draw};
use crate::maze::{Direction, Maze};
use crate::storage::link::Link;
use crate::storage::tests::TestShelf;
use crate::testing::{config, maze, mixed_mazes};

/// Applies the actions, and lets each one's background work end.
fn run(app: &mut App, actions: impl IntoIterator<Item = Action>) {
    for action in actions {
        app.update(action);
        while app.has_work() {
            app.work(Duration::from_millis(50));
        }
    }
}

fn open(maze: &Maze) -> Action {
    Action::Open(Open::File("file".into(), Contents::Bytes(maze.to_text().into())))
}

fn app_with(shelf: &TestShelf, rows: &str) -> App {
    let mut app = App::new(shelf.store());
    run(&mut app, [Action::View(View::Resize((600.0, 400.0))), open(&maze(rows))]);
    app
}

#[test]
fn by_default_the_person_takes_a_step_every_half_second() {
    let mut app = app_with(&TestShelf::default(), "........E");
    run(&mut app, [Action::Choose(Cell::new(0, 0))]);
    let positions = [400, 150, 400, 100].map(|ms| {
        app.advance(Duration::from_millis(ms));
        app.solve.position()
    });
    assert_eq!(positions, [1, 2, 2, 3]);
}

#[test]
fn a_level_that_the_hint_plays_out_is_not_solved() {
    let mut app = App::new(TestShelf::default().store());
    let hint = || Action::Play(play::Action::Hint);
    run(&mut app, [Action::Open(Open::Level(0)), hint(), hint()]);
    app.advance(Duration::from_secs(60));
    run(&mut app, [Action::Browse]);
    assert!(app.status().headline.starts_with("Escaped"));
    assert_eq!(app.library.bests[0], None);

    let moves = app.play.game.as_ref().unwrap().moves();
    run(&mut app, [Action::Play(play::Action::Restart), Action::Undo, Action::Browse]);
    assert_eq!(app.library.bests[0], None);
    run(&mut app, [Action::Redo]);
    run(&mut app, moves.iter().map(|&direction| Action::Play(play::Action::Move(direction))));
    run(&mut app, [Action::Browse]);
    assert_eq!(app.library.bests[0], Some(moves.len()));
}

#[test]
fn a_drawing_is_kept_once_and_a_saved_maze_is_not_changed_by_drawing_on() {
    let mut app = app_with(&TestShelf::default(), "S....E");
    let paint = |col| [Action::Choose(Cell::new(0, col)), Action::Browse];
    run(&mut app, [Action::Mode(Mode::Make)].into_iter().chain(paint(1)).chain(paint(2)));
    assert_eq!(app.library.kept, ["file (draft)"]);
    run(&mut app, [Action::Keep { name: "Hall".into(), replaces: false }]);
    assert_eq!(app.library.kept, ["Hall"]);
    run(&mut app, paint(3).into_iter().chain([Action::Open(Open::Kept("Hall".into()))]));
    assert_eq!((app.stage.maze(), app.library.kept.len()), (&maze("S##..E"), 2));
}

#[test]
fn an_idle_tab_does_not_overwrite_another_tab_s_session() {
    let shelf = TestShelf::default();
    let mut idle = app_with(&shelf, "S.E");
    idle.save();
    app_with(&shelf, "S..E").save();
    idle.save();
    assert_eq!(App::new(shelf.store()).stage.maze(), &maze("S..E"));
}

#[test]
fn two_tabs_on_one_draft_lose_neither_drawing() {
    let shelf = TestShelf::default();
    let paint = |app: &mut App, col| {
        run(app, [Action::Mode(Mode::Make), Action::Choose(Cell::new(0, col))]);
        app.save();
    };
    let mut first = app_with(&shelf, "S....E");
    paint(&mut first, 1);
    let mut second = App::new(shelf.store());
    paint(&mut second, 2);
    run(&mut first, [Action::Keep { name: "Final".into(), replaces: false }]);
    paint(&mut first, 3);
    let kept = first.kept_names().into_iter().map(|name| {
        run(&mut first, [Action::Open(Open::Kept(name))]);
        first.stage.maze().clone()
    });
    assert_eq!(Vec::from_iter(kept), ["S#...E", "S##..E", "S#.#.E"].map(maze));
}

#[test]
fn a_new_maze_does_not_take_the_last_strokes_with_it() {
    let mut app = app_with(&TestShelf::default(), "S..E");
    let blank = Action::Make(make::Action::Blank(5, 5));
    run(&mut app, [Action::Mode(Mode::Make), Action::Choose(Cell::new(0, 1)), blank]);
    run(&mut app, [Action::Open(Open::Kept("file (draft)".into()))]);
    assert_eq!(app.stage.maze(), &maze("S#.E"));
}

#[test]
fn a_half_drawn_shape_ends_when_the_maze_shrinks() {
    let mut app = app_with(&TestShelf::default(), "S.E. .... ...a");
    let [line, shrink] = [make::Action::Tool(make::Tool::Line), make::Action::Resize(2, 3)].map(Action::Make);
    run(&mut app, [Action::Mode(Mode::Make), line, Action::Choose(Cell::new(1, 1)), shrink]);
    assert_eq!(app.status().headline, "Solvable in 2 moves");
    assert_eq!(app.make.findings(app.stage.maze()).len(), 1);
}

#[test]
fn a_game_that_a_link_displaces_can_be_taken_up_again() {
    let shelf = TestShelf::default();
    let mut app = app_with(&shelf, "S..E");
    let link = || {
        let link = Link { order: "RDLU".parse().unwrap(), ..Link::new(maze("SE")) };
        Action::Open(Open::Link(link))
    };
    run(
        &mut app,
        [Action::Mode(Mode::Play), Action::Play(play::Action::Move(Direction::Right)), link(), link()],
    );
    let settings = Settings { warns: false, ..app.stage.settings.clone() };
    run(&mut app, [Action::Set(settings)]);
    app.save();
    let mut app = App::new(shelf.store());
    run(&mut app, [Action::Open(Open::BeforeLink)]);
    assert_eq!(app.play.game.unwrap().state().at, Cell::new(0, 1));
    assert_eq!(app.stage.settings, Settings { warns: false, ..Settings::default() });
}

#[test]
fn a_shared_footprints_game_is_still_the_exercise() {
    let mut app = App::new(Store::default());
    run(&mut app, [Action::Open(Open::Footprints(5))]);
    let link = app.link(false);
    run(&mut app, [Action::Open(Open::Link(link)), Action::Play(play::Action::Move(Direction::Up))]);
    assert_eq!(app.status().headline, "Outside the maze!");
}

#[test]
fn a_draft_that_another_tab_draws_over_is_kept_on_leaving() {
    let shelf = TestShelf::default();
    let mut first = app_with(&shelf, "S..E");
    run(&mut first, [Action::Mode(Mode::Make), Action::Choose(Cell::new(0, 1))]);
    first.save();
    run(&mut App::new(shelf.store()), [Action::Choose(Cell::new(0, 2)), Action::Browse]);
    run(&mut first, [Action::Open(Open::Example(0)), Action::Open(Open::Kept("file (draft) 2".into()))]);
    assert_eq!(first.stage.maze(), &maze("S#.E"));
}

#[test]
fn a_generated_maze_that_a_link_displaces_becomes_a_draft() {
    let mut app = App::new(Store::default());
    let link = Action::Open(Open::Link(Link::new(maze("SE"))));
    run(&mut app, [Action::Mode(Mode::Make), Action::Make(make::Action::Blank(4, 4)), link]);
    assert_eq!(app.kept_names(), ["Untitled (draft)"]);
}

#[test]
fn undoing_every_edit_brings_back_the_level_and_its_game() {
    let mut app = App::new(Store::default());
    run(&mut app, [Action::Open(Open::Level(0)), Action::Play(play::Action::Move(Direction::Right))]);
    for _ in 0..2 {
        run(&mut app, [Action::Mode(Mode::Make), Action::Choose(Cell::new(1, 3)), Action::Browse]);
        run(&mut app, [Action::Choose(Cell::new(2, 3))]);
        assert_eq!(app.level(), None);
        run(&mut app, [Action::Undo, Action::Undo, Action::Mode(Mode::Play)]);
        assert_eq!((app.level(), app.play.game.as_ref().unwrap().path().len()), (Some(0), 1));
    }
}

#[test]
fn moves_that_footprints_cut_short_come_back() {
    let mut app = app_with(&TestShelf::default(), "S...E");
    run(&mut app, [Action::Mode(Mode::Play)]);
    run(
        &mut app,
        [Direction::Right, Direction::Left, Direction::Right].map(play::Action::Move).map(Action::Play),
    );
    let lengths = [true, false].map(|is_on| {
        run(&mut app, [Action::Play(play::Action::Footprints(is_on))]);
        app.play.game.as_ref().unwrap().path().len()
    });
    assert_eq!(lengths, [1, 3]);
}

#[test]
fn zooming_keeps_the_cell_under_the_pointer() {
    let mut camera = app_with(&TestShelf::default(), &format!("SE{0} ..{0}", ".".repeat(40))).stage.camera;
    let (point, cell) = ((200.0, 210.0), camera.cell_at((200.0, 210.0)));
    camera.zoom(3.0, Some(point));
    assert!(cell.is_some() && camera.cell_at(point) == cell);
    camera.pan((1e9, 1e9));
    assert!(camera.window(0).contains(Cell::new(0, 0)));
}

/// One of everything that the page can send, some of it out of range.
fn action(kind: u8, a: usize, b: usize) -> Action {
    let (cell, direction) = (Cell::new(a % 3, b % 3), Direction::ALL[a % 4]);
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
        21 => Action::Make(make::Action::Brush(b"#.SE$_aA1>"[a])),
        22 => Action::Make(make::Action::Tool(tools[a % 5])),
        23 => Action::Make(make::Action::Resize(3 + a % 3, 3 + b % 3)),
        24 => Action::Make(make::Action::Press(cell)),
        25 => Action::Make(make::Action::Release),
        26 => Action::View(View::Cursor(direction)),
        27 => Action::View(View::Zoom(a as f64 / 3.0 + 0.1, Some((b as f64 * 70.0, 99.0)))),
        28 => Action::View(View::Resize((a as f64 * 70.0, b as f64 * 50.0))),
        29 => Action::ChooseExit(true),
        _ => Action::Open(Open::SwapEnds),
    }
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn after_any_actions_the_board_draws_and_a_reload_restores_it(
        maze in mixed_mazes(),
        actions in prop::collection::vec((0..31_u8, 0..10_usize, 0..10_usize), 0..50),
    ) {
        let shelf = TestShelf::default();
        let mut app = App::new(shelf.store());
        run(&mut app, [open(&maze)]);
        for (kind, a, b) in actions {
            app.update(action(kind, a, b));
            app.work(Duration::from_millis(1));
            app.advance(Duration::from_millis(90));
            prop_assert!(!app.status().headline.is_empty());
            prop_assert!(app.make.findings(app.stage.maze()).iter().all(|(_, line)| line.ends_with('.')));
            prop_assert!(app.pointed.is_none_or(|cell| app.describe(cell).starts_with("row")));
            let shapes = app.with_scenes(&mut |scenes| draw(&scenes[0], &Window::whole(scenes[0].maze), true).0.len());
            prop_assert!(shapes > 0);
        }
        app.save();
        let reloaded = App::new(shelf.store());
        prop_assert_eq!((reloaded.stage.maze(), reloaded.mode), (app.stage.maze(), app.mode));
        if let Some(game) = &app.play.game {
            prop_assert_eq!(reloaded.play.game.as_ref().map(|game| game.state()), Some(game.state()));
        }
    }
}

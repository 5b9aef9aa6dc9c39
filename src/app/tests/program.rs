//! "My program", with a `Script` for Python.

use super::tab::Tab;
use crate::app::class::{self, Intake, Pile};
use crate::app::program::{self, Field};
use crate::app::{Action, Incoming, Mazes, OfferKind, Open, solve};
use crate::check::Task;
use crate::class::{ClassFile, Status};
use crate::document::Correction;
use crate::job::at_once;
use crate::maze::Cell;
use crate::program::MAX_PROGRAM_BYTES;
use crate::storage::link::Link;

const FORKS: &str = "#########\n#S..#...#\n#.#.#.#.#\n#.#...#.#\n#.#####.#\n#...#E..#\n#########\n";
const OWN_MAZE: &str =
    "# own-maze\nmaze = [\n  \"#####\",\n  \"#S..#\",\n  \"#.#E#\",\n  \"#####\",\n]\ndef go():\n  pass\n";

impl Tab {
    fn with_program(source: &str) -> Self {
        let mut tab = Self::new();
        tab.open_text(FORKS, "forks.txt").on_program(program::Action::Show).open_program("a.py", source);
        tab
    }

    fn on_program(&mut self, action: program::Action) -> &mut Self {
        self.act(Action::Program(action))
    }

    fn open_program(&mut self, name: &str, source: &str) -> &mut Self {
        self.on_program(program::Action::Open(name.into(), source.as_bytes().to_vec().into()))
    }

    fn type_source(&mut self, source: &str) -> &mut Self {
        self.on_program(program::Action::Edit(Field::Source, source.into()))
    }

    fn run(&mut self) -> String {
        self.on_program(program::Action::Run).status().headline
    }

    fn sentence_after(&mut self, action: solve::Action) -> String {
        self.act(Action::Solve(action)).solve.story().unwrap().sentence
    }

    fn sources(&self) -> (&str, Option<&str>) {
        (&self.program.program().source, self.program.current.earlier.first().map(|it| &*it.source))
    }
}

#[test]
fn a_run_is_on_the_timeline_by_cell_and_by_line() {
    use solve::Action::*;
    let mut tab = Tab::with_program("right");
    assert_eq!(tab.run(), "Your program is right on this maze");
    assert_eq!(tab.sentence_after(Seek(2)), "line 7 calls go(a=2, b=1, depth=1)");
    assert_eq!(tab.sentence_after(RunTo(solve::Until::Out)), "the call go(2, 1, 1) returns False");
    assert_eq!(tab.sentence_after(Place(Cell::new(1, 2))), "line 7 calls go(a=1, b=2, depth=1)");
    tab.act(Action::Solve(ByLine(true)));
    let lines = [(); 4].map(|()| tab.sentence_after(StepForward));
    assert_eq!(
        lines[2..],
        ["line 7 runs, inside go(1, 2, 1)", "line 7 calls go(a=0, b=2, depth=2), which is a wall"]
    );
    assert_eq!(tab.solve.console(), "");
    assert_eq!(tab.sentence_after(SkipToEnd), "the program has ended");
    assert!(tab.solve.console().starts_with("Path: [(1, 1), (1, 2)"));
}

#[test]
fn the_row_and_the_column_can_be_chosen() {
    let mut tab = Tab::with_program("right");
    tab.run();
    tab.on_program(program::Action::Choose { is_row: true, number: "b".into() });
    let solver = tab.solve.attempt().unwrap().solver.clone().unwrap();
    assert_eq!([solver.row, solver.col], ["b", "a"]);
}

#[test]
fn the_other_views_have_our_own_search_and_a_link_has_no_program() {
    let mut tab = Tab::with_program("right");
    tab.run();
    let link = Link::to(tab.document(), tab.stage.settings.method());
    tab.open(Open::Example(4));
    assert!(tab.shows_program() && tab.solve.runs.is_empty());
    tab.open(Open::Link(link.into()));
    assert!(!tab.shows_program() && tab.solve.attempt().is_none());
    tab.run();
    tab.act(Action::Solve(solve::Action::Watch)).act(Action::Solve(solve::Action::SkipToEnd));
    assert!(tab.status().headline.starts_with("Escaped"));
}

#[test]
fn an_edited_program_is_never_lost_to_another() {
    let mut tab = Tab::with_program("file");
    tab.type_source("edited").reload();
    assert!(tab.shows_program());
    assert_eq!(
        tab.open_program("b.py", "other").open_program("c.py", "third").sources(),
        ("third", Some("edited"))
    );
    assert_eq!(tab.on_program(program::Action::Earlier).sources(), ("edited", None));

    let mut other = tab.beside();
    other.type_source("there");
    assert_eq!(tab.act(Action::Solve(solve::Action::Watch)).beside().sources(), ("there", None));
    assert_eq!(tab.type_source("here").reload().sources(), ("here", Some("there")));

    let backup = tab.backup();
    let (file, _) = at_once(backup).unwrap();
    assert_eq!(
        Tab::new().act(Action::Mazes(Mazes::Restore(file.clone()))).sources(),
        ("here", Some("there"))
    );
    let mut busy = Tab::with_program("mine");
    assert_eq!(busy.act(Action::Mazes(Mazes::Restore(file))).reload().sources(), ("mine", Some("here")));
    assert_eq!(
        busy.on_program(program::Action::Earlier).on_program(program::Action::Earlier).sources(),
        ("there", Some("here"))
    );
    assert!(!busy.beside().shows_program());
}

#[test]
fn a_program_brings_its_own_maze() {
    let mut tab = Tab::with_program(OWN_MAZE);
    assert_eq!(tab.rows(), "##### #S..# #.#E# #####");
    tab.type_source(&OWN_MAZE.replace("#S..#", "#S#.#"));
    assert_eq!(
        (&*tab.run(), &*tab.rows()),
        ("Your program is right on this maze", "##### #S#.# #.#E# #####")
    );
}

#[test]
fn a_dropped_program_is_offered_and_a_maze_beside_it_is_opened() {
    let mut tab = Tab::new();
    let files = [("a.py", OWN_MAZE), ("forks.txt", FORKS)];
    let files = files.map(|(name, text)| Incoming::loaded(name.into(), text.as_bytes().to_vec().into()));
    tab.open(Open::Files(files.into()));
    assert_eq!((&*tab.document().name, tab.shows_program()), ("forks.txt", false));
    assert_eq!(tab.stage.offer.as_ref().map(|offer| offer.kind), Some(OfferKind::Program));
    tab.open_text("def go():\n    return [[0, 1], [1, 0], [0, -1], [-1, 0]]\n", "b.py");
    assert_eq!((&*tab.document().name, tab.shows_program()), ("forks.txt", true));
}

#[test]
fn the_smallest_test_maze_that_fails_is_opened() {
    let mut tab = Tab::with_program("no-bounds");
    let headline = tab.on_program(program::Action::TryTestMazes).status().headline;
    assert_eq!(headline, "The smallest test maze that it fails: open-border");
    assert_eq!((&*tab.document().name, tab.solve.attempt().is_some()), ("open-border.txt", true));
    let headline = tab.type_source("right").on_program(program::Action::TryTestMazes).status().headline;
    assert_eq!(headline, "Your program passes all 10 test mazes");
    assert_eq!(tab.on_program(program::Action::Back).document().name, "forks.txt");
}

#[test]
fn a_class_may_hand_in_programs_and_outputs() {
    let files = [
        ("hw/ann/solver.py", "right"),
        ("hw/ann/test_solver.py", "forgets"),
        ("hw/bob/maze.py", "no-up"),
        ("hw/bob/report.pdf", ""),
        ("hw/cy/forks.txt", "No path"),
        ("hw/cy/maze.py", "right"),
        ("hw/ann/forks.txt", FORKS),
        ("hw/ed_forks.txt", "No path"),
        ("hw/ed_solver.py", "right"),
        ("hw/di/a.py", "right"),
        ("hw/di/b.py", "right"),
    ];
    let outputs =
        files.iter().map(|(path, text)| ClassFile::new(path, Ok(text.as_bytes().to_vec()))).collect();
    let mut tab = Tab::new();
    tab.open_text(FORKS, "forks.txt").act(Action::Class(class::Action::UseOpenMaze));
    tab.act(Action::Class(class::Action::Took(Pile::Outputs, Intake { outputs, ..Intake::default() })));
    tab.act(Action::Class(class::Action::Grade));
    let rows = &tab.class.results().unwrap().table.rows;
    assert_eq!(
        Vec::from_iter(rows.iter().map(|row| (&*row.student, row.marks[0].status))),
        [
            ("ann", Status::Pass),
            ("bob", Status::Fail),
            ("cy", Status::Fail),
            ("di", Status::Unsure),
            ("ed", Status::Fail)
        ]
    );
    tab.act(Action::Class(class::Action::Choose(Cell::new(1, 0)))).act(Action::Class(class::Action::Review));
    assert_eq!(tab.status().headline, "Your search never goes up");
}

#[test]
fn a_maze_with_no_file_and_no_start_is_given_one() {
    let mut tab = Tab::new();
    assert_eq!(tab.open_program("a.py", "right").run(), "Your program is right on this maze");
}

#[test]
fn a_program_that_reads_a_file_gets_the_users_maze_back() {
    let mut tab = Tab::with_program(OWN_MAZE);
    assert_eq!(tab.open_program("b.py", "open(it)").document().name, "forks.txt");
}

#[test]
fn an_exit_that_was_moved_on_the_page_fails_no_program() {
    let mut tab = Tab::with_program("right");
    tab.correct(Correction::Exits(vec![Cell::new(5, 3)]));
    assert_eq!(tab.run(), "Your program could not be judged");
}

#[test]
fn a_verdict_follows_the_task_and_says_when_it_is_old() {
    let mut tab = Tab::with_program("right");
    tab.open_text("#####\n#S.E#\n#...#\n#####\n", "room.txt").run();
    let mut settings = tab.stage.settings.clone();
    settings.assignment.task = Task::Shortest;
    assert_eq!(tab.act(Action::Set(settings)).status().headline, "Your program’s answer is wrong");
    assert_eq!(
        tab.type_source("other").status().headline,
        "Before your edit: your program’s answer is wrong"
    );
}

#[test]
fn a_checked_output_outlives_a_visit_to_its_maze_with_a_program() {
    let mut tab = Tab::new();
    tab.open_text(FORKS, "forks.txt").act(Action::Solve(solve::Action::Check("No path".into())));
    tab.open(Open::Example(4)).open_program("a.py", "right").run();
    tab.open_listed("forks.txt").run();
    assert!(tab.beside().solve.checked().report().is_some());
}

#[test]
fn a_dropped_program_in_another_language_gets_its_line_to_print() {
    let mut tab = Tab::new();
    tab.open_text("int main(void) {\n    return solve(load());\n}\n", "maze.c");
    assert_eq!(tab.status().headline, "Only Python runs here, and maze.c is not Python");
}

#[test]
fn a_text_that_is_too_large_to_store_says_so_at_once() {
    let mut tab = Tab::with_program("right");
    tab.on_program(program::Action::Edit(Field::Input, "x".repeat(MAX_PROGRAM_BYTES + 1)));
    assert!(tab.stage.notice.as_ref().unwrap().text().contains("a reload loses your edits"));
    tab.type_source("no-up").on_program(program::Action::Edit(Field::Input, "x".into()));
    assert!(tab.stage.notice.is_none());
    assert_eq!(tab.reload().sources().0, "no-up");
}

#[test]
fn a_run_that_may_only_be_slow_is_not_said_to_be_endless() {
    let mut tab = Tab::with_program("right slow");
    let room = format!("SE{}\n{}", ".".repeat(38), format!("{}\n", ".".repeat(40)).repeat(39));
    assert_eq!(tab.open_text(&room, "room.txt").run(), "Your program was cut off");
}

#[test]
fn stopping_a_classs_programs_is_told() {
    let outputs = vec![ClassFile::new("ann.py", Ok(b"right".to_vec()))];
    let mut tab = Tab::new();
    tab.open_text(FORKS, "forks.txt").act(Action::Class(class::Action::UseOpenMaze));
    tab.act(Action::Class(class::Action::Took(Pile::Outputs, Intake { outputs, ..Intake::default() })));
    tab.update(Action::Class(class::Action::Grade));
    assert_eq!(tab.act(Action::Stop).stage.notice.as_ref().unwrap().text(), class::GRADING_STOPPED);
    assert!(tab.class.results().is_none());
}

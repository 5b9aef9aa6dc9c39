use crate::check::{Assignment, Request, TEST_MAZES, Task};
use crate::class::test_set::SymbolError;
use crate::class::{Separator, Status, TestSet, grade_output, test_maze_in, unzip};
use crate::job::{Budget, at_once};
use crate::search::Planner;

const SEPARATORS: [Separator; 3] = [Separator::None, Separator::Space, Separator::Comma];

fn set(symbols: &str, separator: Separator) -> Result<TestSet, SymbolError> {
    let symbols: Vec<_> = symbols.chars().map(String::from).collect();
    TestSet::new([0, 1, 2, 3].map(|index| symbols[index].as_str()), separator)
}

#[test]
fn the_usual_symbols_read_back_with_no_doubt() {
    let mut doubted = Vec::new();
    for symbols in ["#.SE", "#.SG", "#.AB", "*.SF", "# SE", "█ SE"] {
        for separator in if symbols.contains(' ') { &SEPARATORS[..1] } else { &SEPARATORS } {
            if set(symbols, *separator).unwrap().needs_legend() {
                doubted.push((symbols, separator));
            }
        }
    }
    assert_eq!(doubted, []);
}

#[test]
fn in_any_symbols_each_file_is_known_for_its_maze() {
    assert!(set(".#ES", Separator::None).unwrap().needs_legend());
    for symbols in ["#.SE", ".#ES", "X.SE", "1023", "0132", "abcd", "🧱_🙂🚪"] {
        for separator in SEPARATORS {
            for ((path, text), test) in set(symbols, separator).unwrap().files().iter().zip(&TEST_MAZES) {
                assert_eq!(test_maze_in(path, text.as_bytes()), Some(test.maze()), "{text}");
                assert_eq!(test_maze_in(path, text.replace('\n', "\r\n").as_bytes()), Some(test.maze()));
                assert_eq!(test_maze_in(path, text.repeat(2).as_bytes()), None);
                assert_eq!(test_maze_in("other.txt", text.as_bytes()), None);
            }
        }
    }
}

#[test]
fn symbols_that_cannot_be_told_apart_are_refused() {
    assert_eq!(set("#.S#", Separator::None), Err(SymbolError::Repeated("wall", "exit")));
    assert_eq!(set("# SE", Separator::Space), Err(SymbolError::IsSeparator("floor")));
    assert_eq!(TestSet::new(["#", ".", "", "E"], Separator::None), Err(SymbolError::NotOne("start")));
    assert_eq!(TestSet::new(["##", ".", "S", "E"], Separator::None), Err(SymbolError::NotOne("wall")));
}

#[test]
fn the_answers_pass_as_the_shortest_ways() {
    let (_, answers) = set("#.SE", Separator::None).unwrap().files().pop().unwrap();
    let sections: Vec<_> = answers.split("\n\n").skip(2).collect();
    assert_eq!(sections.len(), TEST_MAZES.len());
    for (section, test) in sections.into_iter().zip(&TEST_MAZES) {
        assert!(section.starts_with(test.name) && section.contains(test.purpose));
        let Some(path) = section.lines().find_map(|line| line.strip_prefix("  A shortest path: ")) else {
            assert!(section.contains("Way out: no"));
            assert!(test.maze().best_way(None, Budget::default()).unwrap().way().is_none());
            continue;
        };
        let assignment = Assignment { task: Task::Shortest, ..Assignment::default() };
        let request = Request::new(Planner::new(test.maze()), assignment);
        let mark = at_once(async |meter| grade_output(request, path.into(), Budget::default(), meter).await);
        assert_eq!(mark.status, Status::Pass, "{section}");
        assert!(section.contains(&format!("or {} cells", path.matches('(').count())));
    }
}

#[test]
fn the_zip_holds_the_files() {
    let set = set("█ SE", Separator::None).unwrap();
    let files = at_once(async |meter| {
        let mut files = Vec::new();
        for file in unzip("set.zip", set.zip(), meter).await.unwrap() {
            files.push((file.path["set/".len()..].to_owned(), file.text(meter).await.unwrap()));
        }
        files
    });
    assert_eq!(files, set.files());
}

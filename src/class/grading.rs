//! Fills the table, a cell at a time.

use hashbrown::HashMap;

use super::files::ClassFile;
use super::maze::ClassMaze;
use super::paths::is_zip;
use super::rivals;
use super::roster::{Roster, Student};
use super::table::{Mark, Row, Table};
use crate::check::{Request, check};
use crate::job::{Budget, Meter};

/// Of one output that is remembered, and of all.
const MAX_KNOWN_OUTPUT_BYTES: usize = 1 << 20;
const MAX_KNOWN_BYTES: usize = 32 << 20;

/// Each output has the whole `budget`. `progress` is told how many cells are done, and of how many.
pub async fn grade(
    mazes: &[ClassMaze],
    files: &[ClassFile],
    budget: Budget,
    meter: &Meter,
    progress: &dyn Fn(usize, usize),
) -> Table {
    let paths: Vec<_> = files.iter().map(|file| &*file.path).collect();
    let names: Vec<_> = mazes.iter().map(|maze| maze.name.as_str()).collect();
    let Roster { students, mut unmatched, vague } = Roster::new(&paths, &names, meter).await;
    let cells = students.len() * mazes.len();
    let mut grader = Grader::default();
    let mut rows = Vec::new();
    for student in students {
        let absent = without_output(&student, files);
        let mut marks = Vec::new();
        for (column, (maze, mut claim)) in mazes.iter().zip(student.cells).enumerate() {
            progress(rows.len() * mazes.len() + column, cells);
            unmatched.extend(rivals::narrow(&mut claim, maze, files, &vague, meter).await);
            marks.push(match claim[..] {
                [] => absent.clone(),
                [file] => {
                    Mark { file: Some(file), ..grader.mark(column, maze, &files[file], budget, meter).await }
                }
                _ => rivals::undecided(&claim, &paths),
            });
        }
        meter.spend(4 * marks.len()).await;
        rows.push(Row { student: student.name, marks });
    }
    progress(cells, cells);
    unmatched.sort_by_key(|&(file, _)| file);
    let unmatched = unmatched.into_iter().map(|(file, reason)| {
        let error = files[file].error().filter(|_| is_zip(paths[file]));
        (paths[file].to_owned(), error.map_or_else(|| reason.to_string(), ToString::to_string))
    });
    Table { mazes: names.into_iter().map(String::from).collect(), rows, unmatched: unmatched.collect() }
}

/// The mark of a cell that no file claims. Its output may lie in a zip that did not open.
fn without_output(student: &Student, files: &[ClassFile]) -> Mark {
    let mut zips = student.other_files.iter().map(|&file| &files[file]).filter(|file| is_zip(&file.path));
    let why = zips.find_map(|zip| Some(format!("{} could not be opened. {}", zip.path, zip.error()?)));
    why.map_or_else(Mark::missing, Mark::unsure)
}

/// Where an assignment fixes the format, most outputs for a maze are the same text, which is checked once.
#[derive(Default)]
struct Grader {
    known: HashMap<(usize, String), Mark>,
    known_bytes: usize,
}

impl Grader {
    async fn mark(
        &mut self,
        column: usize,
        maze: &ClassMaze,
        file: &ClassFile,
        budget: Budget,
        meter: &Meter,
    ) -> Mark {
        let key = match file.text(meter).await {
            Ok(text) => (column, text),
            Err(error) => return Mark::unsure(format!("The file could not be read. {error}")),
        };
        meter.spend(key.1.len() / 8).await;
        if let Some(mark) = self.known.get(&key) {
            return mark.clone();
        }
        let mark = grade_output(maze.request.clone(), key.1.clone(), budget, meter).await;
        if key.1.len() <= MAX_KNOWN_OUTPUT_BYTES && self.known_bytes < MAX_KNOWN_BYTES {
            self.known_bytes += key.1.len();
            self.known.insert(key, mark.clone());
        }
        mark
    }
}

/// Whatever keeps the checker from a grade leaves it to a person.
pub async fn grade_output(request: Request, text: String, budget: Budget, meter: &Meter) -> Mark {
    match check(request, text, budget).finish_within(meter).await {
        Ok(Ok(report)) => Mark::graded(report.grade, report.findings, report.verdict),
        Ok(Err(error)) => Mark::unsure(error.to_string()),
        Err(gave_up) => Mark::unsure(format!("The check did not finish: {gave_up}.")),
    }
}

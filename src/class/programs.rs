//! Grades the students who handed in a program and no output, by running it on each maze.

use std::rc::Rc;

use super::files::ClassFile;
use super::grading::grade;
use super::maze::ClassMaze;
use super::names::{sort_key, student_key};
use super::paths::stem;
use super::roster::Roster;
use super::table::{Mark, Row, Status, Table};
use crate::check::{Grade, TEST_MAZES, TestMaze};
use crate::job::{Budget, Meter};
use crate::maze::Maze;
use crate::program::{
    Attempt, Layout, LayoutError, MazeFile, Program, Runner, Setting, attempt_each, is_python_name, record,
};
use crate::text::is_among;

/// No path names it, so each program's path names only its student.
const NO_MAZE: &str = "\0";
/// They say what a file is, and not whose.
const PROGRAM_WORDS: [&str; 6] = ["solver", "solve", "main", "program", "code", "mazesolver"];
const HIDDEN: &str = ".hidden";
/// A longer output is not kept for its cell.
const MOST_KEPT_BYTES: usize = 32 << 10;

/// What the programs are run on.
pub struct Course<'a> {
    pub runner: &'a dyn Runner,
    pub mazes: &'a [ClassMaze],
    /// How the test mazes are written.
    pub layouts: Result<&'a [Layout], LayoutError>,
}

impl Course<'_> {
    /// `progress` is told the share of the programs' runs that are done.
    pub async fn grade(&self, files: &[ClassFile], meter: &Meter, progress: &dyn Fn(f64)) -> Table {
        // The files keep their indices, and a roster passes over a hidden one.
        let without_programs = Vec::from_iter(files.iter().map(|file| match is_python_name(&file.path) {
            true => ClassFile::new(HIDDEN, Ok(Vec::new())),
            false => file.clone(),
        }));
        let mut table = grade(self.mazes, &without_programs, Budget::default(), meter, &|_, _| {}).await;
        let paths = Vec::from_iter(files.iter().map(|file| as_output(&file.path)));
        let roster = Roster::new(&Vec::from_iter(paths.iter().map(String::as_str)), &[NO_MAZE], meter).await;
        let left_out = |file: usize, why: &str| (files[file].path.to_string(), why.to_string());
        table.unmatched.extend(roster.unmatched.iter().map(|(file, why)| left_out(*file, &why.to_string())));
        let runs = roster.students.len() * self.mazes.len();
        for (done, student) in roster.students.into_iter().enumerate() {
            let key = student_key(&student.name);
            let row = table.rows.iter().position(|row| student_key(&row.student) == key);
            let own = &student.cells[0];
            // A student's copy of a maze may have been taken for an output, and is never graded.
            let is_graded = |mark: &Mark| matches!(mark.status, Status::Pass | Status::Fail);
            if row.is_some_and(|row| table.rows[row].marks.iter().any(is_graded)) {
                table.unmatched.extend(
                    own.iter().map(|&file| left_out(file, "Its student’s outputs were graded instead.")),
                );
                continue;
            }
            let program = program_among(own, files, meter).await;
            let mut marks = Vec::new();
            for maze in self.mazes {
                progress((done * self.mazes.len() + marks.len()) as f64 / runs as f64);
                let mark = async {
                    let (file, program) = program.as_ref()?;
                    Ok(Mark { file: Some(*file), ..self.mark(program, maze, meter).await? })
                };
                marks.push(mark.await.unwrap_or_else(Mark::unsure));
            }
            row.into_iter().for_each(|row| _ = table.rows.remove(row));
            let place =
                table.rows.partition_point(|row| sort_key(&student_key(&row.student)) < sort_key(&key));
            table.rows.insert(place, Row { student: student.name, marks });
        }
        table
    }

    async fn mark(&self, program: &Program, set: &ClassMaze, meter: &Meter) -> Result<Mark, String> {
        let maze = set.request.planner.maze();
        let (attempt, _) = match test_maze(set) {
            Some(test) => {
                let layouts = self.layouts.map_err(|error| error.to_string())?;
                attempt_each(
                    self.runner,
                    program,
                    (test, maze.move_rules()),
                    layouts,
                    set.request.assignment,
                    meter,
                )
                .await?
                .attempted
            }
            None => {
                let file = own_file(set);
                let recording = record(self.runner, program, &file, maze.area(), meter).await?;
                Attempt::of(recording.into(), &Setting::new(set.request.clone(), &file), None, meter).await
            }
        };
        let findings = Vec::from_iter(attempt.findings().filter(|_| attempt.grade() != Grade::Pass).cloned());
        let printed = Some(&attempt.recording.answer).filter(|text| text.len() <= MOST_KEPT_BYTES);
        let mark = Mark::graded(attempt.grade(), findings, attempt.judgement.verdict.clone());
        Ok(Mark { printed: printed.map(|text| Rc::from(&**text)), ..mark })
    }

    /// The maze as a program gets it.
    pub fn written(&self, set: &ClassMaze) -> Option<(Maze, MazeFile)> {
        let maze = set.request.planner.maze();
        match test_maze(set) {
            Some(test) => self.layouts.ok()?[0].write_test(test, maze.move_rules()),
            None => Some((maze.clone(), own_file(set))),
        }
    }
}

/// The path that a program's output would have. That of any other file is hidden.
fn as_output(path: &str) -> String {
    let Some((start, _)) = path.rsplit_once('.').filter(|_| is_python_name(path)) else {
        return HIDDEN.into();
    };
    let (folder, name) = start.split_at(start.rfind('/').map_or(0, |slash| slash + 1));
    let words = name.split('_').map(|word| if is_among(word, &PROGRAM_WORDS) { "output" } else { word });
    format!("{folder}{}.txt", Vec::from_iter(words).join("_"))
}

fn own_file(set: &ClassMaze) -> MazeFile {
    let name = format!("{}.txt", set.name);
    let own = MazeFile::own(&name, set.file.to_vec().into());
    own.unwrap_or_else(|| MazeFile { name, ..MazeFile::plain(set.request.planner.maze(), None) })
}

/// One that came from a file is run as that has it.
fn test_maze(set: &ClassMaze) -> Option<&'static TestMaze> {
    let is_it = |test: &&TestMaze| {
        test.name == set.name && test.maze().symbols() == set.request.planner.maze().symbols()
    };
    TEST_MAZES.iter().find(is_it).filter(|_| set.file.is_empty())
}

/// The student's one program, with its file. Tests that come with it are passed over.
async fn program_among(
    own: &[usize],
    files: &[ClassFile],
    meter: &Meter,
) -> Result<(usize, Program), String> {
    let is_program =
        |file: &&usize| own.len() == 1 || !stem(&files[**file].path).to_lowercase().contains("test");
    let [&file] = Vec::from_iter(own.iter().filter(is_program))[..] else {
        return Err(format!(
            "There are {} Python files, and the page runs a program of one file.",
            own.len()
        ));
    };
    let bytes =
        files[file].bytes(meter).await.map_err(|error| format!("The file could not be read. {error}"))?;
    let program = Program::of_file(&files[file].path, &bytes).map_err(|error| error.to_string())?;
    program.check().map_err(|_| "The program is empty.")?;
    Ok((file, program))
}

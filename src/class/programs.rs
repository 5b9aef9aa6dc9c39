//! Grades the students who handed in a program and no output, by running it on each maze.

use std::rc::Rc;

use super::files::ClassFile;
use super::grading::grade;
use super::maze::ClassMaze;
use super::names::{sort_key, student_key};
use super::paths::stem;
use super::roster::Roster;
use super::table::{Mark, Row, Table};
use crate::check::{TEST_MAZES, TestMaze};
use crate::job::{Budget, Meter};
use crate::maze::Maze;
use crate::program::{
    Attempt, Layout, MazeFile, Program, Runner, Setting, attempt_each, is_python_name, record,
};

/// No path names it, so each program's path names only its student.
const NO_MAZE: &str = "\0";
const HIDDEN: &str = ".hidden";
/// A longer output is not kept for its cell.
const MOST_KEPT_BYTES: usize = 32 << 10;

/// What the programs are run on.
pub struct Course<'a> {
    pub runner: &'a dyn Runner,
    pub mazes: &'a [ClassMaze],
    /// How the test mazes are written.
    pub layouts: &'a [Layout],
}

impl Course<'_> {
    /// `progress` is told the share of the programs' runs that are done. An error is why none can run.
    pub async fn grade(
        &self,
        files: &[ClassFile],
        meter: &Meter,
        progress: &dyn Fn(f64),
    ) -> Result<Table, String> {
        // The files keep their indices, and a roster passes over a hidden one.
        let without_programs = Vec::from_iter(files.iter().map(|file| match is_python_name(&file.path) {
            true => ClassFile::new(HIDDEN, Ok(Vec::new())),
            false => file.clone(),
        }));
        let mut table = grade(self.mazes, &without_programs, Budget::default(), meter, &|_, _| {}).await;
        let as_output = |file: &ClassFile| match file.path.rsplit_once('.') {
            Some((start, _)) if is_python_name(&file.path) => format!("{start}.txt"),
            _ => HIDDEN.into(),
        };
        let paths = Vec::from_iter(files.iter().map(as_output));
        let roster = Roster::new(&Vec::from_iter(paths.iter().map(String::as_str)), &[NO_MAZE], meter).await;
        let left_out = |file: usize, why: &str| (files[file].path.to_string(), why.to_string());
        table.unmatched.extend(roster.unmatched.iter().map(|(file, why)| left_out(*file, &why.to_string())));
        let runs = roster.students.len() * self.mazes.len();
        for (done, student) in roster.students.into_iter().enumerate() {
            let key = student_key(&student.name);
            let row = table.rows.iter().position(|row| student_key(&row.student) == key);
            let own = &student.cells[0];
            if row.is_some_and(|row| table.rows[row].marks.iter().any(|mark| mark.file.is_some())) {
                table.unmatched.extend(
                    own.iter().map(|&file| left_out(file, "Its student’s outputs were graded instead.")),
                );
                continue;
            }
            let program = program_among(own, files, meter).await;
            let mut marks = Vec::new();
            for maze in self.mazes {
                progress((done * self.mazes.len() + marks.len()) as f64 / runs as f64);
                marks.push(match &program {
                    Ok((file, program)) => {
                        Mark { file: Some(*file), ..self.mark(program, maze, meter).await? }
                    }
                    Err(why) => Mark::unsure(why.clone()),
                });
            }
            row.into_iter().for_each(|row| _ = table.rows.remove(row));
            let place =
                table.rows.partition_point(|row| sort_key(&student_key(&row.student)) < sort_key(&key));
            table.rows.insert(place, Row { student: student.name, marks });
        }
        Ok(table)
    }

    async fn mark(&self, program: &Program, set: &ClassMaze, meter: &Meter) -> Result<Mark, String> {
        let maze = set.request.planner.maze();
        let (attempt, _) = match test_maze(set) {
            Some(test) => {
                let rules = maze.move_rules();
                attempt_each(self.runner, program, (test, rules), self.layouts, set.request.assignment, meter)
                    .await?
                    .attempted
            }
            None => {
                let recording =
                    record(self.runner, program, &self.written(set).1, maze.area(), meter).await?;
                let setting = Setting { request: set.request.clone(), is_maze_at_hand: false };
                Attempt::of(recording.into(), &setting, None, meter).await
            }
        };
        let findings = Vec::from_iter(attempt.findings().cloned());
        let printed = Some(&attempt.recording.answer)
            .filter(|text| text.len() <= MOST_KEPT_BYTES && !text.trim().is_empty());
        let mark = Mark::graded(attempt.grade(), findings, attempt.judgement.verdict.clone());
        Ok(Mark { printed: printed.map(|text| Rc::from(&**text)), ..mark })
    }

    /// The maze as a program gets it.
    pub fn written(&self, set: &ClassMaze) -> (Maze, MazeFile) {
        let maze = set.request.planner.maze();
        let name = format!("{}.txt", set.name);
        if test_maze(set).is_some() {
            let (maze, text) = self.layouts[0].write(maze);
            return (maze, MazeFile { name, bytes: text.into_bytes().into(), is_own: true });
        }
        let own = MazeFile::own(&name, set.file.to_vec().into());
        (maze.clone(), own.unwrap_or_else(|| MazeFile { name, ..MazeFile::plain(maze, None) }))
    }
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

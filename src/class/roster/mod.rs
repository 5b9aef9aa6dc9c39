//! Which file is which student's output for which maze. The maze is named somewhere in the path, and what is left
//! of the path, less what all paths share, names the student.

mod claim;
mod naming;
mod other_mazes;
mod owners;
mod path;
mod unmatched;

use std::collections::BTreeMap;

use claim::{Claim, MazeNames};
use hashbrown::HashSet;
use naming::{keep_names, shared_start};
use other_mazes::OtherMazes;
use owners::Owners;
use path::Path;
pub use unmatched::Unmatched;

use super::lms;
use super::names::{is_filler, sort_key, student_key};
use super::paths::is_clutter;
use crate::job::Meter;

/// For files that lie loose and name only their mazes.
const ONLY_STUDENT: &str = "Student";

#[derive(Default)]
pub struct Roster {
    /// By name.
    pub students: Vec<Student>,
    /// The paths that claim no cell, apart from clutter.
    pub unmatched: Vec<(usize, Unmatched)>,
    /// The paths that claim a cell only because there is no other maze.
    pub vague: HashSet<usize>,
}

/// A file is the index of its path.
pub struct Student {
    pub name: String,
    /// For each maze, the files that claim that cell.
    pub cells: Vec<Vec<usize>>,
    pub other_files: Vec<usize>,
}

impl Roster {
    /// `mazes` are names without an ending.
    pub async fn new(paths: &[&str], mazes: &[&str], meter: &Meter) -> Self {
        let (mut read, mut not_outputs) = (Vec::new(), Vec::new());
        for (file, path) in paths.iter().enumerate().filter(|(_, path)| !is_clutter(path)) {
            meter.spend(path.len()).await;
            let path = Path::new(file, path);
            if !path.as_ref().is_some_and(|path| path.may_be_output) {
                not_outputs.push((file, Unmatched::NotOutput));
            }
            read.extend(path);
        }
        let top = shared_start(read.iter().filter(|path| path.may_be_output).map(|path| &path.parts[..]));
        let mut roster = Self::below(top, &read, mazes, meter).await;
        if roster.students.len() == 1 {
            roster = Self::below(class_around(top, &read, mazes), &read, mazes, meter).await;
        }
        roster.unmatched.extend(not_outputs);
        roster.unmatched.sort_by_key(|&(file, _)| file);
        roster
    }

    /// `top` are the folders that hold the class.
    async fn below<'a>(top: &[&'a str], paths: &[Path<'a>], mazes: &[&str], meter: &Meter) -> Self {
        let names = MazeNames::new(mazes);
        let mut roster = Self::default();
        let mut claims = Vec::new();
        for path in paths.iter().filter(|path| path.may_be_output) {
            meter.spend(4 * path.bytes()).await;
            match names.read(path.file, top, &path.parts[top.len()..]) {
                Ok(claim) => claims.push(claim),
                Err(reason) => roster.unmatched.push((path.file, reason)),
            }
        }
        let other_mazes = OtherMazes::among(&claims, meter).await;
        roster.drop_where(&mut claims, Unmatched::NoMaze, &|claim| other_mazes.have(claim));
        if claims.iter().all(|claim| claim.pieces.is_empty()) {
            // They are all one student's, whose folder this may be.
            let folder = top.iter().copied().rfind(|folder| !is_filler(folder)).unwrap_or(ONLY_STUDENT);
            let name = lms::submission(folder).map_or(folder, |it| it.student);
            claims.iter_mut().for_each(|claim| claim.pieces.push(name));
        } else {
            roster.drop_where(&mut claims, Unmatched::NoStudent, &|claim| claim.pieces.is_empty());
            let owners = Owners::new(&names, &claims);
            let placed: HashSet<_> = claims.iter().map(|claim| claim.file).collect();
            // Otherwise a folder of stray outputs is that of a maze that was not given.
            let have_folders = claims.iter().any(|claim| claim.folders > 0);
            for path in paths.iter().filter(|path| !placed.contains(&path.file)) {
                meter.spend(4 * path.bytes()).await;
                if path.depth_in(top) == top.len() && (have_folders || !path.may_be_output) {
                    claims.extend(owners.claim(path.file, &path.parts[top.len()..]));
                }
            }
        }
        keep_names(&mut claims);
        roster.vague = claims.iter().filter(|claim| claim.is_vague).map(|claim| claim.file).collect();
        roster.students = students(&claims, mazes.len(), meter).await;
        roster
    }

    fn drop_where(&mut self, claims: &mut Vec<Claim>, reason: Unmatched, test: &dyn Fn(&Claim) -> bool) {
        self.unmatched.extend(claims.extract_if(.., |it| test(it)).map(|it| (it.file, reason)));
    }
}

/// If only one student has outputs, their `top` may be that student's own folder, with the others' beside it.
fn class_around<'t, 'a>(top: &'t [&'a str], paths: &[Path], mazes: &[&str]) -> &'t [&'a str] {
    let names = MazeNames::new(mazes);
    let owners = Owners::new(&names, &[]);
    let forks = paths.iter().filter_map(|path| {
        let depth = path.depth_in(top);
        owners.name_in(top.get(depth)?)?;
        owners.claim(path.file, &path.parts[depth..]).map(|_| depth)
    });
    &top[..forks.max().unwrap_or(top.len())]
}

async fn students(claims: &[Claim<'_>], mazes: usize, meter: &Meter) -> Vec<Student> {
    let mut students = BTreeMap::new();
    for claim in claims {
        let name = claim.pieces.join("/");
        meter.spend(4 * name.len() + mazes).await;
        let key = student_key(&name);
        let student = students.entry((sort_key(&key), key, claim.id)).or_insert_with(|| Student {
            name,
            cells: vec![Vec::new(); mazes],
            other_files: Vec::new(),
        });
        let files = if claim.is_output {
            &mut student.cells[claim.maze.unwrap_or(0)]
        } else {
            &mut student.other_files
        };
        files.push(claim.file);
    }
    let keys: Vec<_> = students.keys().map(|(_, key, _)| key.clone()).collect();
    let rows = students.into_iter().enumerate().map(|(index, ((_, key, id), mut student))| {
        let has_namesake =
            [index.wrapping_sub(1), index + 1].iter().any(|&other| keys.get(other) == Some(&key));
        if has_namesake && !id.is_empty() {
            student.name += &format!(" ({id})");
        }
        student
    });
    rows.collect()
}

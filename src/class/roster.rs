//! Which file is which student's output for which maze. The maze is named somewhere in the path, and what is left
//! of the path, less what all paths share, names the student.

use std::collections::BTreeMap;
use std::ops::Range;

use super::lms;
use super::names::{is_filler, maze_key, phrases, sort_key, split_number, student_key, without_fillers};
use super::paths::{components, is_clutter, may_be_output, without_text_endings};
use crate::job::Meter;

/// No file system allows a longer one, though a zip does.
const MAX_PATH_BYTES: usize = 1024;

/// For files that lie loose and name only their mazes.
const ONLY_STUDENT: &str = "Student";

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Roster {
    /// By name. Each has, for each maze, the indices of the paths that claim that cell.
    pub students: Vec<(String, Vec<Vec<usize>>)>,
    /// All the other paths, apart from clutter.
    pub unmatched: Vec<(usize, Unmatched)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unmatched {
    #[error("It is not a program’s output, by its name.")]
    NotOutput,
    #[error("Its path names none of the mazes.")]
    NoMaze,
    #[error("Its path fits more than one maze.")]
    SeveralMazes,
    #[error("Its path names no student.")]
    NoStudent,
}

struct Match<'a> {
    file: usize,
    /// `None` if the path is silent about it.
    maze: Option<usize>,
    /// The pieces of the path that may name the student.
    pieces: Vec<&'a str>,
    id: &'a str,
}

impl Roster {
    /// `mazes` are names without an ending.
    pub async fn new(paths: &[&str], mazes: &[&str], meter: &Meter) -> Self {
        let mut roster = Self::default();
        let mut outputs = Vec::new();
        for (file, path) in paths.iter().enumerate().filter(|(_, path)| !is_clutter(path)) {
            meter.spend(path.len()).await;
            let mut parts: Vec<_> = components(path).collect();
            match parts.last_mut() {
                Some(name) if path.len() <= MAX_PATH_BYTES && may_be_output(path) => {
                    *name = without_text_endings(name);
                    outputs.push((file, parts));
                }
                _ => roster.unmatched.push((file, Unmatched::NotOutput)),
            }
        }
        let top = shared_start(outputs.iter().map(|(_, parts)| &parts[..])).to_vec();
        let mazes = MazeNames::new(mazes);
        let mut matches = Vec::new();
        for (file, parts) in &outputs {
            meter.spend(4 * paths[*file].len()).await;
            match mazes.read(*file, &top, &parts[top.len()..]) {
                Ok(found) => matches.push(found),
                Err(reason) => roster.unmatched.push((*file, reason)),
            }
        }
        roster.drop_other_mazes(&mut matches);
        roster.drop_nameless(&mut matches, &top);
        drop_shared_pieces(&mut matches);
        roster.students = students(&matches, mazes.keys.len(), meter).await;
        roster.unmatched.sort_by_key(|&(file, _)| file);
        roster
    }

    /// With one maze a path need not name it. But beside `ann_wide`, `ann_tall` is Ann's for some other maze.
    fn drop_other_mazes(&mut self, matches: &mut Vec<Match>) {
        let named = matches.iter().filter(|it| it.maze.is_some());
        let mut known: Vec<_> = named.filter_map(|it| Some(maze_key(it.pieces.last()?))).collect();
        known.sort();
        let longest = known.iter().map(String::len).max().unwrap_or(0);
        self.drop_where(matches, Unmatched::NoMaze, &|it| {
            let mut is_known = false;
            for piece in it.pieces.iter().filter(|_| it.maze.is_none()) {
                phrases(piece, longest, |key, _| {
                    is_known |= known.binary_search_by(|name| name.as_str().cmp(key)).is_ok();
                });
            }
            is_known
        });
    }

    /// If no path names a student, they are all one student's, whose folder this may be.
    fn drop_nameless<'a>(&mut self, matches: &mut Vec<Match<'a>>, top: &[&'a str]) {
        if matches.iter().any(|it| !it.pieces.is_empty()) {
            return self.drop_where(matches, Unmatched::NoStudent, &|it| it.pieces.is_empty());
        }
        let folder = top.iter().copied().rfind(|folder| !is_filler(folder)).unwrap_or(ONLY_STUDENT);
        for found in matches {
            found.pieces.push(lms::submission(folder).map_or(folder, |it| it.student));
        }
    }

    fn drop_where(&mut self, matches: &mut Vec<Match>, reason: Unmatched, test: &dyn Fn(&Match) -> bool) {
        self.unmatched.extend(matches.extract_if(.., |it| test(it)).map(|it| (it.file, reason)));
    }
}

struct MazeNames {
    keys: Vec<String>,
    longest: usize,
}

impl MazeNames {
    fn new(names: &[&str]) -> Self {
        let keys: Vec<_> = names.iter().map(|name| maze_key(name)).collect();
        // With room for another maze's longer number.
        Self { longest: keys.iter().map(String::len).max().unwrap_or(0) + 4, keys }
    }

    /// `parts` are the folders below `top`, and then the file's name.
    fn read<'a>(&self, file: usize, top: &[&str], parts: &[&'a str]) -> Result<Match<'a>, Unmatched> {
        let mut parts = parts.to_vec();
        let submission =
            parts.iter().enumerate().find_map(|(depth, part)| Some((depth, lms::submission(part)?)));
        if let Some((depth, submission)) = &submission {
            parts.splice(..=depth, [submission.rest]);
        }
        let name = parts.len() - 1;
        let mut found: Vec<_> = parts.iter().map(|part| self.find(part)).collect();
        let is_all = |part: &str, found: &[(usize, Range<usize>)]| {
            found.iter().any(|(_, span)| around(part, span).iter().all(|piece| piece.is_empty()))
        };
        // In `Bob Tall/wide`, Tall is no maze.
        if is_all(parts[name], &found[name]) {
            (0..name).for_each(|depth| {
                if !is_all(parts[depth], &found[depth]) {
                    found[depth].clear();
                }
            });
        }
        let mut named: Vec<_> = found.iter().flatten().map(|&(maze, _)| maze).collect();
        if named.is_empty() && self.keys.len() > 1 {
            named.extend(self.by_number(parts[name]));
            if named.is_empty() {
                named.extend(top.last().iter().flat_map(|folder| self.find(folder)).map(|(maze, _)| maze));
            } else {
                parts.pop();
            }
        }
        named.dedup();
        let maze = match named[..] {
            [maze] => Some(maze),
            [] if self.keys.len() == 1 && !parts.iter().any(|part| self.names_a_sibling(part)) => None,
            [] => return Err(Unmatched::NoMaze),
            _ => return Err(Unmatched::SeveralMazes),
        };
        if let Some((_, submission)) = submission {
            return Ok(Match { file, maze, pieces: vec![submission.student], id: submission.id });
        }
        let mut pieces = Vec::new();
        for (depth, &part) in parts.iter().enumerate() {
            match found[depth].last() {
                Some((_, span)) => pieces.extend(around(part, span)),
                None if depth == name || without_fillers(part).is_empty() => {
                    // A name keeps its own punctuation, such as a leading dash.
                    let short = without_fillers(part);
                    pieces.push(if maze_key(short) == maze_key(part) { part } else { short });
                }
                None => pieces.push(part),
            }
        }
        pieces.retain(|piece| !piece.is_empty());
        pieces.dedup_by_key(|piece| student_key(piece));
        Ok(Match { file, maze, pieces, id: "" })
    }

    /// The mazes that `part` names, and where. `maze-big` does not name `maze` too.
    fn find(&self, part: &str) -> Vec<(usize, Range<usize>)> {
        let mut found = Vec::new();
        phrases(part, self.longest, |key, span| {
            let mazes = (0..self.keys.len()).filter(|&maze| self.keys[maze] == key);
            found.extend(mazes.map(|maze| (maze, span.clone())));
        });
        let all = found.clone();
        found.retain(|(_, span)| {
            !all.iter().any(|(_, other)| other != span && other.start <= span.start && span.end <= other.end)
        });
        found
    }

    /// `output3` goes with `maze3` or `input3`.
    fn by_number(&self, name: &str) -> Vec<usize> {
        let key = maze_key(name);
        let number = split_number(&key).filter(|(letters, _)| is_filler(letters)).map(|(_, number)| number);
        let fits = |maze: &usize| split_number(&self.keys[*maze]).is_some_and(|(_, own)| Some(own) == number);
        (0..self.keys.len()).filter(fits).collect()
    }

    /// Whether it names `maze10`, where the only maze is `maze1`.
    fn names_a_sibling(&self, part: &str) -> bool {
        let family = split_number(&self.keys[0]).map(|(letters, _)| letters).filter(|it| !it.is_empty());
        let mut does = false;
        phrases(part, self.longest, |key, _| {
            does |= split_number(key).is_some_and(|(letters, _)| Some(letters) == family);
        });
        does
    }
}

/// What stands before and after a maze's name.
fn around<'a>(part: &'a str, span: &Range<usize>) -> [&'a str; 2] {
    [&part[..span.start], &part[span.end..]].map(without_fillers)
}

/// What all the lists begin with, short of the last item of any.
fn shared_start<'a, 'b>(lists: impl Iterator<Item = &'b [&'a str]>) -> &'b [&'a str] {
    let heads = lists.map(|list| &list[..list.len() - 1]);
    let shared = heads.reduce(|shared, head| {
        &shared[..shared.iter().zip(head).take_while(|(one, other)| one.eq_ignore_ascii_case(other)).count()]
    });
    shared.unwrap_or_default()
}

/// `hw3/ann/run` and `hw3/bob/run` are Ann and Bob.
fn drop_shared_pieces(matches: &mut [Match]) {
    for _end in ["first", "last"] {
        let shared = shared_start(matches.iter().map(|it| &it.pieces[..])).len();
        for found in &mut *matches {
            found.pieces.drain(..shared);
            found.pieces.reverse();
        }
    }
}

async fn students(matches: &[Match<'_>], mazes: usize, meter: &Meter) -> Vec<(String, Vec<Vec<usize>>)> {
    let mut students = BTreeMap::new();
    for found in matches {
        let name = found.pieces.join("/");
        meter.spend(4 * name.len() + mazes).await;
        let key = student_key(&name);
        let (_, cells) = students
            .entry((sort_key(&key), key, found.id))
            .or_insert_with(|| (name, vec![Vec::new(); mazes]));
        cells[found.maze.unwrap_or(0)].push(found.file);
    }
    let keys: Vec<_> = students.keys().map(|(_, key, _)| key.clone()).collect();
    let rows = students.into_iter().enumerate().map(|(index, ((_, key, id), (name, cells)))| {
        let has_namesake =
            [index.wrapping_sub(1), index + 1].iter().any(|&other| keys.get(other) == Some(&key));
        (if has_namesake && !id.is_empty() { format!("{name} ({id})") } else { name }, cells)
    });
    rows.collect()
}

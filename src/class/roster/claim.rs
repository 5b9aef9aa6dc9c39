//! What one path says: whose file it is, and for which maze.

use std::ops::Range;

use super::unmatched::Unmatched;
use crate::class::lms;
use crate::class::names::{is_filler, maze_key, phrases, split_number, student_key, without_fillers};

#[derive(Default)]
pub struct Claim<'a> {
    pub file: usize,
    /// Any other file only shows that its student is in the class.
    pub is_output: bool,
    /// `None` if the path is silent about it.
    pub maze: Option<usize>,
    /// Its path names no maze, and its name is not like `output.txt`.
    pub is_vague: bool,
    /// The pieces of the path that may name the student.
    pub pieces: Vec<&'a str>,
    /// How many of those come from folders.
    pub folders: usize,
    pub id: &'a str,
}

pub struct MazeNames {
    keys: Vec<String>,
    longest: usize,
}

impl MazeNames {
    pub fn new(names: &[&str]) -> Self {
        let keys: Vec<_> = names.iter().map(|name| maze_key(name)).collect();
        // With room for another maze's longer number.
        Self { longest: keys.iter().map(String::len).max().unwrap_or(0) + 4, keys }
    }

    /// `parts` are the folders below `top`, and then the file's name.
    pub fn read<'a>(&self, file: usize, top: &[&str], parts: &[&'a str]) -> Result<Claim<'a>, Unmatched> {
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
        let is_plain = |name: &str| !name.is_empty() && without_fillers(name).is_empty();
        let is_vague = maze.is_none() && !is_plain(parts[name]);
        let claim = Claim { file, is_output: true, maze, is_vague, ..Claim::default() };
        if let Some((_, submission)) = submission {
            return Ok(Claim { pieces: vec![submission.student], folders: 1, id: submission.id, ..claim });
        }
        let mut pieces = Vec::new();
        let mut folders = 0;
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
            pieces.retain(|piece| !piece.is_empty());
            pieces.dedup_by_key(|piece| student_key(piece));
            if depth < name {
                folders = pieces.len();
            }
        }
        Ok(Claim { pieces, folders, ..claim })
    }

    /// The mazes that `part` names, and where. `maze-big` does not name `maze` too.
    pub fn find(&self, part: &str) -> Vec<(usize, Range<usize>)> {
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
pub fn around<'a>(part: &'a str, span: &Range<usize>) -> [&'a str; 2] {
    [&part[..span.start], &part[span.end..]].map(without_fillers)
}

//! Cuts the pieces of each path down to those that name its student.

use hashbrown::{HashMap, HashSet};

use super::claim::Claim;
use crate::class::names::student_key;

/// Of folders that hold several students each, such as a course and its sections.
const MAX_GROUP_DEPTH: usize = 3;

/// A student with a folder is named by it, whatever lies within.
pub fn keep_names(claims: &mut Vec<Claim>) {
    drop_shared_end(claims);
    let shared = shared_start(claims.iter().map(|claim| &claim.pieces[..])).len();
    for claim in &mut *claims {
        claim.pieces.drain(..shared);
        claim.folders = claim.folders.saturating_sub(shared);
    }
    let depth = (0..MAX_GROUP_DEPTH).take_while(|&depth| are_groups(claims, depth)).count();
    let has_name = |claim: &Claim| claim.is_output || claim.folders > depth || !claim.id.is_empty();
    claims.retain(has_name);
    for claim in claims.iter_mut().filter(|claim| claim.folders > 0) {
        claim.pieces.truncate(depth + 1);
    }
}

/// What all the lists begin with, short of the last item of any.
pub fn shared_start<'a, 'b>(lists: impl Iterator<Item = &'b [&'a str]>) -> &'b [&'a str] {
    let heads = lists.map(|list| &list[..list.len() - 1]);
    let shared = heads.reduce(|shared, head| {
        &shared[..shared.iter().zip(head).take_while(|(one, other)| one.eq_ignore_ascii_case(other)).count()]
    });
    shared.unwrap_or_default()
}

/// `ann_maze1_bfs` and `bob_maze1_bfs` are Ann and Bob.
fn drop_shared_end(claims: &mut [Claim]) {
    let mut loose = Vec::from_iter(claims.iter_mut().filter(|claim| claim.folders == 0));
    loose.iter_mut().for_each(|claim| claim.pieces.reverse());
    let shared = shared_start(loose.iter().map(|claim| &claim.pieces[..])).len();
    for claim in loose {
        claim.pieces.drain(..shared);
        claim.pieces.reverse();
    }
}

#[derive(Default)]
struct Folder {
    /// An output with no further name in its path.
    has_own: bool,
    /// The further names, each with a maze that it has an output for.
    inside: Vec<(String, Option<usize>)>,
}

/// Whether the folders at this depth are sections and not students. In a section several names have an output for
/// one maze, and unlike `bfs` and `dfs` those names are in no other folder.
fn are_groups(claims: &[Claim], depth: usize) -> bool {
    let mut folders = HashMap::<_, Folder>::new();
    for claim in claims.iter().filter(|claim| claim.is_output && claim.folders > depth) {
        let folder = folders.entry(student_key(&claim.pieces[..=depth].join("/"))).or_default();
        match claim.pieces.get(depth + 1) {
            Some(name) => folder.inside.push((student_key(name), claim.maze)),
            None => folder.has_own = true,
        }
    }
    let mut homes = HashMap::<_, HashSet<_>>::new();
    for (key, folder) in &folders {
        for (name, _) in &folder.inside {
            homes.entry(name).or_default().insert(key);
        }
    }
    let is_group = |folder: &&Folder| {
        let mut first_with = HashMap::new();
        let mut rare = folder.inside.iter().filter(|(name, _)| homes[&name].len() == 1);
        !folder.has_own
            && rare.any(|(name, maze)| *first_with.entry(maze.unwrap_or(0)).or_insert(name) != name)
    };
    let groups = folders.values().filter(is_group).count();
    groups > folders.values().filter(|folder| folder.has_own).count() && 2 * groups >= folders.len()
}

//! Judges a list of all the paths.

use hashbrown::HashSet;

use super::case::Case;
use super::problem::{Problem, Unclear, What};
use super::verdicts::stated_count;
use crate::check::fault::Form;
use crate::check::interpret::Answer;

use crate::search::layout_work;

/// So many more are counted, to say how many are missing.
const SPARE_PATHS: u64 = 10_000;

/// The `paths` are right, each by itself.
pub async fn judge_all_paths(case: &Case<'_>, paths: &[&Answer]) -> Vec<Problem> {
    let mut listed = HashSet::new();
    for path in paths {
        if repeats_state(case, path).await {
            return vec![Problem::new(What::RepeatsCell, Some(path.lines[0]))];
        }
        listed.insert(&path.moves[..]);
    }
    let Some((all, is_complete)) = case.paths(listed.len() as u64 + SPARE_PATHS).await else {
        return Vec::new();
    };
    let count = all.count;
    let mut problems = Vec::new();
    if count > listed.len() as u64 {
        let example = all.paths.into_iter().map(|way| way.moves).find(|moves| !listed.contains(&moves[..]));
        let what = What::MissingPaths { listed: listed.len(), count, is_complete, example };
        // A line that was not understood may hold those that are missing.
        problems.push(match case.odd_line.filter(|_| paths.is_empty()) {
            Some(line) => Problem::unclear(Unclear::UnreadPart, Some(line)),
            // Two paths through the same cells are drawn alike.
            None if paths.iter().filter(|path| path.form == Form::Drawing).count() as u64 >= count => {
                Problem::unclear(Unclear::Tangled, None)
            }
            None => Problem::new(what, None),
        });
    } else if !is_complete {
        problems.push(Problem::unclear(Unclear::CountUnknown, None));
    }
    let stated = stated_count(case);
    if let Some((stated, line)) =
        stated.filter(|&(stated, _)| stated < count as f64 || (is_complete && stated > count as f64))
    {
        problems.push(Problem::new(What::FalseCount { stated, count, is_complete }, Some(line)));
    }
    problems
}

async fn repeats_state(case: &Case<'_>, path: &Answer) -> bool {
    let Some(mut state) = path.start.clone() else { return false };
    let rules = case.maze().rules();
    let mut seen = HashSet::<_>::from_iter([state.clone()]);
    for &way in &path.moves {
        rules.try_move(&state, way).into_iter().for_each(|step| rules.apply(&mut state, step));
        if !seen.insert(state.clone()) {
            return true;
        }
        case.meter.tick(4 * layout_work(&state), || 128 * seen.len() * layout_work(&state)).await;
    }
    false
}

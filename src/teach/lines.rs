//! Recursion a line at a time. A trace has only the calls that enter a cell, so the lines between two of its
//! steps are worked out from the rules. Line 0 is the step itself.

use super::calls::{Call, call, call_text, next_turn, turn};
use super::listing::Line;
use super::story::moves::{arrival, effect, refusal};
use crate::maze::{Cell, Heading};
use crate::rules::Refusal;
use crate::trace::{Event, Trace};

/// Marking the exit, testing it, and returning true.
const LINES_AT_EXIT: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LineStep {
    /// `None` before the first call and after it.
    pub line: Option<Line>,
    /// Without a capital or a full stop, like a caption.
    pub sentence: String,
    /// What the line's test, or the call in it, has given.
    pub value: Option<bool>,
    /// How many of the trace's calls are in progress. Success takes them off, which the trace does not.
    pub depth: usize,
    /// A call on top of those, which has not entered its cell. That may lie outside the maze.
    pub callee: Option<Cell>,
    /// What the call on top is returning.
    pub returns: Option<bool>,
    /// How many directions the innermost of the trace's calls is done with, and the one that it is at.
    turns: Option<(usize, Option<Heading>)>,
}

impl LineStep {
    /// How many calls are on the stack.
    pub fn height(&self) -> usize {
        self.depth + usize::from(self.callee.is_some())
    }

    /// `teach::call`, with the directions as they stand at this line.
    pub fn call<'a>(&self, trace: &'a Trace, depth: usize) -> Option<Call<'a>> {
        let call = call(trace, depth)?;
        let Some((done, trying)) = self.turns.filter(|_| depth + 1 == self.depth) else { return Some(call) };
        let (tried, rest) = trace.directions().as_slice().split_at(done);
        Some(Call { tried, trying, to_try: &rest[usize::from(trying.is_some())..], ..call })
    }

    fn at(&self, line: Line, sentence: String) -> Self {
        Self { line: Some(line), sentence, ..self.clone() }
    }

    fn giving(self, value: bool) -> Self {
        Self { value: Some(value), ..self }
    }

    fn returning(self, value: bool) -> Self {
        Self { returns: Some(value), ..self }
    }
}

/// How many lines run from the step at the playhead until the next, which must be recorded. At least one.
pub fn line_count(trace: &Trace) -> usize {
    if has_succeeded(trace) { line_that_receives(trace, 0) + 1 } else { lines(trace).len() }
}

/// Line number `index` of those, or the last.
pub fn line_step(trace: &Trace, index: usize) -> LineStep {
    let index = index.min(line_count(trace) - 1);
    match index.checked_sub(LINES_AT_EXIT).filter(|_| has_succeeded(trace)) {
        Some(since) => unwinding(trace, since),
        None => lines(trace).swap_remove(index),
    }
}

/// At the exit: the line at which `calls()[call]` has returned true.
pub fn line_that_receives(trace: &Trace, call: usize) -> usize {
    LINES_AT_EXIT + 2 * trace.calls().len().saturating_sub(call + 1)
}

fn has_succeeded(trace: &Trace) -> bool {
    !trace.calls().is_empty() && trace.maze().rules().has_escaped(trace.state())
}

/// Each caller takes two lines: it gets true, and it returns it.
fn unwinding(trace: &Trace, since: usize) -> LineStep {
    let depth = trace.calls().len() - 1 - since / 2;
    let text = |call: usize| call_text(trace, trace.calls()[call].cell(trace.maze()));
    let base = LineStep { depth, ..LineStep::default() };
    if depth == 0 {
        LineStep { sentence: "the first call has returned true, so there is a way out".into(), ..base }
    } else if since.is_multiple_of(2) {
        base.at(Line::Go, format!("back in {}: the call {} returned true", text(depth - 1), text(depth)))
            .giving(true)
    } else {
        let sentence = format!("so {} returns true too, without trying any other direction", text(depth - 1));
        base.at(Line::PassUp, sentence).returning(true)
    }
}

/// All but the unwinding.
fn lines(trace: &Trace) -> Vec<LineStep> {
    let base = LineStep { depth: trace.calls().len(), ..LineStep::default() };
    let Some(event) = trace.event(trace.position()) else {
        let start = trace.start().at;
        let sentence = format!("the search begins with the call {}", call_text(trace, start));
        let mut lines = vec![LineStep { sentence, ..base.clone() }];
        lines.extend(callee_lines(trace, &base, start, Ending::Enters));
        return lines;
    };
    if base.depth == 0 {
        return vec![LineStep {
            sentence: "the first call has returned false, so there is no way out".into(),
            ..base
        }];
    }
    let order = trace.directions().as_slice();
    let from = next_turn(order, event);
    let mut lines = if event.closes() {
        vec![got_false(trace, &base, event.cell(trace.maze()))]
    } else {
        entering(trace, &base)
    };
    if let Some(next) = trace.event(trace.position() + 1) {
        let until = if next.closes() { order.len() } else { turn(order, next.direction()) + 1 };
        (from..until).for_each(|turn| lines.extend(trying(trace, &base, turn, next)));
        lines.extend(next.closes().then(|| giving_up(trace, &base)).into_iter().flatten());
    }
    lines
}

fn entering(trace: &Trace, base: &LineStep) -> Vec<LineStep> {
    let here = trace.maze().pair(trace.state().at);
    let is_out = has_succeeded(trace);
    let news = arrival(trace.maze(), trace.state())
        .map_or_else(|| format!("{here} is not an exit"), |news| format!("at {here}: {news}"));
    let mut lines = vec![
        base.at(
            Line::Mark,
            format!("mark {here} as seen, so that no later call goes there again{}", alike(trace)),
        ),
        base.at(Line::IsExit, news).giving(is_out),
    ];
    lines.extend(is_out.then(|| base.at(Line::Succeed, "so this call returns true".into()).returning(true)));
    lines
}

/// How a call's first two tests come out.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Ending {
    Blocked(Refusal),
    Seen,
    Enters,
}

/// One round of the loop. `next` is the trace's next event.
fn trying(trace: &Trace, base: &LineStep, turn: usize, next: Event) -> Vec<LineStep> {
    let way = trace.directions().as_slice()[turn];
    let here = trace.state().at;
    // The search passes over a legal move only if it has seen where that leads.
    let step = trace.maze().rules().try_move(trace.state(), way);
    let effect = step.map(|step| effect(trace.maze(), step)).unwrap_or_default();
    let (cell, ending) = match step {
        Err(why) => (here.toward(way), Ending::Blocked(why)),
        Ok(step) if !next.closes() && next.direction() == way => (step.end(trace.maze()), Ending::Enters),
        Ok(step) => (step.end(trace.maze()), Ending::Seen),
    };
    let during = LineStep { turns: Some((turn, Some(way))), ..base.clone() };
    let which = if turn == 0 { "first" } else { "next" };
    let mut lines = vec![
        during.at(
            Line::Turn,
            format!("from {}, the {which} direction to try is {}", trace.maze().pair(here), way.name()),
        ),
        during.at(
            Line::Go,
            format!(
                "try going {}{effect}: call {}, and wait for its answer",
                way.name(),
                call_text(trace, cell)
            ),
        ),
    ];
    lines.extend(callee_lines(trace, &during, cell, ending));
    if ending != Ending::Enters {
        lines.push(got_false(trace, &LineStep { turns: Some((turn + 1, None)), ..base.clone() }, cell));
    }
    lines
}

/// A call until it returns, or is about to mark its cell.
fn callee_lines(trace: &Trace, caller: &LineStep, cell: Cell, ending: Ending) -> Vec<LineStep> {
    let base = LineStep { callee: Some(cell), ..caller.clone() };
    let pair = trace.maze().pair(cell);
    let fails = |line| base.at(line, "so this call returns false at once".into()).returning(false);
    let mut lines = vec![base.at(Line::Begin, format!("a new call begins: {}", call_text(trace, cell)))];
    if let Ending::Blocked(why) = ending {
        let sentence = match why {
            Refusal::Wall => format!("{pair} is a wall"),
            Refusal::Locked(_) => format!("the door at {pair} is locked, so it counts as a wall"),
            Refusal::Outside | Refusal::BoxStuck | Refusal::DiagonalPush => {
                format!("{pair} {}, which counts as a wall", refusal(why))
            }
            _ => format!("the move to {pair} {}, which counts as a wall", refusal(why)),
        };
        lines.extend([base.at(Line::IsWall, sentence).giving(true), fails(Line::Blocked)]);
        return lines;
    }
    let is_seen = ending == Ending::Seen;

    let sentence =
        format!("{pair} has {}been seen before{}", if is_seen { "" } else { "not " }, alike(trace));
    lines.push(base.at(Line::IsWall, format!("{pair} is not a wall")).giving(false));
    lines.push(base.at(Line::IsSeen, sentence).giving(is_seen));
    lines.extend(is_seen.then(|| fails(Line::Seen)));
    lines
}

/// A cell is new again once a key is held, a coin taken or a box moved.
fn alike(trace: &Trace) -> &'static str {
    match (trace.maze().has_layouts(), trace.maze().box_count()) {
        (false, _) => "",
        (true, 0) => " while carrying the same things",
        (true, _) => " with the boxes where they are now",
    }
}

fn got_false(trace: &Trace, base: &LineStep, callee: Cell) -> LineStep {
    let [own, other] = [trace.state().at, callee].map(|cell| call_text(trace, cell));
    base.at(Line::Go, format!("back in {own}: the call {other} returned false")).giving(false)
}

fn giving_up(trace: &Trace, base: &LineStep) -> [LineStep; 2] {
    let base = LineStep { turns: Some((trace.directions().as_slice().len(), None)), ..base.clone() };
    let here = trace.maze().pair(trace.state().at);
    [
        base.at(Line::Turn, format!("from {here}, there is no direction left to try")),
        base.at(Line::Fail, format!("no way out was found from {here}, so this call returns false"))
            .returning(false),
    ]
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use std::collections::HashSet;

    use proptest::prelude::*;

    use super::Line::*;
    use super::*;
    use crate::maze::{Maze, Tile};
    use crate::rules::Order;
    use crate::search::Algorithm;
    use crate::testing::{config, maze, orders, plain_mazes, recorded, varied_mazes};

    fn all_lines(maze: &Maze, order: Order) -> Vec<LineStep> {
        let mut trace = recorded(maze, Algorithm::Backtrack, order, 300);
        let steps = (0..=trace.len()).flat_map(|step| {
            trace.seek(step);
            Vec::from_iter((0..line_count(&trace)).map(|index| line_step(&trace, index)))
        });
        steps.collect()
    }

    /// The listing itself, which notes each line with the height of the stack and its value.
    fn explore(
        maze: &Maze,
        at: Cell,
        (depth, ways): (usize, &[Heading]),
        seen: &mut HashSet<Cell>,
        run: &mut Vec<(Line, usize, Option<bool>)>,
    ) -> bool {
        let is_wall = !maze.contains(at) || maze.tile(at) == Tile::Wall;
        run.push((Begin, depth, None));
        for (test, value, then) in [(IsWall, is_wall, Blocked), (IsSeen, seen.contains(&at), Seen)] {
            run.push((test, depth, Some(value)));
            if value {
                run.push((then, depth, None));
                return false;
            }
        }
        seen.insert(at);
        run.extend([(Mark, depth, None), (IsExit, depth, Some(maze.tile(at) == Tile::Exit))]);
        if maze.tile(at) == Tile::Exit {
            run.push((Succeed, depth, None));
            return true;
        }
        for &way in ways {
            run.extend([(Turn, depth, None), (Go, depth, None)]);
            let is_out = explore(maze, at.toward(way), (depth + 1, ways), seen, run);
            run.push((Go, depth, Some(is_out)));
            if is_out {
                run.push((PassUp, depth, None));
                return true;
            }
        }
        run.extend([(Turn, depth, None), (Fail, depth, None)]);
        false
    }

    #[test]
    fn success_unwinds_to_an_empty_stack() {
        let lines = all_lines(&maze("SE"), "RLUD".parse().unwrap());
        let last = Vec::from_iter(lines[lines.len() - 4..].iter().map(|line| (line.depth, &*line.sentence)));
        assert_eq!(
            last,
            [
                (2, "so this call returns true"),
                (1, "back in explore(0, 0): the call explore(0, 1) returned true"),
                (1, "so explore(0, 0) returns true too, without trying any other direction"),
                (0, "the first call has returned true, so there is a way out"),
            ]
        );
        let outside = &all_lines(&maze("SE"), Order::default())[9].sentence;
        assert_eq!(outside, "(-1, 0) is outside the maze, which counts as a wall");
    }

    proptest! {
        #![proptest_config(config(150))]

        #[test]
        fn the_lines_are_those_that_the_listing_runs(maze in plain_mazes(), order in 0..24_usize) {
            let order = orders()[order];
            let mut run = Vec::new();
            let ways = order.within(maze.move_rules());
            explore(&maze, maze.start().unwrap(), (1, ways.as_slice()), &mut HashSet::new(), &mut run);
            let lines = all_lines(&maze, order).into_iter();
            let lit = lines.filter_map(|it| Some((it.line?, it.height(), it.value)));
            prop_assert_eq!(Vec::from_iter(lit), run);
        }

        #[test]
        fn under_any_rules_the_stack_changes_by_one_call_at_a_time(maze in varied_mazes()) {
            let heights = all_lines(&maze, Order::default()).into_iter();
            let heights = Vec::from_iter(heights.map(|it| it.height()));
            prop_assert!(heights.windows(2).all(|two| two[0].abs_diff(two[1]) <= 1));
        }
    }
}

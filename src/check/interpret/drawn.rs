//! A printout as an answer: a path through its marks, or the visits that its numbers give.

use super::adjacency::neighbours;
use super::answer::{Answer, Flaw, Numbering};
use super::cells::CellList;
use super::cover::{Cover, Pointing, cover};
use super::drawing::{MarkedMaze, Marking};
use super::route::route;
use super::walk::walk_moves;
use crate::check::assignment::ListKind;
use crate::check::fault::{FaultKind, Form, Note};
use crate::check::metered::{any, collect};
use crate::check::question::{CheckError, Question};
use crate::check::read::{Pair, Printout};
use crate::job::Meter;
use crate::maze::{Cell, Heading, Maze, Tile};
use crate::rules::State;
use crate::search::{CellSet, Order};

/// `None` if nothing is drawn and no move is needed, or if there is no start.
pub async fn drawn_answer(
    question: &Question,
    drawing: &MarkedMaze<'_>,
    meter: &Meter,
) -> Result<Option<Answer>, CheckError> {
    let MarkedMaze { maze, printout, .. } = *drawing;
    let mut best = follow(drawing, question.start.as_ref(), meter).await;
    let is_whole = |answer: &Option<Answer>| answer.as_ref().is_some_and(|answer| answer.is_whole);
    if !is_whole(&best) && drawing.may_have_dotted_path() {
        let dotted = MarkedMaze::new(maze, printout, Some(b' '), meter).await;
        best =
            follow(&dotted, question.start.as_ref(), meter).await.filter(|answer| answer.is_whole).or(best);
    }
    let Some(mut answer) = best else { return Ok(None) };
    if !answer.is_whole
        && let Some(numbered) = by_numbers(question, drawing, meter).await?
    {
        answer = numbered;
    }
    if printout.misfits > usize::from(answer.fault.is_some()) {
        answer.notes.push(Note::OtherWalls);
        // The start may show a wall's number.
        answer.flaw = answer.flaw.or((printout.misfits > 1).then_some(Flaw::OtherWalls));
    }
    let blamed = match answer.flaw {
        Some(Flaw::DeadEnds(_, cell) | Flaw::MarkOnWall(cell) | Flaw::PointsAway(cell)) => cell,
        _ => answer.fault.map_or(answer.end, |fault| fault.cell),
    };
    answer.lines = [printout.lines[0], printout.lines[maze.rows() - 1]];
    answer.blamed_line = printout.lines[blamed.row];
    Ok(Some(answer))
}

/// Follows each symbol that could be the path, and gives the walk that makes the most sense.
async fn follow(drawing: &MarkedMaze<'_>, start: Option<&State>, meter: &Meter) -> Option<Answer> {
    let mut best = None;
    for marking in drawing.markings() {
        let Some(start) = start.cloned().or_else(|| State::placed(drawing.maze, marking.start()).ok()) else {
            continue;
        };
        let walk = follow_marking(drawing.maze, &marking, start, meter).await;
        let rank = (walk.escapes, walk.is_whole, marking.touches_exit(), walk.moves.len());
        if best.as_ref().is_none_or(|(best, _)| rank > *best) {
            best = Some((rank, walk));
        }
    }
    best.map(|(_, walk)| walk).filter(|walk| walk.escapes || drawing.marks() > 0)
}

async fn follow_marking(maze: &Maze, marking: &Marking<'_>, start: State, meter: &Meter) -> Answer {
    let marks = marking.marks();
    let mut best = route(maze, marking, &start, None, meter).await;
    // Where the path runs beside itself, the shortest way through it cuts corners. If recursion drew it,
    // the same recursion finds it again.
    for order in Order::choices(maze.move_rules()).into_iter().filter(|_| maze.box_count() == 0) {
        if !best.escapes || best.marks_passed == marks {
            break;
        }
        let other = route(maze, marking, &start, Some(order), meter).await;
        if other.marks_passed == marks {
            best = other;
        }
    }
    let mut moves = collect(best.moves_backwards.into_iter().rev(), meter).await;
    let mut missed = marks - best.marks_passed;
    let mut flaw = None;
    if best.escapes && maze.has_plain_cells() {
        flaw = match (missed, pointing_away(marking, start.at, &moves, meter).await) {
            (0, None) => None,
            (_, away) => match untangle(
                maze,
                marking,
                &start,
                away.is_some() || has_pointers(marking, start.at, &moves),
                meter,
            )
            .await
            {
                (Cover::Found(found), is_pointed) => {
                    moves = found;
                    missed = 0;
                    (!is_pointed).then(|| away.map_or(Flaw::Tangled, Flaw::PointsAway))
                }
                (Cover::Unknown, _) => Some(Flaw::Tangled),
                (Cover::Impossible, _) => stray(maze, marking, &start, &moves, missed, meter).await,
            },
        };
    } else if best.escapes && missed > 0 {
        // The way to a key or round a box need not be the shortest through the marks.
        let stray = stray(maze, marking, &start, &moves, missed, meter).await;
        flaw = stray.filter(|flaw| matches!(flaw, Flaw::MarkOnWall(_))).or(Some(Flaw::Tangled));
    }
    let mut walk = walk_moves(maze, start, &mut moves.into_iter(), meter).await;
    walk.form = Form::Drawing;
    walk.flaw = flaw;
    walk.is_whole = walk.escapes && missed == 0;
    if walk.escapes && missed > 0 {
        walk.notes.push(Note::MarksOffTheWay(missed));
    } else if !walk.escapes && walk.fault.is_none() && best.marks_reached < marks {
        walk.fail(walk.end, FaultKind::BreaksOff);
    }
    walk
}

/// A path through all the marks, and whether it follows their arrows.
async fn untangle(
    maze: &Maze,
    marking: &Marking<'_>,
    start: &State,
    has_pointers: bool,
    meter: &Meter,
) -> (Cover, bool) {
    for pointing in Pointing::ALL.into_iter().filter(|_| has_pointers) {
        if let found @ Cover::Found(_) = cover(maze, marking, start, Some(pointing), meter).await {
            return (found, true);
        }
    }
    (cover(maze, marking, start, None, meter).await, false)
}

fn steps(start: Cell, moves: &[Heading]) -> impl Iterator<Item = (Cell, Heading)> {
    moves.iter().scan(start, |at, &way| Some((std::mem::replace(at, at.toward(way)), way)))
}

fn has_pointers(marking: &Marking, start: Cell, moves: &[Heading]) -> bool {
    steps(start, moves).take(4).any(|(from, _)| marking.pointer(from).is_some())
}

/// The first arrow that points off the path, unless all agree with it in one of their meanings.
async fn pointing_away(marking: &Marking<'_>, start: Cell, moves: &[Heading], meter: &Meter) -> Option<Cell> {
    for pointing in Pointing::ALL {
        if !any(steps(start, moves).map(|(from, way)| pointing.objects(marking, from, way).is_some()), meter)
            .await
        {
            return None;
        }
    }
    steps(start, moves).find_map(|(from, way)| Pointing::Onward.objects(marking, from, way))
}

/// For marks that are not on the path: one on a wall, or else the first.
async fn stray(
    maze: &Maze,
    marking: &Marking<'_>,
    start: &State,
    moves: &[Heading],
    count: usize,
    meter: &Meter,
) -> Option<Flaw> {
    let mut passed = CellSet::new(maze);
    passed.insert(start.at);
    for step in maze.rules().replay(&mut start.clone(), moves) {
        passed.insert(step.entered);
        meter.spend(1).await;
    }
    let mut first = None;
    for cell in (0..maze.area()).map(|index| maze.cell(index)) {
        if marking.is_marked(cell) && maze.tile(cell) == Tile::Wall {
            return Some(Flaw::MarkOnWall(cell));
        } else if marking.is_marked(cell) && !passed.contains(cell) {
            first.get_or_insert(cell);
        }
        meter.spend(1).await;
    }
    first.map(|cell| Flaw::DeadEnds(count, cell))
}

/// The numbered cells in their order, if that is a path or the log of a search.
async fn by_numbers(
    question: &Question,
    drawing: &MarkedMaze<'_>,
    meter: &Meter,
) -> Result<Option<Answer>, CheckError> {
    let MarkedMaze { maze, printout: Printout { numbers, lines, .. }, .. } = *drawing;
    let Some(start) = question.start.as_ref().map(|start| start.at) else { return Ok(None) };
    // Sorting cannot pause.
    if numbers.len() > 1 << 18 {
        return Ok(None);
    }
    let floor = drawing.floor().filter(|floor| b"01".contains(floor)).map(|floor| i32::from(floor - b'0'));
    let is_floor = |number: i32| {
        Some(number) == floor && numbers.iter().take(4096).filter(|it| it.0 == number).count() > 4
    };
    let blanks = [0, 1].map(|number| number == 0 || is_floor(number));
    let is_visit = |&&(number, _): &&(i32, u32)| {
        (2..=maze.area() as i32).contains(&number) || (number == 1 && !blanks[1])
    };
    let visits = numbers.iter().filter(is_visit).map(|&(number, index)| (number, maze.cell(index as usize)));
    let mut visits = Vec::from_iter(visits.filter(|&(_, cell)| cell != start));
    visits.sort_unstable();
    let (Some(first), Some(last)) = (visits.first().copied(), visits.last().copied()) else {
        return Ok(None);
    };
    if last.0 - first.0 < 2 {
        return Ok(None);
    }
    let exit_beside = |cell: Cell| {
        neighbours(maze).iter().map(|&way| cell.toward(way)).find(|&next| maze.tile(next) == Tile::Exit)
    };
    if visits.iter().all(|&(_, cell)| maze.tile(cell) != Tile::Exit) {
        // The exit shows its own symbol. In a map of distances it belongs after the cell that is nearest to it.
        let has_ties = visits.windows(2).any(|two| two[0].0 == two[1].0);
        let mut beside =
            visits.iter().filter_map(|&(number, cell)| Some((number.saturating_add(1), exit_beside(cell)?)));
        if let Some((number, exit)) =
            if has_ties { beside.next() } else { beside.next_back().map(|(_, exit)| (i32::MAX, exit)) }
        {
            visits.insert(visits.partition_point(|it| it.0 < number), (number, exit));
        }
    }
    let pair = |cell: Cell| Pair::of(cell, lines[0]);
    let pairs = collect([start].into_iter().chain(visits.iter().map(|it| it.1)).map(pair), meter).await;
    let list = CellList {
        question,
        pairs: &pairs,
        read_as: None,
        is_alone: true,
        likely: Some(ListKind::Log),
        meter,
    };
    let mut answer = list.answer(&Numbering::ALL[..1]).await?;
    answer.rival = None;
    answer.notes = vec![Note::NumberedCells];
    Ok(answer.is_whole.then_some(Answer { form: Form::Drawing, log: None, ..answer }))
}

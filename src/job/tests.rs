use proptest::prelude::*;

use super::memory::{MEMORY_LIMIT, memory_in_use};
use super::meter::REPORTED;
use super::*;
use crate::make::review::Review;
use crate::maze::{Cell, Maze};
use crate::play::Game;
use crate::rules::{Order, State};
use crate::search::{Algorithm, DeadEnds, Planner, Recorder, Solver};

/// Takes `bytes`, and then works on for a while.
fn hungry(budget: Budget, bytes: usize) -> Job<()> {
    Job::new(budget, async move |meter| {
        let _charge = Charge::new(bytes);
        for _ in 0..3 {
            meter.spend(BATCH).await;
        }
    })
}

const OVER_HALF: usize = MEMORY_LIMIT / 2 + 1;

#[test]
fn live_jobs_share_the_memory_limit() {
    let mut paused = hungry(Budget::default(), OVER_HALF);
    assert_eq!(paused.resume(1), None);
    assert_eq!(hungry(Budget::default(), OVER_HALF).finish(), Err(GaveUp::Memory));
    assert_eq!(hungry(Budget::UNLIMITED, OVER_HALF).finish(), Ok(()));
    assert_eq!(Account::default().pay_for(|| hungry(Budget::default(), OVER_HALF).finish()), Ok(()));
    drop(paused);
    assert_eq!(hungry(Budget::default(), OVER_HALF).finish(), Ok(()));
    assert_eq!(memory_in_use(), 0);
}

#[test]
fn a_job_gives_up_before_it_takes_a_buffer_past_the_limit() {
    let job = Job::new(Budget::default(), async |meter| {
        Buffer::<u8>::with_capacity(isize::MAX as usize, &meter).await;
    });
    assert_eq!(job.finish(), Err(GaveUp::Memory));
}

const SIDE: usize = 1024;

/// An open room, bare or with what is named: `features` stand once each, and `crowd` in every fourth cell.
fn room(features: &str, crowd: &[u8]) -> Maze {
    let mut symbols = vec![b'.'; SIDE * SIDE];
    let spaced = (0..SIDE * SIDE).filter(|index| index % 2 == 1 && index / SIDE % 2 == 1);
    spaced.zip(crowd.iter().cycle()).for_each(|(index, &symbol)| symbols[index] = symbol);
    (1..).zip(features.bytes()).for_each(|(nth, symbol)| symbols[nth * 100 * (SIDE + 1)] = symbol);
    symbols[0] = b'S';
    symbols[SIDE * SIDE - 2] = b'E';
    Maze::new(SIDE, symbols)
}

fn rooms() -> [Maze; 5] {
    [room("", b""), room("$", b""), room("$_aAbB11>", b""), room("", b"$"), room("aA11", b"$_E")]
}

/// Starts each kind of job that has a budget, and runs it to its end or for `slices` batches of work.
/// Gives the work that each reported, and the most that it reported at once.
fn work_of_each_job(maze: &Maze, budget: Budget, slices: usize) -> Vec<(&'static str, (usize, usize))> {
    fn slicer<T: 'static>(mut job: Job<T>) -> Box<dyn FnMut() -> bool> {
        Box::new(move || job.run_for(Duration::ZERO).is_some())
    }
    let planner = || Planner::new(maze.clone());
    let start = || State::placed(maze, None).unwrap();
    let game = || Game::new(planner(), start(), true);
    REPORTED.take();
    let mut dead_ends = DeadEnds::new(&planner(), budget);
    let mut review = Review::new(&planner(), budget);
    let jobs: [(_, Box<dyn FnMut() -> bool>); 7] = [
        ("shortest", slicer(planner().shortest(start(), budget))),
        ("explain", slicer(planner().explain(start(), budget))),
        ("hint", slicer(game().hint(budget))),
        ("prospect", slicer(game().prospect(budget))),
        ("walk", slicer(game().walk_to(Cell::new(SIDE - 1, 0), budget))),
        (
            "dead ends",
            Box::new(move || {
                dead_ends.run_for(Duration::ZERO);
                dead_ends.is_done()
            }),
        ),
        (
            "review",
            Box::new(move || {
                review.run_for(Duration::ZERO);
                review.is_done()
            }),
        ),
    ];
    assert_eq!(REPORTED.take(), (0, 0), "no work is done before the first slice");
    let measure = |(name, mut slice): (_, Box<dyn FnMut() -> bool>)| {
        _ = (0..slices).any(|_| slice());
        (name, REPORTED.take())
    };
    jobs.into_iter().map(measure).collect()
}

#[test]
fn every_job_ends_soon_after_its_budget() {
    for maze in rooms() {
        for (name, (work, _)) in work_of_each_job(&maze, Budget::time(Duration::ZERO), usize::MAX) {
            // The dead ends need one quick pass to tell unknown cells from walls.
            let most = 6 * BATCH + if name == "dead ends" { maze.area() / 7 } else { 0 };
            assert!(work <= most, "{name} did {work} units");
        }
        for algorithm in [Algorithm::Backtrack, Algorithm::Bfs, Algorithm::AStar] {
            let mut solver = Solver::new(&maze, None, algorithm, Order::default()).unwrap();
            assert!(solver.seek(usize::MAX, Budget::time(Duration::ZERO)) <= BATCH);
            assert!(REPORTED.take().0 <= 3 * BATCH);
        }
    }
}

#[test]
fn every_job_reports_its_work_in_small_steps() {
    for maze in rooms() {
        for (name, (work, most)) in work_of_each_job(&maze, Budget::time(Duration::MAX), 1500) {
            assert!(work >= maze.area() / 16, "{name} reported only {work} units");
            assert!(most <= 2 * BATCH, "{name} did {most} units without a pause");
        }
    }
}

#[test]
fn what_finished_work_retains_still_counts() {
    let maze = room("$", b"");
    let start = State::placed(&maze, None).unwrap();
    let planner = Planner::new(maze.clone());
    planner.shortest(start.clone(), Budget::time(Duration::MAX)).finish().unwrap();
    let tables = memory_in_use();
    assert!(tables >= 5 * maze.area());

    let dead_ends = DeadEnds::new(&planner, Budget::default());
    assert_eq!(memory_in_use(), tables + maze.area());

    let (mut recorder, mut trace) = Recorder::start(&maze, start, Algorithm::Backtrack, Order::default());
    recorder.record(&mut trace, 100 * BATCH, Duration::MAX);
    let others = Charge::new(MEMORY_LIMIT);
    recorder.record(&mut trace, usize::MAX, Duration::MAX);
    assert_eq!(trace.outcome(), Some(&crate::Verdict::of(Err(GaveUp::Memory))));
    drop(others);
    assert!(memory_in_use() >= tables + 2 * maze.area() + 5 * trace.len());

    drop((planner, dead_ends, trace));
    assert_eq!(memory_in_use(), 0);
}

proptest! {
    #![proptest_config(crate::testing::config(20))]

    /// The counts are large enough to cross several chunks.
    #[test]
    fn the_lists_behave_like_the_standard_ones(turns in prop::collection::vec((0..90_000_u32, 0..70_000), 1..5)) {
        let mut arena = Arena::default();
        let mut vec = Vec::new();
        let mut queue = Queue::default();
        let mut deque = std::collections::VecDeque::new();
        for (pushes, pops) in turns {
            (0..pushes).for_each(|item| arena.push(item));
            vec.extend(0..pushes);
            queue.extend(0..pushes);
            deque.extend(0..pushes);
            prop_assert!((0..pops).all(|_| arena.pop() == vec.pop() && queue.pop() == deque.pop_front()));
            prop_assert!(arena.iter().eq(&vec) && arena.last() == vec.last());
            prop_assert!((0..=vec.len()).all(|index| arena.get(index) == vec.get(index)));
            prop_assert!(memory_in_use() + (1 << 19) >= 4 * (vec.len() + deque.len()));
        }
    }
}

#[test]
fn a_part_that_gives_up_is_dropped_before_the_whole_pauses() {
    let held = std::rc::Rc::new(());
    let share = std::rc::Rc::clone(&held);
    let mut part = Job::new(Budget::time(Duration::ZERO), async move |meter| {
        meter.spend(BATCH).await;
        drop(share);
    });
    let mut whole = Job::new(Budget::UNLIMITED, async move |meter| part.finish_within(&meter).await);
    assert_eq!(whole.resume(BATCH), None);
    assert_eq!(std::rc::Rc::strong_count(&held), 1);
}

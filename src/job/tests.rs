use proptest::prelude::*;

use super::memory::{MEMORY_LIMIT, memory_in_use};
use super::*;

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

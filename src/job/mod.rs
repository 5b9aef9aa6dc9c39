//! Long work that can pause. A search is an `async fn` that reports to a `Meter`; a `Job` runs it in
//! slices and enforces the budget, so the same code serves a blocking call and a page that stays alive.

use std::cell::{Cell, OnceCell};
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use web_time::Instant;

/// What a search may use. The rest of the promised 512 MiB is for the maze and what is drawn over it.
const MEMORY_LIMIT: usize = 448 << 20;

/// The units of work between two looks at the clock. A unit is about one cell visited.
pub const BATCH: usize = 4096;

/// How long a search may run before it gives up: 10 seconds by default.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    pub(crate) time: Duration,
}

impl Budget {
    /// For work that must not give up, because it is bounded by the size of a maze.
    pub(crate) const UNLIMITED: Self = Self::time(Duration::MAX);

    /// A budget of `limit`.
    pub const fn time(limit: Duration) -> Self {
        Self { time: limit }
    }
}

impl Default for Budget {
    fn default() -> Self {
        Self::time(Duration::from_secs(10))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GaveUp {
    #[error("the time limit of {} ran out", spell(*.0))]
    Time(Duration),
    #[error("the memory limit of 512 MiB ran out")]
    Memory,
    #[error("the search was stopped")]
    Stopped,
}

fn spell(time: Duration) -> String {
    if time.subsec_millis() == 0 {
        format!("{} s", time.as_secs())
    } else {
        format!("{} ms", time.as_millis())
    }
}

impl GaveUp {
    pub fn check_memory(bytes: usize) -> Result<(), Self> {
        if bytes > MEMORY_LIMIT { Err(Self::Memory) } else { Ok(()) }
    }
}

/// The line between running work and the `Job` that runs it.
#[derive(Clone, Default)]
pub struct Meter(Rc<Gauges>);

#[derive(Default)]
struct Gauges {
    allowance: Cell<usize>,
    bytes: Cell<usize>,
}

impl Meter {
    /// Counts `work` done. When the slice is used up, it reports the memory in use and hands control back.
    /// Work that is over budget is never resumed.
    #[inline]
    pub fn tick(&self, work: usize, bytes: impl FnOnce() -> usize) -> Pause {
        let left = self.0.allowance.get().saturating_sub(work);
        self.0.allowance.set(left);
        if left == 0 {
            self.0.bytes.set(bytes());
        }
        Pause { is_over: left > 0 }
    }

    /// `tick`, for work whose memory is a few bytes a cell at most.
    #[inline]
    pub fn spend(&self, work: usize) -> Pause {
        self.tick(work, || 0)
    }
}

/// One byte, because every call of the recursive search holds one.
#[must_use]
pub struct Pause {
    is_over: bool,
}

impl Future for Pause {
    type Output = ();

    #[inline]
    fn poll(mut self: Pin<&mut Self>, _: &mut Context) -> Poll<()> {
        if std::mem::replace(&mut self.is_over, true) { Poll::Ready(()) } else { Poll::Pending }
    }
}

/// What `slot` holds, which `make` is to work out if it is empty. Jobs that pause may race to fill it.
pub async fn once<T>(slot: &OnceCell<T>, make: impl Future<Output = T>) -> &T {
    if let Some(value) = slot.get() {
        return value;
    }
    let fresh = make.await;
    slot.get_or_init(|| fresh)
}

/// Work in progress. Dropping it stops it. It must not be run again once it has given a result.
pub struct Job<T> {
    work: Pin<Box<dyn Future<Output = T>>>,
    meter: Meter,
    budget: Budget,
    elapsed: Duration,
}

impl<T> Job<T> {
    pub fn new<F: Future<Output = T> + 'static>(budget: Budget, work: impl FnOnce(Meter) -> F) -> Self {
        let meter = Meter::default();
        Self { work: Box::pin(work(meter.clone())), meter, budget, elapsed: Duration::ZERO }
    }

    /// Does about `work` units, whatever the budget.
    pub fn resume(&mut self, work: usize) -> Option<T> {
        self.meter.0.allowance.set(work);
        match self.work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(result) => Some(result),
            Poll::Pending => None,
        }
    }

    /// Works for about `slice`, and gives the result if that was enough.
    pub fn run_for(&mut self, slice: Duration) -> Option<Result<T, GaveUp>> {
        let (began, before) = (Instant::now(), self.elapsed);
        loop {
            let result = self.resume(BATCH);
            self.elapsed = before + began.elapsed();
            if let Some(result) = result {
                return Some(Ok(result));
            } else if let Err(gave_up) = GaveUp::check_memory(self.bytes()) {
                return Some(Err(gave_up));
            } else if self.elapsed >= self.budget.time {
                return Some(Err(GaveUp::Time(self.budget.time)));
            } else if self.elapsed - before >= slice {
                return None;
            }
        }
    }

    pub fn finish(mut self) -> Result<T, GaveUp> {
        loop {
            if let Some(result) = self.run_for(Duration::MAX) {
                return result;
            }
        }
    }

    /// Runs as a part of other work, which goes on if this part exceeds its own budget.
    pub async fn finish_within(&mut self, outer: &Meter) -> Result<T, GaveUp> {
        loop {
            let result = self.run_for(Duration::ZERO);
            outer.spend(BATCH).await;
            if let Some(result) = result {
                return result;
            }
        }
    }

    /// The memory that the work last reported.
    pub fn bytes(&self) -> usize {
        self.meter.0.bytes.get()
    }

    /// The time spent working, without the pauses.
    pub fn elapsed(&self) -> Duration {
        self.elapsed
    }

    /// The share of the time budget that is used, from 0 to 1.
    pub fn progress(&self) -> f64 {
        self.elapsed.div_duration_f64(self.budget.time).min(1.0)
    }
}

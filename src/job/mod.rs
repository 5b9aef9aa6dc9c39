//! Long work that can pause. A search is an `async fn` that reports to a `Meter`; a `Job` runs it in
//! slices and enforces the budget, so the same code serves a blocking call and a page that stays alive.

mod budget;
mod lists;
mod memory;
mod meter;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

use std::cell::OnceCell;
use std::future::{pending, poll_fn};
use std::pin::Pin;
use std::time::Duration;

pub use budget::{Budget, GaveUp};
pub use lists::{Arena, Buffer, Queue};
pub use memory::{Account, Charge, check_memory};
pub use meter::{BATCH, Meter, Pause, Tally, at_once};
use web_time::Instant;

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
        self.meter.resume(self.work.as_mut(), work)
    }

    /// Works for about `slice`, and gives the result if that was enough.
    pub fn run_for(&mut self, slice: Duration) -> Option<Result<T, GaveUp>> {
        let began = Instant::now();
        let before = self.elapsed;
        loop {
            let result = self.resume(BATCH);
            self.elapsed = before + began.elapsed();
            if let Some(result) = result {
                return Some(Ok(result));
            } else if self.budget.limits_memory && check_memory().is_err() {
                return Some(Err(GaveUp::Memory));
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
    pub async fn finish_within(&mut self, outer: &Meter) -> Result<T, GaveUp>
    where
        T: 'static,
    {
        loop {
            let result = self.run_for(Duration::ZERO);
            if let Some(Err(_)) = result {
                // Frees its memory, which at the pause would count against the work that goes on.
                self.work = Box::pin(pending());
            }
            outer.spend(BATCH).await;
            if let Some(result) = result {
                return result;
            }
        }
    }

    /// For work that also waits for the browser, and has no budget. It awaits `pause` after each `slice`.
    pub async fn finish_in_slices(mut self, slice: Duration, pause: impl AsyncFn()) -> T {
        let mut began = Instant::now();
        loop {
            if let Some(result) = poll_fn(|context| self.meter.poll(self.work.as_mut(), BATCH, context)).await
            {
                return result;
            } else if began.elapsed() >= slice {
                pause().await;
                began = Instant::now();
            }
        }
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

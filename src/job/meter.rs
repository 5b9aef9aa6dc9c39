//! The line between running work and whoever runs it.

use std::cell::Cell;
use std::ops::Range;
use std::pin::{Pin, pin};
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use super::memory::Charge;

/// The units of work between two looks at the clock. A unit is about one cell visited.
pub const BATCH: usize = 4096;

#[cfg(test)]
thread_local! {
    /// All the work reported, and the most that was reported at once.
    pub static REPORTED: Cell<(usize, usize)> = const { Cell::new((0, 0)) };
}

#[derive(Clone, Default)]
pub struct Meter(Rc<Gauges>);

#[derive(Default)]
struct Gauges {
    allowance: Cell<usize>,
    memory: Charge,
}

impl Meter {
    /// Counts `work` done, and hands control back when the slice is used up. Work that is over budget is
    /// never resumed.
    #[inline]
    pub fn spend(&self, work: usize) -> Pause {
        #[cfg(test)]
        REPORTED.with(|count| count.update(|(all, most)| (all + work, most.max(work))));
        let left = self.0.allowance.get().saturating_sub(work);
        self.0.allowance.set(left);
        Pause { is_over: left > 0 }
    }

    /// `spend`, for work that keeps `bytes` in containers which hold no `Charge` themselves.
    #[inline]
    pub fn tick(&self, work: usize, bytes: impl FnOnce() -> usize) -> Pause {
        let pause = self.spend(work);
        if !pause.is_over {
            self.0.memory.set(bytes());
        }
        pause
    }

    /// Goes through `0..len` a run at a time. `visit` gives the work that it did.
    pub async fn in_runs(&self, len: usize, visit: &mut dyn FnMut(Range<usize>) -> usize) {
        for first in (0..len).step_by(BATCH) {
            self.spend(visit(first..len.min(first + BATCH))).await;
        }
    }

    /// Lets `future` do about `work` units.
    pub(super) fn resume<F: Future + ?Sized>(&self, future: Pin<&mut F>, work: usize) -> Option<F::Output> {
        match self.poll(future, work, &mut Context::from_waker(Waker::noop())) {
            Poll::Ready(result) => result,
            Poll::Pending => None,
        }
    }

    /// `resume`, which is pending while `future` waits for something other than its next turn.
    pub(super) fn poll<F: Future + ?Sized>(
        &self,
        future: Pin<&mut F>,
        work: usize,
        context: &mut Context,
    ) -> Poll<Option<F::Output>> {
        self.0.allowance.set(work);
        match future.poll(context) {
            Poll::Pending if self.0.allowance.get() == 0 => Poll::Ready(None),
            poll => poll.map(Some),
        }
    }
}

/// A meter that adds up one part of the work, so that several parts can be given fair shares.
pub struct Tally<'a> {
    meter: &'a Meter,
    spent: Cell<u64>,
}

impl<'a> Tally<'a> {
    pub fn new(meter: &'a Meter) -> Self {
        Self { meter, spent: Cell::new(0) }
    }

    pub fn spend(&self, work: usize) -> Pause {
        self.spent.update(|spent| spent + work as u64);
        self.meter.spend(work)
    }

    pub fn spent(&self) -> u64 {
        self.spent.get()
    }
}

/// Does metered work in one go, for a caller that cannot pause.
pub fn at_once<T>(work: impl AsyncFnOnce(&Meter) -> T) -> T {
    let meter = Meter::default();
    let mut future = pin!(work(&meter));
    loop {
        if let Some(result) = meter.resume(future.as_mut(), usize::MAX) {
            return result;
        }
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

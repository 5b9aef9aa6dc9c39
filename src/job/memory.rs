//! One memory limit for everything that is alive at once. Whatever grows large holds a `Charge`, so it
//! counts from when it is made until it is dropped, whether a job is still at work on it or not.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use super::budget::GaveUp;

/// The rest of the promised 512 MiB is for the maze and its picture.
pub const MEMORY_LIMIT: usize = 448 << 20;

thread_local!(static CURRENT: RefCell<Account> = RefCell::default());

/// The charges that share a limit. The whole page has one. A library's caller may keep any number of mazes
/// and solvers, so each of those has its own.
#[derive(Clone, Default)]
pub struct Account(Rc<Cell<usize>>);

impl Account {
    /// The charges that `work` makes go to this account.
    pub fn pay_for<T>(&self, work: impl FnOnce() -> T) -> T {
        let outer = CURRENT.replace(self.clone());
        let result = work();
        CURRENT.set(outer);
        result
    }
}

pub fn memory_in_use() -> usize {
    CURRENT.with_borrow(|account| account.0.get())
}

pub fn check_memory() -> Result<(), GaveUp> {
    if memory_in_use() > MEMORY_LIMIT { Err(GaveUp::Memory) } else { Ok(()) }
}

/// Bytes that count against the limit until this is dropped.
pub struct Charge {
    account: Account,
    bytes: Cell<usize>,
}

impl Charge {
    pub fn new(bytes: usize) -> Self {
        let charge = Self::default();
        charge.set(bytes);
        charge
    }

    pub fn set(&self, bytes: usize) {
        // The cap keeps a wild estimate from overflowing the total.
        let bytes = bytes.min(MEMORY_LIMIT + 1);
        self.account.0.update(|total| total.wrapping_sub(self.bytes.replace(bytes)).wrapping_add(bytes));
    }

    pub fn add(&self, bytes: usize) {
        self.set(self.bytes.get() + bytes);
    }
}

impl Default for Charge {
    fn default() -> Self {
        Self { account: CURRENT.with_borrow(Account::clone), bytes: Cell::new(0) }
    }
}

impl Drop for Charge {
    fn drop(&mut self) {
        self.set(0);
    }
}

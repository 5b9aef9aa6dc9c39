//! Where a running search leaves what it does.

use std::cell::RefCell;

use super::event::Event;
use super::ledger::Ledger;

#[derive(Default)]
pub struct Outbox {
    /// Those not yet in the trace.
    pub events: RefCell<Vec<Event>>,
    pub ledger: RefCell<Ledger>,
}

impl Outbox {
    #[inline(always)]
    pub fn push(&self, event: Event) {
        self.events.borrow_mut().push(event);
    }
}

//! Ctrl+C and its kin. They do not reach a program that we run, so we have to stop it before we leave.

use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};

static IS_ASKED_TO_STOP: AtomicBool = AtomicBool::new(false);

#[derive(Debug, thiserror::Error)]
#[error("Interrupted.")]
pub struct Interrupted;

/// From the first call on, a signal no longer ends this process: it makes this fail. So call it after all
/// long work that follows a run.
pub fn check() -> Result<(), Interrupted> {
    static HANDLER: Once = Once::new();
    // Without a handler the limits still hold.
    HANDLER.call_once(|| _ = ctrlc::set_handler(|| IS_ASKED_TO_STOP.store(true, Ordering::Relaxed)));
    if IS_ASKED_TO_STOP.load(Ordering::Relaxed) { Err(Interrupted) } else { Ok(()) }
}

//! Stopping a search from another thread.

use std::sync::atomic::{AtomicBool, Ordering};

/// Lets one thread stop another's search. A stopped search returns `None`.
#[derive(Debug, Default)]
pub struct CancelFlag(AtomicBool);

impl CancelFlag {
    pub fn request(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_requested(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

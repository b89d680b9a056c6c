//! The solver and the review. They judge by the board, never by the generator of the next tile.

mod advice;
mod bitboard;
mod heuristic;
#[cfg(test)]
mod measurements;
mod memo;
mod network;
mod playout;
mod review;
mod risk;
mod search;
mod shape;
#[cfg(test)]
mod tests;
#[cfg(feature = "train")]
pub mod train;

use std::sync::atomic::{AtomicBool, Ordering};

pub use advice::{Advice, Level, advise};
pub use review::{Grade, Mistake, Review, review};

/// Lets one thread stop another's search. A stopped search returns `None`.
#[derive(Debug, Default)]
pub struct Cancel(AtomicBool);

impl Cancel {
    pub fn request(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_requested(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

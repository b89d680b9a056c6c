//! The coach and the solver. They judge by the board, never by the generator of the next tile.

mod advice;
mod bitboard;
mod book;
mod chance;
mod drill;
mod exact;
mod forecast;
mod heuristic;
#[cfg(test)]
mod measurements;
mod memo;
mod mistake;
mod network;
mod reasons;
mod review;
mod risk;
#[cfg(test)]
pub mod scripted;
mod search;
mod shape;
mod solver;
#[cfg(test)]
mod tests;
mod tier;
mod tip;
#[cfg(feature = "train")]
pub mod train;

use std::sync::atomic::{AtomicBool, Ordering};

pub use advice::{Advice, Level, RatedMove, advise, best_move};
pub use chance::goal;
pub use drill::Drill;
pub use mistake::{Grade, Mistake};
pub use reasons::{Kind, Reason};
pub use review::{Review, review};
pub use tip::{Tip, chance_words, percent};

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

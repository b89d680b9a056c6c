//! The coach: advice, its reasons and the review. It judges by the board, never by the generator of
//! the next tile.

mod advice;
mod chance;
mod drill;
pub mod forecast;
mod mistake;
mod reasons;
mod review;
#[cfg(test)]
pub mod tests;
mod tip;

pub use advice::{Advice, Level, RatedMove, advise, best_move};
pub use chance::{Reference, goal};
pub use drill::Drill;
pub use mistake::{Grade, Mistake};
pub use reasons::{Kind, Reason};
pub use review::{Review, review};
pub use tip::{Tip, chance_words, percent};

pub use crate::solver::Cancel;

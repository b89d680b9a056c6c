//! The coach: advice, its reasons and the review. It judges by the board, never by the generator of
//! the next tile.

mod advice;
mod chain;
mod chance;
mod check;
mod drill;
mod explanation;
pub mod forecast;
mod habits;
mod home;
mod mistake;
mod patterns;
mod reasons;
mod review;
#[cfg(test)]
pub mod tests;
mod tip;
mod variation;

pub use advice::{Advice, Level, RatedMove, advise, best_move};
pub use chance::{Reference, goal};
pub use check::Check;
pub use drill::{Drill, Feedback};
pub use explanation::Explanation;
pub use habits::{Count, Habit, HabitKind, Watch};
pub use mistake::{Grade, Mistake};
pub use reasons::{Kind, Reason};
pub use review::{Review, review};
pub use tip::{Tip, percent};
pub use variation::{Ending, Variation};

pub use crate::solver::Cancel;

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
mod line;
mod mistake;
mod reasons;
mod review;
#[cfg(test)]
pub mod tests;
mod tip;

pub use advice::{Advice, Level, RatedMove, advise, best_move};
pub use chance::{Reference, goal};
pub use check::Check;
pub use drill::{Drill, Verdict};
pub use explanation::Explanation;
pub use habits::{Count, Habit, HabitKind, Watch};
pub use line::{Ending, Line};
pub use mistake::{Grade, Mistake};
pub use reasons::{Kind, Reason};
pub use review::{Review, review};
pub use tip::{Tip, percent};

pub use crate::solver::Cancel;

//! The coach rates moves, explains its advice and reviews games. It sees only the board, never the
//! random generator that picks the next tile. `docs/coach.md` defines its terms.

mod advice;
mod chain;
mod chance;
mod check;
mod decline;
mod drill;
mod explanation;
pub mod forecast;
mod habits;
mod home;
mod mistake;
mod patterns;
mod reasons;
mod recovery;
mod review;
mod sure_win;
#[cfg(test)]
pub mod tests;
mod tip;
mod variation;
mod verdict;

pub use advice::{Advice, Level, RatedMove, advise, best_move};
pub use chance::{ReferencePlayer, goal};
pub use check::Check;
pub use decline::Decline;
pub use drill::{Drill, Feedback};
pub use explanation::Explanation;
pub use habits::{Count, Habit, HabitKind, HabitTracker};
pub use mistake::Mistake;
pub use reasons::{Kind, Reason};
pub use review::{Review, review};
pub use tip::Tip;
pub use variation::{Ending, Variation};
pub use verdict::Verdict;

pub use crate::solver::Cancel;

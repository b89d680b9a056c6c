//! The coach rates moves, explains its advice and reviews games. It sees only the board, never the
//! random generator that picks the next tile. `docs/coach.md` defines its terms.

mod advice;
mod certain_win;
mod chain;
mod chance;

mod decline;
mod drill;
mod explanation;
pub mod forecast;
mod habits;
mod home;
mod job;
mod lesson;
mod mistake;
mod patterns;
mod rating;
mod reasons;
mod recovery;
mod review;
mod stop;
#[cfg(test)]
pub mod tests;
mod tip;
mod variation;
mod verdict;

pub use advice::{Advice, AdviceLevel, RatedMove, advise, best_move};
pub use chance::{ReferencePlayer, current_goal_tile};
pub use decline::ChanceDecline;
pub use drill::{Drill, DrillFeedback};
pub use explanation::Explanation;
pub use habits::{CountOutOf, Habit, HabitKind};
pub use lesson::{LessonKind, ReviewLesson};
pub use mistake::Mistake;
pub use reasons::{Reason, ReasonKind};
pub use review::{Review, review};
pub use stop::{Stop, suspect_moves};
pub use tip::Tip;
pub use variation::{Variation, VariationEnding};
pub use verdict::Verdict;

pub use crate::solver::CancelFlag;

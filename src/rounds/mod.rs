//! A player's rounds and scores, as plain values.

mod card;
pub mod daily;
mod kind;
mod name;
mod order;
mod player;
mod reference;
mod results;
mod round;
mod scores;
pub mod sprint;
mod statistics;
mod summary;
#[cfg(test)]
pub mod testing;
mod version;

pub use card::Card;
pub use kind::{RoundKind, ScoreListKind};
pub use name::PlayerName;
pub use order::SortOrder;
pub use player::{Naming, Namings, Player, PlayerId};
pub use reference::RoundRef;
pub use results::PlayerResults;
pub use round::{Change, ChangeOutcome, PlaySessionStart, Round, RoundMetadata, TutorTally};
pub use scores::Scores;
pub use statistics::{Statistics, mean_score, smallest_milestone_tile};
pub use summary::{RoundSummary, SummaryRef};
pub use version::{RoundVersion, Session, stable_hash};

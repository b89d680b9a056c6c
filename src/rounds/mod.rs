//! A player's rounds and scores, as plain values.

pub mod daily;
mod leaders;
mod name;
mod order;
mod round;
mod scores;
pub mod sprint;
mod statistics;
mod summary;
#[cfg(test)]
pub mod testing;
mod version;

pub use leaders::Leaders;
pub use name::Name;
pub use order::Order;
pub use round::{Applied, Arrival, Change, Details, LONGEST_THOUGHT_MS, Round, RoundName};
pub use scores::Ledger;
pub use statistics::Statistics;
pub use summary::Summary;
pub use version::{Sitting, Version, stable_hash};

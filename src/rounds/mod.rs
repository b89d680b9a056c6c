//! A player's rounds and scores, as plain values.

pub mod daily;
mod leaders;
mod ledger;
mod lineage;
mod name;
mod order;
mod round;
pub mod sprint;
mod statistics;
mod summary;
#[cfg(test)]
pub mod testing;

pub use leaders::Leaders;
pub use ledger::Ledger;
pub use lineage::{Sitting, Version, stable_hash};
pub use name::Name;
pub use order::Order;
pub use round::{Applied, Arrival, Change, Details, LONGEST_THOUGHT_MS, Round, RoundName};
pub use statistics::Statistics;
pub use summary::Summary;

//! A reference to a stored round.

use super::{RoundSummary, RoundVersion};

/// A reference to a stored round, taken when the round was listed or read. The reference stays
/// valid after more moves, and after a sync has renumbered the round.
#[derive(Clone, Debug, PartialEq)]
pub struct RoundRef {
    /// The round's number, for messages and titles. It may be out of date, so `version` is what
    /// identifies the round.
    pub number: u64,
    pub version: RoundVersion,
}

impl RoundRef {
    pub fn id(&self) -> u64 {
        self.version.round_id()
    }

    /// Returns whether `row` summarises this round, at the referenced version or a later one.
    pub fn matches(&self, row: &RoundSummary) -> bool {
        row.internal.version.equals_or_continues(&self.version)
    }
}

//! How the rest of the program names a stored round.

use super::{Summary, Version};

/// One stored round, as it stood when it was listed or read. It still finds the round after more
/// moves, and after a sync has given it another number.
#[derive(Clone, Debug, PartialEq)]
pub struct RoundRef {
    /// Only a label, for messages and titles.
    pub number: u64,
    pub version: Version,
}

impl RoundRef {
    pub fn id(&self) -> u64 {
        self.version.round_id()
    }

    /// Whether the row is for this round, in this state or a later one.
    pub fn matches(&self, row: &Summary) -> bool {
        row.internal.version.covers(&self.version)
    }
}

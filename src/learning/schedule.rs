//! The spaced-repetition schedule that decides when a drill is due again.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

/// The days to wait after solving a drill once, twice in a row, and so on.
const REPEAT_INTERVALS_IN_DAYS: [i64; 7] = [1, 3, 7, 21, 60, 180, 365];

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct DrillSchedule {
    pub tries: u64,
    solved_in_a_row: usize,
    last_try: Timestamp,
}

impl DrillSchedule {
    /// Records a try. Solving a drill before it is due proves nothing, so that does not change when
    /// it is next due.
    pub fn record_try(&mut self, solved: bool, at: Timestamp) {
        self.tries = self.tries.saturating_add(1);
        if !solved || self.is_due(at) {
            self.solved_in_a_row = if solved { self.solved_in_a_row.saturating_add(1) } else { 0 };
            self.last_try = at;
        }
    }

    /// Replaces this schedule with `other`, a later state of it, but keeps the higher `tries`.
    pub fn adopt_later_state(&mut self, other: Self) {
        *self = Self { tries: self.tries.max(other.tries), ..other };
    }

    pub fn is_solved(&self) -> bool {
        self.solved_in_a_row > 0
    }

    /// Returns whether the drill is due. If `last_try` is over an hour in the future, a clock must
    /// have been wrong, so the drill counts as due.
    pub fn is_due(&self, now: Timestamp) -> bool {
        let Some(nth) = self.solved_in_a_row.checked_sub(1) else { return true };
        let gap = SignedDuration::from_hours(
            24 * REPEAT_INTERVALS_IN_DAYS[nth.min(REPEAT_INTERVALS_IN_DAYS.len() - 1)],
        );
        !(-SignedDuration::from_hours(1)..gap).contains(&now.duration_since(self.last_try))
    }
}

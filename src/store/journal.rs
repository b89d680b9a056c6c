//! What has happened in a round since its file was written: one line a change, so that saving a
//! move costs the same however long the game.

use jiff::Timestamp;

use crate::rounds::{Change, Round};

/// The revision that the change led to, its time, and the change.
type Entry = (u64, Timestamp, Change);

/// The line for the change that `round` has just applied.
pub fn line(round: &Round, change: &Change) -> Vec<u8> {
    let entry = (round.details.revision, round.details.last_change, change);
    let mut line = serde_json::to_vec(&entry).unwrap_or_default();
    line.push(b'\n');
    line
}

/// Applies the changes that the round lacks. Returns false if it had to stop at a damaged line.
/// A last line with no end is no damage: it is what a kill in mid-write leaves.
pub fn replay(journal: &[u8], round: &mut Round) -> bool {
    let mut lines = journal.split_inclusive(|&byte| byte == b'\n').filter(|l| l.ends_with(b"\n"));
    lines.all(|line| {
        serde_json::from_slice(line).is_ok_and(|(revision, time, change): Entry| {
            let known = round.details.revision;
            revision <= known || (revision - 1 == known && round.apply(&change, time).is_some())
        })
    })
}

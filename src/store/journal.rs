//! What has happened in a round since its file was written: one line a deed, so that saving a
//! move costs the same however long the game.

use jiff::Timestamp;

use crate::player::{Deed, Round};

/// The revision that the deed led to, its time, and the deed.
type Entry = (u64, Timestamp, Deed);

/// The line for the deed that `round` has just applied.
pub fn line(round: &Round, deed: &Deed) -> Vec<u8> {
    let entry = (round.facts.revision, round.facts.last_deed, deed);
    let mut line = serde_json::to_vec(&entry).unwrap_or_default();
    line.push(b'\n');
    line
}

/// Applies the deeds that the round lacks. Returns false if it had to stop at a damaged line.
/// A last line with no end is no damage: it is what a kill in mid-write leaves.
pub fn replay(journal: &[u8], round: &mut Round) -> bool {
    let mut lines = journal.split_inclusive(|&byte| byte == b'\n').filter(|l| l.ends_with(b"\n"));
    lines.all(|line| {
        serde_json::from_slice(line).is_ok_and(|(revision, time, deed): Entry| {
            let known = round.facts.revision;
            revision <= known || (revision - 1 == known && round.apply(&deed, time))
        })
    })
}

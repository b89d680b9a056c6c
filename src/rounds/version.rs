//! A round's identity, and how two copies of it relate.
//!
//! A *session* is one stretch of play in one process, and has a random id. A round lists its
//! sessions, so comparing two copies shows whether one continues the other or they have diverged.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Session {
    /// The round's revision (its count of changes) when the session began.
    pub from: u64,
    pub id: u64,
}

impl Session {
    /// Truncates `random` to a 53-bit id, since JavaScript and jq would round larger numbers.
    pub fn id_from_random(random: u64) -> u64 {
        random >> 11
    }

    /// Creates the first session for a round that has no id, by hashing `text`.
    pub fn from_text_hash(text: &str) -> Self {
        Self { from: 0, id: Self::id_from_random(stable_hash(text.as_bytes())) }
    }
}

/// Returns the 64-bit FNV-1a hash. Unlike the standard library's hasher, it gives the same result
/// on every machine and in every release.
pub fn stable_hash(bytes: &[u8]) -> u64 {
    let mix = |hash: u64, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, mix)
}

/// Identifies a round at one point in its history.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RoundVersion {
    #[serde(rename = "sittings")]
    pub sessions: Vec<Session>,
    pub revision: u64,
    /// The score and step count. They tell a hand-edited file from its original, which has the same
    /// sessions and revision.
    pub figures: (u64, u64),
}

impl RoundVersion {
    /// Returns the round's id, which is shared by all its versions and survives renumbering.
    pub fn round_id(&self) -> u64 {
        self.sessions.first().map_or(0, |first| first.id)
    }

    /// Returns the last session's id and the revision, which together identify this version.
    pub fn session_and_revision(&self) -> (u64, u64) {
        (self.sessions.last().map_or(0, |last| last.id), self.revision)
    }

    /// Returns whether `self` equals or continues `other`, so that dropping `other` loses nothing.
    pub fn equals_or_continues(&self, other: &Self) -> bool {
        if self.round_id() != other.round_id() {
            return false;
        }
        if self.session_and_revision() == other.session_and_revision() {
            return self.figures == other.figures;
        }
        let ends = self.sessions.iter().skip(1).map(|next| next.from).chain([self.revision]);
        let (id, revision) = other.session_and_revision();
        self.sessions.iter().zip(ends).any(|(session, end)| session.id == id && end >= revision)
    }

    /// Returns a key for sorting copies of a round that were played on separately. Further play in
    /// either copy never changes their relative order.
    pub fn branch_sort_key(&self) -> Vec<Session> {
        [&self.sessions[..], &[Session { from: self.revision, id: u64::MAX }]].concat()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn version(sessions: &[(u64, u64)], revision: u64) -> RoundVersion {
        let sessions = sessions.iter().map(|&(id, from)| Session { id, from }).collect();
        RoundVersion { sessions, revision, figures: (0, 0) }
    }

    #[test]
    fn a_version_covers_its_past_and_no_other_branch() {
        let copied_early = version(&[(7, 0)], 50);
        let finished_here = version(&[(7, 0)], 100);
        let resumed_there = version(&[(7, 0), (8, 50)], 200);
        assert!(
            finished_here.equals_or_continues(&copied_early)
                && resumed_there.equals_or_continues(&copied_early)
        );
        assert!(
            !copied_early.equals_or_continues(&finished_here)
                && !copied_early.equals_or_continues(&resumed_there)
        );
        assert!(
            !finished_here.equals_or_continues(&resumed_there)
                && !resumed_there.equals_or_continues(&finished_here)
        );
        assert!(!version(&[(9, 0)], 500).equals_or_continues(&copied_early));
    }

    #[test]
    fn a_derived_id_never_changes() {
        assert_eq!(Session::from_text_hash("a").id, 0xaf63_dc4c_8601_ec8c >> 11);
    }
}

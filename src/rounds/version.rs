//! A round's identity, and how two copies of it relate.
//!
//! A *session* is one stretch of play in one window, and has a random id. A round lists its
//! sessions, so any two copies show whether one continues the other or they have parted ways.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Session {
    /// The round's revision when the session began.
    pub from: u64,
    pub id: u64,
}

impl Session {
    /// Ids keep to 53 bits, since JavaScript and jq would round larger numbers.
    pub fn id_from(random: u64) -> u64 {
        random >> 11
    }

    /// The first session of a round that came with no id.
    pub fn derived_from(text: &str) -> Self {
        Self { from: 0, id: Self::id_from(stable_hash(text.as_bytes())) }
    }
}

/// The 64-bit FNV-1a hash. Unlike Rust's own, it is the same on every machine and in every release.
pub fn stable_hash(bytes: &[u8]) -> u64 {
    let mix = |hash: u64, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, mix)
}

/// One state of one round.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Version {
    #[serde(rename = "sittings")]
    pub sessions: Vec<Session>,
    pub revision: u64,
    /// The score and the steps, which tell apart two copies that someone has edited.
    pub figures: (u64, u64),
}

impl Version {
    /// The same for every version of a round, whatever its number.
    pub fn round_id(&self) -> u64 {
        self.sessions.first().map_or(0, |first| first.id)
    }

    /// Names this very version.
    pub fn tip(&self) -> (u64, u64) {
        (self.sessions.last().map_or(0, |last| last.id), self.revision)
    }

    /// Whether this is `other` or continues it, so that nothing is lost by dropping `other`.
    pub fn covers(&self, other: &Self) -> bool {
        if self.round_id() != other.round_id() {
            return false;
        }
        if self.tip() == other.tip() {
            return self.figures == other.figures;
        }
        let ends = self.sessions.iter().skip(1).map(|next| next.from).chain([self.revision]);
        let (id, revision) = other.tip();
        self.sessions.iter().zip(ends).any(|(session, end)| session.id == id && end >= revision)
    }

    /// Orders versions that have parted ways, in a way that playing on never changes.
    pub fn seniority(&self) -> Vec<Session> {
        [&self.sessions[..], &[Session { from: self.revision, id: u64::MAX }]].concat()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn version(sessions: &[(u64, u64)], revision: u64) -> Version {
        let sessions = sessions.iter().map(|&(id, from)| Session { id, from }).collect();
        Version { sessions, revision, figures: (0, 0) }
    }

    #[test]
    fn a_version_covers_its_past_and_no_other_branch() {
        let copied_early = version(&[(7, 0)], 50);
        let finished_here = version(&[(7, 0)], 100);
        let resumed_there = version(&[(7, 0), (8, 50)], 200);
        assert!(finished_here.covers(&copied_early) && resumed_there.covers(&copied_early));
        assert!(!copied_early.covers(&finished_here) && !copied_early.covers(&resumed_there));
        assert!(!finished_here.covers(&resumed_there) && !resumed_there.covers(&finished_here));
        assert!(!version(&[(9, 0)], 500).covers(&copied_early));
    }

    #[test]
    fn a_derived_id_never_changes() {
        assert_eq!(Session::derived_from("a").id, 0xaf63_dc4c_8601_ec8c >> 11);
    }
}

//! An open round's journal: one line a change, so that saving a move costs the same however long
//! the game.
//!
//! Its first line is the whole round as it stood then. So a journal stands by itself, and can never
//! be applied to another round. In format 1 it had only the changes.

use std::io::Read;
use std::path::Path;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::files::{FileError, STORED_FILE_LIMIT, open_plain};
use super::round_file;
use crate::rounds::{Arrival, Change, Round};

/// The revision that the change led to, its time, the change, and any arrival before it.
#[derive(Serialize, Deserialize)]
struct Entry(
    u64,
    Timestamp,
    Change,
    #[serde(default, skip_serializing_if = "Option::is_none")] Option<Arrival>,
);

pub fn first_line(round: &Round) -> Vec<u8> {
    [round_file::to_bytes(round), vec![b'\n']].concat()
}

/// The line for the change that `round` has just applied.
pub fn line(round: &Round, change: &Change, arrival: Option<Arrival>, time: Timestamp) -> Vec<u8> {
    let entry = Entry(round.details.revision, time, change.clone(), arrival);
    [serde_json::to_vec(&entry).unwrap_or_default(), vec![b'\n']].concat()
}

pub struct Journal(Vec<u8>);

/// The round that a journal leads to.
pub struct Replayed {
    pub round: Round,
    /// Whether it had to stop at a damaged line.
    pub is_damaged: bool,
}

impl Journal {
    pub fn read(path: &Path) -> Result<Self, FileError> {
        let mut bytes = Vec::new();
        open_plain(path)?.take(STORED_FILE_LIMIT).read_to_end(&mut bytes)?;
        Ok(Self(bytes))
    }

    /// A format 1 journal needs `filed`, the round in the file with its number.
    ///
    /// A last line with no end is no damage: it is what a kill in mid-write leaves.
    pub fn replay(&self, number: u64, filed: Option<&Round>) -> Result<Replayed, FileError> {
        let lines = self.0.split_inclusive(|&byte| byte == b'\n').filter(|l| l.ends_with(b"\n"));
        let mut lines = lines.peekable();
        let foreign = || FileError::damaged("it belongs to another round");
        let head = lines.next_if(|line| line.starts_with(b"{"));
        let mut round = match head {
            Some(head) => round_file::parse(&String::from_utf8_lossy(head), number)?,
            None if lines.peek().is_none() => filed.ok_or(FileError::Missing)?.clone(),
            None => filed.ok_or_else(foreign)?.clone(),
        };
        for line in lines {
            let Ok(Entry(revision, time, change, arrival)) = serde_json::from_slice(line) else {
                return Ok(Replayed { round, is_damaged: true });
            };
            let known = round.details.revision;
            // Only a file of format 1 can be behind a journal of that format.
            let may_extend = head.is_some() || round.details.begun == 0;
            let fits = if change == Change::Leave {
                round.apply_after(arrival, &change, time).is_some()
            } else {
                revision <= known
            } || (may_extend
                && revision - 1 == known
                && round.apply_after(arrival, &change, time).is_some());
            match (fits, head) {
                (true, _) => {}
                (false, Some(_)) => return Ok(Replayed { round, is_damaged: true }),
                (false, None) => return Err(foreign()),
            }
        }
        Ok(Replayed { round, is_damaged: false })
    }
}

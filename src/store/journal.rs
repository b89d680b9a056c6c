//! An open round's journal: one line a change, so that saving a move costs the same however long
//! the game.
//!
//! Its first line is the whole round as it stood then. So a journal stands by itself, and can never
//! be applied to another round. In format 1 it had only the changes.
//!
//! Its name ends in its length, and so changes with every line. Otherwise a sync could put an older
//! copy in its place.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::files::{FileError, STORED_FILE_LIMIT, open_plain, remove_if_there, replace_file};
use super::round_file;
use crate::rounds::{Arrival, Change, Round, stable_hash};

/// The revision that the change led to, its time, the change, and any arrival before it.
#[derive(Serialize, Deserialize)]
struct Entry(
    u64,
    Timestamp,
    Change,
    #[serde(default, skip_serializing_if = "Option::is_none")] Option<Arrival>,
);

/// The line for the change that `round` has just applied.
pub fn entry(round: &Round, change: &Change, arrival: Option<Arrival>, time: Timestamp) -> Vec<u8> {
    let entry = Entry(round.details.revision, time, change.clone(), arrival);
    [serde_json::to_vec(&entry).unwrap_or_default(), vec![b'\n']].concat()
}

/// The journal that this window is writing.
pub struct JournalFile {
    folder: PathBuf,
    /// The part of its name that stays.
    stem: String,
    length: u64,
}

impl JournalFile {
    pub fn begin(folder: PathBuf, round: &Round) -> io::Result<Self> {
        let head = [round_file::to_bytes(round), vec![b'\n']].concat();
        let stem = format!("{:06}-{:016x}", round.number, stable_hash(&head));
        let journal = Self { folder, stem, length: head.len() as u64 };
        replace_file(&journal.path(), &head, false).map(|()| journal)
    }

    /// Fails if anything else has changed or removed the file, as a sync tool may.
    pub fn append(&mut self, lines: &[u8]) -> io::Result<()> {
        let former = self.path();
        if fs::metadata(&former)?.len() != self.length {
            return Err(io::Error::other("the journal has been changed"));
        }
        File::options().append(true).open(&former)?.write_all(lines)?;
        self.length += lines.len() as u64;
        fs::rename(former, self.path())
    }

    /// If that fails, a listing will find it outdated.
    pub fn remove(self) {
        let _ = remove_if_there(&self.path());
    }

    fn path(&self) -> PathBuf {
        self.folder.join(format!("{}-{}.journal", self.stem, self.length))
    }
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

    /// `named` is the number in its name. One of format 1 needs `filed`, the round with that number.
    ///
    /// A last line with no end is no damage: it is what a kill in mid-write leaves.
    pub fn replay(
        &self,
        named: u64,
        filed: impl FnOnce() -> Option<Round>,
    ) -> Result<Replayed, FileError> {
        let lines = self.0.split_inclusive(|&byte| byte == b'\n').filter(|l| l.ends_with(b"\n"));
        let mut lines = lines.peekable();
        let foreign = || FileError::damaged("it belongs to another round");
        let head = lines.next_if(|line| line.starts_with(b"{"));
        let mut round = match head {
            Some(head) => round_file::parse(&String::from_utf8_lossy(head), named)?,
            None if lines.peek().is_none() => return Err(FileError::Missing),
            None => filed().ok_or_else(foreign)?,
        };
        for line in lines {
            let Ok(Entry(revision, time, change, arrival)) = serde_json::from_slice(line) else {
                return Ok(Replayed { round, is_damaged: true });
            };
            let fits = match head {
                Some(_) => follows(&mut round, revision, arrival, &change, time),
                // Such a journal may repeat what its file has, and extends only a round of format 1.
                None => {
                    revision <= round.details.revision
                        || (round.details.begun == 0
                            && follows(&mut round, revision, arrival, &change, time))
                }
            };
            if !fits {
                return head.map(|_| Replayed { round, is_damaged: true }).ok_or_else(foreign);
            }
        }
        Ok(Replayed { round, is_damaged: false })
    }
}

/// Applies a change, if it is the one that leads to this revision.
fn follows(
    round: &mut Round,
    revision: u64,
    arrival: Option<Arrival>,
    change: &Change,
    time: Timestamp,
) -> bool {
    let next = round.details.revision.wrapping_add(u64::from(*change != Change::Leave));
    revision == next && round.apply_after(arrival, change, time).is_some()
}

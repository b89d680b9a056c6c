//! An open round's journal: one line a change, so that saving a move costs the same however long
//! the game.
//!
//! Its first line is the whole round as it stood then. So a journal stands by itself, and can never
//! be applied to another round. In format 1 it had only the changes.
//!
//! Its name ends in its length, and so changes with every line. Otherwise a sync could put an older
//! copy in its place.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::files::{
    FileError, STORED_FILE_LIMIT, file_name, leading_format, open_plain, remove_if_there,
    replace_file,
};
use super::round_file;
use crate::rounds::{Arrival, Change, Round, stable_hash};
use crate::text::decoding::read_bytes;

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

/// The round that a journal leads to.
pub struct Replayed {
    pub round: Round,
    /// Whether it had to stop at a damaged line.
    pub is_damaged: bool,
}

/// `named` is the number in its name. One of format 1 needs `filed`, the round with that number.
///
/// A last line with no end is no damage: it is what a kill in mid-write leaves.
pub fn replay(
    path: &Path,
    named: u64,
    filed: impl FnOnce() -> Option<Round>,
) -> Result<Replayed, FileError> {
    let bytes = read_bytes(open_plain(path)?, STORED_FILE_LIMIT)?;
    let lines = bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| line.ends_with(b"\n"));
    let mut lines = lines.peekable();
    let foreign = || FileError::damaged("it belongs to another round");
    let head = lines.next_if(|line| line.starts_with(b"{"));
    let head = head.map(String::from_utf8_lossy);
    let is_before_format_4 = head.as_deref().and_then(leading_format) < Some(4);
    let mut round = match &head {
        Some(head) => round_file::parse(head, named)?,
        None if lines.peek().is_some_and(|line| serde_json::from_slice::<Entry>(line).is_ok()) => {
            filed().ok_or_else(foreign)?
        }
        None => return Err(FileError::damaged("it has no whole entry")),
    };
    for line in lines {
        let Ok(entry) = serde_json::from_slice::<Entry>(line) else {
            return Ok(Replayed { round, is_damaged: true });
        };
        // A journal of format 1 may repeat what its file has, and extends only a round of that format.
        let is_repeat = head.is_none() && entry.0 <= round.details.revision;
        let may_extend = head.is_some() || round.details.begun == 0;
        let kept = (round.details.unassisted_score, round.details.unassisted_figures);
        let was_finished = round.is_finished();
        if !(is_repeat || may_extend && follows(&mut round, entry)) {
            return head.map(|_| Replayed { round, is_damaged: true }).ok_or_else(foreign);
        }
        // A stored round keeps its values, and before format 4 an assist in play kept no score.
        if is_before_format_4 && !was_finished {
            (round.details.unassisted_score, round.details.unassisted_figures) = kept;
        }
    }
    Ok(Replayed { round, is_damaged: length_in_name(path) > Some(bytes.len()) })
}

/// A journal with fewer bytes than this is still being copied, or was cut.
fn length_in_name(path: &Path) -> Option<usize> {
    let name = file_name(path);
    let (_, rest) = name.split_once('-')?.1.split_once('-').filter(|(hash, _)| hash.len() == 16)?;
    rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

/// Applies a change, if it is the one that leads to this revision.
fn follows(round: &mut Round, Entry(revision, time, change, arrival): Entry) -> bool {
    let next = round.details.revision.wrapping_add(u64::from(change != Change::Leave));
    revision == next && round.apply_after(arrival, &change, time).is_some()
}

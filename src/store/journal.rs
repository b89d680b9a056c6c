//! The journal of an open round. Each change appends one line, so saving a move costs the same
//! however long the game is.
//!
//! The first line holds the whole round as it was when the journal began. A journal therefore needs
//! no other file, and can never be applied to the wrong round. Journals of format 1 hold only the
//! changes.
//!
//! The file name ends in the file's length, so the name changes with every line. With a fixed name,
//! a sync tool could overwrite the journal with an older copy.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::files::{
    FileError, MAX_STORED_FILE_BYTES, file_name, open_regular_file, peek_format_version,
    remove_if_exists, rename, write_atomically,
};
use super::round_file;
use crate::rounds::{Change, PlaySessionStart, Round, stable_hash};
use crate::text::decoding::read_bytes_limited;

/// One journal line: the round's revision after the change, the time, the change, and a
/// [`PlaySessionStart`] if this is the first change since the player opened the game screen.
#[derive(Serialize, Deserialize)]
struct JournalEntry(
    u64,
    Timestamp,
    Change,
    #[serde(default, skip_serializing_if = "Option::is_none")] Option<PlaySessionStart>,
);

/// Returns the journal line for the change that `round` has just applied.
pub fn encode_entry(
    round: &Round,
    change: &Change,
    session_start: Option<PlaySessionStart>,
    time: Timestamp,
) -> Vec<u8> {
    let entry = JournalEntry(round.metadata.revision, time, change.clone(), session_start);
    [serde_json::to_vec(&entry).unwrap_or_default(), vec![b'\n']].concat()
}

/// The journal that this process is writing.
pub struct JournalFile {
    folder: PathBuf,
    /// The part of the file name that does not change.
    stem: String,
    length: u64,
}

impl JournalFile {
    pub fn create(folder: PathBuf, round: &Round) -> io::Result<Self> {
        let first_line = [round_file::to_bytes(round), vec![b'\n']].concat();
        let stem = format!("{:06}-{:016x}", round.number, stable_hash(&first_line));
        let journal = Self { folder, stem, length: first_line.len() as u64 };
        write_atomically(&journal.path(), &first_line, false).map(|()| journal)
    }

    /// Appends `lines`. Fails if another program, such as a sync tool, has changed or removed the
    /// file.
    pub fn append(&mut self, lines: &[u8]) -> io::Result<()> {
        let old_path = self.path();
        if fs::metadata(&old_path)?.len() != self.length {
            return Err(io::Error::other("the journal has been changed"));
        }
        File::options().append(true).open(&old_path)?.write_all(lines)?;
        self.length += lines.len() as u64;
        rename(&old_path, &self.path())
    }

    /// Removes the file. Errors are ignored, since `Store::list_rounds` later removes old journals.
    pub fn remove(self) {
        let _ = remove_if_exists(&self.path());
    }

    fn path(&self) -> PathBuf {
        self.folder.join(format!("{}-{}.journal", self.stem, self.length))
    }
}

/// The result of replaying a journal.
pub struct ReplayedRound {
    pub round: Round,
    /// Whether the journal has a damaged line, or is shorter than its name says.
    pub is_damaged: bool,
}

/// Rebuilds a round from its journal. A journal of format 1 holds only changes, so it also needs
/// `load_stored_round`, which loads the round whose number is in the journal's file name.
///
/// An unfinished last line is ignored, since a process killed while writing leaves one.
pub fn replay(
    path: &Path,
    number_in_name: u64,
    load_stored_round: impl FnOnce() -> Option<Round>,
) -> Result<ReplayedRound, FileError> {
    let bytes = read_bytes_limited(open_regular_file(path)?, MAX_STORED_FILE_BYTES)?;
    let lines = bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| line.ends_with(b"\n"));
    let mut lines = lines.peekable();
    let wrong_round_error = || FileError::damaged("it belongs to another round");
    let head = lines.next_if(|line| line.starts_with(b"{"));
    let head = head.map(String::from_utf8_lossy);
    let is_before_format_4 = head.as_deref().and_then(peek_format_version) < Some(4);
    let mut round = match &head {
        Some(head) => round_file::parse(head, number_in_name)?,
        None if lines
            .peek()
            .is_some_and(|line| serde_json::from_slice::<JournalEntry>(line).is_ok()) =>
        {
            load_stored_round().ok_or_else(wrong_round_error)?
        }
        None => return Err(FileError::damaged("it has no whole entry")),
    };
    for line in lines {
        let Ok(entry) = serde_json::from_slice::<JournalEntry>(line) else {
            return Ok(ReplayedRound { round, is_damaged: true });
        };
        // A format 1 journal has no `head` line. It may repeat changes that the round's file
        // already has, and may add changes only to a format 1 round (one whose `begun` is 0).
        let is_repeat = head.is_none() && entry.0 <= round.metadata.revision;
        let may_extend = head.is_some() || round.metadata.begun == 0;
        let stored_unassisted =
            (round.metadata.unassisted_score, round.metadata.unassisted_figures);
        let was_finished = round.is_finished();
        if !(is_repeat || may_extend && apply_entry_if_next_revision(&mut round, entry)) {
            return head
                .map(|_| ReplayedRound { round, is_damaged: true })
                .ok_or_else(wrong_round_error);
        }
        // Before format 4, help in mid-game (such as a hint) did not set `unassisted_score`.
        // Applying the entry above may have set it, so put the stored values back.
        if is_before_format_4 && !was_finished {
            (round.metadata.unassisted_score, round.metadata.unassisted_figures) =
                stored_unassisted;
        }
    }
    Ok(ReplayedRound { round, is_damaged: byte_length_in_file_name(path) > Some(bytes.len()) })
}

/// Returns the length in bytes that a journal's file name states. A file shorter than that is still
/// being copied, or was truncated.
fn byte_length_in_file_name(path: &Path) -> Option<usize> {
    let name = file_name(path);
    let (_, rest) = name.split_once('-')?.1.split_once('-').filter(|(hash, _)| hash.len() == 16)?;
    rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

/// Applies the entry if it leads to the round's next revision. Returns whether it was applied.
fn apply_entry_if_next_revision(
    round: &mut Round,
    JournalEntry(revision, time, change, session_start): JournalEntry,
) -> bool {
    let next = round.metadata.revision.wrapping_add(u64::from(change != Change::Leave));
    revision == next && round.apply_with_session_start(session_start, &change, time).is_some()
}

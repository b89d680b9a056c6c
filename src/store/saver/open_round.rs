//! One round in this window's care, and the way from memory to disk.

use std::fs::File;
use std::io::{self, Write};

use jiff::Timestamp;

use crate::rounds::{Change, Round};
use crate::store::locks::{FolderLock, RoundLock};
use crate::store::{Store, journal};

/// The journal is folded into the round's file at this many lines, or at half the game's steps
/// if that is more, so that folding costs the same for each move however long the game.
const JOURNAL_LINES: u64 = 4096;

pub struct OpenRound {
    pub round: Round,
    /// The app's name for the round, since its number may yet change.
    pub ticket: u64,
    /// The revision found on disk, if the round was resumed.
    resumed_at: Option<u64>,
    lock: Option<RoundLock>,
    journal: Option<File>,
    unwritten: Vec<u8>,
    /// The revision in the round's file. `None` if the file and journal cannot be built upon.
    filed: Option<u64>,
    /// Whether the round has finished since it was last synced.
    pub just_finished: bool,
}

impl OpenRound {
    pub fn begun(round: Round, ticket: u64) -> Self {
        Self {
            just_finished: round.is_finished(),
            round,
            ticket,
            resumed_at: None,
            lock: None,
            journal: None,
            unwritten: Vec::new(),
            filed: None,
        }
    }

    /// With no lock, as on a read-only disk, the round is claimed when it can be.
    pub fn resumed(store: &Store, round: Round, lock: Option<RoundLock>, ticket: u64) -> Self {
        let revision = Some(round.details.revision);
        // A killed window's journal may end in half a line, so it is never added to.
        let filed = revision.filter(|_| !store.folders.journal(round.number).exists());
        Self {
            resumed_at: revision,
            lock,
            filed,
            just_finished: false,
            ..Self::begun(round, ticket)
        }
    }

    pub fn apply(&mut self, change: &Change, time: Timestamp) {
        if self.round.apply(change, time).is_some() {
            self.just_finished |= self.round.is_finished();
            if self.filed.is_some() {
                self.unwritten.extend(journal::line(&self.round, change));
            }
        }
    }

    pub fn is_claimed(&self) -> bool {
        self.lock.is_some()
    }

    pub fn is_as_resumed(&self) -> bool {
        self.resumed_at == Some(self.round.details.revision)
    }

    /// Takes the round's lock, and for a new round its number.
    pub fn claim(&mut self, store: &mut Store, turn: &FolderLock) -> io::Result<()> {
        let round = &mut self.round;
        if self.resumed_at.is_some() {
            let found = store.load_round(round.number).map(|found| found.details.revision);
            if found.is_none() && store.folders.round(round.number).exists() {
                return Err(io::Error::other("the round's file cannot be read"));
            }
            if found == self.resumed_at {
                self.lock = store.lock_round(round.number, turn)?;
            }
            if self.lock.is_some() {
                return Ok(());
            }
            // Another window has played it meanwhile, so this line becomes a round of its own.
            (self.resumed_at, self.filed) = (None, None);
        }
        let number = store.next_number(turn);
        if store.folders.round(number).exists() {
            return Err(io::Error::other("the round numbers have run out"));
        }
        let lock = store.lock_round(number, turn)?.ok_or(io::ErrorKind::ResourceBusy)?;
        // Two windows may both have dealt the day's challenge. The first to move has the real one.
        round.details.practice |= round.details.daily.is_some_and(|date| store.has_daily(date));
        round.number = number;
        // Not synced: there is no older version to lose, and the next move should not wait.
        store.write_round(round, false)?;
        self.unwritten.clear();
        (self.lock, self.filed) = (Some(lock), Some(round.details.revision));
        Ok(())
    }

    /// Writes what is new. With `sync`, or when the journal is long, the file is rewritten too.
    pub fn save(&mut self, store: &Store, sync: bool) -> io::Result<()> {
        if self.append(store).is_err() {
            self.filed = None;
        }
        let revision = self.round.details.revision;
        let longest = JOURNAL_LINES.max(self.round.game.steps() as u64 / 2);
        if sync || self.filed.is_none_or(|filed| revision.wrapping_sub(filed) > longest) {
            self.journal = None;
            store.fold_journal(&self.round)?;
            self.filed = Some(revision);
        }
        Ok(())
    }

    fn append(&mut self, store: &Store) -> io::Result<()> {
        let lines = std::mem::take(&mut self.unwritten);
        if lines.is_empty() {
            return Ok(());
        }
        let path = store.folders.journal(self.round.number);
        let open = || File::options().create(true).append(true).open(path);
        let file = self.journal.take().map_or_else(open, Ok)?;
        self.journal.insert(file).write_all(&lines)
    }
}

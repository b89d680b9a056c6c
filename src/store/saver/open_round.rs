//! One round in this window's care, and the way from memory to disk.

use std::fs::File;
use std::io::{self, ErrorKind, Write};

use jiff::Timestamp;

use crate::rounds::{Arrival, Change, Round};
use crate::store::files::{FileError, remove_if_there, replace_file, stamp};
use crate::store::locks::{FolderLock, RoundLock};
use crate::store::{Store, journal};

/// The journal is folded into the round's file at this many lines, or at half the game's steps
/// if that is more, so that folding costs the same for each move however long the game.
const JOURNAL_LINES: u64 = 4096;

pub struct OpenRound {
    pub round: Round,
    /// The app's name for the round, since its number may yet change.
    pub ticket: u64,
    /// Whether the round has finished since it was last filed.
    pub just_finished: bool,
    /// False while its number is only the app's guess.
    has_number: bool,
    /// The revision found on disk, if the round was resumed.
    resumed_at: Option<u64>,
    claim: Option<Claim>,
    /// Journal lines that have yet to be written.
    unwritten: Vec<u8>,
}

/// This window's hold on a number and its files.
struct Claim {
    _lock: RoundLock,
    /// The stamps of the round's file, its journal and its lock, as this window left them.
    stamps: [u64; 3],
    journal: Option<File>,
    /// The revision in the round's file.
    filed: u64,
}

impl Claim {
    fn new(lock: RoundLock, round: &Round, store: &Store) -> Self {
        Self {
            _lock: lock,
            stamps: stamps(store, round.number),
            journal: None,
            filed: round.details.revision,
        }
    }
}

fn stamps(store: &Store, number: u64) -> [u64; 3] {
    let folders = &store.folders;
    [folders.round(number), folders.journal(number), folders.round_lock(number)]
        .map(|path| stamp(&path))
}

impl OpenRound {
    pub fn begun(round: Round, ticket: u64) -> Self {
        let just_finished = round.is_finished();
        Self {
            round,
            ticket,
            just_finished,
            has_number: false,
            resumed_at: None,
            claim: None,
            unwritten: Vec::new(),
        }
    }

    /// With no lock, as on a read-only disk, the round is claimed when it can be.
    pub fn resumed(store: &Store, round: Round, lock: Option<RoundLock>, ticket: u64) -> Self {
        Self {
            claim: lock.map(|lock| Claim::new(lock, &round, store)),
            resumed_at: Some(round.details.revision),
            has_number: true,
            just_finished: false,
            ..Self::begun(round, ticket)
        }
    }

    pub fn apply(&mut self, arrival: Option<Arrival>, change: &Change, time: Timestamp) {
        if self.round.apply_after(arrival, change, time).is_some() {
            self.resumed_at = None;
            self.just_finished |= self.round.is_finished();
            if self.claim.is_some() {
                self.unwritten.extend(journal::line(&self.round, change, arrival, time));
            }
        }
    }

    pub fn has_number(&self) -> bool {
        self.has_number
    }

    pub fn is_claimed(&self) -> bool {
        self.claim.is_some()
    }

    /// Whether there is nothing to save.
    pub fn is_as_resumed(&self) -> bool {
        self.resumed_at == Some(self.round.details.revision)
    }

    /// Lets go of the files if anyone else has touched them, as a sync tool does.
    pub fn check_claim(&mut self, store: &Store) {
        self.claim.take_if(|claim| claim.stamps != stamps(store, self.round.number));
    }

    /// Takes a number and its lock, and writes the round's file. The round keeps the number that
    /// it had, unless something that it does not cover is filed there now.
    pub fn claim(&mut self, store: &mut Store, turn: &FolderLock) -> io::Result<()> {
        let number = self.round.number;
        let is_still_ours = self.has_number
            && !store.is_open(number)
            && store.settle_journal(number, turn).is_ok()
            && match store.load_round(number) {
                Ok(found) => self.round.version().covers(&found.version()),
                Err(fault @ (FileError::Missing | FileError::Damaged(_))) => {
                    store.report_fault(&store.folders.round(number), &fault)
                }
                Err(_) => false,
            };
        let number = if is_still_ours { number } else { store.next_number(turn) };
        if !is_still_ours && store.folders.round(number).exists() {
            return Err(io::Error::other("the round numbers have run out"));
        }
        let lock = store.lock_round(number, turn)?.ok_or(ErrorKind::ResourceBusy)?;
        let former = std::mem::replace(&mut self.round.number, number);
        // A new round is not synced: there is no older version to lose, and a move should not wait.
        store
            .write_round(&self.round, self.has_number)
            .inspect_err(|_| self.round.number = former)?;
        let _ = remove_if_there(&store.folders.unnumbered(&self.round.version()));
        self.unwritten.clear();
        (self.has_number, self.claim) = (true, Some(Claim::new(lock, &self.round, store)));
        Ok(())
    }

    /// Writes what is new. With `for_good`, or when the journal is long, it rewrites the file too.
    pub fn save(&mut self, store: &Store, for_good: bool) -> io::Result<()> {
        let (Some(claim), round) = (&mut self.claim, &self.round) else { return Ok(()) };
        let path = store.folders.journal(round.number);
        let lines = std::mem::take(&mut self.unwritten);
        let mut written = match &mut claim.journal {
            _ if lines.is_empty() => Ok(()),
            Some(journal) => journal.write_all(&lines),
            None => replace_file(&path, &journal::first_line(round), false)
                .and_then(|()| File::options().append(true).open(&path))
                .map(|journal| claim.journal = Some(journal)),
        };
        let longest = JOURNAL_LINES.max(round.game.steps() as u64 / 2);
        if for_good
            || written.is_err()
            || round.details.revision.wrapping_sub(claim.filed) > longest
        {
            (claim.journal, claim.filed) = (None, round.details.revision);
            written = store.file_round(round).and_then(|()| remove_if_there(&path));
            claim.stamps[0] = stamp(&store.folders.round(round.number));
        }
        claim.stamps[1] = stamp(&path);
        if written.is_err() {
            // The files may be in any state, so the next try begins afresh.
            self.claim = None;
        }
        written
    }
}

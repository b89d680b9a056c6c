//! Reading and filing the round that has a given number.

use std::io;

use super::files::{FileError, remove_if_there, replace_file};
use super::folders::list;
use super::journal::{self, Journal};
use super::locks::FolderLock;
use super::{Notice, Store, round_file};
use crate::rounds::Round;

impl Store {
    /// The round in its file, or in its journal if that continues it. Writes nothing.
    pub fn load_round(&self, number: u64) -> Result<Round, FileError> {
        // The journal first: if its window saves in between, the file is the newer of the two.
        let journal = Journal::read(&self.folders.journal(number));
        let filed = round_file::read(&self.folders.round(number), number)?;
        let later = journal.and_then(|journal| journal.replay(number, Some(&filed)));
        let later = later.ok().map(|replayed| replayed.round);
        Ok(later.filter(|later| later.version().covers(&filed.version())).unwrap_or(filed))
    }

    /// A round that the player asked for. If there is none to be had, the notices say why.
    pub fn fetch_round(&mut self, number: u64) -> Option<Round> {
        let loaded = self.load_round_or_report(number);
        if matches!(loaded, Err(FileError::Missing)) {
            self.tell(Notice::NoSuchRound(number));
        }
        loaded.ok()
    }

    /// Tells the player of a faulty file, and sets a damaged one aside.
    pub(super) fn load_round_or_report(&mut self, number: u64) -> Result<Round, FileError> {
        let path = self.folders.round(number);
        match self.load_round(number) {
            // Looked at again with the lock held, since another window may just have replaced it.
            Err(FileError::Damaged(_)) if let Ok(_turn) = self.lock_folder() => {
                self.load_round(number).inspect_err(|error| _ = self.report_fault(&path, error))
            }
            loaded => loaded.inspect_err(|error| self.report_only(&path, error)),
        }
    }

    pub fn write_round(&self, round: &Round, sync: bool) -> io::Result<()> {
        replace_file(&self.folders.round(round.number), &round_file::to_bytes(round), sync)
    }

    /// Writes a round for good, with the spare copy that outlives an overwrite.
    pub(super) fn file_round(&self, round: &Round) -> io::Result<()> {
        self.write_round(round, true)?;
        // The round is saved without it, and the next listing tries again.
        let _ = self.write_spare(round);
        Ok(())
    }

    pub(super) fn write_spare(&self, round: &Round) -> io::Result<()> {
        let path = self.folders.spare(round.number, &round.version());
        replace_file(&path, &round_file::to_bytes(round), false)
    }

    /// Clears away a journal that no window is writing, and keeps all that it holds: in the round's
    /// file if it continues that, and else under another name, for the next listing to adopt.
    pub(super) fn settle_journal(&mut self, number: u64, _: &FolderLock) -> io::Result<()> {
        let path = self.folders.journal(number);
        let journal = Journal::read(&path);
        if matches!(journal, Err(FileError::Missing)) {
            return Ok(());
        }
        let filed = match round_file::read(&self.folders.round(number), number) {
            Err(error @ (FileError::Newer | FileError::Unreadable(_))) => return Err(error.into()),
            filed => filed.ok(),
        };
        let fault = match journal.and_then(|journal| journal.replay(number, filed.as_ref())) {
            Ok(replayed) => {
                let (found, filed) = (replayed.round.version(), filed.map(|round| round.version()));
                match filed {
                    Some(filed) if filed.covers(&found) => {}
                    Some(filed) if found.covers(&filed) => self.file_round(&replayed.round)?,
                    _ => self.write_unnumbered(&replayed.round)?,
                }
                replayed.is_damaged.then(|| FileError::damaged("a line is damaged"))
            }
            Err(FileError::Missing) => None,
            Err(fault) => Some(fault),
        };
        match fault {
            Some(fault) if !self.report_fault(&path, &fault) => Err(fault.into()),
            _ => remove_if_there(&path),
        }
    }

    /// Saves a round with no number and no lock. The next listing gives it a number.
    pub(super) fn write_unnumbered(&self, round: &Round) -> io::Result<()> {
        let path = self.folders.unnumbered(&round.version());
        replace_file(&path, &journal::first_line(round), true)
    }

    /// A number that no round has had. A file that was set aside keeps its number taken.
    pub(super) fn next_number(&self, _: &FolderLock) -> u64 {
        let files = list(&self.folders.rounds()).into_iter().filter(|file| !file.is_draft());
        let is_taken =
            |&number: &u64| self.is_open(number) || self.folders.journal(number).exists();
        let open = list(&self.folders.open_rounds()).into_iter();
        let open = open.filter_map(|file| file.number()).filter(is_taken);
        files.filter_map(|file| file.number()).chain(open).fold(self.last_listed_number(), u64::max)
            + 1
    }
}

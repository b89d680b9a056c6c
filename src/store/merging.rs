//! What copying and syncing a data folder leave behind, and how it becomes one history again.
//!
//! Two machines give the same number to different rounds, so a copy overwrites one with the other.
//! Each round therefore has a spare, under a name that no other round or version has.

use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};

use super::files::{FileError, file_name, remove_if_there};
use super::folders::{Entry, leading_number, list};
use super::journal::Journal;
use super::locks::FolderLock;
use super::{Store, round_file};
use crate::rounds::Round;

impl Store {
    /// Adopts every version of a round that no numbered file has. Returns whether it tried any.
    pub(super) fn merge_copies(&mut self, round_files: &[Entry]) -> bool {
        let (strays, twins) = (self.strays(round_files), self.rounds_with_a_borrowed_finish());
        if strays.is_empty() && twins.is_empty() {
            return false;
        }
        let Ok(turn) = self.lock_folder() else { return false };
        for (path, number) in strays {
            let is_spare = path.starts_with(self.folders.spares());
            match read_stray(&path, number) {
                Ok(round) => drop(self.adopt(round, &turn).and_then(|_| self.drop_stray(&path))),
                // A spare is not synced to disk, so a power cut may leave half of one.
                Err(FileError::Damaged(_)) if is_spare => drop(remove_if_there(&path)),
                Err(fault) => self.report_only(&path, &fault),
            }
        }
        for number in twins.into_iter().chain(self.rounds_with_a_borrowed_finish()) {
            if let Some(mut round) = self.load_round(number).ok().filter(|_| !self.is_open(number))
            {
                (round.best_finish, round.details.unassisted_finish) = (None, None);
                let _ = self.file_round(&round);
            }
        }
        true
    }

    /// Conflict copies, rounds saved with no number, and spares that match no file. Each comes with
    /// the number in its name.
    fn strays(&self, round_files: &[Entry]) -> Vec<(PathBuf, u64)> {
        let (open, spares) = (list(&self.folders.open_rounds()), list(&self.folders.spares()));
        let conflicts = round_files.iter().filter(|file| file.is_copy_of(".json"));
        let journals = open.iter().filter(|file| file.is_copy_of(".journal"));
        let is_displaced = |spare: &&Entry| {
            // With no row the player has deleted the round, or its file has yet to arrive.
            let row = spare.number().and_then(|number| self.catalog.rows.get(&number));
            row.is_some_and(|row| {
                !self.catalog.open.contains(&row.round)
                    && spare.path() != self.folders.spare(row.round, &row.internal.version)
            })
        };
        let displaced =
            spares.iter().filter(|spare| spare.is_copy_of(".json")).filter(is_displaced);
        let strays = conflicts.chain(journals).chain(displaced);
        let mut strays: Vec<_> =
            strays.map(|file| (file.path(), file.number().unwrap_or(0))).collect();
        strays.sort_by(|a, b| (a.1, &a.0).cmp(&(b.1, &b.0)));
        strays
    }

    /// A spare that adopting has just rewritten is no stray any more.
    fn drop_stray(&self, path: &Path) -> io::Result<()> {
        let row = leading_number(&file_name(path)).and_then(|n| self.catalog.rows.get(&n));
        match row {
            Some(row) if path == self.folders.spare(row.round, &row.internal.version) => Ok(()),
            _ => remove_if_there(path),
        }
    }

    /// Files a round: in place of an earlier version of it, or else under a new number. Returns
    /// its number, or `None` if the folder already had it.
    pub(super) fn adopt(&mut self, mut round: Round, turn: &FolderLock) -> io::Result<Option<u64>> {
        let version = round.version();
        let copies = self.catalog.rows.values().filter(|row| row.id() == version.round_id());
        let mut earlier = None;
        // Read afresh, since the catalog was made before the lock was taken.
        for known in copies.filter_map(|row| self.load_round(row.round).ok()) {
            if known.version().covers(&version) {
                // The copy that is about to go may be all that would outlive an overwrite.
                return self.write_spare(&known).map(|()| None);
            }
            if version.covers(&known.version()) && !self.is_open(known.number) {
                earlier = earlier.or(Some(known.number));
            }
        }
        round.number = earlier.unwrap_or_else(|| self.free_number(turn));
        self.file_round(&round)?;
        self.catalog.last_number = self.catalog.last_number.max(round.number);
        self.catalog.rows.insert(round.number, round.summary());
        Ok(Some(round.number))
    }

    /// Quicker than `next_number` when many rounds are adopted in a row.
    fn free_number(&self, turn: &FolderLock) -> u64 {
        let next = self.catalog.last_number + 1;
        let paths =
            [self.folders.round(next), self.folders.round_lock(next), self.folders.journal(next)];
        if paths.iter().any(|path| path.exists()) {
            self.next_number(turn).max(next + 1)
        } else {
            next
        }
    }

    /// A round that was reopened and then played on two machines becomes two rounds. Only the
    /// senior one may list the finish that they share.
    fn rounds_with_a_borrowed_finish(&self) -> Vec<u64> {
        let (superseded, mut juniors) = (self.catalog.superseded(), Vec::new());
        for mut copies in self.catalog.copies() {
            copies.retain(|row| {
                row.internal.earlier_finish.is_some() && !superseded.contains(&row.round)
            });
            copies.sort_by_cached_key(|row| std::cmp::Reverse(row.internal.version.seniority()));
            let mut finishes = HashSet::new();
            copies.retain(|row| !finishes.insert(row.internal.earlier_finish));
            juniors.extend(copies.iter().map(|row| row.round));
        }
        juniors
    }

    /// Gives a spare to each round that came without one, as those of format 1 do.
    pub(super) fn write_missing_spares(&self) {
        let spares: HashSet<_> = list(&self.folders.spares()).iter().map(Entry::path).collect();
        let closed =
            self.catalog.rows.values().filter(|row| !self.catalog.open.contains(&row.round));
        let lacking = closed
            .filter(|row| !spares.contains(&self.folders.spare(row.round, &row.internal.version)));
        let _ = lacking
            .filter_map(|row| self.load_round(row.round).ok())
            .try_for_each(|round| self.write_spare(&round));
    }
}

pub(super) fn read_stray(path: &Path, number: u64) -> Result<Round, FileError> {
    if path.extension().is_some_and(|extension| extension == "journal") {
        return Ok(Journal::read(path)?.replay(number, None)?.round);
    }
    round_file::read(path, number)
}

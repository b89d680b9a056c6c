//! The two caches of the rounds' summaries: `history.json` has them all, and `scores.json` only
//! the leaders, for a quick start.
//!
//! A cache may be behind for exactly the rounds that have a lock file, so those are read afresh.

use std::borrow::Cow;
use std::collections::HashSet;
use std::path::Path;
use std::{fs, io};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::Store;
use super::files::{FORMAT, FileError, STORED_FILE_LIMIT, file_name, read_json, replace_file};
use super::folders::numbered_files;
use super::locks::FolderLock;
use crate::rounds::{Leaders, Ledger, Summary, daily};
use crate::store::Notice;

#[derive(Serialize, Deserialize)]
struct ListFile<'a> {
    format: u64,
    last_round: u64,
    /// How many rounds the file leaves out.
    other_rounds: u32,
    rounds: Cow<'a, [Summary]>,
}

fn read_list(path: &Path) -> Result<Ledger, FileError> {
    let file: ListFile = read_json(path, STORED_FILE_LIMIT)?;
    let ledger = Ledger::new(file.rounds.into_owned(), file.last_round);
    match u32::try_from(ledger.last_number) {
        Ok(_) => Ok(ledger),
        Err(_) => Err(FileError::damaged("a round number is out of range")),
    }
}

fn write_list(path: &Path, ledger: &Ledger, rounds: &[Summary]) -> io::Result<()> {
    let file = ListFile {
        format: FORMAT,
        last_round: ledger.last_number,
        other_rounds: (ledger.rounds().len() - rounds.len()) as u32,
        rounds: rounds.into(),
    };
    replace_file(path, &serde_json::to_vec(&file)?, true)
}

impl Store {
    /// The leading rounds, at a cost that does not grow with the history.
    pub fn leaders(&mut self) -> Leaders {
        let unsettled = self.unsettled_rounds();
        match read_list(&self.folders.scores()) {
            Ok(leaders) => self.refreshed(leaders, &unsettled).leaders(),
            Err(_) => self.repaired_ledger().leaders(),
        }
    }

    /// Every round.
    pub fn ledger(&mut self) -> Ledger {
        let unsettled = self.unsettled_rounds();
        match (read_list(&self.folders.history()), read_list(&self.folders.scores())) {
            (Ok(cached), Ok(_)) => self.reconciled(cached, &unsettled),
            _ => self.repaired_ledger(),
        }
    }

    /// Rebuilds the caches if the folder can be written, and does without them if not.
    fn repaired_ledger(&mut self) -> Ledger {
        let (scores, history) = (self.folders.scores(), self.folders.history());
        if !self.folders.rounds().exists() && !scores.exists() {
            if let Some(file) = scores.parent().filter(|folder| folder.is_file()) {
                self.tell(Notice::Unusable { file: file_name(file), cause: "not a folder".into() });
            }
            return Ledger::default();
        }
        self.lock_folder().and_then(|lock| self.rewrite_lists(&lock)).unwrap_or_else(|_| {
            let unsettled = self.unsettled_rounds();
            self.read_cache(&scores);
            let cached = self.read_cache(&history).0;
            self.reconciled(cached, &unsettled)
        })
    }

    /// Brings both caches up to date, and settles the rounds whose windows have gone.
    pub(super) fn rewrite_lists(&mut self, lock: &FolderLock) -> io::Result<Ledger> {
        let (scores, history) = (self.folders.scores(), self.folders.history());
        let unsettled = self.unsettled_rounds();
        let (leaders, may_write_scores) = self.read_cache(&scores);
        let (mut cached, may_write_history) = self.read_cache(&history);
        cached.last_number = cached.last_number.max(leaders.last_number);
        let ledger = self.reconciled(cached, &unsettled);
        if may_write_history {
            write_list(&history, &ledger, ledger.rounds())?;
        }
        if may_write_scores {
            write_list(&scores, &ledger, ledger.leaders().rounds())?;
        }
        // The lock files are all that marks where a cache is behind, so they stay while one is.
        if may_write_history && may_write_scores {
            for &number in unsettled.iter().filter(|number| !ledger.busy.contains(number)) {
                self.settle(number, lock)?;
            }
        }
        Ok(ledger)
    }

    fn settle(&mut self, number: u64, _: &FolderLock) -> io::Result<()> {
        if self.folders.journal(number).exists() {
            // A round of a newer format keeps its journal, for the version that can read it.
            let Some(round) = self.load_round(number) else { return Ok(()) };
            self.fold_journal(&round)?;
        }
        fs::remove_file(self.folders.round_lock(number))
    }

    /// The cache or an empty one, and whether it may be written over.
    fn read_cache(&mut self, path: &Path) -> (Ledger, bool) {
        read_list(path).map_or_else(
            |error| (Ledger::default(), self.report_fault(path, &error)),
            |ledger| (ledger, true),
        )
    }

    pub(super) fn unsettled_rounds(&self) -> Vec<u64> {
        let files = numbered_files(&self.folders.open_rounds(), "lock");
        files.into_iter().filter_map(|(number, is_lock)| is_lock.then_some(number)).collect()
    }

    /// Makes the cache agree with the round files that are there.
    fn reconciled(&mut self, cached: Ledger, unsettled: &[u64]) -> Ledger {
        let files = numbered_files(&self.folders.rounds(), "json");
        let last_number = files.iter().map(|file| file.0).fold(cached.last_number, u64::max);
        let mut unlisted: HashSet<u64> =
            files.iter().filter(|file| file.1).map(|file| file.0).collect();
        let mut rounds = cached.into_rounds();
        rounds.retain(|round| unlisted.remove(&round.round));
        let found = unlisted.into_iter().filter_map(|number| self.load_round(number));
        rounds.extend(found.map(|round| round.summary()));
        self.refreshed(Ledger::new(rounds, last_number), unsettled)
    }

    fn refreshed(&mut self, mut ledger: Ledger, unsettled: &[u64]) -> Ledger {
        for &number in unsettled {
            // Asked first: a round that is found closed has had its last write.
            if self.is_open(number) {
                ledger.busy.push(number);
            }
            match self.load_round(number) {
                Some(round) => ledger.enter(round.summary()),
                None => ledger.remove(number),
            }
        }
        ledger
    }

    /// Whether that day's challenge has been begun. It repairs nothing, so it needs no lock.
    pub(super) fn has_daily(&mut self, date: Date) -> bool {
        let unsettled = self.unsettled_rounds();
        let leaders = read_list(&self.folders.scores()).unwrap_or_default();
        daily::first_try(self.refreshed(leaders, &unsettled).rounds(), date).is_some()
    }

    /// A number that no round has had. A file that was set aside keeps its number taken.
    pub(super) fn next_number(&self, _: &FolderLock) -> u64 {
        let files = numbered_files(&self.folders.rounds(), "json").into_iter().map(|file| file.0);
        let listed = read_list(&self.folders.scores()).map_or(0, |leaders| leaders.last_number);
        let is_taken =
            |&number: &u64| self.is_open(number) || self.folders.journal(number).exists();
        let open = self.unsettled_rounds().into_iter().filter(is_taken);
        files.chain(open).fold(listed, u64::max) + 1
    }
}

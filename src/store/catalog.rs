//! Makes the ledger agree with the files that are there, and keeps the lists on disk in step.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::files::{FileError, file_name, stamp};
use super::folders::{Entry, list};
use super::lists::{read_list, write_list};
use super::{Notice, Store};
use crate::rounds::{Ledger, Summary};

/// What is known of the round files. It lasts between listings, so only what changed is read again.
#[derive(Default)]
pub(super) struct Catalog {
    /// One for each file, even a file whose round another file continues.
    pub rows: BTreeMap<u64, Summary>,
    pub last_number: u64,
    /// The rounds that some window is playing.
    pub open: BTreeSet<u64>,
    /// Whether the lists on disk lack something that is known here.
    is_unwritten: bool,
    /// The stamps of the two lists and of the folder of rounds, as last seen.
    seen: [u64; 3],
}

impl Store {
    /// Every round, as the files are now.
    pub fn ledger(&mut self) -> Ledger {
        let mut listed = Ledger::default();
        self.list_rounds(|ledger| listed = ledger);
        listed
    }

    /// The same, handed to `deliver` before the slow work of writing the lists.
    pub fn list_rounds(&mut self, deliver: impl FnOnce(Ledger)) {
        let (scores, history) = (self.folders.scores(), self.folders.history());
        if [self.folders.rounds(), self.folders.open_rounds(), scores.clone()]
            .iter()
            .all(|p| !p.exists())
        {
            if let Some(file) = scores.parent().filter(|folder| folder.is_file()) {
                self.tell(Notice::Unusable { file: file_name(file), cause: "not a folder".into() });
            }
            return deliver(Ledger::default());
        }
        // Without it, as on a read-only disk, the ledger is still right and is just not written.
        let turn = self.lock_lists();
        let may_write = [(0, &scores), (1, &history)]
            .map(|(nth, path)| self.learn_from_list(nth, path, turn.is_ok()));

        self.settle_closed_rounds();
        let mut folder_stamp = stamp(&self.folders.rounds());
        let files = list(&self.folders.rounds());
        self.read_changed_rounds(&files);
        if self.merge_copies(&files) {
            folder_stamp = stamp(&self.folders.rounds());
            self.read_changed_rounds(&list(&self.folders.rounds()));
        }
        let ledger = self.catalog.ledger();
        let leaders = ledger.leaders();
        deliver(ledger);

        self.write_missing_spares();
        let catalog = &mut self.catalog;
        if turn.is_ok() && (catalog.is_unwritten || catalog.seen[2] != folder_stamp) {
            let (rows, last) =
                (Vec::from_iter(catalog.rows.values().cloned()), leaders.last_number);
            let lists =
                [(&history, &rows[..], may_write[1]), (&scores, leaders.rounds(), may_write[0])];
            let mut writable = lists.into_iter().filter(|list| list.2);
            let written =
                writable.try_for_each(|(path, rows, _)| write_list(path, rows, last, folder_stamp));
            catalog.is_unwritten = written.is_err();
            // A list that must be left alone is looked at again next time.
            let seen = |nth: usize, path| if may_write[nth] { stamp(path) } else { 0 };
            catalog.seen = [seen(0, &scores), seen(1, &history), folder_stamp];
        }
    }

    /// Takes in a list, unless it is as last seen. Returns whether it may be written over.
    fn learn_from_list(&mut self, nth: usize, path: &Path, may_repair: bool) -> bool {
        let found = stamp(path);
        if found != 0 && self.catalog.seen[nth] == found {
            return true;
        }
        match read_list(path) {
            Ok(list) => {
                let (catalog, is_history) = (&mut self.catalog, nth == 1);
                catalog.last_number = catalog.last_number.max(list.last_round);
                // The two lists were written together only if they saw the same folder.
                catalog.is_unwritten |= is_history && catalog.seen[2] != list.folder_stamp;
                (catalog.seen[nth], catalog.seen[2]) = (found, list.folder_stamp);
                if is_history && catalog.rows.is_empty() {
                    catalog.rows =
                        list.rounds.into_owned().into_iter().map(|row| (row.round, row)).collect();
                }
                true
            }
            Err(error) if may_repair => {
                self.catalog.is_unwritten = true;
                self.report_fault(path, &error)
            }
            Err(error) => {
                self.report_only(path, &error);
                false
            }
        }
    }

    /// Clears away the journals and locks of windows that have gone, and notes those that remain.
    fn settle_closed_rounds(&mut self) {
        let files = list(&self.folders.open_rounds());
        let numbers = files
            .iter()
            .filter_map(|file| file.exact_number(".lock").or(file.exact_number(".journal")));
        let (open, closed): (BTreeSet<_>, BTreeSet<_>) =
            numbers.partition(|&number| self.is_open(number));
        self.catalog.open = open;
        if !closed.is_empty()
            && let Ok(turn) = self.lock_folder()
        {
            for number in closed {
                if !self.is_open(number) && self.settle_journal(number, &turn).is_ok() {
                    let _ = std::fs::remove_file(self.folders.round_lock(number));
                }
            }
        }
    }

    fn read_changed_rounds(&mut self, files: &[Entry]) {
        let journals: BTreeSet<_> = list(&self.folders.open_rounds())
            .iter()
            .filter_map(|file| file.exact_number(".journal"))
            .collect();
        let mut cached = std::mem::take(&mut self.catalog.rows);
        for file in files.iter().filter(|file| !file.is_draft()) {
            self.catalog.last_number = self.catalog.last_number.max(file.number().unwrap_or(0));
            let Some(number) = file.exact_number(".json") else { continue };
            // Taken before the read, so that a change in between makes the row stale and not wrong.
            let journal = journals.contains(&number).then(|| stamp(&self.folders.journal(number)));
            let now = file.stamp() ^ journal.unwrap_or(0).rotate_left(1);
            let row = match cached.remove(&number) {
                Some(row) if row.internal.stamp == now => Ok(row),
                _ => self.fresh_row(number, now),
            };
            self.catalog.rows.extend(row.map(|row| (number, row)));
        }
        self.catalog.is_unwritten |= !cached.is_empty();
    }

    fn fresh_row(&mut self, number: u64, stamp: u64) -> Result<Summary, FileError> {
        let loaded = self.load_round_or_report(number);
        // A round in play changes with every move, and is not worth writing the lists for.
        self.catalog.is_unwritten |= !self.catalog.open.contains(&number) && loaded.is_ok();
        let mut row = loaded?.summary();
        row.internal.stamp = stamp;
        Ok(row)
    }
}

impl Catalog {
    /// The rows of each round that has several, lowest number first.
    pub fn copies(&self) -> Vec<Vec<&Summary>> {
        let mut rows: Vec<_> = self.rows.values().collect();
        rows.sort_by_key(|row| row.id());
        let groups = rows.chunk_by(|a, b| a.id() == b.id());
        groups.filter(|group| group.len() > 1).map(<[_]>::to_vec).collect()
    }

    /// The numbers of the files whose rounds another file has too, or has taken further. They stay
    /// on disk: were each machine to delete one of two twins, a sync would delete both.
    pub fn superseded(&self) -> BTreeSet<u64> {
        let mut superseded = BTreeSet::new();
        for mut copies in self.copies() {
            // Only a version that is at least as far on can cover another.
            copies.sort_by_key(|row| (std::cmp::Reverse(row.internal.version.revision), row.round));
            for (nth, row) in copies.iter().enumerate() {
                if copies[..nth]
                    .iter()
                    .any(|other| other.internal.version.covers(&row.internal.version))
                {
                    superseded.insert(row.round);
                }
            }
        }
        superseded
    }

    fn ledger(&self) -> Ledger {
        let superseded = self.superseded();
        let rounds = self.rows.values().filter(|row| !superseded.contains(&row.round));
        let mut ledger = Ledger::new(rounds.cloned().collect(), self.last_number);
        ledger.busy = self.open.iter().copied().collect();
        ledger
    }
}

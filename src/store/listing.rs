//! Lists the rounds, or loads one round, by working out the history from a snapshot of the files.

use super::cache::{self, StartupCache};
use super::files::{FileError, file_name};
use super::history::{Branch, ResolvedHistory, resolve_history};
use super::scan::{FileRole, FileStatus, highest_number_in_names, scan_data_folder};
use super::snapshot::{FolderSnapshot, read_round};
use super::{Notice, Store};
use crate::learning::LearningUpdate;
use crate::rounds::{Namings, Round, RoundRef, RoundSummary, Scores};

impl Store {
    /// Lists every round that is currently on disk.
    pub fn load_scores(&mut self) -> Scores {
        let mut listed = Scores::default();
        self.list_rounds(|scores| listed = scores);
        listed
    }

    /// Lists every round, passes the list to `deliver`, and then does the slow work of removing
    /// redundant files and updating the cache.
    pub fn list_rounds(&mut self, deliver: impl FnOnce(Scores)) {
        let cached = self.read_startup_cache().unwrap_or_default();
        if !self.has_play_history() {
            if self.folders.data_folder().is_file() {
                let file = file_name(self.folders.data_folder());
                self.notify(Notice::Unusable { file, cause: "not a folder".into() });
            }
            return deliver(Scores::new(Vec::new(), cached.last_number, Namings::default()));
        }
        let lock = self.lock_for_listing();
        let fingerprints = self.folder_fingerprints();
        let (snapshot, open_round_ids) = (self.take_snapshot(), self.open_round_ids());
        let history = resolve_history(&snapshot);
        let last_number =
            history.last_number.max(cached.last_number).max(self.last_number_in_scores_file());
        let mut scores = self.build_scores(&snapshot, &history, last_number);
        scores.open_elsewhere_ids.clone_from(&open_round_ids);
        let leaders = Scores::new(scores.leaders(), last_number, scores.namings().clone());
        deliver(scores);

        // Tidying the files needs the lock. Without it, leave the tidying to a later call.
        if lock.is_some() {
            // An error is ignored, since the next call to this function tries again.
            let _ = self.compact_files(&snapshot, &history, &open_round_ids);
            self.write_scores_file(&leaders, history.last_number);
            // `fingerprints` describes the folders before `compact_files` ran. If that changed any
            // file, the next launch finds the cache out of date and lists the rounds again.
            let (namings, rounds) = (leaders.namings().clone(), leaders.into_rounds());
            self.write_cache(
                StartupCache { fingerprints, last_number, rounds, namings },
                &snapshot,
            );
        } else {
            self.notify_of_errors(&snapshot);
        }
        drop(history);
        self.cached_round_files = snapshot.rounds;
    }

    /// Returns all stored learning updates (reviews and drill results), in order. Unreadable files
    /// are skipped here, and reported by the next call to `list_rounds`.
    pub fn load_learning_updates(&self) -> Vec<LearningUpdate> {
        let snapshot = FolderSnapshot::take(&self.folders, Vec::new(), |file| {
            matches!(file.role, FileRole::LearningProgress | FileRole::OldRename)
        });
        let old_names = snapshot.old_names();
        let mut updates =
            snapshot.learning_files.into_iter().flat_map(|file| file.updates).collect();
        LearningUpdate::sort_and_dedup(&mut updates);
        updates.iter_mut().for_each(|update| old_names.apply_to_answer(update));
        updates
    }

    /// Returns whether anything has ever been played in this data folder.
    pub fn has_play_history(&self) -> bool {
        self.folders.scores_file().exists() || !scan_data_folder(&self.folders).is_empty()
    }

    /// Takes a snapshot of all the files, reusing the cached rows of unchanged rounds.
    pub(super) fn take_snapshot(&mut self) -> FolderSnapshot {
        let known =
            Some(std::mem::take(&mut self.cached_round_files)).filter(|known| !known.is_empty());
        let known =
            known.or_else(|| cache::read_rows(&self.folders.cache_path(cache::ROUND_CATALOG_FILE)));
        FolderSnapshot::take(&self.folders, known.unwrap_or_default(), |_| true)
    }

    pub(super) fn notify_of_errors(&mut self, snapshot: &FolderSnapshot) {
        for (file, error) in &snapshot.errors {
            self.notify(Notice::from_error(&self.folders.data_path(&file.path), error));
        }
    }

    fn build_scores(
        &self,
        snapshot: &FolderSnapshot,
        history: &ResolvedHistory,
        last_number: u64,
    ) -> Scores {
        let row = |branch: &Branch| match branch.shares_finish.then(|| self.read_branch(branch)) {
            Some(Ok(round)) => round.summary(),
            _ => RoundSummary { round: branch.number, ..branch.latest_file.summary.clone() },
        };
        let (mut rows, old_names) =
            (Vec::from_iter(history.branches.iter().map(row)), snapshot.old_names());
        rows.iter_mut().for_each(|row| old_names.apply_to_summary(row));
        let mut scores = Scores::new(rows, last_number, snapshot.namings.clone().into());
        scores.deletions.clone_from(&history.deletions);
        scores
    }

    pub(super) fn read_branch(&self, branch: &Branch) -> Result<Round, FileError> {
        let replayed =
            read_round(&self.folders, &branch.latest_file.path, branch.latest_file.named)?;
        Ok(branch.apply_number_and_finish(replayed.round))
    }

    /// Returns the latest state of a round, or a notice of why it cannot be read. Writes nothing.
    pub fn load_round(&mut self, round: &RoundRef) -> Result<Round, Notice> {
        self.load_matching_round(round.number, |branch| round.matches(&branch.latest_file.summary))
    }

    /// Like [`Self::load_round`], but finds the round by a number that the player has typed.
    pub fn load_round_by_number(&mut self, number: u64) -> Result<Round, Notice> {
        self.load_matching_round(number, |branch| branch.number == number)
    }

    /// Loads the round that `is_wanted` accepts. The files with `number` in their names are tried
    /// first, since the round is usually in one of them.
    fn load_matching_round(
        &mut self,
        number: u64,
        is_wanted: impl Fn(&Branch) -> bool,
    ) -> Result<Round, Notice> {
        // If `rounds/` is unchanged since the cache was written, first try skipping its files that
        // have other round numbers.
        if self
            .read_startup_cache()
            .is_some_and(|cached| cached.fingerprints[0] == self.folder_fingerprints()[0])
        {
            let partial = FolderSnapshot::take(&self.folders, Vec::new(), |file| match file.role {
                FileRole::Round => {
                    file.status != FileStatus::Filed || file.number_in_name == number
                }
                role => matches!(role, FileRole::Deletion | FileRole::OldRename),
            });
            if let Ok(round) = self.load_from_snapshot(&partial, number, &is_wanted) {
                return Ok(round);
            }
        }
        let all = self.take_snapshot();
        self.load_from_snapshot(&all, number, &is_wanted)
    }

    fn load_from_snapshot(
        &self,
        snapshot: &FolderSnapshot,
        number: u64,
        is_wanted: &impl Fn(&Branch) -> bool,
    ) -> Result<Round, Notice> {
        let notice = |path: &str, error: &FileError| {
            Notice::from_error(&self.folders.data_path(path), error)
        };
        let history = resolve_history(snapshot);
        let Some(branch) = history.branches.iter().find(|branch| is_wanted(branch)) else {
            let unreadable = snapshot.errors.iter().find(|(file, _)| file.number_in_name == number);
            let cause = unreadable.map(|(file, error)| notice(&file.path, error));
            return Err(cause.unwrap_or(Notice::NoSuchRound(number)));
        };
        let mut round = match &snapshot.last_read_round {
            Some((path, round)) if *path == branch.latest_file.path => {
                branch.apply_number_and_finish(round.clone())
            }
            _ => self
                .read_branch(branch)
                .map_err(|error| notice(&branch.latest_file.path, &error))?,
        };
        snapshot.old_names().apply_to_round(&mut round);
        Ok(round)
    }

    /// Returns a round number that has never been used on this machine.
    pub(super) fn next_round_number(&self) -> u64 {
        let remembered = self.read_startup_cache().map_or(0, |cached| cached.last_number);
        highest_number_in_names(&scan_data_folder(&self.folders))
            .max(remembered)
            .max(self.last_number_in_scores_file())
            + 1
    }
}
